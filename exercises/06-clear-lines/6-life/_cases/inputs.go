package main

import "fmt"

func inputs() []run {
	runs := []run{
		{Input: "0\n#\n"},
		{Input: "1\n#\n"},
		{Input: "1\n###\n"},
		{Input: "1\n#\n#\n#\n"},
		{Input: "1\n##\n#.\n"},
		{Input: "2\n###\n...\n"},
		{Input: "1\n###\n###\n###\n"},
	}
	for n := range 6 {
		runs = append(runs, life(1+n/2, 3+n, 3+n/2))
	}
	return append(runs, life(3, 3, 8), life(12, 14, 9), life(25, 30, 12))
}

func life(steps, width, height int) run {
	row := func() string {
		text := ""
		for range width {
			text += pick("#", "#", ".", ".", ".")
		}
		return text
	}
	return run{Input: fmt.Sprintln(steps) + lines(height, row)}
}
