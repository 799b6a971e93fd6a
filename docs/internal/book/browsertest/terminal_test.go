package browsertest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
	"github.com/go-rod/rod/lib/input"
)

// cells lists the page's screen: the place, character and two colours of each cell that is not blank.
const cells = `[...document.querySelectorAll(".terminal div")].flatMap((row, y) =>
	[...row.children].flatMap((span) => [...span.textContent].map((ch) => [ch, getComputedStyle(span)]))
		.map(([ch, style], x) => ch === " " ? "" : [x, y, ch, style.color, style.backgroundColor].join(" ") + "\n")
).join("")`

// palette holds what the page should show for each of a terminal's colours.
var palette = map[termtest.Color]string{
	1: "rgb(229, 83, 75)", 2: "rgb(87, 171, 90)", 3: "rgb(227, 192, 67)", 4: "rgb(79, 134, 240)",
	5: "rgb(185, 101, 208)", 6: "rgb(57, 197, 207)", 8: "rgb(115, 123, 140)", 244: "rgb(128, 128, 128)", 208: "rgb(255, 135, 0)",
}

// listCells does for a terminal what cells does for the page.
func listCells(s termtest.Screen) string {
	var list strings.Builder
	for y, row := range s {
		for x, c := range row {
			ink, paper := "rgb(212, 215, 222)", "rgb(20, 22, 28)"
			if c.Fg != termtest.Default {
				ink = palette[c.Fg]
			}
			if c.Bg != termtest.Default {
				paper = palette[c.Bg]
			}
			if c.Reverse {
				ink, paper = paper, ink
			}
			if c.Ch != ' ' {
				fmt.Fprintf(&list, "%d %d %c %s %s\n", x, y, c.Ch, ink, paper)
			}
		}
	}
	return list.String()
}

func TestStep8ShowsTheSameScreenAsInATerminal(t *testing.T) {
	// The last key is the one that brings the score to its last value.
	const moves, score = "<<< >>> ^< x>>>> z<<< v> vv", "SCORE     98"
	arrows := map[rune]input.Key{'<': input.ArrowLeft, '>': input.ArrowRight, '^': input.ArrowUp, 'v': input.ArrowDown}
	typed := strings.NewReplacer("<", termtest.Left, ">", termtest.Right, "^", termtest.Up, "v", termtest.Down).Replace(moves)

	b := newTab(t).stopClock().open(site + "steps/08-score/index.html?seed=7")
	b.play()
	for _, move := range moves {
		if key, ok := arrows[move]; ok {
			b.press(key)
		} else {
			b.press(input.Key(move))
		}
	}
	text := b.expect(screen, score)
	want := b.value(cells)

	program := filepath.Join(t.TempDir(), "step8")
	if err := termtest.Build(filepath.Join(root, "steps/08-score"), program); err != nil {
		t.Fatal(err)
	}
	// A terminal's clock cannot be stopped. On a busy machine gravity may come
	// before the last key, and then the game is played again.
	var err error
	for limit := time.Now().Add(patience); time.Now().Before(limit); {
		if err = playInTerminal(program, typed, want); err == nil {
			return
		}
	}
	t.Errorf("the browser shows\n%s\nbut the terminal differs in text or colour: %v", text, err)
}

func playInTerminal(program, keys, want string) error {
	term, err := termtest.Start(program, termtest.Options{Args: []string{"-seed", "7"}, Timeout: 5 * time.Second})
	if err != nil {
		return err
	}
	defer term.Close()
	if _, err := term.WaitForText("NEXT"); err != nil {
		return err
	}
	if err := term.Send(keys); err != nil {
		return err
	}
	_, err = term.WaitFor(func(s termtest.Screen) bool { return listCells(s) == want })
	return err
}
