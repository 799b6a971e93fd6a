// Life reads a number of steps and a grid, and prints the grid after those steps.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func main() {
	input := bufio.NewScanner(os.Stdin)
	input.Scan()
	steps, err := strconv.Atoi(input.Text())
	if err != nil {
		fmt.Fprintln(os.Stderr, "the first line must be a number of steps")
		os.Exit(1)
	}
	var g grid
	for input.Scan() {
		g = append(g, []rune(input.Text()))
	}

	for range steps {
		g = g.next()
	}
	for _, row := range g {
		fmt.Println(string(row))
	}
}
