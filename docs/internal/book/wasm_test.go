package book

import (
	"errors"
	"os"
	"testing"

	"example.com/blockfall/docs/internal/workshop"
	"example.com/blockfall/exercises/course/publish"
)

func TestAProgramForABrowserHoldsNoStrayFile(t *testing.T) {
	course, err := publish.Read(os.DirFS("../../.."), false)
	root := t.TempDir()
	if err := errors.Join(err, os.CopyFS(root, course)); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat("../../../vendor"); err == nil {
		t.Skip("this copy has no vendor folder, so it cannot find a kit's libraries")
	}
	put(t, root, files{
		"steps/06-clear-lines/board 2.go": "package main\n",
		"steps/terminal/queue 2.go":       "package terminal\n",
	})
	out, err := goForBrowser(t.Context(), root, "list", "-find", "-f", "{{.GoFiles}} {{.EmbedFiles}}", "./steps", "./steps/06-clear-lines")
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, out, "terminal/queue.go", "[board.go")
	wantNone(t, out, "board 2.go", "queue 2.go")
}

// A plain "go vet" never sees the files that are only for a browser.
func TestLongTheCodeForABrowserPassesVet(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	if _, err := goForBrowser(t.Context(), "../../..", "vet", "-trimpath", workshop.Runner); err != nil {
		t.Error(err)
	}
}
