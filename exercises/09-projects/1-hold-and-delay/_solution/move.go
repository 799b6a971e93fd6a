package main

//blockfall:change move.go "g.piece = p" -> "g.renewDelay(p)\ng.piece = p"
//blockfall:change move.go "} else {\n\t\tg.lock()\n" -> ""

// fall moves the piece down one row, if it can.
func (g *game) fall() {
	g.move(0, 1)
}
