package browsertest

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// Expressions that read the row for a class.
const (
	saving = `document.querySelector(".workshop .saving").textContent`
	told   = `document.querySelector(".workshop .told").textContent`
	shown  = `document.querySelector(".workshop").innerText`

	asksToStay = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`
)

// slowClass is a script that holds back a page's requests to the class, until answer is called.
const slowClass = `{
	const send = fetch;
	const answered = new Promise((resolve) => (window.answer = resolve));
	window.fetch = (url, options) => (options?.method === "POST" ? answered.then(() => send(url, options)) : send(url, options));
}`

// A classServer is the real server of a class.
type classServer struct {
	dir, room, teacher string
	kill               func()
}

// startClass serves the class in dir, which has Ada and Bob.
func startClass(t *testing.T, dir, addr string) classServer {
	t.Helper()
	names := filepath.Join(t.TempDir(), "names.txt")
	if err := os.WriteFile(names, []byte("Ada\nBob\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	server := docs("class", "-addr", addr, "-names", names, dir)
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	kill := sync.OnceFunc(func() {
		server.Process.Kill()
		server.Wait()
	})
	t.Cleanup(kill)
	var addresses []string
	for lines := bufio.NewScanner(out); len(addresses) < 2 && lines.Scan(); {
		addresses = append(addresses, regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindAllString(lines.Text(), 1)...)
	}
	if len(addresses) < 2 {
		t.Fatal("the class's server printed no addresses")
	}
	return classServer{dir, addresses[0], addresses[1], kill}
}

// code returns a learner's code.
func (c classServer) code(t *testing.T, name string) string {
	t.Helper()
	data, _ := os.ReadFile(filepath.Join(c.dir, "codes.csv"))
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	for _, row := range rows {
		if row[0] == name {
			return row[1]
		}
	}
	t.Fatalf("%s has no code (%v)", name, err)
	return ""
}

// id returns the ID by which the teacher's forms name a learner.
func (c classServer) id(t *testing.T, name string) string {
	t.Helper()
	data, _ := os.ReadFile(filepath.Join(c.dir, name, "learner.json"))
	var learner struct{ ID string }
	if err := json.Unmarshal(data, &learner); err != nil {
		t.Fatal(err)
	}
	return learner.ID
}

// submit sends one of the teacher's forms.
func (c classServer) submit(t *testing.T, form string, values url.Values) {
	t.Helper()
	response, err := http.PostForm(c.teacher+form, values)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
}

// join does what the slip says.
func (b *tab) join(room, code string) *tab {
	b.t.Helper()
	b.open(room).MustElement("a.join").MustClick()
	b.MustElement("dialog[open]")
	b.reply(code)
	return b
}

func TestWorkGoesFromThePageToATerminalAndBack(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	ada := class.code(t, "Ada")

	b := newTab(t).join(class.room, "bbb-bbb-bbb")
	b.expect(question, "does not know that code")
	b.take(&b.errors) // the console reports the refusal
	b.reply(strings.ToUpper(ada))
	b.expect(result, "You are in the class")
	b.do("start")
	b.newFile("main.go")
	b.write("package main // from the page\n")
	b.is(saving, "Saved in the class")
	b.want("check", "Lesson 1")
	b.write("")
	b.want("hint", "no hint for where you are now", "Press Check") // though turns are waiting
	b.write("package main // from the page\n")
	b.is(saving, "Saved in the class")

	// The teacher sees the hand, and answers.
	b.ask("raiseHand", "Why <b>so</b>?")
	b.expect(shown, "Your hand is up.")
	board := newTab(t).open(class.teacher)
	board.expect(`document.body.innerText`, "Why <b>so</b>?")
	board.open("about:blank")
	class.submit(t, "comment", url.Values{"id": {class.id(t, "Ada")}, "text": {"Try <i>this</i>."}})
	b.expect(told, "Try <i>this</i>.")
	b.click("closeNews")
	b.is(told, "")

	home := t.TempDir()
	file := filepath.Join(home, "workspace/01-draw-board/main.go")
	out := inTerminal(t, home, "join", class.room, ada)
	if got, _ := os.ReadFile(file); string(got) != "package main // from the page\n" {
		t.Fatalf("the terminal has %q, after:\n%s", got, out)
	}

	// With the server gone, both computers change the file.
	class.kill()
	b.write("package main // typed with no class\n")
	b.expect(saving, "Not saved yet")
	b.is(asksToStay, "true")
	b.want("check", "Lesson 1")
	b.ask("leaveClass")
	b.expect(result, "You have not left")
	if err := os.WriteFile(file, []byte("package main // from the terminal\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	room, _ := url.Parse(class.room)
	class = startClass(t, class.dir, room.Host)
	b.is(saving, "Saved in the class")
	b.is(asksToStay, "false")
	b.is(shown+`.includes("does not answer")`, "false")
	b.take(&b.errors) // the console reports each request that failed
	if out := inTerminal(t, home, "join"); !strings.Contains(out, "on another computer too") {
		t.Errorf("the terminal says:\n%s", out)
	}
	b.expect(code, "from the terminal")
	b.expect(told, "has come from the class")
	b.bringBack("when the class had another version")
	b.reply()
	b.expect(code, "typed with no class")
	b.is(told, "")

	// Ada forgets to leave, and Bob takes her seat, in a new tab.
	b.is(saving, "Saved in the class")
	b.MustEval(`() => sessionStorage.clear()`)
	b.open(class.room+"steps/01-draw-board/index.html").expect(result, "the code that ends in "+ada[len(ada)-3:])
	b.join(class.room, class.code(t, "Bob")).expect(question, "Press Cancel and then Leave, which keeps their work safe. Then join.")
	b.MustElement("dialog[open] .cancel").MustClick()
	b.click("leaveClass")
	b.MustElement("dialog[open] .main").MustClick()
	b.MustElementR("a.join", "You have left")
	b.join(class.room, class.code(t, "Bob")).expect(result, "You are in the class")
	b.is(`Blockfall.store.read().then((files) => [...files.keys()].filter((path) => path[0] !== "."))`, "")

	other := newTab(t).join(class.room, ada)
	other.expect(code, "typed with no class")
}

func TestOldWorkCannotBeEditedBeforeNewerWorkHasCome(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	ada := class.code(t, "Ada")
	b := newTab(t).join(class.room, ada)
	b.expect(result, "You are in the class")
	b.do("start")
	b.newFile("main.go")
	b.write("package main // old\n")
	b.is(saving, "Saved in the class")
	b.open(class.room).MustEval(`() => sessionStorage.clear()`)
	b.MustElementR("a.join", "is in the class, with the code that ends in "+ada[len(ada)-3:])

	other := newTab(t).join(class.room, ada)
	other.expect(result, "You are in the class")
	other.expect(told, "Your work has come")
	other.write("package main // new\n")
	other.is(saving, "Saved in the class")
	other.open(class.room+"steps/02-spawn-piece/index.html").is(saving, "Saved in the class")
	other.is(told, "") // it may no longer be the newest

	// Back at the first computer, the class is slow to answer.
	b.MustEvalOnNewDocument(slowClass)
	const readOnly = `Blockfall.editor.area.readOnly`
	b.open(class.room+"steps/01-draw-board/index.html").expect(code, "// old")
	b.expect(saving, "Looking for newer work")
	b.is(readOnly, "true")
	b.MustEval(`() => answer()`)
	b.expect(code, "// new")
	b.is(readOnly, "false")
}

func TestAVerdictGoesWhenOtherCodeComes(t *testing.T) {
	t.Parallel()
	const verdict = `document.querySelector(".workshop .said").textContent`
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	ada := class.code(t, "Ada")
	b := newTab(t).join(class.room, ada)
	b.expect(result, "You are in the class")
	b.do("start")
	b.newFile("main.go")
	b.write("package main // old\n")
	b.want("check", "Next to write")
	b.is(saving, "Saved in the class")

	other := newTab(t).join(class.room, ada)
	other.expect(result, "You are in the class")
	other.expect(code, "// old")
	b.expect(verdict, "Next to write")
	other.write("package main // from another computer\n")
	b.expect(code, "// from another computer")
	b.is(verdict, "")

	// Another tab stores a file, and says so.
	b.want("check", "Next to write")
	b.MustEval(`() => Blockfall.openStore("blockfall-workshop").write(
		new Map([["01-draw-board/main.go", Blockfall.folder.stamped("package main // from another tab")]]))`)
	b.expect(code, "// from another tab")
	b.is(verdict, "")
}

func TestTheNextComputerLeadsToTheLastEdit(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	ada := class.code(t, "Ada")
	b := newTab(t).join(class.room, ada)
	b.expect(result, "You are in the class")
	b.open(class.room + "steps/02-spawn-piece/index.html").do("start")
	b.open(class.room + "steps/03-move/index.html").do("start")
	b.is(saving, "Saved in the class")
	b.open(class.room+"steps/02-spawn-piece/index.html").expect(code, "package main")
	b.write("package main // not checked\n")
	b.is(saving, "Saved in the class")
	b.MustEval(`() => Blockfall.rounds.run()`) // the place follows the files

	newTab(t).join(class.room, ada).expect(result, "You were last at Lesson 2")
}

func TestTheNextComputerKnowsWhatHasPassed(t *testing.T) {
	t.Parallel()
	const contents = `document.querySelector("a[data-id='1']").textContent`
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	ada := class.code(t, "Ada")
	b := newTab(t).join(class.room, ada)
	b.expect(result, "You are in the class")
	b.do("solution")
	b.want("check", "PASS")
	b.MustEval(`() => Blockfall.rounds.run()`)
	second := newTab(t).join(class.room, ada)
	second.expect(contents, "✓")
	second.write("package main // changed\n")
	second.is(saving, "Saved in the class")
	newTab(t).join(class.room, ada).expect(contents, "passed, then changed")
}

func TestACommentIsSeenBeforeItIsClosed(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t).join(class.room, class.code(t, "Ada"))
	b.expect(result, "You are in the class")
	id := class.id(t, "Ada")
	class.submit(t, "comment", url.Values{"id": {id}, "text": {"Look at line 7."}})
	b.expect(told, "Look at line 7.")
	newTab(t).open(class.teacher+"learner?id="+id).expect(`document.body.innerText`, "which they have seen")
	b.open(class.room+"steps/02-spawn-piece/index.html").expect(told, "Look at line 7.")

	b.MustEval(`() => void (Blockfall.runner.ask = () => new Promise(() => {}))`) // the page is turned before the runner answers
	b.MustElement(".workshop [value=closeNews]").MustClick()
	b.open(class.room+"steps/01-draw-board/index.html").is(saving, "Saved in the class")
	b.is(told, "")
}

func TestAFailedLeaveSaysWhenTheClassIsBack(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t).join(class.room, class.code(t, "Ada"))
	b.expect(result, "You are in the class")
	class.kill()
	b.ask("leaveClass")
	b.expect(result, "You have not left")
	room, _ := url.Parse(class.room)
	startClass(t, class.dir, room.Host)
	b.expect(result, "The class is back")
	b.take(&b.errors) // the console reports each request that failed
}

func TestFeedbackDoesNotHideAClash(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t).join(class.room, class.code(t, "Ada"))
	b.expect(result, "You are in the class")
	first := b.value(`(Blockfall.rounds.onstep({
		joined: true, pages: {},
		feedback: { id: "1", text: "PASSED\n".repeat(40) },
		changes: [{ kind: "replaced", folder: "01-draw-board" }],
	}), document.querySelector(".workshop .told > *").textContent)`)
	if !strings.Contains(first, "What this browser had is a backup") {
		t.Errorf("the news starts with %q", first)
	}
}

func TestAnOrdinaryBookOffersNoClass(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + "index.html")
	b.is(`Blockfall.inClass.then(() => document.querySelector("a.join"))`, "null")
	b.workshop("steps/01-draw-board").is(`Blockfall.inClass`, "false")
	if text := b.value(shown); strings.Contains(text, "class") {
		t.Errorf("the workshop shows:\n%s", text)
	}
}
