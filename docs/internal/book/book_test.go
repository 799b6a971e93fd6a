package book

import (
	"errors"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// files is a course's text, by name.
type files map[string]string

const (
	lesson1 = "steps/01-draw/README.md"
	lesson2 = "steps/02-move/README.md"
)

// smallCourse returns a course of two steps, with more files laid over it.
func smallCourse(more files) fstest.MapFS {
	all := files{
		"README.md":             "# Home\n",
		lesson1:                 "# Lesson 1\n",
		"steps/01-draw/game.go": "package main\n\nfunc fall() {\n\ty++\n\tdraw()\n}\n",
		"steps/01-draw/same.go": "package main\n",
		lesson2:                 "# Lesson 2\n",
		"steps/02-move/game.go": "package main\n\nfunc fall() {\n\ty += 2\n\tdraw()\n}\n",
		"steps/02-move/same.go": "package main\n",
	}
	maps.Copy(all, more)
	course := fstest.MapFS{}
	for name, text := range all {
		course[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return course
}

// mustLoad returns the book of a small course that has no dead link.
func mustLoad(t *testing.T, more files) *book {
	t.Helper()
	b, err := load(smallCourse(more), false)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(b.problems...); err != nil {
		t.Fatal(err)
	}
	return b
}

func bodyOf(t *testing.T, b *book, url string) string {
	t.Helper()
	if b.byURL[url] == nil {
		t.Fatalf("there is no %s, only %v", url, slices.Sorted(maps.Keys(b.byURL)))
	}
	return string(b.byURL[url].Body)
}

// wantText checks that got holds each of want, in that order.
func wantText(t *testing.T, got string, want ...string) {
	t.Helper()
	rest := got
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("want %q, in its turn, in:\n%s", text, got)
		}
	}
}

func wantNone(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		if strings.Contains(got, text) {
			t.Errorf("want no %q in:\n%s", text, got)
		}
	}
}

var anyTag = regexp.MustCompile(`<[^>]*>`)

// plain returns the text of some HTML, with + before an added line and - before a removed one.
func plain(markup string) string {
	marked := strings.NewReplacer("<ins ", "+<", "<del ", "-<").Replace(markup)
	return html.UnescapeString(anyTag.ReplaceAllString(marked, ""))
}

// longCourse returns the files that make smallCourse one of ten steps, with exercises, projects and other pages.
func longCourse() files {
	more := files{"README.md": "# Home\n\n[b](docs/book.md) [n](docs/a-new-page.md)\n\n|Page|\n|-|\n|[p](docs/playing.md)|\n|[b](docs/book.md)|\n"}
	for _, name := range []string{
		"docs/setup.md", "docs/a-new-page.md", "docs/book.md", "docs/playing.md", "steps/your-own.md", "final/README.md",
		"exercises/01-draw/README.md", "exercises/09-projects/README.md",
	} {
		more[name] = "# " + name
	}
	for id, dir := range map[string]string{"1.1": "01-draw/1-a", "1.2": "01-draw/2-b", "9.1": "09-projects/1-bot", "9.3": "09-step/3-a"} {
		maps.Copy(more, exercise(id, "exercises/"+dir+"/"))
	}
	for n := 3; n <= 10; n++ {
		dir := fmt.Sprintf("steps/%02d-step", n)
		more[dir+"/README.md"] = fmt.Sprint("# Lesson ", n)
		more[dir+"/game.go"] = fmt.Sprintf("package main\n\nimport _ \"example.com/blockfall/%s/keep\"\n\nfunc fall() {}\n", dir)
		more[dir+"/keep/keep.go"] = fmt.Sprintf("package keep\n\nconst N = %d\n", n)
	}
	return more
}

func TestTheContentsAreInReadingOrder(t *testing.T) {
	b := mustLoad(t, longCourse())
	_, contents, _ := strings.Cut(string(b.files["contents.html"]), "<h1>")
	wantText(t, plain(contents), "Home", "docs/setup.md", "Lesson 1", "1.1", "1.2", "Lesson 8", "steps/your-own.md",
		"exercises/09-projects", "9.1", "Part two", "Lesson 9", "9.3", "Lesson 10", "final/README.md",
		"Reference", "docs/playing.md", "docs/book.md", "docs/a-new-page.md")
	for from, want := range map[string]string{
		lesson1:                           lesson2,
		"exercises/01-draw/README.md":     "exercises/01-draw/1-a/README.md",
		"exercises/01-draw/2-b/README.md": lesson2,
		"steps/08-step/README.md":         "steps/your-own.md",
		"steps/10-step/README.md":         "final/README.md",
		"exercises/09-projects/README.md": "exercises/09-projects/1-bot/README.md",
	} {
		if got := b.byURL[pageURL(from)].Next.name; got != want {
			t.Errorf("after %s comes %s, want %s", from, got, want)
		}
	}
	wantText(t, string(b.files["steps/02-move/index.html"]),
		`href="../../assets/book.css"`, `<a href="index.html" aria-current="page"`, `rel="prev" href="../01-draw/index.html"`)
}

func TestAPageEndsWithOneNext(t *testing.T) {
	for _, ending := range []string{"", "Next: [Two](../02-move/README.md).", "Next: [Home](../../README.md).", "Next: [Two](../02-move), or rest."} {
		got := plain(string(mustLoad(t, files{lesson1: "# One\n\n" + ending}).files[pageURL(lesson1)]))
		if n := strings.Count(got, "Next"); n != 1 {
			t.Errorf("%q: got %d ways on, want 1", ending, n)
		}
	}
}

