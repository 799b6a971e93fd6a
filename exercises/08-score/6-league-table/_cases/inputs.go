package main

import "fmt"

var teams = []string{"Owls", "Lions", "Bears", "Foxes", "Wolves", "Crocodiles", "Ants", "Bees"}

func inputs() []run {
	runs := []run{
		{Input: "Owls 0 Ants 0\n"},
		{Input: "Owls 10 Ants 9\n"},
		{Input: "Ants 9 Owls 10\n"},
		{Input: "Owls 1 Ants 0\nOwls 2 Ants 0\n"},
		{Input: "Owls 1 Ants 0\nAnts 1 Owls 0\n"},
		{Input: "Ants 1 Bees 0\nOwls 5 Lions 4\n"},
		{Input: "Ants 5 Bees 4\nOwls 2 Lions 0\n"},
		{Input: "Bees 1 Bears 1\nBats 1 Beetles 1\nBeavers 1 Bulls 1\n"},
		{Input: "Ants 9 Bees 0\nOwls 1 Bees 0\nOwls 1 Bees 0\n"},
		{Input: "Ants 0 Bees 0\nAnts 0 Owls 12\nLions 0 Foxes 1\n"},
		{Input: "Ants 1 Bees 0\nCats 2 Dogs 0\nEels 3 Foxes 0\nGoats 4 Hens 0\nLions 5 Owls 0\nRats 6 Seals 0\n"},
	}
	for n := range 9 {
		match := func() string {
			order := random.Perm(min(3+n, len(teams)))
			return fmt.Sprint(teams[order[0]], " ", random.IntN(4), " ", teams[order[1]], " ", random.IntN(4))
		}
		runs = append(runs, run{Input: lines(3+n, match)})
	}
	return runs
}
