package ui

import (
	"slices"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
	"github.com/nsf/termbox-go"
)

// actionOf returns what a key means in the game, or zero.
func actionOf(ev termbox.Event) rules.Action {
	switch {
	case ev.Key == termbox.KeyArrowLeft || ev.Ch == 'a' || ev.Ch == 'h':
		return rules.Left
	case ev.Key == termbox.KeyArrowRight || ev.Ch == 'd' || ev.Ch == 'l':
		return rules.Right
	case ev.Key == termbox.KeyArrowDown || ev.Ch == 's' || ev.Ch == 'j':
		return rules.Down
	case ev.Key == termbox.KeyArrowUp || ev.Ch == 'x' || ev.Ch == 'w' || ev.Ch == 'k':
		return rules.Clockwise
	case ev.Ch == 'z':
		return rules.CounterClockwise
	case ev.Key == termbox.KeySpace:
		return rules.Drop
	case ev.Ch == 'c':
		return rules.Hold
	case ev.Ch == 'p':
		return rules.Pause
	}
	return 0
}

// press does what a key means.
func (a *app) press(ev termbox.Event) {
	switch {
	case ev.Key == termbox.KeyCtrlZ:
		a.pause() // the next frame hands the terminal back to the shell
	case a.state == title:
		a.choose(ev)
	case a.state == playing:
		a.steer(actionOf(ev))
	case a.state == flashing:
		a.waiting = append(a.waiting, actionOf(ev))
	case a.state == asking:
		a.answer(ev)
	}
}

// choose does what a key means on the title screen.
func (a *app) choose(ev termbox.Event) {
	s := a.Game.Setup()
	modes := rules.Modes()
	mode := slices.Index(modes, s.Mode)
	switch ev.Key {
	case termbox.KeyArrowLeft:
		s.Mode = modes[(mode+len(modes)-1)%len(modes)]
	case termbox.KeyArrowRight:
		s.Mode = modes[(mode+1)%len(modes)]
	case termbox.KeyArrowUp:
		s.Level = min(s.Level+1, rules.MaxLevel)
	case termbox.KeyArrowDown:
		s.Level = max(s.Level-1, 1)
	default:
		a.start(a.Game)
		return
	}
	a.Game = a.newGame(s.Mode, s.Level, s.Seed)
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

// answer does what a key means after "Play again?".
func (a *app) answer(ev termbox.Event) {
	switch s := a.Game.Setup(); ev.Ch {
	case 'y':
		a.start(a.newGame(s.Mode, s.Level, a.Game.NextSeed()))
	case 'n':
		a.state = finished
	}
}

// paused reports whether the game waits for the player to press p.
func (a *app) paused() bool {
	if a.script.running() {
		return a.script.paused
	}
	return a.Game.State() == rules.Paused
}

// pause stops a game that is going on, because the player cannot see it.
func (a *app) pause() {
	for a.state == flashing {
		a.endFlash()
	}
	if a.state == playing && !a.paused() {
		a.steer(rules.Pause)
	}
}
