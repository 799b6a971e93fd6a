package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// tall returns a message with a picture of 20 rows, of which these are marked.
func tall(marked ...int) string {
	text := "the well:\nwant  got\n"
	for y := range 20 {
		text += fmt.Sprintf("%d  %[1]d", y)
		if slices.Contains(marked, y) {
			text += "  <"
		}
		text += "\n"
	}
	return text + "Look at lock."
}

func TestCropKeepsTheRowsThatDiffer(t *testing.T) {
	want := `the well:
want  got
(rows left out)
8  8
9  9  <
10  10
(rows left out)
18  18
19  19  <
Look at lock.`
	if got := Crop(tall(9, 19), 13); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestCropTakesNoMoreThanItMust(t *testing.T) {
	screen := "got this screen:\n" + strings.Repeat("## . .##\n", 19) + "##[] .##\n########"
	for _, text := range []string{tall(0), tall(3, 4, 5, 6, 7, 8, 9, 10, 11, 12), screen} {
		for n := -1; n < 30; n++ {
			got := Crop(text, n)
			saved := strings.Count(text, "\n") - strings.Count(got, "\n")
			if want := min(max(n, 0), 21-fewestRows); saved != want {
				t.Fatalf("Crop by %d: got %d lines fewer, want %d:\n%s", n, saved, want, got)
			}
			if !strings.Contains(got, "<") && !strings.Contains(got, "[]") {
				t.Fatalf("Crop by %d: got nothing worth seeing:\n%s", n, got)
			}
		}
	}
}

func TestCropLeavesProseAlone(t *testing.T) {
	text := strings.Repeat("This is a sentence.\n", 30)
	if got := Crop(text, 10); got != text {
		t.Errorf("got\n%s", got)
	}
}

func TestCropLeavesAProgramsInputAlone(t *testing.T) {
	input := "Input:\n" + strings.Repeat("    right 1\n", 30) + "\n"
	if got, want := Crop(input+tall(9), 10), input+Crop(tall(9), 10); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
