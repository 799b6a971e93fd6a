package browsertest

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestWorkshopTakesALearnerFromLesson1ToATeacher(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/01-draw-board")
	b.want("start", "The rest is yours to write")
	if i := slices.IndexFunc(b.take(&b.requests), func(url string) bool { return strings.Contains(url, "compiler.pack") }); i >= 0 {
		t.Error("Start loaded the compiler")
	}
	b.newFile("main.go")
	b.write("package main\nimport \"fmt\"\nfunc main(){\nfmt.Printn(\"<b>Hello\")}")
	b.want("play", "undefined: fmt.Printn")
	b.MustElement(".result .place").MustClick()
	b.expect(atCaret+`.startsWith("Printn")`, "true")
	b.change("main.go", "Printn", "Println")
	// Play is pressed while Format is still at work.
	b.MustEval(`() => ["format", "play"].forEach((name) => document.querySelector("[value=" + name + "]").click())`)
	b.expect(result, "<b>Hello\n")
	b.expect(code, "func main() {\n\tfmt.Println")
	b.want("check", "NOT YET")

	b.want("solution", "backup")
	b.change("main.go", "package main", "package main // mine")
	b.change("board.go", "boardHeight = 20", "boardHeight = 40")
	b.do("play")
	b.expect(ownGame+`.split("##").length > 80`, "true")
	b.expect(ownGame+`.indexOf("\n")`, "48") // with its margins
	b.press('q')
	b.expect(result, "ended")
	b.want("check", "PASS", "Next is")
	b.expect(`document.querySelector(".result a").href`, "exercises/01-draw-board/2-")
	b.expect(`document.querySelector('a[data-id="1"]').textContent`, "✓")

	// An edit does not make a pass look lost.
	const entry = `document.querySelector('a[data-id="1"]').textContent`
	b.change("board.go", "package main", "package main // a note")
	b.expect(entry, "passed, then changed")
	b.want("check", "PASS")
	b.expect(entry, "✓")

	b.take(&b.requests)
	b.workshop("steps/02-spawn-piece").want("start", "your own code from lesson 1")
	b.expect(code, "// mine")
	for _, url := range b.take(&b.requests) {
		if strings.Contains(url, ".pack") || !strings.HasPrefix(url, site) && !strings.HasPrefix(url, "blob:") {
			t.Errorf("the second lesson asked for %s", url)
		}
	}
	b.want("course", "backup")
	b.expect(code+`.includes("// mine")`, "false")
	b.bringBack("before Start again, from the course's code")
	b.expect(code, "// mine")

	// A zip that is asked for during a check is saved after it, and the verdict stays.
	b.holdDownloads()
	b.click("save")
	b.MustEval(`() => document.querySelector("dialog[open] form").addEventListener("submit", () => Blockfall.panel.act("check"))`)
	b.reply("Ana Lee", "Bo Kim\n")
	zip := b.download()
	b.expect(result, "01-draw-board, 02-spawn-piece")
	b.expect(result, "NOT YET")
	if name := filepath.Base(zip); name != "Ana Lee.zip" {
		t.Errorf("the zip is called %s", name)
	}

	// A teacher looks at it, and their own work and passes stay as they are.
	b.change("main.go", "// mine", "// the teacher's")
	b.MustEval(`() => Blockfall.notePasses({ 1: false })`)
	b.reloadedBy(func() { b.MustElement(".zip-to-look").MustSetFiles(zip) })
	b.is(`document.querySelector(".whose").textContent`, "Ana Lee, Bo Kim")
	b.expect(code, "// mine")
	b.write("// scribbled")
	b.reloadedBy(func() { b.MustElementR(".holds a", "^1$").MustClick() })
	b.want("check", "PASS")
	b.is(`document.querySelectorAll("a .passed").length`, "0")
	b.reloadedBy(func() { b.click("leave") })
	b.workshop("steps/02-spawn-piece").expect(code, "// the teacher's")
	b.is(`Blockfall.stores.handIn.read().then((files) => files.size)`, "0")

	if got := inTerminal(t, root, "grade", "-only", "1", zip); !regexp.MustCompile(`\+.* 1 Ana Lee`).MatchString(got) {
		t.Errorf("grade prints this, want a pass for Ana Lee:\n%s", got)
	}
}

// reloadedBy does something that leads to a new page, and waits for its workshop.
func (b *tab) reloadedBy(act func()) {
	b.t.Helper()
	wait := b.WaitNavigation(proto.PageLifecycleEventNameLoad)
	act()
	wait()
	b.expect(`Boolean(document.querySelector(".workshop").dataset.has)`, "true")
}

