package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
)

// drawSign draws a message over the middle of the well, if there is one.
func (a *app) drawSign(set setCell) {
	var lines []string
	switch {
	case a.state == asking:
		lines = append(a.result(), "", "Play again? (y/n)", "m: choose a mode")
	case a.paused():
		lines = []string{"PAUSED", "", a.howToGoOn()}
	case a.hidden():
		lines = []string{"PAUSED"}
	default:
		return
	}
	top := max((a.game.Board().Height()-len(lines))/2, 1)
	for row := top - 1; row <= top+len(lines); row++ {
		drawText(set, 0, row, strings.Repeat(" ", signCols), plain)
	}
	drawCentered(set, signCols, top, lines[0], bold)
	for i, line := range lines[1:] {
		drawCentered(set, signCols, top+1+i, line, plain)
	}
}

// howToGoOn says what ends a pause.
func (a *app) howToGoOn() string {
	key := cmp.Or(a.keysFor(rules.Pause), "any key")
	if text := "Press " + key + " to go on"; terminal.Width(text) <= signCols {
		return text
	}
	return "Press " + key
}

// result says how the game ended.
func (a *app) result() []string {
	lines := []string{"GAME OVER"}
	if a.game.State() == rules.Won {
		lines = []string{"YOU WIN"}
		if a.game.Setup().Mode == rules.Sprint {
			lines = append(lines, "in "+exactTimeText(a.game.Elapsed()))
		}
	}
	if a.place > 0 {
		lines = append(lines, "High score no. "+strconv.Itoa(a.place))
	}
	return lines
}

// exactTimeText writes a time to the hundredth of a second.
func exactTimeText(d time.Duration) string {
	return fmt.Sprintf("%s.%02d", timeText(d), d%time.Second/(10*time.Millisecond))
}

// The parts of the name of a clear.
var (
	spinNames = [...]string{rules.MiniTSpin: "MINI T-SPIN ", rules.TSpin: "T-SPIN "}
	lineNames = [...]string{"", "SINGLE", "DOUBLE", "TRIPLE"}
)

// names returns what there is to say about the last clear, a line for each thing.
func (a *app) names() (names []string) {
	switch c := a.clear; {
	case c.Points == 0:
		return nil
	case c.Lines < len(lineNames):
		names = append(names, spinNames[c.Spin]+lineNames[c.Lines])
	default:
		names = append(names, strconv.Itoa(c.Lines)+" LINES")
	}
	if a.clear.BackToBack {
		names = append(names, "BACK TO BACK")
	}
	if a.clear.Combo > 0 {
		names = append(names, "COMBO "+strconv.Itoa(a.clear.Combo))
	}
	if a.clear.Perfect {
		names = append(names, "PERFECT CLEAR")
	}
	if a.levelUp {
		names = append(names, "LEVEL UP")
	}
	return names
}
