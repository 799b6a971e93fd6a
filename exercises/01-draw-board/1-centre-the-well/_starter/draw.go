package main

// shifted returns a setCell that draws with set, but further right and down.
func shifted(set setCell, left, top int) setCell {
	return func(col, row int, ch rune, fg, bg termbox.Attribute) {
		set(col+left, row+top, ch, fg, bg)
	}
}
