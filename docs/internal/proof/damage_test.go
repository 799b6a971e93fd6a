package proof

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course/toolchain"
	"github.com/aymanbagabas/go-udiff"
)

// TestDamageToARealLesson finds its places by their kind, so that it does not
// depend on the lesson's words.
func TestDamageToARealLesson(t *testing.T) {
	t.Parallel()
	d := draft{t, t.TempDir()}
	const lesson = "steps/04-rotate/README.md"
	for _, dir := range []string{"steps/01-draw-board", "steps/02-spawn-piece", "steps/03-move", "steps/04-rotate", "docs/pictures"} {
		sub, err := fs.Sub(os.DirFS(project), dir)
		d.must(err)
		d.must(os.CopyFS(filepath.Join(d.root, dir), sub))
	}
	p := page.Parse(d.read(lesson))
	last := func(kind string) page.Block {
		for _, b := range slices.Backward(p.Blocks) {
			if b.Kind == kind {
				return b
			}
		}
		t.Fatalf("%s has no %s", lesson, kind)
		return page.Block{}
	}
	edit, screen, mistake := last("edit"), last("screen"), last("mistake")
	changed := func(b page.Block, old, with string) udiff.Edit {
		return udiff.Edit{Start: b.Start, End: b.End, New: strings.Replace(b.Text, old, with, 1)}
	}
	text, err := udiff.Apply(d.read(lesson), []udiff.Edit{
		{End: len("#"), New: "[dead](nowhere.md)"}, changed(edit, "\n", " // changed\n"), changed(screen, "[]", " ."), changed(mistake, ".go:", ".go:9"),
	})
	d.must(err)
	d.write(lesson, text)

	want := []Problem{
		{lesson, 1, `dead link "nowhere.md"`, "edit the page, then go run ./docs check 4"},
		{lesson, edit.Line, "this block differs", "go run ./docs sync 4"},
		{lesson, mistake.Line, "gives something else", "go run ./docs sync 4"},
		{lesson, screen.Line, "draws something else", "go run ./docs sync 4"},
	}
	slices.SortFunc(want, func(a, b Problem) int { return a.Line - b.Line })
	d.expect(slices.DeleteFunc(d.check("4"), func(p Problem) bool {
		return p.Line > 1 && strings.HasPrefix(p.What, "dead link") // the copy has few pages
	}), want...)
}

func TestDamageToALesson(t *testing.T) {
	const (
		sync   = "go run ./docs sync 2"
		byHand = "edit the page, then " + sync
		check  = "edit the page, then go run ./docs check 2"
	)
	edit := "**Replace in `main.go`:**\n\n" + fenced("go", "func main() {\n\tfmt.Println(shout(greeting()))\n}\n")
	change := func(lines string) string { return "**Change `main` in `main.go`:**\n\n" + fenced("diff", lines) }
	play := fenced("sh", "go run ./exercises play 2\n")
	tests := []struct {
		name, old, with string
		want            []Problem
	}{
		{"none", "Shout", "Call out", nil},
		{"a changed snippet", `"!"`, `"?"`, []Problem{{lesson2, 5, `+	return s + "!"`, sync}}},
		{"a missing edit", edit, "", []Problem{{lesson2, 18, "lacks an edit \"Change `main` in `main.go`\" for main", byHand}}},
		{"a run before the code is whole", "**New file", "**Replace in `main.go`:**\n\n" + fenced("go", "func main() { fmt.Println(shout) }\n") + play + "\n**New file",
			[]Problem{{lesson2, 10, "undefined: shout", byHand}}},
		{"a run of another lesson", "play 2", "play 1", []Problem{{lesson2, 23, "this runs lesson 1", byHand}}},
		{"code that the step lacks", "func shout", "func extra() {}\n\nfunc shout", []Problem{{lesson2, 5, "has no extra", byHand}}},
		{"the wrong verb", "Replace in", "Add to", []Problem{
			{lesson2, 15, "cannot add main", byHand}, {lesson2, 25, "lacks an edit", byHand}}},
		{"an error with no marker", play, fenced("", "./main.go:1:1: made up\n"), []Problem{{lesson2, 23, "needs a mistake: marker", byHand}}},
		{"a change", edit, change("-\tfmt.Println(greeting())\n+\tfmt.Println(shout(greeting()))\n"), nil},
		{"a change to fill in", edit, change(""), []Problem{{lesson2, 15, "+-\tfmt.Println(greeting())\n++\tfmt.Println(shout(", sync}}},
		{"a change that goes wrong", edit, change("-\tfmt.Println(greeting())\n+\tprint()\n"), []Problem{{lesson2, 15, "does not lead to", sync}}},
		{"a reprint", "**New file", "**Replace in `main.go`:**\n\n" + fenced("go", "func main() {\n\tfmt.Println(greeting())\n}\n") + "\n**New file",
			[]Problem{{lesson2, 5, "most of main stays", byHand}}},
		{"a dead link", "01-greet", "01-great", []Problem{{lesson2, 3, "the course has no steps/01-great/README.md", check}}},
		{"a dead anchor", "#greet", "#great", []Problem{{lesson2, 3, "has no #great", check}}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			d := newDraft(t)
			d.replace(lesson2, test.old, test.with)
			before := d.read(lesson2)
			d.expect(d.check("2"), test.want...)
			if d.read(lesson2) != before {
				t.Error("the check changed the lesson")
			}
		})
	}
}

