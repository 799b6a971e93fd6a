package main

//blockfall:change main.go "err := run(newGame(*seed))" -> "err := runAndSave(newGame(*seed))"

// runAndSave loads the best score, lets the player play, and saves it again.
func runAndSave(g *game) error {
	record, err := loadBest(bestFile)
	if err != nil {
		return err
	}
	g.record = record

	err = run(g)
	if err != nil {
		return err
	}
	return saveBest(bestFile, g.bestScore())
}
