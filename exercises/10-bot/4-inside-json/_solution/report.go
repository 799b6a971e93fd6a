package main

import (
	"cmp"
	"fmt"
	"slices"
)

// A report is given every simple value, and then is told to finish.
type report interface {
	add(path string, value any)
	finish()
}

// paths is the report that prints each value with its path.
type paths struct{}

func (paths) add(path string, value any) {
	switch v := value.(type) {
	case nil:
		fmt.Printf("%s = null\n", path)
	case string:
		fmt.Printf("%s = %q\n", path, v)
	default:
		fmt.Printf("%s = %v\n", path, v)
	}
}

func (paths) finish() {}

// A summary is the report that counts the values of each type.
type summary struct {
	numbers []float64
	texts   []string
	others  int
}

func (s *summary) add(_ string, value any) {
	switch v := value.(type) {
	case float64:
		s.numbers = append(s.numbers, v)
	case string:
		s.texts = append(s.texts, v)
	default:
		s.others++
	}
}

func (s *summary) finish() {
	fmt.Println("numbers:", describe(s.numbers))
	fmt.Println("texts:", describe(s.texts))
	fmt.Println("others:", s.others)
}

// describe says how many values there are, and which are the smallest and the largest.
func describe[T cmp.Ordered](values []T) string {
	if len(values) == 0 {
		return "0"
	}
	return fmt.Sprintf("%d, from %v to %v", len(values), slices.Min(values), slices.Max(values))
}
