// Package player plays a game's real main as a person would: it presses keys,
// waits, and looks at the window. It is built into the game's program.
//
// The game runs under the real package terminal, in a testing/synctest bubble.
// There, time passes only while every goroutine waits, and a wait takes no real
// time. So a scene is quick, and is the same on every computer.
package player

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/blockfall/exercises/course/standin/hook"
	"github.com/nsf/termbox-go"
)

const (
	// Moment is how long a game may take to answer a key.
	Moment = 100 * time.Millisecond
	// Patience is how long a game may take over a welcome, a countdown or a goodbye.
	Patience = 10 * time.Second
)

// A Scene says what to press, and what a player must then see.
type Scene func(*Player)

// A Player plays one scene.
type Player struct {
	Program *Program
	Course  *Program // the course's own, in the same size of well; nil for an exercise
	process

	window  *window
	remarks []string
	finish  func(complaint string, remarks ...string)
}

// Play plays a scene, and gives what came of it to finish. The first line of a
// complaint says what the player did and saw. finish must end the process, since
// the game's goroutines never end; so each scene needs a process of its own.
func Play(t *testing.T, scene Scene, program, course *Program, finish func(complaint string, remarks ...string)) {
	synctest.Test(t, func(*testing.T) {
		p := &Player{Program: program, Course: course, finish: finish}
		p.window = &window{changed: make(chan struct{}, 1), onClose: p.KeepWords}
		p.window.width, p.window.height = p.roomy()
		hook.Set("window", p.window)
		scene(p)
		p.End()
	})
}

// roomy returns a size of window with room for a match, and a margin.
func (p *Player) roomy() (width, height int) {
	return max(160, 3*p.Program.ScreenWidth), max(60, 2*p.Program.ScreenHeight)
}

// Remark says something that is worth changing, but does not break the game.
func (p *Player) Remark(text string) {
	p.remarks = append(p.remarks, text)
}

// End ends the scene with no complaint, unless the game's last words are garbled.
func (p *Player) End() {
	words, _ := p.LastWords()
	p.refuseGarbled("printed", words)
	p.finish("", p.remarks...)
}

// Garbled reports whether package fmt says in a line that a pattern does not fit
// its values, as in "%!d(string=one)". A learner's own "100%!" is no error.
func Garbled(line string) bool {
	_, rest, _ := strings.Cut(line, "%!")
	return strings.Contains(rest, "(")
}

// refuseGarbled complains of a garbled line. how is what the game did with the text.
func (p *Player) refuseGarbled(how, text string) {
	for line := range strings.Lines(text) {
		if Garbled(line) {
			p.Complain("I played your game, and it "+how+" an error from package fmt.", strings.TrimSpace(line),
				"The pattern comes first, and then one value for each verb, such as %d or %s. Each value must fit its verb.")
		}
	}
}

// Complain ends the scene with a complaint.
func (p *Player) Complain(summary string, details ...string) {
	p.finish(strings.Join(append([]string{summary}, details...), "\n\n"))
}

// Fail complains. did is what the player did, and saw is what came of it, unless
// the game has ended or lost its terminal.
func (p *Player) Fail(did, saw string, details ...string) {
	switch w := p.window; {
	case p.Ended && !w.opened:
		saw = "it ended without opening the terminal"
	case p.Ended && w.open:
		saw = "the game ended, and left the terminal unusable. Nothing called terminal.Close"
	case p.Ended:
		saw = "the game ended"
	case w.opened && !w.open:
		saw += ". The terminal was closed while the game was still running: look for a missing `defer`"
	}
	if words, _ := p.LastWords(); p.Ended && words != "" {
		details = []string{"Its last words were:\n" + words}
	}
	p.Complain(did+", and "+saw+".", details...)
}

// RemoveTerminal makes the terminal refuse to open.
func (p *Player) RemoveTerminal() { p.window.missing = true }

// HasTerminal reports whether the game has the terminal open.
func (p *Player) HasTerminal() bool { return p.window.open }

// Restless reports whether the game draws again and again with no pause.
func (p *Player) Restless() bool { return p.window.restless }

// Screen returns what the window shows. It changes when the game next draws.
func (p *Player) Screen() Screen { return p.window.shown }

