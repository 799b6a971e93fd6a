package book

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/code"
	"example.com/blockfall/steps/terminal/termtest"
)

func TestAnExerciseFoldsItsHintsAndItsAnswer(t *testing.T) {
	const dir = "exercises/02-move/3-slide/"
	b := mustLoad(t, files{
		dir + "README.md":         "# 2.3 Slide\n\n- Kind: fix\n- Minutes: 5\n\nThe task.\n",
		dir + "hints.md":          "# Hints for 2.3\n\n<details><summary>Hint 1</summary>\n\nLook at `y`.\n\n</details>\n",
		dir + "solution.md":       "# Why\n\nIt [goes down](../../../" + lesson2 + ").\n",
		dir + "_starter/game.go":  "package main\n\nfunc fall() {\n\ty--\n}\n",
		dir + "_solution/game.go": "package main\n\nfunc fall() {\n\ty++\n}\n",
	})
	body := bodyOf(t, b, dir+"index.html")
	wantText(t, body, `class="facts"`, "go run ./exercises start 2.3", "The task.",
		"<details><summary>Hint 1", "<code>y</code>", "</details>",
		`<details class="answer">`, "y--", "y++", `href="../../../steps/02-move/index.html"`, "</details>")
	wantNone(t, body, "Hints for 2.3", "Why", " open")
}

func TestTheAnswerIsLaidOverTheStarter(t *testing.T) {
	const dir = "exercises/09-projects/1-bot/" // built on the last step
	for _, c := range []struct{ name, starter, solution, want string }{
		{"a function, in whichever file it is", "", "func fall() {\n\tdraw()\n}",
			"game.gopackage main\n\nfunc fall() {\n-\ty += 2\n\tdraw()\n}\n"},
		{"a new function", "func a() {}", "import \"os\"\n\nfunc b() {}",
			"bot.gopackage main\n\nfunc a() {}\n+\n+func b() {}\n"},
		{"a deletion", "func (g *game) a() {}", "//blockfall:delete game.a",
			"bot.gopackage main\n-\n-func (g *game) a() {}\n"},
		{"a group that shares a name", "const (\n\tb = 2\n)", "const (\n\ta = 1\n\tb = 2\n)",
			"bot.gopackage main\n\nconst (\n+\ta = 1\n\tb = 2\n)\n"},
	} {
		b := mustLoad(t, files{
			dir + "_starter/bot.go":  "package main\n\n" + c.starter,
			dir + "_solution/bot.go": "package main\n\n" + c.solution,
		})
		diff, err := b.answerDiff(dir[:len(dir)-1])
		if got := plain(diff); err != nil || got != c.want+"\n" {
			t.Errorf("%s: got %q (%v), want %q", c.name, got, err, c.want+"\n")
		}
	}
}

func TestAnAnswerThatIsNotGoIsAnError(t *testing.T) {
	const dir = "exercises/02-move/1-a/"
	_, err := load(smallCourse(files{dir + "README.md": "# A", dir + "_solution/a.go": "package main\n\nfunc {"}))
	wantError(t, err, dir+"_solution/a.go:3:")
}

// The book cannot import the runner's code, so each lays an answer over its step by itself.
func TestLongTheAnswersAreTheRunners(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	runner, workspace := filepath.Join(t.TempDir(), "runner.exe"), t.TempDir()
	if err := termtest.Build("../../../exercises", runner); err != nil {
		t.Fatal(err)
	}
	b := &book{course: os.DirFS("../../..")}
	dirs, _ := fs.Glob(b.course, "exercises/0*/[1-9]*")
	if len(dirs) < 42 {
		t.Fatalf("want every exercise, got %v", dirs)
	}
	for _, dir := range dirs {
		folder := path.Base(path.Dir(dir))[1:2] + "." + path.Base(dir)
		id, _, _ := strings.Cut(folder, "-")
		for _, args := range [][]string{{"start", id}, {"solution", "-apply", id}} {
			if out, err := exec.Command(runner, append([]string{"-dir", workspace}, args...)...).CombinedOutput(); err != nil {
				t.Fatalf("%v: %v\n%s", args, err, out)
			}
		}
		_, game, err := b.answer(dir)
		if err != nil {
			t.Fatal(err)
		}
		for name, file := range game {
			want, _ := os.ReadFile(filepath.Join(workspace, folder, name)) // the runner leaves out a file with nothing in it
			decls, err := code.Parse(string(want))
			if err != nil || withoutImports(decls) != withoutImports(file) {
				t.Errorf("%s, %s (%v): the runner has\n%s\nand the book\n%s", id, name, err, withoutImports(decls), withoutImports(file))
			}
		}
	}
}

func withoutImports(file code.File) (text string) {
	for _, d := range file {
		if d.Name != code.Package && d.Name != code.Import {
			text += d.Text + "\n"
		}
	}
	return text
}
