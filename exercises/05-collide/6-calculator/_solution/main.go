// Calculator works out each line of its input, from left to right.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	line := 0
	failed := false
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		line += 1
		words := strings.Fields(input.Text())
		if len(words) > 0 {
			result, err := calculate(words)
			if err != nil {
				fmt.Fprintf(os.Stderr, "line %d: %v\n", line, err)
				failed = true
			} else {
				fmt.Println(result)
			}
		}
	}
	if failed {
		os.Exit(1)
	}
}

// calculate works out the words of one line. There must be at least one word.
func calculate(words []string) (int, error) {
	result, err := number(words[0])
	if err != nil {
		return 0, err
	}
	rest := words[1:]
	for len(rest) > 0 {
		if len(rest) == 1 {
			return 0, errors.New("a number is missing")
		}
		n, err := number(rest[1])
		if err != nil {
			return 0, err
		}
		result, err = apply(result, rest[0], n)
		if err != nil {
			return 0, err
		}
		rest = rest[2:]
	}
	return result, nil
}

func number(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("not a number: %s", word)
	}
	return n, nil
}

func apply(a int, sign string, b int) (int, error) {
	switch sign {
	case "+":
		return a + b, nil
	case "-":
		return a - b, nil
	case "*":
		return a * b, nil
	case "/":
		if b == 0 {
			return 0, errors.New("cannot divide by zero")
		}
		return a / b, nil
	default:
		return 0, fmt.Errorf("unknown sign: %s", sign)
	}
}
