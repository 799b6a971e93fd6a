// Timers runs many kitchen timers at once. It reads one command on each line.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"time"
)

func main() {
	k := kitchen{timers: map[string]timer{}}
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		obey(&k, strings.Fields(input.Text()))
	}
	k.waitForAll()
}

func obey(k *kitchen, words []string) {
	switch {
	case len(words) == 3 && words[0] == "start":
		length, err := time.ParseDuration(words[2])
		if err != nil {
			fmt.Println("bad time")
			return
		}
		k.start(words[1], length)
	case len(words) == 2 && words[0] == "stop":
		k.stop(words[1])
	case len(words) == 2 && words[0] == "wait":
		k.wait(words[1])
	case len(words) == 1 && words[0] == "list":
		k.list()
	default:
		fmt.Println("want start NAME TIME, stop NAME, wait NAME or list")
	}
}
