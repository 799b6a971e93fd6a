// This file takes the place of step 8's main.go, for TestClassicPlaysAsStep8.
// It reads seeds and keys, and after each key it prints the state of the game.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"

	"github.com/nsf/termbox-go"
)

var keys = map[string]termbox.Key{
	"left": termbox.KeyArrowLeft, "right": termbox.KeyArrowRight, "up": termbox.KeyArrowUp,
	"down": termbox.KeyArrowDown, "space": termbox.KeySpace,
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var g *game
	words := bufio.NewScanner(os.Stdin)
	for words.Scan() {
		word := words.Text()
		if seed, err := strconv.ParseUint(word, 10, 64); err == nil {
			g = newGame(seed)
		} else if word == "tick" {
			g.tick()
		} else if key, ok := keys[word]; ok {
			g.press(termbox.Event{Key: key})
		} else {
			g.press(termbox.Event{Ch: rune(word[0])})
		}
		if g.flashing() {
			g.endFlash()
		}

		var rows []string
		for _, row := range g.board {
			text := make([]rune, boardWidth)
			for x, kind := range row {
				text[x] = max(kind, '.')
			}
			rows = append(rows, string(text))
		}
		fmt.Fprintln(out, rows, string(g.piece.kind), g.piece.cells(), string(g.next),
			g.score, g.lines, g.level(), fallInterval(g.level()), g.curtain, g.state == playing, g.state == asking)
	}
}
