package bot

import (
	"math/bits"

	"example.com/blockfall/final/rules"
)

// A grid is a board with one bit for each cell, so that one operation works on
// a whole row. Row 0 is the bottom one, and bit x of a row is column x.
type grid struct {
	width, height int                         // height is of the visible rows
	total         int                         // how many rows there are, with the hidden ones
	rows          [rules.MaxHeight + 4]uint64 // 4 rows may be hidden
}

// gridOf copies a board into a grid.
func gridOf(b *rules.Board) grid {
	g := grid{width: b.Width(), height: b.Height(), total: b.Height() - b.Top()}
	for i := range g.total {
		for x := range g.width {
			if b.At(x, g.height-1-i) != rules.Empty {
				g.rows[i] |= 1 << x
			}
		}
	}
	return g
}

// features are the six things that Pierre Dellacherie's method measures.
type features struct {
	landingHeight     float64 // how high the middle of the piece came to rest
	erodedCells       int     // rows cleared, times the piece's blocks in them
	rowTransitions    int     // changes between block and gap, along the rows
	columnTransitions int     // the same, along the columns
	holes             int     // gaps with a block somewhere above
	wellDepths        int     // 1 + 2 + ... + depth, for each shaft one cell wide
}

// value weighs the features. Higher is better.
func (f features) value() float64 {
	return -f.landingHeight + float64(f.erodedCells-f.rowTransitions-f.columnTransitions-4*f.holes-f.wellDepths)
}

// after locks p in a copy of the grid, clears the full rows, and measures it.
func (g grid) after(p rules.Piece) features {
	var f features
	cells := p.Cells()
	for _, c := range cells {
		g.rows[g.height-1-c.Y] |= 1 << c.X
	}
	f.landingHeight = float64(g.height) - float64(cells[0].Y+cells[3].Y)/2

	full := uint64(1)<<g.width - 1
	for _, c := range cells {
		if g.rows[g.height-1-c.Y] == full {
			f.erodedCells++
		}
	}
	kept := 0
	for _, row := range g.rows[:g.total] {
		if row != full {
			g.rows[kept] = row
			kept++
		}
	}
	clear(g.rows[kept:g.total])
	f.erodedCells *= g.total - kept

	g.measure(&f)
	return f
}

// measure counts the features that depend on the board alone.
// The walls and the floor count as blocks.
func (g *grid) measure(f *features) {
	full := uint64(1)<<g.width - 1
	var above, covered uint64 // the row above, and all rows above put together
	for i := g.total - 1; i >= 0; i-- {
		row := g.rows[i]
		left := row<<1 | 1               // bit x is the cell to the left of x
		right := row>>1 | 1<<(g.width-1) // bit x is the cell to the right of x

		f.rowTransitions += bits.OnesCount64(left ^ (row | 1<<g.width))
		f.columnTransitions += bits.OnesCount64(row ^ above)
		f.holes += bits.OnesCount64(covered &^ row)
		// A gap between two blocks counts once, and once for each gap right below.
		for j, shaft := i, left&right&full; j >= 0 && shaft != 0; j-- {
			shaft &^= g.rows[j]
			f.wellDepths += bits.OnesCount64(shaft)
		}
		above, covered = row, covered|row
	}
	f.columnTransitions += bits.OnesCount64(above ^ full)
}
