package carry

import (
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

type files = source.Files

var steps = []string{"steps/01-a", "steps/02-b", "steps/03-c"}

// Step 2 changes the last line of a.go, and step 3 adds b.go.
var course = files{
	"steps/01-a/a.go": "one\n\n\n\ntwo\n", "steps/01-a/old.go": "old\n",
	"steps/02-b/a.go": "one\n\n\n\nTWO\n", "steps/02-b/old.go": "old\n",
	"steps/03-c/a.go": "one\n\n\n\nTWO\n", "steps/03-c/old.go": "old\n", "steps/03-c/b.go": "b\n",
}

// write writes files under root, and removes those that are empty.
func write(t *testing.T, root string, changes files) {
	t.Helper()
	for name, text := range changes {
		name = filepath.Join(root, name)
		err := os.MkdirAll(filepath.Dir(name), 0o777)
		if text == "" {
			err = os.Remove(name)
		} else if err == nil {
			err = os.WriteFile(name, []byte(text), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// checkout commits the course in a new repository, and then makes the changes.
func checkout(t *testing.T, changes files) string {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("carry needs git")
	}
	// Keep the user's settings out, and a hook's repository safe.
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, "GIT_") {
			t.Setenv(name, "")
			os.Unsetenv(name)
		}
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	root := t.TempDir()
	write(t, root, course)
	for _, command := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.com -c maintenance.auto=false commit -m start"} {
		if _, err := git(root, strings.Fields(command)...); err != nil {
			t.Fatal(err)
		}
	}
	write(t, root, changes)
	return root
}

// expect wants root to hold the course with these changes, and nothing else.
func expect(t *testing.T, root string, changes ...files) {
	t.Helper()
	want, got := maps.Clone(course), files{}
	for _, c := range changes {
		maps.Copy(want, c)
	}
	maps.DeleteFunc(want, func(_, text string) bool { return text == "" })
	for _, dir := range steps {
		sources, err := source.Read(os.DirFS(root), dir)
		if err != nil {
			t.Fatal(err)
		}
		for name, text := range sources {
			got[path.Join(dir, name)] = text
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("\ngot  %q\nwant %q", got, want)
	}
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func TestCarryChangesAddsAndDeletes(t *testing.T) {
	root := checkout(t, files{
		"steps/01-a/a.go": "1\r\n\r\n\r\n\r\ntwo\r\n", "steps/01-a/new.go": "new\n", "steps/01-a/old.go": "",
		"steps/03-c/a.go": "one\n\n\n\nTWO\nnot committed\n",
	})
	for _, says := range []string{"changed steps/03-c/a.go", "No later step needs a change"} {
		var out strings.Builder
		if err := Carry(&out, root, steps, 1); err != nil || !strings.Contains(out.String(), says) {
			t.Errorf("got %q and %v, want %q", &out, err, says)
		}
		expect(t, root, files{
			"steps/01-a/a.go": "1\n\n\n\ntwo\n", "steps/01-a/new.go": "new\n", "steps/01-a/old.go": "",
			"steps/02-b/a.go": "1\n\n\n\nTWO\n", "steps/02-b/new.go": "new\n", "steps/02-b/old.go": "",
			"steps/03-c/a.go": "1\n\n\n\nTWO\nnot committed\n", "steps/03-c/new.go": "new\n", "steps/03-c/old.go": "",
		})
	}
}

func TestCarryStopsAtAConflictAndGoesOn(t *testing.T) {
	change := files{"steps/01-a/a.go": "1\n\n\n\n2\n"}
	root := checkout(t, change)
	expectError(t, Carry(io.Discard, root, steps, 1), "steps/02-b/a.go: both versions", "go run ./docs carry 2")
	both := files{"steps/02-b/a.go": "1\n\n\n\n<<<<<<< steps/02-b/a.go\nTWO\n||||||| before the change\ntwo\n=======\n2\n>>>>>>> steps/01-a/a.go\n"}
	expect(t, root, change, both)

	expectError(t, Carry(io.Discard, root, steps, 2), "still has conflict markers")
	expect(t, root, change, both)

	const mended = "1\n\n\n\nII\n"
	write(t, root, files{"steps/02-b/a.go": mended})
	if err := Carry(io.Discard, root, steps, 2); err != nil {
		t.Fatal(err)
	}
	expect(t, root, change, files{"steps/02-b/a.go": mended, "steps/03-c/a.go": mended})
}

func TestCarryRefusesAndChangesNothing(t *testing.T) {
	for says, changes := range map[string]files{
		"no uncommitted change":     nil,
		"it has changes of its own": {"steps/01-a/a.go": ""},
		"it does not exist":         {"steps/01-a/old.go": "older\n", "steps/02-b/old.go": ""},
	} {
		root := checkout(t, changes)
		expectError(t, Carry(io.Discard, root, steps, 1), says)
		expect(t, root, changes)
	}
}

func TestCarryWithoutGit(t *testing.T) {
	root := t.TempDir()
	write(t, root, course)
	t.Setenv("PATH", "")
	expectError(t, Carry(io.Discard, root, steps, 1), "carry needs git")
	expect(t, root)
}

func TestDiff(t *testing.T) {
	root := t.TempDir()
	write(t, root, course)
	write(t, root, files{"steps/03-c/old.go": ""})
	for i, want := range []string{
		"--- /dev/null\n+++ steps/01-a/a.go\n@@ -0,0 +1,5 @@\n+one\n+\n+\n+\n+two\n--- /dev/null\n+++ steps/01-a/old.go\n@@ -0,0 +1 @@\n+old\n",
		"--- steps/01-a/a.go\n+++ steps/02-b/a.go\n@@ -2,4 +2,4 @@\n \n \n \n-two\n+TWO\n",
		"--- /dev/null\n+++ steps/03-c/b.go\n@@ -0,0 +1 @@\n+b\n--- steps/02-b/old.go\n+++ /dev/null\n@@ -1 +0,0 @@\n-old\n",
	} {
		var got strings.Builder
		if err := Diff(&got, root, steps, i+1); err != nil || got.String() != want {
			t.Errorf("step %d: got %v and\n%s\nwant\n%s", i+1, err, &got, want)
		}
	}
}
