package steps_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

func TestTheFirstScreen(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		for word, from := range map[string]program{"quit": 1, "NEXT": 2, "move": 3, "turn": 4, "SCORE": 8, "LINES": 8, "LEVEL": 8} {
			if p >= from {
				w.see(word)
			}
		}
		if p == 1 {
			w.seeRows(slices.Repeat([]string{".........."}, 20)...)
		} else {
			w.seeFirstPiece(3)
		}
		if i := slices.IndexFunc(w.Output(), func(b byte) bool { return b > '~' }); i >= 0 {
			t.Errorf("byte %d of the output is not ASCII, in:\n%s", i, w.Screen())
		}
	})
}

func TestASeedDealsTheSamePiecesEverywhere(t *testing.T) {
	each(t, steps(2, final), func(t *testing.T, p program) {
		another := drop
		if p == 3 || p == 4 {
			another = strings.Repeat(down, 19) // to the floor, and once more
		}
		w := shipped.play(t, p, termtest.Options{})
		for i := range len(pieces) - 1 {
			w.until(fmt.Sprintf("%c and then %c", pieces[i], pieces[i+1]), func(v view) bool {
				return v.top() >= 0 && strings.Contains(v.well[v.top()], pieces[i:i+1]) && v.next == pieces[i+1]
			})
			w.send(another)
		}
	})
}

func TestASmallWindowHoldsTheGameStill(t *testing.T) {
	t.Parallel()
	testASmallWindow(t, 1)
}

func TestLongASmallWindowStopsGravity(t *testing.T) {
	needLong(t)
	testASmallWindow(t, 4)
}

// testASmallWindow keeps the window small while a piece could fall some rows.
func testASmallWindow(t *testing.T, rows int) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		w.resize(40, 10)
		var width, height int
		_, size, _ := strings.Cut(w.see("or press q to quit.").String(), "Enlarge it to ")
		if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil || width > 80 || height > 24 {
			t.Fatalf("it asks for %q, want a size up to 80x24", size)
		}
		w.send(left + drop)

		// Another game is the clock: the wait ends when its piece has fallen.
		shipped.play(t, 3, termtest.Options{}).until("gravity", func(v view) bool { return v.top() >= rows })

		w.resize(width, height)
		if p == final {
			w.see("PAUSED")
			w.send("p")
		}
		if p > 1 {
			w.seeFirstPiece(3)
		}
		if v := w.seeWell(); v.top() >= 4 {
			t.Errorf("the piece fell while the window was too small:\n%s", w.Screen())
		}
		w.resize(width-1, height)
		w.see("too small")
		w.resize(width, height)
		w.seeWell()
		w.resize(width, height-1)
		w.see("too small")
		w.send("q")
		w.ends(0)
	})
}

func TestStartingInAWindowWithNoSize(t *testing.T) {
	each(t, steps(1, 8), func(t *testing.T, p program) {
		w := shipped.launch(t, p, termtest.Options{Width: -1, Height: -1})
		w.seeOutput("\x1b[?1049h") // it has started
		w.resize(80, 24)
		w.seeWell()
	})
}

// oneLine is the keys that clear a row with the first five pieces.
var oneLine = left + left + left + drop + drop + right + right + right + right + drop +
	right + right + drop + left + left + left + drop

// topOut is enough drops to end any game.
var topOut = strings.Repeat(drop, 30)

// seeFigure waits until the figure after a title matches a regular expression.
func (w window) seeFigure(title, figure string) {
	w.t.Helper()
	want := regexp.MustCompile(title + ` +(` + figure + `)\b`)
	if _, err := w.WaitFor(func(s termtest.Screen) bool { return want.MatchString(s.String()) }); err != nil {
		w.t.Fatalf("waiting for %s %s: %v", title, figure, err)
	}
}

func TestALineClears(t *testing.T) {
	each(t, steps(6, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		w.send(oneLine + drop) // the last key comes during the flash, and counts after it
		w.seeRows(
			"....T.....",
			"...TTT....",
			"ZZ...J....",
			"JZZ..JJJT.")
		w.seeOutput(strings.Repeat("==", 10)) // the flash
	})
}

func TestGameOverAndReplay(t *testing.T) {
	t.Parallel()
	each(t, steps(7, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		w.send(oneLine)
		w.until("the row to clear", func(v view) bool { return v.well[19] == "JZZ..JJJT." })
		if p >= 8 {
			w.seeFigure("LINES", "1")
			w.seeFigure("SCORE", `1\d\d`) // 100, and the rows that gravity left to drop
		}

		w.send(topOut + "n") // typed before the question, so it is no answer
		w.see("GAME OVER")
		w.see("Play again? (y/n)")
		w.send("y")
		w.until("a well with one piece", func(v view) bool {
			return strings.Count(strings.Join(v.well, ""), ".") == 10*20-4
		})
		if p >= 8 {
			w.seeFigure("LINES", "0")
			w.seeFigure("SCORE", "0")
		}
	})
}

func TestGameOverAndGoodbye(t *testing.T) {
	t.Parallel()
	each(t, steps(7, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		w.send(topOut + "y") // typed before the question, so it is no answer
		w.see("Play again? (y/n)")
		w.send("n")
		w.ends(0)
		w.seeFarewell(p)
	})
}
