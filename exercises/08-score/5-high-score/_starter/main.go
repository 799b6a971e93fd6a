package main

func main() {
	seed := flag.Uint64("seed", rand.Uint64(), "the same seed deals the same pieces")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "not a flag:", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	err := runAndSave(newGame(*seed))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Thanks for playing!")
}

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
