package main

import "fmt"

func inputs() []run {
	runs := []run{
		{Input: "press\n"},
		{Input: "up 1\nshow\n"},
		{Input: "left 1\nshow\n"},
		{Input: "right 99\nshow\n"},
		{Input: "show\ndown 1\nshow\n"},
		{Input: "press\nright 2\nshow\ndown 2\nshow\n"},
		{Input: "press\nlift\nright 2\nshow\n"},
		{Input: "right 20\nleft 2\nshow\n"},
		{Input: "right 2\ndown 2\npress\nleft 9\nup 9\nshow\n"},
		{Input: "press\nright 3\nlift\nleft 2\ndown 1\nshow\n"},
	}
	for n := range 8 {
		runs = append(runs, run{Input: lines(1, move) + "press\n" + lines(3+n, command) + "show\n"})
	}
	return runs
}

func move() string {
	return fmt.Sprint(pick("left", "right", "right", "up", "down", "down"), " ", pick(0, 1, 2, 2, 3, 4, 7, 15))
}

func command() string {
	if random.IntN(4) == 0 {
		return pick("press", "lift", "lift", "erase")
	}
	return move()
}
