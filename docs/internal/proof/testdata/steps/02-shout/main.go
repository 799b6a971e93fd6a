package main

import "fmt"

func main() {
	fmt.Println(shout(greeting()))
}

// greeting returns the first words.
func greeting() string {
	return "hello"
}
