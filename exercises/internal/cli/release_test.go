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
	for _, line := range []string{"", "check 1.3", "check 2", ""} {
		var out strings.Builder
		status := Run(t.Context(), course.Open(os.DirFS("../../..")), append([]string{"-dir", shared}, strings.Fields(line)...), &out, &out)
		if status != 0 || line == "" && !strings.Contains(out.String(), "You have passed 2 of") {
			t.Errorf("%q gives status %d, and:\n%s", line, status, &out)
		}
	}
}
