package main

import "time"

// linePoints[n] is the score for clearing n rows with one piece.
var linePoints = []int{0, 100, 500, 1000, 2000}

// linesPerLevel is how many cleared rows it takes to go up a level.
const linesPerLevel = 10

// level follows from the lines, so the game does not store it.
func (g *game) level() int {
	return 1 + g.lines/linesPerLevel
}

// fallInterval returns how long a piece takes to fall one row at a level.
func fallInterval(level int) time.Duration {
	ms := max(1000-100*level, 60) // never zero: a ticker would panic
	return time.Duration(ms) * time.Millisecond
}
