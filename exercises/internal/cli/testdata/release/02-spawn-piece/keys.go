package main

import "github.com/nsf/termbox-go"

// press does what a key means.
func (g *game) press(ev termbox.Event) {
	if ev.Key == termbox.KeySpace {
		g.spawn()
	}
}
