package book

import (
	"errors"
	"maps"
	"testing"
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
	more["docs/next.md"] = "# Next\n\nTry `go run ./exercises\nstart 2.3`, not `go run ./exercises start 2.4`.\n"
	body := bodyOf(t, mustLoad(t, more), "docs/next.html")
	wantText(t, body, `<a href="../exercises/02-move/3-slide/index.html"><code>go run`, "2.3</code></a>, not <code>")
}

func TestACourseWithNoAnswersShowsOnlyTheTask(t *testing.T) {
	const dir = "exercises/02-move/3-slide/"
	more := exercise("2.3", dir)
	for _, name := range []string{"hints.md", "solution.md", "_solution/game.go"} {
		delete(more, dir+name)
	}
	body := bodyOf(t, mustLoad(t, more), dir+"index.html")
	wantText(t, body, "The task.")
	wantNone(t, body, "answer")
}

func TestASyntaxErrorSpoilsOnlyWhatNeedsThatStep(t *testing.T) {
	more := exercise("1.1", "exercises/01-draw/1-a/")
	maps.Copy(more, exercise("2.1", "exercises/02-move/1-a/"))
	more["steps/01-draw/game.go"] = "package main\n\nfunc {"
	b, err := load(smallCourse(more))
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, errors.Join(b.problems...), "game.go:3:")
	wantText(t, bodyOf(t, b, "exercises/01-draw/1-a/index.html"), "The task.", "Hint 1", "game.go:3:")
	wantText(t, plain(bodyOf(t, b, "exercises/02-move/1-a/index.html")), "-\ty--\n+\ty++")
	wantText(t, plain(bodyOf(t, b, "steps/01-draw/source.html")), "func {")
}

func TestAnEditorsFilesAreLeftOut(t *testing.T) {
	more := exercise("2.1", "exercises/02-move/1-a/")
	for _, name := range []string{"steps/02-move/.#main.go", "steps/02-move/._main.go", "docs/._book.md"} {
		more[name] = "\x00junk"
	}
	for url, data := range mustLoad(t, more).files {
		wantNone(t, url+string(data), "junk")
	}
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
