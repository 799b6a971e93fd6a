package rules

// blocks[k][t] is where the blocks of shapes[k] are after t clockwise turns.
// It is worked out once, so that a turn in the game only changes a number.
var blocks = turnAll()

// turnAll turns every shape all the way round.
func turnAll() (all [len(kinds)][4][4]Point) {
	for k, s := range shapes {
		for turn := range 4 {
			all[k][turn] = s.points()
			s = clockwise(s)
		}
	}
	return all
}

// clockwise returns s after a quarter turn to the right:
// each column, read from the bottom up, becomes a row.
func clockwise(s shape) shape {
	t := make(shape, len(s))
	for _, row := range s {
		for x, cell := range row {
			t[x] = string(cell) + t[x]
		}
	}
	return t
}

// points returns where the blocks are in the matrix, row by row.
func (s shape) points() [4]Point {
	var points []Point
	for y, row := range s {
		for x, cell := range row {
			if cell == '#' {
				points = append(points, Point{x, y})
			}
		}
	}
	return [4]Point(points)
}

// classicKicks are the sideways moves that a turn may use under classic rules.
// Only I uses the last two.
var classicKicks = []Point{{0, 0}, {1, 0}, {-1, 0}, {2, 0}, {-2, 0}}

// The modern kicks are known as the Super Rotation System.
// Row t is for the clockwise turn that starts from turn t.
var (
	modernKicks = [4][]Point{
		{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
	}
	modernKicksOfI = [4][]Point{
		{{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
		{{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
		{{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}},
		{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}},
	}
)

// lastKick is the index of the last kick in a modern row.
const lastKick = 4

// kicks lists the moves that a clockwise turn from turn may use, in order.
func (g *Game) kicks(kind Kind, turn int) []Point {
	switch {
	case g.modern() && kind == 'I':
		return modernKicksOfI[turn]
	case g.modern():
		return modernKicks[turn]
	case kind == 'I':
		return classicKicks
	default:
		return classicKicks[:3]
	}
}

// turned returns p after the turn a, at the first kick where it fits, and the
// index of that kick. If no kick fits, it returns p as it was, and false.
func (g *Game) turned(p Piece, a Action) (q Piece, kick int, ok bool) {
	q = p
	q.Turn = (p.Turn + 1) % 4
	row, sign := p.Turn, 1
	if a == CounterClockwise {
		q.Turn = (p.Turn + 3) % 4
		if g.modern() {
			row, sign = q.Turn, -1 // undo the clockwise turn from q to p
		}
	}
	for i, k := range g.kicks(p.Kind, row) {
		if kicked := q.moved(sign*k.X, sign*k.Y); g.board.Fits(kicked) {
			return kicked, i, true
		}
	}
	return p, 0, false
}
