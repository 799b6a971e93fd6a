package main

//blockfall:change player.go "// those that it is about to press" -> "// those that it is about to press\n\ntrouble error // why the bot gave up, if it did"
//blockfall:change player.go "p.auto = !p.auto" -> "p.auto = !p.auto\np.trouble = nil"
//blockfall:change player.go "p.keys = choose(p.bot, p.board, p.piece, p.next).keys()" -> "p.trouble = p.board.checkPile()\nif p.trouble != nil {\np.auto = false\nreturn\n}\np.keys = choose(p.bot, p.board, p.piece, p.next).keys()"
//blockfall:change player.go "drawText(set, 0, screenHeight, text, plain)" -> "if p.trouble != nil {\ntext = fmt.Sprintf(\"The bot gives up: %v\", p.trouble)\n}\ndrawText(set, 0, screenHeight, text, plain)"

// safeHeight is the highest pile that the bot will play on.
const safeHeight = 14

// A pileError says that a column is too high. The first column is 1.
type pileError struct {
	column, height int
}

// Error makes a *pileError an error.
func (e *pileError) Error() string {
	return fmt.Sprintf("column %d is %d high", e.column, e.height)
}

// height returns how far column x reaches up from the floor.
func (b *board) height(x int) int {
	for y := range boardHeight {
		if b[y][x] != empty {
			return boardHeight - y
		}
	}
	return 0
}

// checkPile returns an error for the highest column, if that is too high.
func (b *board) checkPile() *pileError {
	var worst *pileError
	for x := range boardWidth {
		h := b.height(x)
		if h > safeHeight && (worst == nil || h > worst.height) {
			worst = &pileError{column: x + 1, height: h}
		}
	}
	return worst
}
