package workspace

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// Windows will not rename or remove what another program has open.
func TestRemovingOutlastsAScanner(t *testing.T) {
	for held, remove := range map[string]func(context.Context, Workspace) error{
		"mine": func(ctx context.Context, w Workspace) error { return w.Erase(ctx, []string{"mine"}) },
		"mine/a.go": func(ctx context.Context, w Workspace) error {
			_, err := w.Swap(ctx, "mine", nil, []string{"a.go"})
			return err
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			w, _ := with(t, source.Files{"mine/a.go": "package main\n"})
			scanned, err := os.Open(filepath.Join(w.Dir, held))
			must(t, err)
			time.AfterFunc(time.Second, func() { scanned.Close() })
			if err := remove(t.Context(), w); err != nil || disk.Exists(scanned.Name()) {
				t.Errorf("with %s open for a second, got %v, want it gone", held, err)
			}
		})
	}
}
