package scores

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// listOf returns entries with these scores, and no lines.
func listOf(points ...int) List {
	var l List
	for _, score := range points {
		l = append(l, Entry{Score: score})
	}
	return l
}

func TestWithKeepsTheBestFive(t *testing.T) {
	tests := []struct{ list, more, want List }{
		{listOf(90, 70), listOf(80), listOf(90, 80, 70)},
		{nil, listOf(10, 30, 20), listOf(30, 20, 10)},
		{listOf(90, 80, 70, 60, 50), listOf(99), listOf(99, 90, 80, 70, 60)},
		{listOf(90, 80, 70, 60, 50), listOf(49), listOf(90, 80, 70, 60, 50)},
		{List{{50, 1}}, List{{50, 2}}, List{{50, 1}, {50, 2}}}, // the older one first
		{listOf(90), nil, listOf(90)},
		{listOf(50), listOf(50), listOf(50, 50)}, // two games may end alike
		{listOf(90, 80, 70, 60, 50), listOf(99, 98), listOf(99, 98, 90, 80, 70)},
		{nil, listOf(1, 2, 3, 4, 5, 6), listOf(6, 5, 4, 3, 2)},
		{listOf(90), listOf(0), listOf(90, 0)}, // a game may end with no points
	}
	for _, test := range tests {
		got := test.list.With(test.more...)
		if slices.Contains(got, Entry{}) && !slices.Contains(test.want, Entry{}) {
			t.Fatalf("%v with %v:\ngot  %v\nwant %v\n{0 0} is no entry of these lists, but unused room in a slice.\n"+
				"A list may have fewer than Kept entries", test.list, test.more, got, test.want)
		}
		if !slices.Equal(got, test.want) {
			t.Fatalf("%v with %v:\ngot  %v\nwant %v", test.list, test.more, got, test.want)
		}
	}
}

func TestWithLeavesTheOldListAlone(t *testing.T) {
	old := append(make(List, 0, 10), listOf(20, 10)...) // it has room to spare
	old.With(Entry{Score: 30})
	if want := listOf(20, 10); !slices.Equal(old, want) {
		t.Errorf("the old list: got %v, want %v.\n"+
			"Sort a new slice. The result of append(l, ...) may be an alias of l", old, want)
	}
}

func ExampleList_With() {
	best := List{{Score: 900, Lines: 4}, {Score: 100, Lines: 1}}
	fmt.Println(best.With(Entry{Score: 500, Lines: 2}))
	// Output: [{900 4} {500 2} {100 1}]
}

// version1 is a file that players have. Every later game must read it.
const version1 = `{"version":1,"scores":[{"score":900,"lines":4},{"score":100,"lines":1}]}`

var listInVersion1 = List{{900, 4}, {100, 1}}

func TestWrite(t *testing.T) {
	var text strings.Builder
	err := Write(&text, listInVersion1)
	got := strings.Join(strings.Fields(text.String()), "")
	if got == "" && err == nil {
		t.Fatal("got nothing in w, want the JSON there")
	}
	if got != version1 && strings.EqualFold(got, version1) {
		t.Fatalf("only the capitals differ:\ngot  %s\nwant %s\nLook at the tags in Entry and contents. A tag has no space in it.", got, version1)
	}
	if got != version1 || err != nil {
		t.Errorf("without its spaces:\ngot  %s\nwant %s\nThe error is %v.", got, version1, err)
	}
}

// A fullDisk is an io.Writer that always fails.
type fullDisk struct{}

var errNoRoom = errors.New("no room")

func (fullDisk) Write([]byte) (int, error) { return 0, errNoRoom }

func TestWriteAndReadPassErrorsOn(t *testing.T) {
	if err := Write(fullDisk{}, listInVersion1); !errors.Is(err, errNoRoom) {
		t.Errorf("Write: got the error %v, want %v", err, errNoRoom)
	}
	if _, err := Read(iotest.ErrReader(errNoRoom)); !errors.Is(err, errNoRoom) {
		t.Errorf("Read: got the error %v, want %v", err, errNoRoom)
	}
}

func TestRead(t *testing.T) {
	tests := []struct {
		name, text string
		want       List
	}{
		{"version 1", version1, listInVersion1},
		{"saved by an editor", "\uFEFF" + version1 + "\r\n", listInVersion1},
		{"out of order", `{"version":1,"scores":[{"score":1},{"score":2}]}`, listOf(2, 1)},
		{"empty", "", nil},
	}
	for _, test := range tests {
		got, err := Read(strings.NewReader(test.text))
		if !slices.Equal(got, test.want) || err != nil {
			t.Errorf("%s: got %v and the error %v, want %v", test.name, got, err, test.want)
		}
	}
}

