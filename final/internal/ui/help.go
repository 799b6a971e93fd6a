package ui

import (
	"cmp"
	"strings"

	"example.com/blockfall/final/internal/keymap"
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
)

// keysFor names the first key of each action that has one.
func (a *app) keysFor(actions ...rules.Action) string {
	var names []string
	for _, action := range actions {
		if key := a.Keys.First(action); key != "" {
			names = append(names, string(key))
		}
	}
	return strings.Join(names, " ")
}

// quitKey names a key that quits. There is always one.
func (a *app) quitKey() string {
	return cmp.Or(a.keysFor(keymap.Quit), "Ctrl-C")
}

// drawHelp draws the keys that work under these rules, and what they do.
func (a *app) drawHelp(set setCell) {
	if a.script.frozen && a.state == playing && !a.restarting {
		drawText(set, 0, panelRows-2, "Press any key", bold)
		drawText(set, 0, panelRows-1, "to go on", plain)
		return
	}
	turn, restart := a.keysFor(rules.Clockwise), a.keysFor(keymap.Restart)
	if keys := a.Keys.Keys[rules.Clockwise]; len(keys) > 1 {
		turn += " " + string(keys[1])
	}
	if restart != "" {
		restart += " twice"
	}
	help := [...]struct{ keys, does string }{
		{a.keysFor(rules.Left, rules.Right), "move"},
		{a.keysFor(rules.Down), "go down"},
		{turn, "turn"},
		{a.keysFor(rules.CounterClockwise), "turn back"},
		{a.keysFor(rules.Drop), "drop"},
		{a.keysFor(rules.Hold), "hold"},
		{a.keysFor(rules.Pause), "pause"},
		{restart, "restart"},
		{a.quitKey(), "quit"},
	}
	row := panelRows - len(help)
	for _, line := range help {
		if line.keys == "" || line.does == "hold" && !a.modern() {
			continue
		}
		style := plain
		if line.does == "restart" && a.restarting {
			line.keys, style = a.keysFor(keymap.Restart)+" again", solid
		}
		drawText(set, 0, row, line.keys, bold|style)
		drawText(set, panelCols-terminal.Width(line.does)-1, row, " "+line.does, plain) // over keys that are too long
		row++
	}
}
