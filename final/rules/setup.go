package rules

import (
	"cmp"
	"fmt"
	"slices"
)

// A Ruleset names one of the two sets of rules.
type Ruleset string

// The two sets of rules.
const (
	Modern  Ruleset = "modern"  // bags, hold, lock delay, T-spins and combos
	Classic Ruleset = "classic" // the game of step 8
)

// A Mode says how a game ends.
type Mode string

// The modes. Each works under either set of rules.
const (
	Marathon Mode = "marathon" // over when the stack tops out
	Sprint   Mode = "sprint"   // won at SprintLines
	Ultra    Mode = "ultra"    // won after UltraTime
	Endless  Mode = "endless"  // topping out wipes the board and the score
)

// Modes lists the modes.
func Modes() []Mode {
	return []Mode{Marathon, Sprint, Ultra, Endless}
}

// The limits of a Setup.
const (
	MinSize   = 4 // of the width, and of the height
	MaxWidth  = 40
	MaxHeight = 60
	MaxLevel  = 999
	MaxLines  = 1_000_000
)

// A Setup says how a game starts. Any field may be left out.
type Setup struct {
	Rules  Ruleset // Modern if left out
	Mode   Mode    // Marathon if left out
	Seed   uint64  // the same seed deals the same pieces
	Level  int     // the level at no lines; 1 if left out
	Width  int     // 10 if left out
	Height int     // 20 if left out

	// The rest is for a game that starts in the middle, such as a puzzle.

	Lines int      // lines already cleared
	Queue string   // letters of pieces to deal before the random ones
	Hold  Kind     // the held piece
	Piece Kind     // the falling piece, whose blocks are the @ in Board
	Turn  int      // its clockwise turns, 0 to 3
	Board []string // the bottom rows: . is empty, and # or a letter is a block
}

// A SetupError says what is wrong with a Setup, and where.
type SetupError struct {
	Field   string // the field's name, in lower case
	Row     int    // for "board", the row of Setup.Board, counting from 1
	Problem string
}

func (e *SetupError) Error() string { return e.Problem }

// wrong returns a SetupError with a formatted problem.
func wrong(field string, row int, format string, args ...any) error {
	return &SetupError{field, row, fmt.Sprintf(format, args...)}
}

// withDefaults returns s with the fields that were left out filled in.
func (s Setup) withDefaults() Setup {
	s.Rules = cmp.Or(s.Rules, Modern)
	s.Mode = cmp.Or(s.Mode, Marathon)
	s.Level = cmp.Or(s.Level, 1)
	s.Width = cmp.Or(s.Width, 10)
	s.Height = cmp.Or(s.Height, 20)
	return s
}

// check reports the first thing that is wrong, outside the rows of s.Board.
func (s Setup) check() error {
	switch {
	case s.Rules != Modern && s.Rules != Classic:
		return wrong("rules", 0, "there are no rules called %q", s.Rules)
	case !slices.Contains(Modes(), s.Mode):
		return wrong("mode", 0, "there is no mode called %q", s.Mode)
	case s.Hold != Empty && s.Rules == Classic:
		return wrong("hold", 0, "classic rules have no hold")
	case s.Hold != Empty && !s.Hold.IsPiece():
		return wrong("hold", 0, "the held piece must be one of %s", kinds)
	case s.Piece != Empty && !s.Piece.IsPiece():
		return wrong("piece", 0, "the piece must be one of %s", kinds)
	}
	for _, letter := range []byte(s.Queue) {
		if !Kind(letter).IsPiece() {
			return wrong("queue", 0, "each piece in the queue must be one of %s", kinds)
		}
	}
	return cmp.Or(
		between("level", s.Level, 1, MaxLevel),
		between("width", s.Width, MinSize, MaxWidth),
		between("height", s.Height, MinSize, MaxHeight),
		between("lines", s.Lines, 0, MaxLines),
		between("turn", s.Turn, 0, 3),
	)
}

// between returns an error unless n is from low to high.
func between(field string, n, low, high int) error {
	if n < low || n > high {
		return wrong(field, 0, "%s must be from %d to %d, not %d", field, low, high, n)
	}
	return nil
}

// fill puts the blocks of rows at the bottom of b, and returns where the @ are.
func (b *Board) fill(rows []string) (marks []Point, err error) {
	if len(rows) > b.height {
		return nil, wrong("board", b.height+1, "the board has %d rows, but the height is %d", len(rows), b.height)
	}
	for i, row := range rows {
		for _, ch := range row {
			if ch != '.' && ch != '@' && ch != '#' && !slices.Contains([]rune(kinds), ch) {
				return nil, wrong("board", i+1, "a cell is one of . # @ %s, not %q", kinds, ch)
			}
		}
		if len(row) != b.width {
			return nil, wrong("board", i+1, "the row has %d cells, but the width is %d", len(row), b.width)
		}
		y := b.height - len(rows) + i
		for x, ch := range row {
			if ch == '@' {
				marks = append(marks, Point{x, y})
			} else if ch != '.' {
				b.row(y)[x] = Kind(ch)
			}
		}
	}
	return marks, nil
}

// markedPiece returns the falling piece of s, placed on the marks.
func (s Setup) markedPiece(marks []Point) (Piece, error) {
	if s.Piece == Empty {
		row := marks[0].Y - (s.Height - len(s.Board)) + 1
		return Piece{}, wrong("board", row, "@ marks the falling piece, but no piece is named")
	}
	if len(marks) != 4 {
		return Piece{}, wrong("piece", 0, "the piece needs four @ in the board, not %d", len(marks))
	}
	p := Piece{Kind: s.Piece, Turn: s.Turn}
	first := p.Cells()[0]
	p = p.moved(marks[0].X-first.X, marks[0].Y-first.Y)
	if p.Cells() != [4]Point(marks) {
		return Piece{}, wrong("piece", 0, "the @ in the board do not have the shape of %s at turn %d", s.Piece, s.Turn)
	}
	return p, nil
}
