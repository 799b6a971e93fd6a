// Phonebook keeps names and phone numbers. It reads one command on each line.
package main

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	book := map[string]string{} // the number of each name
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		command, rest, _ := strings.Cut(input.Text(), " ")
		name, number, _ := strings.Cut(rest, " ")
		if command == "add" {
			add(book, name, number)
		} else if command == "find" {
			find(book, name)
		} else if command == "remove" {
			remove(book, name)
		} else if command == "list" {
			list(book)
		} else {
			fmt.Println("unknown command")
		}
	}
}

func add(book map[string]string, name, number string) {
	_, known := book[name]
	book[name] = number
	if known {
		fmt.Println("changed", name)
	} else {
		fmt.Println("added", name)
	}
}

func find(book map[string]string, name string) {
	number, known := book[name]
	if known {
		fmt.Println(name, number)
	} else {
		fmt.Println(name, "is not in the book")
	}
}

func remove(book map[string]string, name string) {
	_, known := book[name]
	if known {
		delete(book, name)
		fmt.Println("removed", name)
	} else {
		fmt.Println(name, "is not in the book")
	}
}

func list(book map[string]string) {
	if len(book) == 0 {
		fmt.Println("the book is empty")
	}
	for _, name := range slices.Sorted(maps.Keys(book)) {
		fmt.Println(name, book[name])
	}
}
