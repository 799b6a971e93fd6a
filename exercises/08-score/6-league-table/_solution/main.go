// League reads the results of matches, and prints the table of the teams.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	teams := league{}
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		words := strings.Fields(input.Text())
		if len(words) != 4 {
			fmt.Fprintln(os.Stderr, "want a line such as: Owls 1 Lions 3")
			os.Exit(1)
		}
		home, away := goals(words[1]), goals(words[3])
		teams.record(words[0], home, away)
		teams.record(words[2], away, home)
	}
	for i, t := range teams.table() {
		fmt.Printf("%2d. %-10s points %2d, goals %+d\n", i+1, t.name, t.points, t.difference)
	}
}

// goals reads a number of goals, or ends the program.
func goals(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		fmt.Fprintln(os.Stderr, "not a number of goals:", word)
		os.Exit(1)
	}
	return n
}
