package export

import (
	"strings"
	"testing"
)

func TestMergeLines(t *testing.T) {
	// A space parts lines, > is an indent, and _ is a space in a line.
	tests := []struct{ name, base, theirs, ours, want string }{
		{"both add", "a b c", "a x b c", "a b y c", "a x b y c"},
		{"both add at one place", "a b", "a x b", "a y b", "a y x b"},
		{"the line below has changed", "a b", "a x b", "a B", "a x B"},
		{"both neighbours have changed", "a b c d", "a b x c d", "a B C d", ""},
		{"a line has moved into a block", "a b c", "a x b c", "a if >b } c", "a if x >b } c"},
		{"a block is put round a line", "a b c", "a if >b } c", "a b y c", "a if >b } y c"},
		{"added at the end", "f >a }", "f >a >x }", "f >if >>a >} }", "f >if >>a >} >x }"},
		{"both change one line", "a b c", "a x c", "a y c", ""},
		{"both change it alike", "a b c", "a x c", "a x y c", "a x y c"},
		{"both add the same", "a b", "a x b", "a x b", "a x b"},
		{"a line that was there is added again", "a x b c", "a x b x c", "a x b c y", "a x b x c y"},
		{"a line is removed", "a b c", "a c", "y a b c", "y a c"},
		{"ours has added to what goes", "a b c d", "a d", "a b y c d", ""},
		{"gofmt has lined fields up", "a_int }", "a___int bbb_int }", "a__int cc_int }", "a__int cc_int bbb_int }"},
		{"only a comment clashes", "//a b", "//x b y", "//z b", "//z b y"},
	}
	lines := strings.NewReplacer(" ", "\n", ">", "\t", "_", " ").Replace
	for _, test := range tests {
		got, clean := mergeLines(lines(test.base), lines(test.theirs), lines(test.ours))
		if got != lines(test.want) || clean != (test.want != "") {
			t.Errorf("%s: got %q and %v, want %q", test.name, got, clean, lines(test.want))
		}
	}
}

func FuzzMergeLines(f *testing.F) {
	f.Add("a\nb\nc", "a\nx\nb", "y\na\nb\nc")
	f.Add("", "\n}\n", "\t}")
	f.Fuzz(func(t *testing.T, base, theirs, ours string) {
		mergeLines(base, theirs, ours) // it must not panic
		if got, clean := mergeLines(base, base, ours); got != ours || !clean {
			t.Errorf("with no change to make, got %q and %v, want %q", got, clean, ours)
		}
	})
}
