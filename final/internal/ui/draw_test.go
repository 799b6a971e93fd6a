package ui

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/blockfall/final/internal/scores"
	"example.com/blockfall/final/rules"
	"github.com/nsf/termbox-go"
)

func TestTheScreen(t *testing.T) {
	a := started(t, "mode: sprint\nheight: 8\nhold: L\nqueue: I T O S Z J I\nboard:\nS.........\n###....###").do("space 1200")
	want := `
+----- HOLD -----+  ## . . . .[] . . . . .##  +----- NEXT -----+
|         []     |  ## . . .[][][] . . . .##  |      [][]      |
|     [][][]     |  ## . . . . . . . . . .##  |      [][]      |
+----------------+  ## . . . . . . . . . .##  |                |
                    ## . . . . . . . . . .##  |       [][]     |
SCORE          114  ## . . . . . . . . . .##  |     [][]       |
LINES            1  ## . . . .() . . . . .##  |                |
LEVEL            1  ##[] . .()()() . . . .##  |     [][]       |
TIME          0:01  ########################  |       [][]     |
                                              |                |
GOAL            40                            |     []         |
                                              |     [][][]     |
Left Right    move                            |                |
Down       go down                            |                |
Up x          turn                            |    [][][][]    |
z        turn back                            +----------------+
Space         drop                            SINGLE
c             hold
p            pause
r twice    restart
q             quit
`
	if got := screenOf(t, a); squeeze(got) != squeeze(want) {
		t.Errorf("got:\n%s\nwant:%s", got, want)
	}
}

// squeeze takes away the blanks at the ends of lines, and the empty lines.
func squeeze(screen string) (text string) {
	for line := range strings.Lines(screen) {
		if line = strings.TrimRight(line, " \n"); line != "" {
			text += line + "\n"
		}
	}
	return text
}

func TestClassicRulesShowNoHoldAndNoGhost(t *testing.T) {
	expect(t, started(t, "rules: classic"), "NEXT", "no HOLD", "no hold", "no ()", "no TIME")
}

func TestAPhoneHasOnePanel(t *testing.T) {
	a := appFor(t, oneLine, Options{Touch: true}).do("enter space 1200")
	expect(t, a, "HOLD", "NEXT", "SCORE", "SINGLE", "no turn back")
	a.draw(func(col, _ int, _ rune, _, _ termbox.Attribute) {
		if col >= 44 {
			t.Fatalf("it draws in column %d, want fewer than 44", col)
		}
	})
}

func TestTheClock(t *testing.T) {
	a := started(t, "mode: ultra\nheight: 60")
	expect(t, a.do("999"), "TIME 2:00")
	expect(t, a.do("1"), "TIME 1:59")
	expect(t, a.do("118999"), "TIME 0:01")
	expect(t, a.do("5000"), "TIME 0:00", "YOU WIN", "no GAME OVER")
	expect(t, started(t, oneLine+"mode: sprint\nlines: 39").do("1234 space 2000"), "TIME 0:01", "YOU WIN", "in 0:01.23")
}

func TestTheNamesOfClears(t *testing.T) {
	for want, c := range map[string]rules.Clear{
		"SINGLE":             {Lines: 1},
		"TRIPLE":             {Lines: 3},
		"T-SPIN":             {Spin: rules.TSpin},
		"MINI T-SPIN DOUBLE": {Lines: 2, Spin: rules.MiniTSpin},
		"4 LINES/BACK TO BACK/COMBO 3/PERFECT CLEAR": {Lines: 4, BackToBack: true, Combo: 3, Perfect: true},
	} {
		a := started(t, "")
		c.Points = 1
		a.clear, a.levelUp = c, true
		expect(t, a, append(strings.Split(want, "/"), "LEVEL UP")...)
	}
}

func TestEveryScreenFitsItsRoom(t *testing.T) {
	for _, size := range [][2]int{{4, 4}, {4, 60}, {40, 4}, {10, 20}} {
		for _, mode := range rules.Modes() {
			for _, ruleset := range []rules.Ruleset{rules.Modern, rules.Classic} {
				a := appFor(t, fmt.Sprintf("rules: %s\nmode: %s\nlevel: 999\nwidth: %d\nheight: %d", ruleset, mode, size[0], size[1]), Options{})
				for range 10 {
					a.Scores.List = append(a.Scores.List, scores.Entry{
						Category: scores.CategoryOf(a.game.Setup()), Score: 99_999_999, Lines: 9999, Millis: 3_600_000,
					})
				}
				expect(t, a, "10.")
				expect(t, a.do("enter p"), "Press p to go on")
				if a.do("p 100000 9000"); mode != rules.Endless {
					expect(t, a, "Play again? (y/n)")
				}
				if cols, rows := a.size(); size == [2]int{10, 20} && (cols > 80 || rows > 24) {
					t.Errorf("the default well needs %dx%d", cols, rows)
				}
			}
		}
	}
}

func TestNoColor(t *testing.T) {
	for _, noColor := range []bool{false, true} {
		a := appFor(t, oneLine, Options{NoColor: noColor})
		for _, key := range []string{"", "enter", "c", "space"} {
			colored := false
			a.do(key).draw(func(_, _ int, _ rune, fg, bg termbox.Attribute) {
				colored = colored || (fg|bg)&^(bold|solid) != plain
			})
			if colored == noColor {
				t.Errorf("after %q with NoColor %t, colour is %t", key, noColor, colored)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	a := started(b, oneLine)
	b.ReportAllocs()
	for b.Loop() {
		a.draw(shifted(func(int, int, rune, termbox.Attribute, termbox.Attribute) {}, 8, 0))
	}
}

func TestAWideLetterTakesTwoColumns(t *testing.T) {
	got := map[rune]int{}
	drawCentered(func(col, _ int, ch rune, _, _ termbox.Attribute) { got[ch] = col }, 10, 0, "退出 q", plain)
	if want := map[rune]int{'退': 2, '出': 4, ' ': 6, 'q': 7}; !maps.Equal(got, want) {
		t.Errorf("got the columns %v, want %v", got, want)
	}
}