// FirstScreen returns the first frame that the game drew.
func (p *Player) FirstScreen() Screen { return p.window.first }

var namedKeys = map[string]termbox.Key{
	"Left": termbox.KeyArrowLeft, "Right": termbox.KeyArrowRight, "Down": termbox.KeyArrowDown, "Up": termbox.KeyArrowUp,
	"Space": termbox.KeySpace, "Enter": termbox.KeyEnter, "Ctrl-C": termbox.KeyCtrlC,
}

// Key returns the event of a key, such as "Left" or "q".
func Key(name string) termbox.Event {
	if key, ok := namedKeys[name]; ok {
		return termbox.Event{Type: termbox.EventKey, Key: key}
	}
	return termbox.Event{Type: termbox.EventKey, Ch: rune(name[0])}
}

// KeyName returns the name of a key that is no character.
func KeyName(key termbox.Key) string {
	for name, other := range namedKeys {
		if other == key {
			return name
		}
	}
	return "Enter" // like any key that a game does not know, it does nothing
}

// Press presses a key. It takes no time.
func (p *Player) Press(name string) {
	p.window.Post(Key(name))
	synctest.Wait()
}

// Resize changes the size of the window, which wipes it.
func (p *Player) Resize(width, height int) {
	p.window.width, p.window.height, p.window.shown = width, height, Screen{}
	p.window.Post(termbox.Event{Type: termbox.EventResize, Width: width, Height: height})
	synctest.Wait()
}

// Enlarge gives the window its first size again.
func (p *Player) Enlarge() { p.Resize(p.roomy()) }

// Shrink makes the window too small for any game. It returns the size that the
// game then asks for, if it does.
func (p *Player) Shrink() (width, height int, asks bool) {
	p.Resize(8, 4) // in so few columns, terminal.Show draws only the size
	asks = p.Within(Moment, func() bool {
		_, err := fmt.Sscanf(p.Screen().Picture().String(), "%dx%d", &width, &height)
		return err == nil
	})
	return width, height, asks
}

// Within lets time pass until done is true, and reports whether it was before
// limit had passed or the game had ended. It calls done after each frame.
func (p *Player) Within(limit time.Duration, done func() bool) bool {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	for deadline := time.Now().Add(limit); !done(); synctest.Wait() {
		if p.Ended || !time.Now().Before(deadline) {
			return false
		}
		select {
		case <-p.window.changed:
		case <-timer.C:
		}
	}
	return true
}

// Wait lets time pass.
func (p *Player) Wait(d time.Duration) {
	p.Within(d, func() bool { return false })
}

// Sees reports whether what draw draws is anywhere on the screen, now or within limit.
func (p *Player) Sees(limit time.Duration, draw func(Set)) bool {
	return p.Within(limit, func() bool {
		_, found := p.Screen().Find(Drawn(draw))
		return found && p.HasTerminal()
	})
}

// Blank reports whether the screen is empty, and stays so for a moment.
func (p *Player) Blank() bool {
	return !p.Within(Moment, func() bool { return len(p.Screen().Picture()) > 0 })
}

// Remember returns a function that reports whether the screen has changed since this call.
func (p *Player) Remember() (changed func() bool) {
	then := p.Screen().Picture().String()
	return func() bool { return p.Screen().Picture().String() != then }
}

// Ends reports whether the game ends within limit.
func (p *Player) Ends(limit time.Duration) bool {
	return p.Within(limit, func() bool { return p.Ended })
}

// Quit presses a key that must end the game well. advice is for a game that goes on.
func (p *Player) Quit(key string, advice ...string) {
	p.refuseGarbled("drew", p.Screen().Picture().String())
	p.Press(key)
	p.MustQuit("I pressed "+key, advice...)
}

// MustQuit waits for the game to end well, after what the player did.
func (p *Player) MustQuit(did string, advice ...string) {
	switch {
	case !p.Ends(Patience):
		p.Fail(did, "the game did not quit", advice...)
	case p.HasTerminal():
		p.Fail(did, "the game did not quit")
	case p.Status != 0:
		p.Complain(fmt.Sprintf("%s, and the game ended with status %d, which means a failure.", did, p.Status))
	}
}
