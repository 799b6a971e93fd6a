package ui

import (
	"slices"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/internal/keymap"
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// handle does what an event from the terminal means.
func (a *app) handle(ev termbox.Event) {
	key := keymap.KeyOf(ev)
	action := a.Keys.Action(key)
	switch {
	case ev.Type == terminal.EventRepeat && a.state == title:
		a.choose(action)
	case !isPress(ev), ev.Key == termbox.KeyCtrlC:
		a.overhear(ev)
	case ev.Key == termbox.KeyCtrlZ:
		a.pause() // the next frame hands the terminal back to the shell
	case a.state == asking && isAnswer(key):
		a.answer(key)
	case a.guard.allows(action, ev.Type == termbox.EventKey, a.now):
		a.press(action)
	}
	if ev.Type == terminal.EventPress {
		a.keyDown(key)
	}
	a.repeatHeldKeys()
}

// isPress reports whether ev is a key going down.
func isPress(ev termbox.Event) bool {
	return ev.Type == termbox.EventKey || ev.Type == terminal.EventPress
}

// overhear is handle for a moment when keys should not count, because the
// player has not seen the screen. It only quits, and notes releases.
func (a *app) overhear(ev termbox.Event) {
	switch key := keymap.KeyOf(ev); {
	case ev.Type == terminal.EventRelease && key == "":
		a.allKeysUp()
	case ev.Type == terminal.EventRelease:
		a.keyUp(key)
	case isPress(ev) && (ev.Key == termbox.KeyCtrlC || a.Keys.Action(key) == keymap.Quit):
		a.state = finished
	}
}

// press does the action of a key, which is zero if the key has none.
func (a *app) press(action rules.Action) {
	again := a.restarting
	a.restarting = false
	switch {
	case action == keymap.Quit:
		a.state = finished
	case a.state == title:
		if !a.choose(action) {
			a.start(Opening{Game: a.game})
		}
	case action == keymap.Restart && again:
		a.restart()
	case action == keymap.Restart:
		a.restarting = a.state == asking || !a.script.running()
	case a.paused() && a.Keys.First(rules.Pause) == "":
		a.steer(rules.Pause) // with no key for it, any key ends a pause
	case a.state == playing && a.script.frozen && !a.paused():
		a.script.frozen = false
		a.followScript()
	case a.state == playing:
		a.steer(action)
	case a.state == flashing:
		a.waiting = append(a.waiting, action)
	}
}

// choose changes the mode or the level on the title screen, and reports whether
// the action is one that does.
func (a *app) choose(action rules.Action) bool {
	s := a.game.Setup()
	modes := rules.Modes()
	mode := slices.Index(modes, s.Mode)
	switch action {
	case rules.Left:
		s.Mode = modes[(mode+len(modes)-1)%len(modes)]
	case rules.Right:
		s.Mode = modes[(mode+1)%len(modes)]
	case rules.Clockwise:
		s.Level = min(s.Level+1, rules.MaxLevel)
	case rules.Down:
		s.Level = max(s.Level-1, 1)
	default:
		return false
	}
	a.game = a.newGame(s.Mode, s.Level, s.Seed)
	return true
}

// steer does an action of the player. While a script runs, only Pause counts.
func (a *app) steer(action rules.Action) {
	if !a.script.running() {
		a.apply(gamefile.Move{Action: action})
	} else if action == rules.Pause {
		a.script.paused = !a.script.paused
		a.followScript()
	}
}

// isAnswer reports whether a key answers "Play again?". These keys are words,
// so a key file does not change them.
func isAnswer(key keymap.Key) bool {
	return key == "y" || key == "n" || key == "m"
}

// answer does what one of those keys means.
func (a *app) answer(key keymap.Key) {
	switch key {
	case "y":
		a.start(Opening{Game: a.nextGame()})
	case "n":
		a.state = finished
	case "m":
		a.game, a.state, a.restarting = a.nextGame(), title, false
	}
}

// paused reports whether the game waits for the player to end a pause.
func (a *app) paused() bool {
	if a.script.running() {
		return a.script.paused
	}
	return a.game.State() == rules.Paused
}

// pause stops a game that is going on, because the player cannot see it.
func (a *app) pause() {
	a.allKeysUp()
	for a.state == flashing {
		a.endFlash()
	}
	if a.state == playing && !a.paused() {
		a.steer(rules.Pause)
	}
}
