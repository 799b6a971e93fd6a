// Package scenes says how a learner's game is played, and what must come of it.
// Each exported function that takes a player is a scene. The list in package
// suite gives each its lessons.
//
// Rules compares the learner's type game with the course's. The other scenes
// play the real main, and compare the screen with a twin: a second game of the
// learner's own, which the scene plays by hand. So colours and words are free.
package scenes

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/standin/player"
)

// Seed is the seed with which main is started.
const Seed = 7

const started = "I started the game"

// Open waits until main has opened the terminal and drawn something.
func Open(p *player.Player, args ...string) {
	p.Start(args...)
	p.Within(player.Patience, p.HasTerminal)
	if p.BadFlags {
		p.Complain(started+" with "+strings.Join(args, " ")+", and it does not take that.",
			"Each flag must be made, with that name, before the call of flag.Parse.")
	}
	if p.Blank() {
		p.Press("Enter") // a game that draws only after a key may crash now, which says more
		p.Fail(started, "the screen stayed blank")
	}
}

// start starts main with a game that nobody disturbs, and returns its follower.
func start(p *player.Player, flags ...string) *Follower {
	args := []string{"-seed", strconv.Itoa(Seed)}
	if find := p.Program.FindOpponent; find != nil {
		args = append(args, find(p, Seed)...)
	}
	Open(p, append(args, flags...)...)
	return Follow(p, Seed, fmt.Sprintf("%s with -seed %d", started, Seed), "The game must come from that seed")
}

// OtherSeed finds a main that always plays Seed, which lesson 2 has in its code for a while.
func OtherSeed(p *player.Player) {
	const seed = Seed + 1
	Open(p, "-seed", strconv.Itoa(seed))
	Follow(p, seed, fmt.Sprintf("%s with -seed %d", started, seed), "The game must come from that seed, and not from a fixed number")
	p.Quit("q")
}

// EmptyWell is lesson 1's game.
func EmptyWell(p *player.Player) {
	look := func(did string) {
		switch {
		case p.Blank():
			p.Fail(did, "the screen stayed blank")
		case !p.Sees(0, p.Program.DrawWalls):
			p.Fail(did, "saw no walls")
		case !p.Sees(0, func(set player.Set) { p.Program.DrawBoard(set, nil) }):
			p.Fail(did, "saw no board between the walls")
		case !p.Sees(0, p.Program.DrawHelp):
			p.Fail(did, "saw no help")
		}
	}
	Open(p)
	look(started)
	if strings.Contains(p.Screen().Picture().String(), "[]") {
		p.Remark("Your well has a block in it. The lesson ends with an empty well: look for `b[19][2] = 'T'` in `show`.")
	}
	boardStyle(p)
	p.Press("x")
	look("I pressed x")
	p.Shrink()
	p.Enlarge()
	look(resized)
	quitInASmallWindow(p)
}

const resized = "I made the window small and then large again"

// quitInASmallWindow compares the size that the game asks for with what it drew, and quits.
func quitInASmallWindow(p *player.Player) {
	drawn := p.Screen().Picture().Trimmed()
	width, height, asks := p.Shrink()
	if !asks {
		p.Enlarge()
		p.Quit("q")
		return
	}
	fitsIn := func(width, height int) bool { return drawn.Width() <= width && len(drawn) <= height }
	const usualWidth, usualHeight = 80, 24
	switch {
	case !fitsIn(width, height) && fitsIn(height, width):
		p.Complain(fmt.Sprintf("I made the window small, and the game asked for %d columns and %d rows.", width, height),
			"Those two are the wrong way round. terminal.Show takes the width first, and then the height.")
	case !fitsIn(width, height):
		p.Remark("Your game draws more than fits in the size that it gives terminal.Show, so a small window cuts it off.")
	case fitsIn(usualWidth, usualHeight) && (width > usualWidth || height > usualHeight):
		p.Remark(fmt.Sprintf("Your game asks for a window of %dx%d. It draws less, and many windows have only 80x24.", width, height))
	}
	p.Press("q")
	if p.Ends(player.Patience) {
		p.MustQuit("I pressed q")
		return
	}
	p.Enlarge()
	p.Quit("q") // if this fails too, the size of the window is not the cause
	p.Complain("I pressed q while the window was too small, and the game did not quit.")
}

const busyLoop = "While nothing happens, your game draws again and again, which keeps the processor busy. " +
	"If the `select` in `play` has a `default`, remove it."

// LeftAlone presses nothing for a moment. SlowBot does that in the later lessons.
func LeftAlone(p *player.Player) {
	start(p)
	if p.Within(player.Moment, p.Restless) {
		p.Remark(busyLoop)
	}
	p.Quit("q")
}

// AnyGame tries what every game must do, whatever its rules are.
func AnyGame(p *player.Player) {
	if p.Program.Step == 1 {
		Open(p)
	} else {
		Open(p, "-seed", strconv.Itoa(Seed))
	}
	movesAndQuits(p)
}

func movesAndQuits(p *player.Player) {
	step := p.Program.Step
	moved := step == 1
	for _, key := range []string{"Enter", "Left", "Right", "Space"} { // there may be a title screen
		changed := p.Remember()
		p.Press(key)
		if p.Within(player.Moment, changed) {
			moved = true
		}
	}
	if !moved {
		p.Fail("I pressed Left, Right and Space", "nothing moved")
	}
	// From step 7, that drop may have ended the game.
	if step >= 3 && step < 7 && !p.Within(6*player.Patience, p.Remember()) {
		p.Fail(handsOff, "the piece did not fall")
	}
	p.Quit("q")
}
