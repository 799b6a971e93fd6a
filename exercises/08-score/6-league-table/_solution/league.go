package main

import (
	"cmp"
	"slices"
)

type team struct {
	name       string
	points     int
	difference int // its own goals, minus the goals against it
}

// A league holds the teams, by name.
type league map[string]team

// record adds one match to one team.
func (l league) record(name string, own, against int) {
	t := l[name]
	t.name = name
	t.difference += own - against
	switch {
	case own > against:
		t.points += 3
	case own == against:
		t.points++
	}
	l[name] = t
}

// table returns the teams, with the best team first.
func (l league) table() []team {
	var teams []team
	for _, t := range l {
		teams = append(teams, t)
	}
	slices.SortFunc(teams, betterFirst)
	return teams
}

// betterFirst returns a number below zero if a is above b in the table.
func betterFirst(a, b team) int {
	return cmp.Or(
		cmp.Compare(b.points, a.points),
		cmp.Compare(b.difference, a.difference),
		cmp.Compare(a.name, b.name),
	)
}
