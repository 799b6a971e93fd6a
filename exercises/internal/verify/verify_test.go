package verify

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/workspace"
	"example.com/blockfall/steps/terminal/termtest"
)

// TestLongVerify spoils a sound exercise in each way that verify must notice.
func TestLongVerify(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	tests := []struct {
		id, file, before, after, want string
	}{
		{"1.1", "", "", "", ""},
		{"1.2", "", "", "", ""},
		{"1.1", "1-twice/check.txt", "got 0", "got 1", `it must fail with "want 6, got 1"`},
		{"1.1", "1-twice/check.txt", "n * n", "n * 2", `"Squares.": it must compile, and fail`},
		{"1.1", "1-twice/check.txt", "n * n", "n * m", `"Squares.": it must compile, and fail`},
		{"1.1", "1-twice/check.txt", "== wrong: Knows", "== bug: Knows", "at least two wrong answers"},
		{"1.1", "1-twice/hints.md", "A shove.", "", "want three hints"},
		{"1.1", "1-twice/_starter/twice.go", "return 0", "panic(0)", "fail without a panic"},
		{"1.1", "1-twice/_solution/twice.go", "n + n", "n + n + 1", "the model answer: it must pass"},
		{"1.1", "1-twice/_solution/twice.go", "return", "n = n; return", "linting the model answer"},
		{"1.1", "1-twice/_solution/twice.go", "func", "func main() { run(); os.Exit(3) }\nfunc", "playing the model answer"},
		{"1.1", "1-twice/_starter/twice.go", "func", "func main() { run(); os.Exit(3) }\nfunc", "playing the starter"},
		{"1.2", "2-test-twice/check.txt", "return n + 2", "return n + 3", "a wrong version of the game: It adds 2."},
		// These bugs cannot share one build with the right game.
		{"1.2", "2-test-twice/check.txt", "twice(n int) int { return n + 2", "twice(m int) int { return m + 2", ""},
		{"1.2", "2-test-twice/check.txt", "return n + 2", "return max(0, int(math.Sqrt(4))) + n", ""},
	}
	for _, test := range tests {
		if strings.HasPrefix(test.want, "playing") && !termtest.Supported {
			continue
		}
		files := spoiled(t, "../testdata", "01-sums/"+test.file, test.before, test.after)
		got := "no report"
		err := Run(t.Context(), &course.Course{Steps: os.DirFS("../../../steps"), Exercises: files}, []string{test.id}, func(r Result) {
			got = strings.Join(r.Problems, "\n")
		})
		if err != nil || !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s with %q: got %v and\n%s\nwant the problem %q", test.id, test.after, err, got, test.want)
		}
		t.Setenv("BLOCKFALL_STATICCHECK", "off") // once is enough
	}
}

// TestLongTogether spoils the real features in ways that show only when they meet.
func TestLongTogether(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	tests := []struct{ file, before, after, want string }{
		{"08-score/5-high-score/_starter/panel.go", "panelCol, 10,", "panelCol, 9,", "hides another"},
		{"08-score/5-high-score/_starter/panel.go", "= 12", "= 13", "cannot be merged"},
	}
	module := t.TempDir()
	if err := (workspace.Workspace{Dir: module}).Prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, test := range tests {
		exercises := spoiled(t, "../..", test.file, test.before, test.after)
		err := together(t.Context(), &course.Course{Steps: os.DirFS("../../../steps"), Exercises: exercises}, module)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %q: got %v, want the problem %q", test.after, err, test.want)
		}
	}
}

// spoiled returns the files in dir, with a change in one of them.
func spoiled(t *testing.T, dir, file, before, after string) fs.FS {
	files := fstest.MapFS{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		if path == file {
			data = []byte(strings.Replace(string(data), before, after, 1))
		}
		files[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// TestLongProgram spoils a real program in each way that verify must notice.
func TestLongProgram(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	t.Setenv("BLOCKFALL_STATICCHECK", "off")
	tests := []struct{ file, before, after, want string }{
		{"README.md", "3 h 46 min", "3 h 47 min", "the model answer: it must pass"},
		{"_cases/inputs.go", `"59\n"`, `"58\n"`, "cases.json is out of date"},
		{"_cases/inputs.go", "2, 3, 5,", "2, 3, 5, 1, 1, 1, 1, 1, 1, 1,", "want at most 24"},
		{"check.txt", "total <= 0", "total <= -1", "it must compile, and fail"},
	}
	for _, test := range tests {
		files := spoiled(t, "../..", "01-draw-board/6-how-long/"+test.file, test.before, test.after)
		got := "no report"
		err := Run(t.Context(), &course.Course{Steps: os.DirFS("../../../steps"), Exercises: files}, []string{"1.6"}, func(r Result) {
			got = strings.Join(r.Problems, "\n")
		})
		if err != nil || !strings.Contains(got, test.want) {
			t.Errorf("with %q: got %v and\n%s\nwant the problem %q", test.after, err, got, test.want)
		}
	}
}