func TestReadRefusesADamagedText(t *testing.T) {
	tests := []struct{ name, text string }{
		{"cut off", version1[:30]},
		{"not JSON", "Dear diary"},
		{"a newer version", `{"version":2,"scores":[]}`},
		{"no version", `{"scores":[]}`},
		{"another program's", `{"version":1,"recipes":[]}`},
		{"two lists", version1 + version1},
		{"a bracket too many", version1 + "}"},
		{"too long", version1 + strings.Repeat(" ", maxSize)},
	}
	for _, test := range tests {
		_, err := Read(strings.NewReader(test.text))
		if !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got the error %v, want ErrDamaged", test.name, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(version1)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read(strings.NewReader(text))
		if len(l) > Kept || err != nil && !errors.Is(err, ErrDamaged) {
			t.Errorf("got %v and the error %v, want a short list or ErrDamaged", l, err)
		}
	})
}

// fileWith makes a file that lasts until the test ends, and returns its path.
func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "best.json")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLoad(t *testing.T) {
	got, err := Load(fileWith(t, version1))
	if err != nil && strings.Contains(err.Error(), "%!w(<nil>)") {
		t.Fatal("the file is good: got an error that wraps nil, want no error.\n" +
			"fmt.Errorf always makes an error, so call it only if err != nil")
	}
	if errors.Is(err, fs.ErrClosed) {
		t.Fatal("the file is good: got the error \"file already closed\", want no error.\n" +
			"Close the file only once, after Read. defer does that when Load returns")
	}
	if !slices.Equal(got, listInVersion1) || err != nil {
		t.Errorf("got %v and the error %v, want %v", got, err, listInVersion1)
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	tests := []struct {
		name, path string
		want       error
	}{
		{"the file is damaged", fileWith(t, "Dear diary"), ErrDamaged},
		{"there is no file", filepath.Join(t.TempDir(), "best.json"), fs.ErrNotExist},
	}
	for _, test := range tests {
		_, err := Load(test.path)
		if err == nil {
			t.Errorf("%s: got no error, want one", test.name)
		} else if !errors.Is(err, test.want) {
			t.Errorf("%s: errors.Is does not find %q in the error.\n"+
				"A new error wraps an old one only with %%w in fmt.Errorf", test.name, test.want)
		} else if strings.Contains(err.Error(), "%!") {
			t.Errorf("got the error %q, in which the pattern does not fit the values", err)
		} else if !strings.Contains(err.Error(), test.path) {
			t.Errorf("got the error %q, want the file's path in it", err)
		} else if test.want == fs.ErrNotExist && strings.Count(err.Error(), test.path) > 1 {
			t.Errorf("%s: got an error that has the path twice.\nReturn the error of os.Open unchanged", test.name)
		}
	}

	_, reason := Read(strings.NewReader("Dear diary"))
	if _, err := Load(fileWith(t, "Dear diary")); !t.Failed() && reason != nil && !tells(err, reason) {
		t.Errorf("the file is damaged: got an error without the reason that Read gave:\n%v\n"+
			"Wrap the error that Read returns, and not ErrDamaged itself", reason)
	}

	path := filepath.Join(fileWith(t, version1), "best.json") // a file is no folder
	_, reason = os.Open(path)
	if _, err := Load(path); errors.Is(err, fs.ErrNotExist) && !errors.Is(reason, fs.ErrNotExist) {
		t.Error("os.Open fails, but not with fs.ErrNotExist: got fs.ErrNotExist from Load.\n" +
			"Return the error of os.Open unchanged")
	}
}

// tells reports whether err, or an error that it wraps, has the words of reason.
func tells(err, reason error) bool {
	return err != nil && (strings.Contains(err.Error(), reason.Error()) || tells(errors.Unwrap(err), reason))
}

func TestSaveMakesTheFolderAndLeavesOneFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "best.json")
	for _, want := range []List{listOf(30, 20, 10), listOf(40), nil} {
		if err := Save(path, want); err != nil {
			t.Fatal(err)
		}
		if got, err := Load(path); !slices.Equal(got, want) || err != nil {
			t.Errorf("got %v and the error %v, want %v", got, err, want)
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("got the files %v, want only best.json", files)
	}
}

func TestSaveLeavesAFolderAlone(t *testing.T) {
	folder := t.TempDir()
	if err := Save(folder, listOf(1)); err == nil {
		t.Error("the path names a folder: got no error, want one")
	} else if strings.Contains(err.Error(), "%!") {
		t.Errorf("got the error %q, in which the pattern does not fit the values", err)
	}
	if _, err := os.ReadDir(folder); err != nil {
		t.Errorf("got the error %v, want the folder to be there still", err)
	}
}

func TestReadTakesATextOfTheLargestSize(t *testing.T) {
	text := version1 + strings.Repeat(" ", maxSize-len(version1))
	if _, err := Read(strings.NewReader(text)); err != nil {
		t.Errorf("%d bytes: got the error %q, want none", len(text), err)
	}
}

// The words are yours to choose. If they are the lesson's, the numbers must fit them.
func TestReadSaysWhichVersionItFound(t *testing.T) {
	_, err := Read(strings.NewReader(`{"version":27,"scores":[]}`))
	got := regexp.MustCompile(`its version is \d+, not \d+`).FindString(fmt.Sprint(err))
	if want := "its version is 27, not 1"; got != "" && got != want {
		t.Errorf("a text of version 27: got %q in the error, want %q", got, want)
	}
}