func TestATurn(t *testing.T) {
	const (
		sync   = "go run ./docs sync 2"
		byHand = "edit the page, then " + sync
		passes = "<!-- passes: TestShout -->\n"
		hint   = "<details>\n<summary>Hint 1</summary>\n\nLouder.\n\n</details>\n\n"
		test   = `func TestShout(t *testing.T) { if got := shout("a"); got != "a!" { t.Error("got", got) } }`
	)
	fails := "<!-- fails: -->\n" + fenced("text", "--- FAIL: TestShout\n    shout_test.go:3: got a\n")
	turn := passes + "**Your turn.** Shout.\n\n<!-- yours: shout.go -->\n" +
		fenced("go", "func shout(s string) string { return s }\n") + "\n" + fails + "\n" + hint + hint + "<details>\n\n"
	for name, damage := range map[string]struct {
		old, with string
		want      []Problem
	}{
		"sound":              {"Shout.", "Call.", nil},
		"another failure":    {"return s }", `return "b" }`, []Problem{{lesson2, 13, "+    shout_test.go:3: got b", sync}}},
		"the answer as well": {"return s }", `return s + "!" }`, []Problem{{lesson2, 13, "still compiles, and passes", byHand}}},
		"a panic":            {"return s }", "panic(0) }", []Problem{{lesson2, 13, "without a panic", byHand}}},
		"no failure shown":   {fails, "", []Problem{{lesson2, 6, "needs a fails: marker", byHand}}},
		"one hint":           {hint + hint, hint, []Problem{{lesson2, 6, "needs two hints", byHand}}},
		"no list of tests":   {passes, "\n", []Problem{{lesson2, 6, `pass from here on are ["TestShout"]`, sync}}},
		"an older test":      {"TestShout -->", "TestGreeting TestShout -->", []Problem{{lesson2, 5, `pass from here on are ["TestShout"]`, sync}}},
		"a list astray":      {"\n\n<!-- yours", "\n" + passes + "<!-- yours", []Problem{{lesson2, 7, "must stand directly above a turn", sync}}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDraft(t)
			d.write("steps/02-shout/shout_test.go", "package main\nimport \"testing\"\n"+test+"\n")
			d.replace(lesson2, "**New file", turn+"**New file")
			d.replace(lesson2, "**Replace", "</details>\n\n**Replace")
			d.replace(lesson2, damage.old, damage.with)
			d.expect(d.check("2"), damage.want...)
		})
	}
}

func TestAStepWithNoLesson(t *testing.T) {
	d := newDraft(t)
	d.must(os.Remove(filepath.Join(d.root, lesson2)))
	d.expect(d.check("2"), Problem{lesson2, 1, "no lesson", "edit the page, then go run ./docs sync 2"})
}

