package main

// patient returns a bot that is like who, but saves the last column for an I.
func patient(who bot) bot {
	return patientBot{who}
}

// A patientBot asks another bot, and then adds its own opinion.
type patientBot struct {
	inner bot
}

func (w patientBot) String() string { return "patient-" + w.inner.String() }

func (w patientBot) mark(b board, p piece, next rune) int {
	mark := w.inner.mark(b, p, next)
	if !inLastColumn(p) || b.reachesTopHalf() {
		return mark
	}
	b.place(p)
	if b.clearLines() == 4 {
		return mark
	}
	return mark - 100
}

// inLastColumn reports whether p has a block at the right wall.
func inLastColumn(p piece) bool {
	for _, c := range p.cells() {
		if c.x == boardWidth-1 {
			return true
		}
	}
	return false
}

// reachesTopHalf reports whether there is a block in the top half of the well.
func (b *board) reachesTopHalf() bool {
	for y := range boardHeight / 2 {
		for x := range boardWidth {
			if b[y][x] != empty {
				return true
			}
		}
	}
	return false
}
