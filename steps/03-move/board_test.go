package main

import (
	"strings"
	"testing"
)

func TestTextTakesOneColumnForEachCharacter(t *testing.T) {
	s := screen{}
	drawText(s.set, 2, 1, "déjà vu", gray)

	if got, want := s.text(0, 1, 10, 1)[0], "  déjà vu "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := s.at(2, 1); got.Fg != gray || got.Bg != plain {
		t.Errorf("got %+v, want grey text on the plain background", got)
	}
}

func TestABlockInTheCorner(t *testing.T) {
	var b board
	b[boardHeight-1][0] = 'T'

	s := screen{}
	drawWalls(s.set)
	drawBoard(s.set, b)

	expectText(t, s, 0, boardHeight-2,
		"## . . .",
		"##[] . .",
		"########")
}

func TestABlockAtTheTopRight(t *testing.T) {
	var b board
	b[0][boardWidth-1] = 'Z'

	s := screen{}
	drawWalls(s.set)
	drawBoard(s.set, b)

	expectText(t, s, 2*(boardWidth-2), 0,
		" . .[]##  ",
		" . . .##  ")
}

func TestEveryCellIsDrawnByItself(t *testing.T) {
	blank := screen{}
	drawBoard(blank.set, board{})

	for _, kind := range "IJLOSTZ" {
		var b board
		b[0][0], b[0][2] = kind, kind
		s := screen{}
		drawBoard(s.set, b)

		if got, want := s.text(2, 0, 8, 1)[0], "[] .[] ."; got != want {
			t.Fatalf("two %c blocks in the top row: got %q, want %q", kind, got, want)
		}
		if s.at(5, 0) != blank.at(5, 0) { // the dot between the two blocks
			t.Fatal("an empty cell has the colour of an earlier block. Choose the colour again for each cell.")
		}
	}
}

func TestTheEmptyWell(t *testing.T) {
	s := screen{}
	drawWalls(s.set)
	drawBoard(s.set, board{})

	var want []string
	for range boardHeight {
		want = append(want, "##"+strings.Repeat(" .", boardWidth)+"##  ")
	}
	want = append(want, "##"+strings.Repeat("##", boardWidth)+"##  ")
	expectText(t, s, 0, 0, want...)
	expectOnScreen(t, s)
}

func TestLinesGoOneUnderAnother(t *testing.T) {
	s := screen{}
	drawLines(s.set, 1, 2, []string{"one", "two", "", "three"})

	expectText(t, s, 0, 1,
		"      ",
		" one  ",
		" two  ",
		"      ",
		" three")
}

func TestEqualLinesAreAllDrawn(t *testing.T) {
	s := screen{}
	drawLines(s.set, 0, 0, []string{"same", "same"})

	expectText(t, s, 0, 0,
		"same",
		"same")
}

// The words of the help are yours to choose, so this looks only at their place.
func TestHelpIsBesideTheWell(t *testing.T) {
	s := screen{}
	drawHelp(s.set)

	words := strings.Fields(strings.Join(s.text(0, 0, 200, 100), " "))
	if len(words) == 0 {
		t.Fatal("got no help, want at least one word")
	}
	expectWords(t, s, words[0])
	for at := range s {
		if at[0] < 2*(boardWidth+2) {
			t.Fatalf("the help is in the columns of the well:\n%s", s)
		}
	}
}