func TestAStaleScreenAndPicture(t *testing.T) {
	d := newDraft(t)
	d.replace(lesson1, "\nsoon\n", "\nhello\n") // true of the step, but not of the code so far
	d.replace("docs/hello.svg", "hello", "hullo")
	d.expect(d.check("1"),
		Problem{lesson1, 15, "-hello\n+soon", "go run ./docs sync 1"},
		Problem{lesson1, 39, "docs/hello.svg is not what the program draws", "go run ./docs sync 1"})
}

// TestDamageToOtherPages checks all its pages at once, so it also shows that the
// versions of code that share a program leave each other alone.
func TestDamageToOtherPages(t *testing.T) {
	const (
		sync   = "go run ./docs sync "
		byHand = "edit the page, then " + sync
		check  = "edit the page, then go run ./docs check "
		from   = "<!-- from: ../steps/02-shout/shout.go "
	)
	mistake := func(change, quote string) string {
		return "<!-- mistake: steps/01-greet/main.go " + change + " -->\n" + fenced("text", quote)
	}
	tests := []struct{ name, text, what, fix string }{
		{"statements", fenced("go", "x := 1\n_ = x\n"), "", ""},
		{"a sketch", fenced("go sketch", "x := ...\n"), "", ""},
		{"code that does not compile", fenced("go", "var x int = y\n"), "undefined: y", byHand},
		{"an unknown package", fenced("go", "import _ \"nowhere\"\n"), `no package "nowhere"`, byHand},
		{"a file that is never built", fenced("go", "//go:build ignore\n\npackage main\n"), "build constraints", byHand},
		{"code that must not run", fenced("go", "func init() { panic(0) }\n"), "", ""},
		{"a stale quotation", from + "shout -->\n" + fenced("go", "func shout() {}\n"), "differs from steps/02-shout/shout.go", sync},
		{"a quotation of nothing", from + "whisper -->\n" + fenced("go", ""), "does not declare whisper", byHand},
		{"a marker with no fence", from + "shout -->\ntext\n", `a fence marked "go"`, byHand},
		{"a marker in a paragraph", "text " + from + "shout -->\n", "must stand alone", byHand},
		{"an unknown marker", "<!-- scren: | -->\n", `no marker called "scren"`, byHand},
		{"a bad script", "<!-- screen: final | jump -->\n", `"jump" is not a move`, byHand},
		{"a picture outside", "<!-- picture: final -->\n![x](../../x.svg)\n", "an .svg file in this project", byHand},
		{"an edit", "**Add to `main.go`:**\n" + fenced("go", "var x int\n"), "only a lesson", byHand},

		{"a true compiler error", mistake(`"(greeting" -> "(greting"`, "./main.go:6:14: undefined: greting\n"), "", ""},
		{"a wrong compiler error", mistake(`"(greeting" -> "(greting"`, "./main.go:7:14: undefined: greting\n"), "+./main.go:6:14", sync},
		{"a wrong test failure", mistake(`"hello" -> "bye"`, "--- FAIL: TestGreeting\n"), "+    greet_test.go:7: want hello, got bye", sync},
		{"an error only in a test", mistake(`"func greeting()" -> "func greeting(...int) int { return 0 }\nfunc _()"`, ""), "+./greet_test.go:6:", sync},
		{"an error in both", mistake(`"func greeting" -> "func greting"`, "./main.go:6:14: undefined: greeting\n"), "", ""},
		{"a failure that cannot be shown", mistake(`"hello" -> "\\x00"`, ""), "control characters", byHand},
		{"a harmless mistake", mistake(`"first" -> "1st"`, ""), "still compiles, and passes", byHand},
		{"a mistake with two places", mistake(`"main" -> "man"`, ""), "occurs 2 times", byHand},

		{"good links", "[a](../steps/01-greet#greet) [b](../steps/01-greet/main.go#L2-L12) [c](https://go.dev/x) [d](#a-b)\n# A `b`\n", "", ""},
		{"a line that is not there", "[a](../steps/01-greet/main.go#L13)\n", "has no #L13", check},
		{"a link from the top", "[a](/docs/hello.svg)\n", "must be relative", check},
		{"a link out of the project", "[a](../..)\n", "the course has no ..", check},
		{"a line of a page", "[a](maintaining.md#L1)\n", "has no #L1", check},
		{"no alt text", "![](hello.svg)\n", "no alt text", check},
	}
	d := newDraft(t)
	d.write("steps/01-greet/flags.go", "package main\nimport \"flag\"\nvar seed = flag.Int(\"seed\", 0, \"\")\n")
	for i, test := range tests {
		d.write(fmt.Sprintf("docs/%d.md", i), "# Notes\n\n"+test.text)
	}
	all := d.check("docs")
	for i, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			d, name := draft{t, d.root}, fmt.Sprintf("docs/%d.md", i)
			got := slices.DeleteFunc(slices.Clone(all), func(p Problem) bool { return p.Path != name })
			if test.what == "" {
				d.expect(got)
			} else {
				d.expect(got[:min(1, len(got))], Problem{name, 3, test.what, test.fix + name})
			}
		})
	}
}

