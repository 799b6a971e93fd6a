// Find prints the lines of some files that have a word in them.
package main

import (
	"fmt"
	"os"
	"strings"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Println("usage: WORD FILE...")
		return
	}
	word := os.Args[1]
	total := 0
	for _, name := range os.Args[2:] {
		total += search(name, word)
	}
	if total == 0 {
		fmt.Println("not found")
	}
}

// search prints the lines of a file that have the word, and returns how many there are.
func search(name, word string) int {
	data, err := os.ReadFile(name)
	if err != nil {
		fmt.Println("cannot read", name)
		return 0
	}
	count := 0
	for i, line := range strings.Split(string(data), "\n") {
		start := position(line, word)
		if start >= 0 {
			end := start + len(word)
			marked := line[:start] + "[" + line[start:end] + "]" + line[end:]
			fmt.Printf("%s:%d: %s\n", name, i+1, marked)
			count += 1
		}
	}
	return count
}

// position returns where the word first starts in the line, or -1. Capitals do not matter.
func position(line, word string) int {
	for start := range len(line) - len(word) + 1 {
		if strings.EqualFold(line[start:start+len(word)], word) {
			return start
		}
	}
	return -1
}
