// Pen draws on a sheet of paper. It reads one command on each line.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	var d drawing
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		command, rest, _ := strings.Cut(input.Text(), " ")
		steps, _ := strconv.Atoi(rest) // 0 if there is no number
		switch command {
		case "press":
			d.press()
		case "lift":
			d.lift()
		case "left":
			d.move(-1, 0, steps)
		case "right":
			d.move(1, 0, steps)
		case "up":
			d.move(0, -1, steps)
		case "down":
			d.move(0, 1, steps)
		case "show":
			d.show()
		default:
			fmt.Println("unknown command:", command)
		}
	}
}
