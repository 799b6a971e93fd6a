package rules

// A Spin says whether a T was turned into a tight place.
type Spin int

// The spins. Only modern rules have any but NoSpin.
const (
	NoSpin Spin = iota
	MiniTSpin
	TSpin
)

// A Clear says what a piece did when it locked. Often that is nothing.
// Under classic rules, only Lines and Points are set.
type Clear struct {
	Lines      int
	Spin       Spin
	BackToBack bool // four lines or a T-spin clear, after another one
	Combo      int  // how many pieces just before this one cleared lines too
	Perfect    bool // the board was left empty
	Points     int  // what it all scored
}

// linesPerLevel is how many cleared rows it takes to go up a level.
const linesPerLevel = 10

// In each of these lists, item n is the score for clearing n rows at once.
var (
	classicPoints = []int{0, 100, 500, 1000, 2000}
	perfectPoints = []int{0, 800, 1200, 1800, 2000}
	modernPoints  = [...][]int{
		NoSpin:    {0, 100, 300, 500, 800},
		MiniTSpin: {100, 200, 400},
		TSpin:     {400, 800, 1200, 1600},
	}
)

// comboPoints is the score for each step of a combo.
const comboPoints = 50

// Score returns the points so far.
func (g *Game) Score() int { return g.score }

// Lines returns how many rows have been cleared.
func (g *Game) Lines() int { return g.lines }

// Level follows from the lines, so the game does not store it.
func (g *Game) Level() int { return g.setup.Level + g.lines/linesPerLevel }

// LastClear returns what the last piece to lock did.
func (g *Game) LastClear() Clear { return g.last }

// BeforeClear returns the board as it was when the last piece locked, with its
// full rows still there. Rows go at once in the rules: this is for a flash.
func (g *Game) BeforeClear() *Board { return &g.locked }

// award scores a piece that has locked, and counts the lines that it cleared.
func (g *Game) award(lines int, spin Spin) {
	c := Clear{Lines: lines, Spin: spin}
	if !g.modern() {
		c.Points = pointsFor(classicPoints, lines)
	} else {
		if lines == 0 {
			g.streak = 0
		} else {
			hard := lines >= 4 || spin != NoSpin
			c.BackToBack, g.chained = hard && g.chained, hard
			c.Combo = g.streak
			g.streak++
			c.Perfect = g.board.bare()
		}
		c.Points = c.modernPoints() * g.Level()
	}
	g.last = c
	g.score += c.Points
	g.lines += lines
}

// modernPoints returns what c is worth at level 1.
func (c Clear) modernPoints() int {
	points := pointsFor(modernPoints[c.Spin], c.Lines)
	if c.BackToBack {
		points += points / 2
	}
	if c.Perfect {
		points += pointsFor(perfectPoints, c.Lines)
	}
	return points + comboPoints*c.Combo
}

// pointsFor looks up a score. A puzzle that starts with full rows can clear
// more rows than the list has scores, and then the last score counts.
func pointsFor(list []int, lines int) int {
	return list[min(lines, len(list)-1)]
}

// corners are the corners of T's matrix, clockwise from the top left.
// At turn t, the T points between corner t and the one after it.
var corners = [4]Point{{0, 0}, {2, 0}, {2, 2}, {0, 2}}

// spin returns what kind of spin it is if the falling piece locks now.
func (g *Game) spin() Spin {
	if !g.modern() || g.piece.Kind != 'T' || !g.spun {
		return NoSpin
	}
	var filled [4]bool
	count := 0
	for i, c := range corners {
		x, y := g.piece.X+c.X, g.piece.Y+c.Y
		if x < 0 || x >= g.board.width || y >= g.board.height || g.board.At(x, y) != Empty {
			filled[i] = true
			count++
		}
	}
	switch t := g.piece.Turn; {
	case count < 3:
		return NoSpin
	case filled[t] && filled[(t+1)%4], g.kick == lastKick:
		return TSpin
	default:
		return MiniTSpin
	}
}
