package scenes

import (
	"example.com/blockfall/exercises/course/standin/player"
	"github.com/nsf/termbox-go"
)

// A learner may choose another style than solid, so these only remark, and
// only in the lesson whose task asks for it.

// boardStyle looks at an empty cell and a block, as lesson 1 draws them.
func boardStyle(p *player.Player) {
	draw := func(set player.Set) { p.Program.DrawBoard(set, []rune{0, 'T'}) }
	if filled(lookOf(draw, player.Point{X: 0})) {
		p.Remark("Your empty cells are filled with colour, like blocks. If you did not choose that, draw them in `plain`, in `drawBoard`.")
	}
	if !filled(lookOf(draw, player.Point{X: 1})) {
		p.Remark("Your blocks are not filled with colour. If you did not choose that, draw them in `solid`, in `drawBoard`.")
	}
}

// pieceStyle looks at the falling piece, as lesson 2 draws it.
func pieceStyle(p *player.Player) {
	g := p.Program.NewGame(Seed)
	_, cells := g.Piece()
	if !filled(lookOf(g.Draw, cells[0])) {
		p.Remark("Your piece is not filled with colour. If you did not choose that, join its colour to `solid` with `|`, in `drawPiece`.")
	}
}

// curtainStyle looks at both halves of the closed curtain of g, as lesson 7 draws them.
func curtainStyle(p *player.Player, g player.Game) {
	wall := lookOf(g.Draw, player.Point{X: -1})
	for _, y := range []int{0, p.Program.Height - 1} {
		look := lookOf(g.Draw, player.Point{Y: y})
		if look.Fg != wall.Fg && look.Fg&^termbox.AttrReverse == termbox.ColorDefault {
			p.Remark("Your curtain is not all grey. If you did not choose that, draw both halves in `gray`, in `drawCurtain`.")
			return
		}
	}
}

// filled reports whether a cell has another background than the terminal's.
func filled(look termbox.Cell) bool {
	return look.Fg&termbox.AttrReverse != 0 || look.Bg != termbox.ColorDefault
}

// lookOf returns what draw puts at the left of a cell of the well.
func lookOf(draw func(player.Set), at player.Point) (look termbox.Cell) {
	draw(func(col, row int, ch rune, fg, bg termbox.Attribute) {
		if col == 2*(at.X+1) && row == at.Y {
			look = termbox.Cell{Ch: ch, Fg: fg, Bg: bg}
		}
	})
	return look
}