func TestTheWholeCourseIsOneFile(t *testing.T) {
	more := longCourse()
	more[lesson1] = "# One\n\n## Recap\n\n![a well](a.svg) [on](../02-move#recap) [here](#recap) [home](../..) [the *code*](game.go)\n"
	more[lesson2] = "# Two\n\n## Recap\n"
	more["steps/01-draw/a.svg"] = "<svg/>"
	got := string(mustLoad(t, more).files[wholeURL])
	wantText(t, got, "--paper:", `id="index"`, `id="steps-01-draw.recap"`, `src="data:image/svg+xml;base64,PHN2Zy8+"`,
		`href="#steps-02-move.recap"`, `href="#steps-01-draw.recap"`, `href="#index"`, "</a> the <em>code</em>", "1.1 Task", "The model answer",
		`id="steps-02-move.recap"`, "Lesson 10", "docs/a-new-page.md")
	wantNone(t, got, "<script src", "stylesheet", `class="player"`)
	for _, link := range regexp.MustCompile(`<a href="[^#][^"]*"`).FindAllString(got, -1) {
		t.Errorf("%s leads nowhere once the page is saved", link)
	}
}

func TestASearchFindsNothingThatIsFolded(t *testing.T) {
	more := exercise("2.1", "exercises/02-move/1-a/")
	more[lesson1] = "# One\n\n## Wait\n\nUse `select`\nhere.\n\n<details>\n<summary>A</summary>\n\nsecret\n\n</details>\n\n```text\nan  error\n```\n" +
		"\n## Hints\n\n<details><summary>Hint 1</summary>\n\n### secret\n\nsecret</details>\n\nSee <details>secret</details>\n\nAfter.\n"
	got := string(mustLoad(t, more).files["assets/sections.js"])
	wantText(t, got, `{"url":"steps/01-draw/index.html#wait","page":"One","heading":"Wait","prose":"Use select here. ","code":"an error ","lesson":true}`, `"prose":"After. "`, "The task.", `"id":"2.1"`)
	wantNone(t, got, "secret", "Look at", "goes down")
}

func TestTheGameTakesThePlaceOfTheOpeningPicture(t *testing.T) {
	b := mustLoad(t, files{
		lesson1:           "# Lesson 1\n\nWords.\n\n## Next\n\n![later](/a.svg)\n",
		lesson2:           "# Lesson 2\n\n![a well](../../a.svg)\n\nWords.\n",
		"a.svg":           "<svg/>",
		"final/main.go":   "package main\n",
		"final/README.md": "# Final\n",
		"docs/setup.md":   "# No game\n",
	})
	wantText(t, bodyOf(t, b, "steps/01-draw/index.html"), "Words.", `data-game="../../games/01-draw.wasm"`, "></figure>", "<h2")
	wantText(t, bodyOf(t, b, "steps/02-move/index.html"), `data-title="step 2"`, `<img src="../../a.svg" alt="a well"></figure>`, "Words.")
	wantText(t, bodyOf(t, b, "index.html"), `data-game="games/final.wasm"`)
	wantNone(t, string(b.files["docs/setup.html"]), "player.js", "data-game")
	want := files{"games/01-draw.wasm": "steps/01-draw", "games/02-move.wasm": "steps/02-move", "games/final.wasm": "final"}
	if !maps.Equal(b.games, want) {
		t.Errorf("the games are %v, want %v", b.games, want)
	}
}

func TestAStepHasItsSourceAndItsChanges(t *testing.T) {
	b := mustLoad(t, files{
		"steps/01-draw/old.go":    "package old\n",
		"steps/02-move/a_test.go": "package test\n",
	})
	wantText(t, string(b.files["steps/02-move/index.html"]), `href="source.html">Source`, `href="changes.html">Changes`)
	wantText(t, plain(bodyOf(t, b, "steps/02-move/source.html")), "func fall() {\n\ty += 2\n\tdraw()\n}\n", "same.go", "package test")
	changes := plain(bodyOf(t, b, "steps/02-move/changes.html"))
	wantText(t, changes, "func fall() {\n-\ty++\n+\ty += 2\n\tdraw()\n", "old.go, deleted-package old", "a_test.go, a new file+package test")
	wantNone(t, changes, "same.go")
	wantText(t, plain(bodyOf(t, b, "steps/01-draw/changes.html")), "game.go, a new file+package main")
}

func TestTheFinalGamesSourceIsListedByFolder(t *testing.T) {
	b := mustLoad(t, files{
		"final/README.md":           "# Final\n",
		"final/main.go":             "package main\n",
		"final/rules/game.go":       "package rules\n\nvar a = 1 < 2\n",
		"final/rules/testdata/x.md": "[dead](nowhere)",
		"final/.secret":             "",
	})
	list := bodyOf(t, b, "final/files.html")
	wantText(t, list, `href="main.go.html"`, "final/rules</h2>", `href="rules/game.go.html"`)
	wantNone(t, list, "x.md", "secret")
	wantText(t, string(b.files["final/rules/game.go.html"]), `href="../index.html">Guide`, `id="L3"`, "&lt;")
}

func TestWindowsLineEndingsAndABOMMakeNoDifference(t *testing.T) {
	text := "# Lesson 2\n\n**Replace in `game.go`:**\n\n```go\nfunc fall() {\n\ty += 2\n}\n```\n"
	const url = "steps/02-move/index.html"
	want := bodyOf(t, mustLoad(t, files{lesson2: text}), url)
	got := bodyOf(t, mustLoad(t, files{lesson2: "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")}), url)
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