func TestALostTest(t *testing.T) {
	const (
		file = "steps/02-shout/greet_test.go"
		row  = "| `TestGreeting` | 2 | It now shouts. |\n"
	)
	lost := Problem{"steps/01-greet/greet_test.go", 5, "step 2 has lost or changed TestGreeting",
		"go run ./docs carry 1; or, if step 2 supersedes it, say why in " + manual}
	d := newDraft(t)
	d.write(manual, row)
	d.expect(d.check(manual), Problem{manual, 1, "step 2 does not supersede TestGreeting", "correct or delete the row, then go run ./docs check"})

	d.replace(file, "Errorf", "Logf")
	d.expect(d.check("2", manual))
	d.replace(manual, "It now shouts.", "")
	d.expect(d.check("2", manual), lost)
	d.must(os.Remove(filepath.Join(d.root, file)))
	d.expect(d.check("2"), lost)
}

func TestOtherReleasesMayWordAnErrorDifferently(t *testing.T) {
	const quoted = "./a.go:3:1: undefined: x\n"
	for got, want := range map[string]bool{
		"./a.go:3:5: x is not declared\n": true,
		"./a.go:4:1: undefined: x\n":      false,
		"./b.go:3:1: undefined: x\n":      false,
		"--- FAIL: TestX\n":               false,
	} {
		if sameErrors(quoted, got) != want {
			t.Errorf("sameErrors(%q, %q) is not %t", quoted, got, want)
		}
	}
	if sameErrors("--- FAIL: TestX\n", "--- FAIL: TestY\n") {
		t.Error("test failures must be compared word for word")
	}
}

func TestFirstFailure(t *testing.T) {
	for out, want := range map[string]string{
		"^=== RUN   TestA\n    a_test.go:1: one\n        more\n    a_test.go:2: two\n^--- FAIL: TestA (0.01s)\n^FAIL\n":  "--- FAIL: TestA\n    a_test.go:1: one\n        more\n",
		"^--- FAIL: TestA (0.00s)\npanic: oh [recovered]\n\tpanic: oh\n\ngoroutine 7 [running]:\n":                       "--- FAIL: TestA\npanic: oh\n",
		"^--- FAIL: TestA (0.00s)\r\npanic: oh [recovered, repanicked]\r\n\r\ngoroutine 7 [running]:\r\n":                "--- FAIL: TestA\npanic: oh\n",
		"noise\n^=== RUN   TestA/b\n    a_test.go:1: one\n^--- FAIL: TestA/b (0.00s)\n^--- FAIL: TestA (0.00s)\n^FAIL\n": "--- FAIL: TestA\n    --- FAIL: TestA/b\n        a_test.go:1: one\n",
	} {
		if got := firstFailure(toolchain.ReadLog(strings.ReplaceAll(out, "^", "\x16"), toolchain.ExitError(2))); got != want {
			t.Errorf("from %q, got %q, want %q", out, got, want)
		}
	}
}
