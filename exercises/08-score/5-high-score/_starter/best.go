package main

// bestFile is where the best score is kept between games.
const bestFile = "best.txt"

// bestScore returns the best score so far, counting the game in play.
func (g *game) bestScore() int {
	return max(g.record, g.score)
}

// loadBest returns the score in the file at path, or 0 if there is no file.
func loadBest(path string) (int, error) {
	// TODO: write this.
	return 0, nil
}

// saveBest puts score in the file at path, unless the score there is as good.
func saveBest(path string, score int) error {
	// TODO: write this.
	return nil
}
