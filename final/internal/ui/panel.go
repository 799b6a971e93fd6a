package ui

import (
	"fmt"
	"strconv"
	"time"

	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// The screen is a panel, the well and another panel, in columns and rows.
const (
	panelCols  = 18
	panelRows  = 21
	gap        = 2
	signCols   = 20
	touchRow   = 11 // on a phone the NEXT box starts here, in the left panel
	shownAbove = 2  // how many of the hidden rows are drawn
)

// size returns how many columns and rows the screen needs.
func (a *app) size() (cols, rows int) {
	return a.middleCols() + 2*(gap+panelCols), a.rowsAbove() + max(a.game.Board().Height()+1, panelRows)
}

// wellCols returns the width of the well with its two walls.
func (a *app) wellCols() int { return 2 * (a.game.Board().Width() + 2) }

// middleCols returns the room between the panels, which a sign must fit too.
func (a *app) middleCols() int { return max(a.wellCols(), signCols) }

// rowsAbove returns how many rows are drawn above the well.
func (a *app) rowsAbove() int { return min(-a.game.Board().Top(), shownAbove) }

// modern reports whether the game has a hold and a ghost.
func (a *app) modern() bool { return a.game.Setup().Rules == rules.Modern }

// drawLeftPanel draws the HOLD box and the figures.
func (a *app) drawLeftPanel(set setCell) {
	g := a.game
	if a.modern() {
		drawBox(set, "HOLD", 4)
		if kind, ready := g.Held(); kind != rules.Empty && !a.hidden() {
			color := colors[kind]
			if !ready {
				color = gray
			}
			drawInBox(set, 1, kind, color)
		}
	}
	drawFigure(set, 5, "SCORE", strconv.Itoa(g.Score()))
	drawFigure(set, 6, "LINES", strconv.Itoa(g.Lines()))
	drawFigure(set, 7, "LEVEL", strconv.Itoa(g.Level()))
	switch g.Setup().Mode {
	case rules.Sprint:
		drawFigure(set, 8, "TIME", timeText(g.Elapsed()))
		drawFigure(set, 10, "GOAL", strconv.Itoa(rules.SprintLines))
	case rules.Ultra: // counts down, and shows 0:00 only at the end
		drawFigure(set, 8, "TIME", timeText(rules.UltraTime-g.Elapsed().Truncate(time.Second)))
		fallthrough
	default:
		if a.best > 0 {
			drawFigure(set, 10, "BEST", strconv.Itoa(a.best))
		}
	}
}

// drawFigure draws a title and its figure on the same row.
func drawFigure(set setCell, row int, title, figure string) {
	drawText(set, 0, row, title, plain)
	drawText(set, max(panelCols-terminal.Width(figure), terminal.Width(title)+1), row, figure, bold)
}

// timeText writes a time in minutes and whole seconds.
func timeText(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// drawNext draws the NEXT box, and the names of the last clear under it.
func (a *app) drawNext(set setCell, next []rules.Kind) {
	rows := 3*len(next) + 1
	drawBox(set, "NEXT", rows)
	if a.hidden() {
		return
	}
	for i, kind := range next {
		drawInBox(set, 1+3*i, kind, colors[kind])
	}
	if a.game.Elapsed()-a.clearAt < namesTime {
		for i, name := range a.names() {
			drawText(set, 0, rows+i, name, bold)
		}
	}
}

// drawBox draws a frame with a title in its top edge.
func drawBox(set setCell, title string, rows int) {
	for row := range rows {
		line := "|                |"
		if row == 0 || row == rows-1 {
			line = "+----------------+"
		}
		drawText(set, 0, row, line, gray)
	}
	drawCentered(set, panelCols, 0, " "+title+" ", bold)
}

// drawInBox draws a piece in the middle of a box, from the given row down.
func drawInBox(set setCell, row int, kind rules.Kind, color termbox.Attribute) {
	cells := rules.Piece{Kind: kind}.Cells()
	width := 0
	for _, c := range cells {
		width = max(width, c.X+1)
	}
	for _, c := range cells {
		drawText(set, panelCols/2-width+2*c.X, row+c.Y, "[]", color|solid)
	}
}
