package main

func main() {
	seed := flag.Uint64("seed", rand.Uint64(), "the same seed deals the same pieces")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "not a flag:", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	g := newGame(*seed)
	g.arrange()
	err := run(g)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
