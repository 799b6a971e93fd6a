package scenes

import (
	"math"
	"slices"

	"example.com/blockfall/exercises/course/standin/player"
)

// The pilot plays well enough to clear rows. It only looks at a game, and
// presses keys, so it can play any program's.

// mostPieces is more than the pilot needs to reach the second level.
func mostPieces(p *player.Program) int { return 6 * p.Width }

// steer turns and shifts the falling piece to a good place, but does not drop
// it. game returns the game as it is after each call of press.
func steer(p *player.Program, game func() player.Game, press func(key string)) {
	if game().Phase() != player.Playing {
		return
	}
	_, cells := game().Piece()
	turns, left := bestPlace(p, game().Board(), cells)
	for _, key := range [][]string{nil, {"Up"}, {"x", "x"}, {"z"}}[turns] {
		press(key)
	}
	_, cells = game().Piece()
	shift := left - corner(cells).X
	for range shift {
		press("Right")
	}
	for range -shift {
		press("Left")
	}
}

// bestPlace returns how often to turn a piece clockwise, and the column for its left edge.
func bestPlace(p *player.Program, board []rune, cells []player.Point) (turns, left int) {
	best := math.MinInt
	for t := range 4 {
		for x := range p.Width {
			landed, fits := dropped(p, board, cells, x)
			if !fits {
				continue
			}
			if m := mark(p, board, landed); m > best {
				best, turns, left = m, t, x
			}
		}
		cells = turned(cells)
	}
	return turns, left
}

// turned returns cells after a quarter turn clockwise, at no particular place.
func turned(cells []player.Point) (after []player.Point) {
	for _, c := range cells {
		after = append(after, player.Point{X: -c.Y, Y: c.X})
	}
	return after
}

// corner returns the top left corner of the box around cells.
func corner(cells []player.Point) player.Point {
	least := player.Point{X: math.MaxInt32, Y: math.MaxInt32}
	for _, c := range cells {
		least = player.Point{X: min(least.X, c.X), Y: min(least.Y, c.Y)}
	}
	return least
}

// dropped returns where cells land, if they fall from the top with their left edge in a column.
func dropped(p *player.Program, board []rune, cells []player.Point, left int) (landed []player.Point, fits bool) {
	from := corner(cells)
	next := make([]player.Point, len(cells))
	for y := 0; y < p.Height; y++ {
		for i, c := range cells {
			next[i] = player.Point{X: c.X - from.X + left, Y: c.Y - from.Y + y}
			if !p.Inside(next[i]) || board[next[i].Y*p.Width+next[i].X] != 0 {
				return landed, y > 0
			}
		}
		landed = append(landed[:0], next...)
	}
	return landed, true
}

// mark says how good it is to lock cells into a board. Higher is better: the
// piece lies low, and leaves few holes and few edges along the rows.
func mark(p *player.Program, board []rune, cells []player.Point) int {
	board = slices.Clone(board)
	total := 0
	for _, c := range cells {
		board[c.Y*p.Width+c.X] = '@'
		total += c.Y
	}
	covered := make([]bool, p.Width)
	for row := range slices.Chunk(board, p.Width) {
		if !slices.Contains(row, 0) {
			continue // it will be cleared
		}
		before := true // the wall
		for x, cell := range row {
			block := cell != 0
			if block != before {
				total -= 2
			}
			if covered[x] && !block {
				total -= 12
			}
			covered[x], before = covered[x] || block, block
		}
		if !before {
			total -= 2
		}
	}
	return total
}
