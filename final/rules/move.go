package rules

// An Action is something that the player does. The zero Action does nothing.
type Action uint8

// The actions.
const (
	Left Action = iota + 1
	Right
	Down
	Drop
	Clockwise
	CounterClockwise
	Hold
	Pause // pauses, or ends the pause
)

// Do carries out an action. It takes no time. An action that is not possible
// changes nothing.
func (g *Game) Do(a Action) {
	if g.state == Paused && a == Pause {
		g.state = Playing
		return
	}
	if g.state != Playing {
		return
	}
	switch a {
	case Left, Right:
		g.move(a)
	case Down:
		g.softDrop()
	case Drop:
		g.hardDrop()
	case Clockwise, CounterClockwise:
		g.turn(a)
	case Hold:
		g.hold()
	case Pause:
		g.state = Paused
	}
	g.lockIfDue()
}

// Try returns where an action would take p on the present board, and whether
// p would move or turn at all. It changes nothing, so a bot can look ahead.
func (g *Game) Try(p Piece, a Action) (Piece, bool) {
	q := p
	switch a {
	case Left:
		q.X--
	case Right:
		q.X++
	case Down:
		q.Y++
	case Drop:
		for g.board.Fits(q.moved(0, 1)) {
			q.Y++
		}
	case Clockwise, CounterClockwise:
		q, _, _ = g.turned(p, a)
	}
	if q == p || !g.board.Fits(q) {
		return p, false
	}
	return q, true
}

// Ghost returns the falling piece where a hard drop would leave it.
func (g *Game) Ghost() Piece {
	ghost, _ := g.Try(g.piece, Drop)
	return ghost
}

// move moves the falling piece if it can, and reports whether it did.
func (g *Game) move(a Action) bool {
	p, ok := g.Try(g.piece, a)
	if ok {
		g.piece, g.spun = p, false
		g.restartDelay(a != Down)
	}
	return ok
}

// turn turns the falling piece, at the first kick where it fits.
func (g *Game) turn(a Action) {
	if p, kick, ok := g.turned(g.piece, a); ok {
		g.piece, g.spun, g.kick = p, true, kick
		g.restartDelay(true)
	}
}

// fall moves the piece down one row, and reports whether it did. Under classic
// rules a piece that cannot move locks. Under modern rules it waits.
func (g *Game) fall() bool {
	if g.move(Down) {
		return true
	}
	if !g.modern() {
		g.lock()
	}
	return false
}

// softDrop is like fall, but the player asked for it, so the row scores.
func (g *Game) softDrop() {
	if g.fall() {
		g.score++
	}
}

// hardDrop moves the piece down as far as it goes, and locks it.
func (g *Game) hardDrop() {
	points := 1
	if g.modern() {
		points = 2
	}
	for g.move(Down) {
		g.score += points
	}
	g.lock()
}

// hold puts the falling piece aside, and brings on the held or the next one.
func (g *Game) hold() {
	kind, ready := g.Held()
	if !ready {
		return
	}
	if kind == Empty {
		kind = g.takeNext()
	}
	g.held, g.holdUsed = g.piece.Kind, true
	g.spawn(kind)
}
