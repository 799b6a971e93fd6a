package book

import (
	"errors"
	"fmt"
	"maps"
	"testing"

	"example.com/blockfall/docs/internal/workshop"
)

// exercise returns the files of an exercise in dir, which ends in a slash.
func exercise(id, dir string) files {
	return files{
		dir + "README.md":         "# " + id + " Task\n\n- Kind: fix\n- Minutes: 5\n\nThe task.\n",
		dir + "check.txt":         "",
		dir + "hints.md":          "# Hints for it\n\n<details><summary>Hint 1</summary>\n\nLook at `y`.\n\n</details>\n",
		dir + "solution.md":       "# Why\n\nIt [goes down](../../../" + lesson2 + ").\n",
		dir + "_starter/game.go":  "package main\n\nfunc fall() {\n\ty--\n}\n",
		dir + "_solution/game.go": "package main\n\nfunc fall() {\n\ty++\n}\n",
	}
}

func TestAnExerciseFoldsItsHintsAndItsAnswer(t *testing.T) {
	const dir = "exercises/02-move/3-slide/"
	b := mustLoad(t, exercise("2.3", dir))
	body := bodyOf(t, b, dir+"index.html")
	wantNone(t, string(b.files[dir+"index.html"]), "source.html", "changes.html")
	wantText(t, body, `class="facts"`, "go run ./exercises start 2.3", "The task.",
		"<details><summary>Hint 1", "<code>y</code>", "</details>",
		`<details class="answer">`, "y--", "y++", `href="../../../steps/02-move/index.html"`, "</details>")
	wantNone(t, body, "Hints for it", "Why", " open")
}

func TestACommandThatStartsAnExerciseLeadsToIt(t *testing.T) {
	more := exercise("2.3", "exercises/02-move/3-slide/")
	more["docs/setup.md"] = "# Next\n\nTry `go run ./exercises\nstart 2.3`, not `go run ./exercises start 2.4`.\n"
	body := bodyOf(t, mustLoad(t, more), "docs/setup.html")
	wantText(t, body, `<a href="../exercises/02-move/3-slide/index.html"><code>go run`, "2.3</code></a>, not <code>")
}

func TestABookWithNoAnswersShowsOnlyTheTask(t *testing.T) {
	const dir = "exercises/02-move/3-slide/"
	more := exercise("2.3", dir)
	more["README.md"] = "# Home\n\nSee [the *reason*](" + dir + "solution.md).\n"
	more[dir+"_solution/game.go"] = "package main\n\nfunc fall() {\n\thidden7++\n}\n"
	more[dir+"check.txt"] = "== wrong: hidden7\n"
	b, err := load(smallCourse(more), true)
	if err := errors.Join(err, errors.Join(b.problems...)); err != nil {
		t.Fatal(err)
	}
	wantText(t, bodyOf(t, b, dir+"index.html"), "The task.")
	wantNone(t, bodyOf(t, b, dir+"index.html"), "answer")
	wantText(t, bodyOf(t, b, "index.html"), "See the <em>reason</em>.")
	for _, data := range b.files {
		wantNone(t, string(data), "hidden7", "Look at <code>y", "goes down</a>")
	}
	wantNone(t, fmt.Sprint(b.sourceOf(workshop.Runner)), "hidden7", "Look at", "goes down")
}

func TestASyntaxErrorSpoilsOnlyWhatNeedsThatStep(t *testing.T) {
	more := exercise("1.1", "exercises/01-draw/1-a/")
	maps.Copy(more, exercise("2.1", "exercises/02-move/1-a/"))
	more["steps/01-draw/game.go"] = "package main\n\nfunc {"
	b, err := load(smallCourse(more), false)
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, errors.Join(b.problems...), "game.go:3:")
	wantText(t, bodyOf(t, b, "exercises/01-draw/1-a/index.html"), "The task.", "Hint 1", "game.go:3:")
	wantText(t, plain(bodyOf(t, b, "exercises/02-move/1-a/index.html")), "-\ty--\n+\ty++")
	wantText(t, plain(bodyOf(t, b, "steps/01-draw/source.html")), "func {")
}

func TestATeachersOwnFilesAreLeftOut(t *testing.T) {
	more := exercise("2.1", "exercises/02-move/1-a/")
	more["final/README.md"] = "# Final\n\n[docs](../docs)\n"
	more["docs/setup.md"] = "# Setup\n"
	for _, name := range []string{
		"steps/02-move/.#main.go", "steps/02-move/game 2.go", "steps/02-move/NOTES.md",
		"docs/._book.md", "docs/exam-answers.md", "final/marks.csv", "exercises/02-move/1-a/mark-scheme.md",
	} {
		more[name] = "# junk"
	}
	b := mustLoad(t, more)
	for url, data := range b.files {
		wantNone(t, url+string(data), "junk", "exam-answers", "marks.csv")
	}
	wantNone(t, fmt.Sprint(b.sourceOf(workshop.Runner), b.sourceOf("./steps/02-move")), "junk")
}

func TestLaterStepsJoinTheBookWithTheirPackages(t *testing.T) {
	b := mustLoad(t, longCourse())
	wantText(t, bodyOf(t, b, "steps/10-step/index.html"), `games/10-step.wasm" data-title="step 10"`)
	changes := plain(bodyOf(t, b, "steps/10-step/changes.html"))
	wantText(t, changes, "keep/keep.go", "-const N = 9\n+const N = 10")
	wantNone(t, changes, "import")
	for url, want := range map[string]string{"exercises/09-projects/1-bot/index.html": "exercises/09-projects/README.md", "exercises/09-step/3-a/index.html": "Lesson 9"} {
		if got := b.byURL[url].Parent.Title; got != want {
			t.Errorf("%s is under %q, want %q", url, got, want)
		}
	}
}
