package main

//blockfall:change main.go "flag.Parse()" -> "endless := flag.Bool(\"endless\", false, \"empty a full well, and play on\")\nflag.Parse()"
//blockfall:change main.go "err := run(newGame(*seed))" -> "g := newGame(*seed)\ng.endless = *endless\nerr := run(g)"
