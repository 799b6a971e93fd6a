package scores

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// fileWith returns the path of a new file that holds text.
func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scores.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectWarning(t *testing.T, s *Store, want string) {
	t.Helper()
	if len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], want) {
		t.Errorf("got %q, want one warning with %q", s.Warnings, want)
	}
}

func TestVersion1(t *testing.T) {
	sample := textOf(t, "testdata/version1.json")
	want := List{{sprint, 4800, 41, 5, 93250}, {marathon, 1200, 2, 1, 15000}}
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n")} {
		if s := Open(fileWith(t, text)); !slices.Equal(s.List, want) || s.Warnings != nil {
			t.Errorf("got %+v, want %v", s, want)
		}
	}

	path := filepath.Join(t.TempDir(), "new", "folder", "scores.json")
	for _, e := range want {
		Open(path).Add(e)
	}
	if got := textOf(t, path); got != sample {
		t.Errorf("got\n%s\nwant\n%s", got, sample)
	}
}

func TestTheDefaultPlace(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	Open("").Add(Entry{Category: marathon, Score: 5})
	dir, _ := os.UserConfigDir()
	if got := scoresOf(Open(filepath.Join(dir, "blockfall", "scores.json")).List); !slices.Equal(got, []int{5}) {
		t.Errorf("got %v, want the score in the configuration folder", got)
	}

	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	s := Open("")
	s.Add(Entry{Category: marathon, Score: 5})
	expectWarning(t, s, "-scores")
}

func TestADamagedFileIsSetAside(t *testing.T) {
	sample := textOf(t, "testdata/version1.json")
	for _, text := range []string{
		sample[:200], sample + "more", sample + "}", "my notes", "[]", "{}", "null",
		`{"version": 1, "scores": [{"score": "many"}]}`, `{"version": 1, "name": "mine"}`,
	} {
		path := fileWith(t, text)
		if err := os.WriteFile(path+".damaged", []byte("older"), 0o666); err != nil {
			t.Fatal(err)
		}
		s := Open(path)
		s.Add(Entry{Category: marathon, Score: 5})
		expectWarning(t, s, "scores.json.damaged2")
		if textOf(t, path+".damaged") != "older" || textOf(t, path+".damaged2") != text || len(Open(path).List) != 1 {
			t.Errorf("%q: want both damaged files kept, and a new one", text)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	for _, text := range []string{`{"version": 2, "scores": []}`, `{"scores": {"by": "name"}, "new": 1, "version": 2}`} {
		path := fileWith(t, text)
		s := Open(path)
		if place := s.Add(Entry{Category: marathon, Score: 5}); place != 1 || textOf(t, path) != text {
			t.Errorf("got %d and %s, want place 1 and the same file", place, textOf(t, path))
		}
		expectWarning(t, s, "newer")
	}
}

func TestAPlaceThatCannotBeWrittenCostsAWarning(t *testing.T) {
	file := fileWith(t, textOf(t, "testdata/version1.json"))
	paths := []string{t.TempDir(), filepath.Join(file, "scores.json")}
	if dir := filepath.Dir(file); os.Chmod(dir, 0o555) == nil {
		defer os.Chmod(dir, 0o755)
		if os.Mkdir(filepath.Join(dir, "probe"), 0o755) != nil { // an administrator still can
			paths = append(paths, file)
		}
	}
	for _, path := range paths {
		s := Open(path)
		s.Add(Entry{Category: marathon, Score: 5})
		s.Add(Entry{Category: marathon, Score: 6})
		expectWarning(t, s, "high scores are not kept")
		if got := scoresOf(s.List); !slices.Contains(got, 5) || !slices.Contains(got, 6) {
			t.Errorf("%s: got %v, want the scores to last for this run", path, got)
		}
	}
}

func TestALinkStaysALink(t *testing.T) {
	file := fileWith(t, "")
	link := file + ".link"
	if err := os.Symlink(file, link); err != nil {
		t.Skip(err)
	}
	Open(link).Add(Entry{Category: marathon, Score: 5})
	if got := scoresOf(Open(file).List); !slices.Equal(got, []int{5}) {
		t.Errorf("got %v, want the score in the file that the link names", got)
	}
}

func TestGamesThatEndTogetherLoseNothing(t *testing.T) {
	path := fileWith(t, "")
	var stores []*Store
	for range kept {
		stores = append(stores, Open(path))
	}
	var games sync.WaitGroup
	for i, s := range stores {
		games.Add(1)
		go func() {
			defer games.Done()
			s.Add(Entry{Category: marathon, Score: i + 1})
		}()
	}
	games.Wait()
	if got, want := scoresOf(Open(path).List), []int{10, 9, 8, 7, 6, 5, 4, 3, 2, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The test runs itself as a second process, which adds scores until it is killed.
func TestAKillLosesNothing(t *testing.T) {
	if path := os.Getenv("BLOCKFALL_TEST_SCORES"); path != "" {
		for n := 1; n < 1000; n++ {
			Open(path).Add(Entry{Category: Category{Width: n}})
			fmt.Println(n)
		}
		return
	}
	for saved := 1; saved <= 8; saved++ {
		path := fileWith(t, "")
		writer := exec.Command(os.Args[0], "-test.run=^TestAKillLosesNothing$")
		writer.Env = append(os.Environ(), "BLOCKFALL_TEST_SCORES="+path)
		out, err := writer.StdoutPipe()
		if err != nil || writer.Start() != nil {
			t.Fatal("cannot start the writer", err)
		}
		for lines, n := bufio.NewScanner(out), 0; n < saved && lines.Scan(); {
			n++
		}
		writer.Process.Kill()
		writer.Wait()

		s := Open(path)
		s.Add(Entry{Category: marathon, Score: 5}) // it would hang on a lock that was left behind
		if got := len(Open(path).List); got <= saved || s.Warnings != nil {
			t.Errorf("got %d and %q, want over %d entries", got, s.Warnings, saved)
		}
	}
}

func TestScoresThatCannotBeWrittenLastUntilTheEnd(t *testing.T) {
	path := fileWith(t, "")
	if err := os.Mkdir(path+".tmp", 0o777); err != nil { // the file can be locked and read, but not replaced
		t.Fatal(err)
	}
	s := Open(path)
	s.Add(Entry{Category: marathon, Score: 900})
	if place := s.Add(Entry{Category: marathon, Score: 6}); place != 2 || !slices.Equal(scoresOf(s.List), []int{900, 6}) {
		t.Errorf("got %d in %v, want place 2 in [900 6]", place, scoresOf(s.List))
	}
	expectWarning(t, s, "not kept")
}
