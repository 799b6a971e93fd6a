package main

//blockfall:delete linesPerLevel
//blockfall:change score.go "follows from the lines" -> "follows from the score"
//blockfall:change score.go "g.lines/linesPerLevel" -> "g.score/pointsPerLevel"

// linePoints[n] is the score for clearing n rows with one piece, from two rows up.
var linePoints = []int{0, 0, 500, 1000, 2000}

// pointsPerLevel is how many points it takes to go up a level.
const pointsPerLevel = 2000

// points returns the score for a piece that has locked and cleared some rows.
func points(kind rune, cleared int) int {
	if cleared >= 2 {
		return linePoints[cleared]
	}
	number := strings.IndexRune(kinds, kind) + 1
	return 15 * number
}
