package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// testdata/release is a part of a workspace that the first release made and passed.
func TestWorkFromTheFirstReleaseStillPasses(t *testing.T) {
	fresh(t)
	must(t, os.CopyFS(shared, os.DirFS("testdata/release")))
	must(t, source.Files{".blockfall/progress.json": load(t, "progress.json")}.Write(shared))
	must(t, os.Remove(filepath.Join(shared, "progress.json")))
	today := course.Open(os.DirFS("../../.."))
	runIn(t, today, "", 0, "You have passed 2 of")
	runIn(t, today, "check 1.3", 0)
	if out := runIn(t, today, "check 2", 0, "newer tests"); strings.Contains(out, "differs") {
		t.Errorf("got a notice about tests that nobody changed:\n%s", out)
	}
	runIn(t, today, "", 0, "You have passed 2 of")
}
