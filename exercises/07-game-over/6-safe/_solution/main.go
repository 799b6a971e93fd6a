// Safe acts as the safe in a hotel room. It reads one event on each line.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	s := safe{state: open}
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		event, digits, _ := strings.Cut(input.Text(), " ")
		fmt.Println(s.handle(event, digits))
	}
}
