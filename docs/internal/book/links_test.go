package book

import (
	"errors"
	"fmt"
	"testing"
)

func TestLinksBecomeRelativeLinksInTheSite(t *testing.T) {
	for written, want := range map[string]string{
		"../01-draw/README.md#lesson-1": "../01-draw/index.html#lesson-1",
		"../01-draw":                    "../01-draw/index.html",
		"../..":                         "../../index.html",
		"/docs/a%20b.md":                "../../docs/a%20b.html",
		"../../docs":                    "../../docs/files.html",
		"game.go#L3-L5":                 "game.go.html#L3",
		"../../.ci/run":                 "../../x.ci/run.html",
		"#here":                         "#here",
		"https://go.dev/?a&b":           "https://go.dev/?a&amp;b",
	} {
		b := mustLoad(t, files{lesson2: "# Here\n\n[a](" + written + ")", "docs/a b.md": "", "docs/setup.md": "", ".ci/run": ""})
		wantText(t, bodyOf(t, b, "steps/02-move/index.html"), `<a href="`+want+`">`)
	}
}

func TestADeadLinkIsReportedWithItsPageAndItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"[a](gone.md)":                    "gone.md: the course has no steps/02-move/gone.md",
		"[a](../../../outside.md)":        "../../../outside.md: the course has no ../outside.md",
		"[a](../../workspace/mine.go)":    "../../workspace/mine.go: the course has no workspace/mine.go",
		"[a](../01-draw#gone)":            "../01-draw#gone: steps/01-draw/README.md has no #gone",
		"[a](game.go#L99)":                "game.go#L99: steps/02-move/game.go has no #L99",
		"![a](https://example.com/a.png)": "https://example.com/a.png: the book loads nothing from the network",
	} {
		b, err := load(smallCourse(files{lesson2: text, "workspace/mine.go": ""}), false)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := fmt.Sprint(errors.Join(b.problems...)), lesson2+": link to "+want; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
