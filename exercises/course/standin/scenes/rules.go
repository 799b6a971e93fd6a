package scenes

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/blockfall/exercises/course/standin/player"
	"github.com/nsf/termbox-go"
)

// Rules plays the learner's game beside the course's, and stops at the first
// difference. There is a game for each move that can lock a piece. It clears
// rows with that move, and then loses with it.
func Rules(p *player.Player) {
	step := p.Program.Step
	if step < 5 { // nothing locks yet
		newPair(p, Seed).wander(150)
		if step == 2 {
			pieceStyle(p)
		}
		return
	}
	for i, drop := range []string{"Space", "Down", tick} {
		both := newPair(p, Seed+uint64(i))
		switch {
		case step >= 8 && drop == "Space":
			both.clearRows(11, drop) // into the second level
		case step >= 6:
			both.clearRows(2, drop)
		}
		both.lose(drop)
		if step >= 7 {
			both.playAgain()
		}
	}
	keepsItsColor(p)
}

// keepsItsColor lets the first piece fall until it locks. Its colour is free, but must stay.
func keepsItsColor(p *player.Player) {
	g := p.Program.NewGame(Seed)
	for range p.Program.Height {
		_, cells := g.Piece()
		falling := lookOf(g.Draw, cells[0])
		g.Tick()
		if blocks(g) == 0 {
			continue
		}
		locked := lookOf(g.Draw, cells[0])
		if (locked.Fg^falling.Fg)&termbox.AttrReverse != 0 {
			p.Complain("I let a piece fall until it locked. Its blocks were `solid` only before that, or only after it.")
		} else if locked != falling {
			p.Complain("I let a piece fall until it locked, and it changed its colour.")
		}
		return
	}
}

// A pair is the learner's game and the course's, which get the same moves.
type pair struct {
	p           *player.Player
	yours, ours player.Game
	random      *rand.Rand

	seed   uint64
	pieces int      // how many have locked
	start  position // before moves
	moves  []string // since the falling piece came
	now    position
	parted bool // a row is full in lesson 5, which does not say what becomes of it
}

func newPair(p *player.Player, seed uint64) *pair {
	both := &pair{p: p, seed: seed, yours: p.Program.NewGame(seed), ours: p.Course.NewGame(seed)}
	both.random = rand.New(rand.NewPCG(seed, 1))
	both.now = positionOf(p.Course, both.ours)
	both.start = both.now
	both.compare(true)
	return both
}

// play makes a move in both games, and ends any flash. It reports whether the
// falling piece is then another.
func (both *pair) play(move string) (newPiece bool) {
	board := both.ours.Board()
	_, before := both.ours.Piece()
	both.apply(move)
	if both.ours.Flashing() {
		both.apply(endFlash)
	}
	_, after := both.ours.Piece()
	const lift = 2 // a turn raises a piece's top by no more than this
	newPiece = !slices.Equal(board, both.ours.Board()) || corner(after).Y < corner(before).Y-lift
	if newPiece {
		both.pieces++
		both.start, both.moves = both.now, nil
	}
	return newPiece
}

func (both *pair) apply(move string) {
	apply(both.yours, move)
	apply(both.ours, move)
	both.moves = append(both.moves, move)
	before := both.now
	both.now = positionOf(both.p.Course, both.ours)

	if both.p.Program.Step == 5 && both.hasFullRow() {
		both.parted = true
	}
	if both.parted {
		return
	}

	// Drawing takes far longer than all else, so a piece that only moves is drawn now and then.
	onlyMoved := before.board == both.now.board && before.next == both.now.next && both.now.phase == player.Playing
	both.compare(!onlyMoved || len(both.moves)%8 == 1)
}

// compare complains if the two games differ.
func (both *pair) compare(draw bool) {
	p := both.p
	d, differs := comparePositions(both.start, both.now, positionOf(p.Program, both.yours))
	if !differs && draw {
		d, differs = compareDrawings(p, both.ours, both.yours)
	}
	if !differs {
		return
	}
	if len(both.moves) == 0 {
		p.Complain(fmt.Sprintf("I played your game beside the course's, and at the start %s.", d.what), d.detail)
	}
	summary := fmt.Sprintf("I played your game beside the course's, and after %s %s.", moveName(both.moves[len(both.moves)-1]), d.what)
	history := fmt.Sprintf("With -seed %d, the two were the same when piece %d appeared. Then came: %s.",
		both.seed, both.pieces+1, listMoves(both.moves))
	p.Complain(summary, history, d.detail)
}

// drop repeats a move until the piece has locked.
func (both *pair) drop(move string) {
	for range both.p.Program.Height + 1 {
		if both.play(move) {
			return
		}
	}
}

// clearRows plays well until so many rows have gone.
func (both *pair) clearRows(rows int, drop string) {
	size := both.p.Course
	for range mostPieces(size) {
		cleared := (4*both.pieces - blocks(both.ours)) / size.Width
		if cleared >= rows || both.ours.Phase() != player.Playing {
			return
		}
		steer(size, func() player.Game { return both.ours }, func(key string) { both.play(key) })
		both.drop(drop)
	}
}

// lose plays at random until the well is full.
func (both *pair) lose(drop string) {
	for range 4 * both.p.Program.Height {
		both.wander(both.random.IntN(12))
		if both.ours.Phase() != player.Playing || both.parted {
			return
		}
		both.drop(drop)
		if blocks(both.ours) == 0 { // before lesson 7, a full well is wiped
			return
		}
	}
}

func (both *pair) hasFullRow() bool {
	for row := range slices.Chunk(both.ours.Board(), both.p.Course.Width) {
		if !slices.Contains(row, 0) {
			return true
		}
	}
	return false
}

// wander makes n moves at random. A sideways move comes in a run, so that it reaches the walls.
func (both *pair) wander(n int) {
	moves := wanderingMoves(both.p.Program.Step)
	for n > 0 {
		move, times := moves[both.random.IntN(len(moves))], 1
		if move == "Left" || move == "Right" || move == "Down" {
			times += both.random.IntN(both.p.Program.Width/2 + 1)
		}
		for range times {
			both.play(move)
		}
		n -= times
	}
}

// wanderingMoves returns the moves that a lesson has, but for one that locks a piece at once.
func wanderingMoves(step int) []string {
	switch step {
	case 2:
		return []string{"Space"}
	case 3:
		return []string{"Left", "Right", "Down", "Down", "Down", tick, tick, "Space"}
	case 4:
		return []string{"Left", "Right", "Down", "Down", "Down", tick, "Up", "x", "z"}
	}
	return []string{"Left", "Right", "Down", tick, "Up", "x", "z"}
}

// playAgain waits for the question, with keys that must do nothing, and answers it.
func (both *pair) playAgain() {
	both.play("Space")
	for range both.p.Program.Height {
		if both.ours.Phase() == player.Closing {
			both.play(tick)
		}
	}
	if both.ours.Phase() == player.Asking {
		both.play("y")
		both.drop("Space")
	}
}

// blocks counts the blocks on the board of g.
func blocks(g player.Game) int {
	return len(slices.DeleteFunc(g.Board(), func(cell rune) bool { return cell == 0 }))
}
