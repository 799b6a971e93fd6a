package main

func main() {
	seed := flag.Uint64("seed", rand.Uint64(), "the same seed deals the same pieces")
	endless := flag.Bool("endless", false, "empty a full well, and play on")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "not a flag:", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	g := newGame(*seed)
	g.endless = *endless
	err := run(g)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Thanks for playing!")
}
