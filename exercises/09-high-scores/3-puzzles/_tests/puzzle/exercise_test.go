package puzzle

import (
	"io"
	"regexp"
	"testing/iotest"
)

func TestAGoodPuzzle(t *testing.T) {
	tests := []struct {
		text  string
		width int
		want  []string
	}{
		{"T...\nTT.O\n", 4, []string{"T...", "TT.O"}},
		{"IJLOSTZ.", 8, []string{"IJLOSTZ."}},
		{"....\nOO..\n", 4, []string{"....", "OO.."}},
		{"T...\r\nTT.O\r\n", 4, []string{"T...", "TT.O"}},
		{"\n\tT...  \n \n  TT.O\n\n", 4, []string{"T...", "TT.O"}},
		{"\uFEFFT...\n", 4, []string{"T..."}},
		{"", 4, nil},
	}
	for _, test := range tests {
		// A reader need not give all that it has at once. This one never does.
		got, err := Read(iotest.OneByteReader(strings.NewReader(test.text)), test.width)
		if !slices.Equal(got, test.want) || err != nil {
			t.Fatalf("the text %q, with a width of %d:\ngot  %q and the error %v\nwant %q and no error",
				test.text, test.width, got, err, test.want)
		}
	}
}

func TestAPuzzleWithABadRow(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"too short", "T..\n", "line 1"},
		{"too long", "T...\nTT...\n", "line 2"},
		{"an unknown letter", "T...\nT...\nT.X.\n", "line 3"},
		{"a small letter", "t...\n", "line 1"},
		{"a space in the row", "T. .\n", "line 1"},
		{"a full row", "T...\nIIII\n", "line 2"},
		{"after empty lines", "\n\nT...\n\nT\n", "line 5"},
		{"an invisible character that is not at the start", "T...\n\uFEFFT...\n", "line 2"},
		{"two bad rows", "T...\nT\nT\n", "line 2"},
	}
	for _, test := range tests {
		_, err := Read(strings.NewReader(test.text), 4)
		about := fmt.Sprintf("%s: the text %q, with a width of 4", test.name, test.text)
		if !errors.Is(err, ErrBadRow) {
			t.Fatalf("%s:\ngot the error %v\nwant one in which errors.Is finds ErrBadRow", about, err)
		}
		if !regexp.MustCompile(`(?i)` + test.want + `\b`).MatchString(err.Error()) {
			t.Fatalf("%s:\ngot the error %q\nwant %q in it", about, err, test.want)
		}
	}
}

func TestAReaderThatFails(t *testing.T) {
	broken := errors.New("the disk is broken")
	_, err := Read(io.MultiReader(strings.NewReader("T...\n"), iotest.ErrReader(broken)), 4)
	if !errors.Is(err, broken) {
		t.Errorf("the reader fails after one row: got the error %v, want %q", err, broken)
	}
}
