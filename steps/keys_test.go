package steps_test

import (
	"strings"
	"testing"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
)

// seeFirstPiece waits until the first piece has its left edge in column x.
func (w window) seeFirstPiece(x int) {
	w.t.Helper()
	row := func(blocks string) string { return (strings.Repeat(".", x) + blocks + "..........")[:10] }
	w.seeRows(row("J"), row("JJJ"))
}

// turned is the first piece after a move to the right and a turn clockwise.
var turned = []string{
	".....JJ...",
	".....J....",
	".....J....",
}

func TestArrowsInBothEncodings(t *testing.T) {
	each(t, steps(3, final), func(t *testing.T, p program) {
		for _, prefix := range []string{"\x1b[", "\x1bO"} {
			w := shipped.play(t, p, termtest.Options{})
			w.send(prefix + "C" + prefix + "C")
			w.seeFirstPiece(5)
			w.send(prefix + "D")
			w.seeFirstPiece(4)
			if p >= 4 {
				w.send(prefix + "A")
				w.seeRows(turned...)
			}
			// Gravity would need longer than the wait allows for so many rows.
			w.send(strings.Repeat(prefix+"B", 2*19))
			w.until("the third piece", func(v view) bool { return v.next == pieces[3] })
		}
	})
}

func TestTheNumberPadSteers(t *testing.T) {
	each(t, steps(4, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		w.send("\x1bOv\x1bOv\x1bOt\x1bOx") // 6, 6, 4 and 8
		w.seeRows(turned...)
	})
}

// sendSplit sends keys in two parts. It reports whether the second followed
// as soon as it would from a terminal, which a busy computer can prevent.
func (w window) sendSplit(first, second string) bool {
	w.t.Helper()
	start := time.Now()
	w.send(first)
	time.Sleep(2 * time.Millisecond) // not a wait: the gap is what is tested
	w.send(second)
	return time.Since(start) < 45*time.Millisecond
}

func TestArrowsSplitAcrossReads(t *testing.T) {
	each(t, []program{3, final}, func(t *testing.T, p program) {
		for _, parts := range [][2]string{{"\x1b", "[C"}, {"\x1b[", "C"}, {"\x1b", "OC"}, {"\x1bO", "C"}} {
			w := shipped.play(t, p, termtest.Options{})
			for tries := 1; !w.sendSplit(parts[0], parts[1]); tries++ {
				if tries == 20 {
					t.Skip("this computer is too busy to send the halves of a key in time")
				}
				w.Close()
				w = shipped.play(t, p, termtest.Options{})
			}
			w.seeFirstPiece(4)
			w.Close()
		}
	})
}

// testABurst sends arrows all at once. Each is drawn, which is what takes the time.
func testABurst(t *testing.T, p program, arrows int) {
	w := shipped.play(t, p, termtest.Options{})
	// The piece touches no wall, so one lost arrow would change where it ends.
	w.send(strings.Repeat("\x1b[D\x1bOC\x1bOD\x1b[C", arrows/4) + right + right)
	w.seeFirstPiece(5)
	w.send("q")
	w.ends(0)
}

func TestABurstOfArrows(t *testing.T) {
	each(t, steps(3, final), func(t *testing.T, p program) { testABurst(t, p, 100) })
}

func TestLongTenThousandArrowsInABurst(t *testing.T) {
	needLong(t)
	for _, p := range []program{8, final} { // one at a time, so that each is done before the piece lands
		t.Run(p.String(), func(t *testing.T) { testABurst(t, p, 10_000) })
	}
}

// junk holds no key, though it has the bytes of every key that a step knows.
const junk = "\x1bOq" + // 1 on the number pad
	"\x1b[1;2D\x1b[1;5A\x1b[1;3B" + // arrows with Shift, Ctrl and Alt
	"\x1bq\x1bx\x1b " + // keys with Alt
	"\x1b[M qx\x1b[2 q\x1b[15~" + // a mouse report, a command, and F5
	"\x1b]11;q x\a\x1bP>|q z\x1b\\" + // replies from the terminal
	"\xa4\xb2\xff\xe3\x85" + // not UTF-8
	"\x1b[200~quiz box\r\x1b[D\x1b[201~" // pasted text

func TestJunkIsNotKeys(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		if p == 1 { // it has no key but q, so only a fault can show that it read on
			w := faulty.play(t, p, termtest.Options{})
			w.send(junk + panicKey)
			w.ends(2)
			return
		}
		w := shipped.play(t, p, termtest.Options{})
		if p == 2 {
			w.send(junk + drop)
			w.until("the second piece", func(v view) bool { return v.next == pieces[2] })
		} else {
			w.send(junk + right + right)
			w.seeFirstPiece(5)
			w.until("the same NEXT", func(v view) bool { return v.next == pieces[1] })
		}
		w.send("q")
		w.ends(0)
	})
}

func TestLettersWithCapsLockAndOtherLayouts(t *testing.T) {
	each(t, steps(4, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		for _, keys := range [][2]string{{"X", "Z"}, {"ㅌ", "ㅋ"}, {"ч", "я"}, {"χ", "ζ"}, {"ס", "ז"}} {
			w.send(right + keys[0])
			w.seeRows(turned...)
			w.send(left + keys[1])
			w.seeFirstPiece(3)
		}
	})
}
