package ui

import (
	"fmt"
	"time"

	"example.com/blockfall/final/internal/scores"
	"example.com/blockfall/final/rules"
)

// logo is the name of the game. Each letter here is a block of that colour.
var logo = []string{
	"ZZZZ  LL    OOOOO SSSSS II II JJJJJ  TTT  ZZ    LL   ",
	"ZZ ZZ LL    OO OO SS    II II JJ    TT TT ZZ    LL   ",
	"ZZZZ  LL    OO OO SS    IIII  JJJJ  TTTTT ZZ    LL   ",
	"ZZ ZZ LL    OO OO SS    II II JJ    TT TT ZZ    LL   ",
	"ZZZZ  LLLLL OOOOO SSSSS II II JJ    TT TT ZZZZZ LLLLL",
}

// goals says in a few words what each mode asks of you.
var goals = map[rules.Mode]string{
	rules.Marathon: "last as long as you can",
	rules.Sprint:   fmt.Sprintf("clear %d lines as fast as you can", rules.SprintLines),
	rules.Ultra:    fmt.Sprintf("score all you can in %v minutes", rules.UltraTime.Minutes()),
	rules.Endless:  "the game never ends",
}

// drawTitle draws the title screen.
func (a *app) drawTitle(set setCell) {
	cols, rows := a.size()
	set = shifted(set, 0, (rows-panelRows)/2)
	for row, line := range logo {
		for i, ch := range line {
			if ch != ' ' {
				set((cols-len(line))/2+i, row, '#', colors[ch], colors[ch])
			}
		}
	}
	s := a.game.Setup()
	drawCentered(set, cols, 6, fmt.Sprintf("Blockfall, %s rules: %s", s.Rules, goals[s.Mode]), plain)

	menu := shifted(set, (cols-menuCols)/2, 8)
	drawChoice(menu, 0, "Mode", string(s.Mode), a.keysFor(rules.Left, rules.Right))
	drawChoice(menu, 1, "Level", fmt.Sprint(s.Level), a.keysFor(rules.Clockwise, rules.Down))
	if a.now/blinkTime%2 == 0 {
		drawCentered(set, cols, 11, "Press any key to start", bold)
	}
	drawBest(shifted(set, 0, 13), cols, a.Scores.List.Top(scores.CategoryOf(s)))
	drawCentered(set, cols, panelRows-1, a.quitKey()+" quits", plain)
}

// menuCols is the width of a line that drawChoice draws.
const menuCols = 32

// drawChoice draws a setting, its value, and the keys that change it.
func drawChoice(set setCell, row int, name, value, keys string) {
	drawText(set, 0, row, fmt.Sprintf("%-7s<          >   %s", name, keys), plain)
	drawCentered(shifted(set, 8, 0), 10, row, value, bold)
}

// drawBest draws the best results, in columns of five.
func drawBest(set setCell, cols int, top []scores.Entry) {
	if len(top) == 0 {
		drawCentered(set, cols, 2, "No best scores yet", plain)
		return
	}
	drawCentered(set, cols, 0, "BEST SCORES", bold)
	for i, e := range top {
		result := fmt.Sprint(e.Score)
		if e.Mode == rules.Sprint {
			result = exactTimeText(time.Duration(e.Millis) * time.Millisecond)
		}
		line := fmt.Sprintf("%2d. %8s %4d lines", i+1, result, e.Lines)
		col := cols/2 - 12
		if len(top) > 5 {
			col = cols/2 - 26 + i/5*28
		}
		drawText(set, col, 1+i%5, line, plain)
	}
}