func TestWorkshopShowsWhereInTheWindowAGameDraws(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + lesson4)
	// Each want is the size of what is shown, and then the column and row of the @ in that.
	for at, want := range map[[2]int]string{{4, 2}: "48x21 4,2", {63, 31}: "127x63 63,31", {127, 63}: "128x64 127,63"} {
		got := b.MustEval(`([x, y]) => {
			const [box, cells] = [document.createElement("pre"), new Uint32Array(3 * 128 * 64)];
			cells[3 * (128 * y + x)] = 64;
			Blockfall.screen(box, { width: 128, height: 64, margins: true })(cells);
			const rows = [...box.children].map((row) => row.textContent);
			const row = rows.findIndex((text) => text.includes("@"));
			return rows[0].length + "x" + rows.length + " " + [rows[row].indexOf("@"), row];
		}`, at).Str()
		if got != want {
			t.Errorf("with an @ at %v, got %s, want %s", at, got, want)
		}
	}
}

func TestWorkshopOpensAHandInAfterABackup(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, command := range []string{"solution -apply 3", "check 3", "hand-in Ana"} {
		inTerminal(t, dir, strings.Fields(command)...)
	}
	b := stored(t, 1).workshop("steps/03-move")
	b.MustElement(".zip-to-open").MustSetFiles(filepath.Join(root, "README.md"))
	b.expect(result, "not a zip file")
	b.MustElement(".zip-to-open").MustSetFiles(filepath.Join(dir, "Ana.zip"))
	b.expect(question, "03-move")
	b.reply()
	b.expect(result, "You kept this browser's version of 03-move")
	b.wantCode("package main\n")

	b.MustElement(".zip-to-open").MustSetFiles(filepath.Join(dir, "Ana.zip"))
	b.MustElement("dialog[open] [value='03-move']").MustClick()
	b.reply()
	b.expect(code, "func main")
	b.expect(`document.querySelector('a[data-id="3"]').textContent`, "✓")
	b.want("hint", "Your code passes")
	b.bringBack("before a zip was opened")
	b.wantCode("package main\n")
}

func TestWorkshopStopsWhatRunsAway(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("exercises/03-move/1-slide")
	b.do("solution")
	b.newFile("bad.go")
	for _, c := range []struct{ code, check, play string }{
		{`func init() { for { println("` + strings.Repeat("again ", 50) + `") } }`, "printed more than", "bad.go:2: in init"},
		{"var all [][]int\nfunc init() { for { all = append(all, make([]int, 1000)) } }", "MiB of memory", "MiB of memory"},
		{"var all [][]int\nfunc init() { for { all = append(all, make([]int, 1<<24)) } }", "MiB of memory", "MiB of memory"},
		{"func init() { var row []int; row[3]++ }", "bad.go:2: in init", "index out of range"},
		{"func f(n int) int { return f(n+1) + 1 }\nvar n = f(0)", "bad.go:2: in f", "ran out of stack, in f."},
		{`import _ "net/rpc"`, "does not have the package", "does not have the package"},
		{"func init() { for {} }", "bad.go:2: in init", "bad.go:2: in init"},
	} {
		b.limit.Reset(5 * patience)
		b.write("package main\n" + c.code)
		b.want("check", "FAIL", c.check)
		b.do("play")
		b.expect(result, c.play)
	}
	b.MustElement(".workshop .play").MustClick()
	b.expect(ownState, "stopped")
	b.click("check")
	b.expect(`document.querySelector(".doing").textContent`, "Running")
	b.want("halt", "Stopped")
	b.click("remove")
	b.expect(result, "Deleted `bad.go`")
	b.want("check", "PASS")
}

func TestWorkshopPlaysPartTwoAndKeepsItsScores(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/09-high-scores")
	b.do("solution")
	b.MustElement(".flags").MustSelectAllText().MustInput("-seed 7 -scores best.json")
	b.do("play")
	b.expect(ownState, "running")
	b.waitFor("the scores", `document.querySelector(".chooser").textContent`, func(files string) bool {
		b.press(input.Space)
		return strings.Contains(files, "best.json")
	})
}

func TestWorkshopReportsOnItsToolsAndCanStopLoadingThem(t *testing.T) {
	t.Parallel()
	var mended atomic.Bool
	files := http.FileServer(http.Dir(filepath.Join(tmp, "site")))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := filepath.Base(r.URL.Path); {
		case name == "building.txt":
			w.Write([]byte("the runner"))
		case name == "runner.pack" && !mended.Load():
			<-r.Context().Done()
		default:
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	b := newTab(t).open(server.URL + "/exercises/02-spawn-piece/2-wrong-next/index.html")
	b.MustElement(".to-workshop").MustClick()
	b.expect(`document.querySelector(".flags").value`, "-seed 7")
	b.click("start")
	b.expect(`document.querySelector(".doing").textContent`, "building the runner")
	b.want("halt", "Stopped")
	mended.Store(true)
	b.want("start", "the task")
	b.want("hint", "Hint 1")
	b.want("hint", "Hint 2")
}
