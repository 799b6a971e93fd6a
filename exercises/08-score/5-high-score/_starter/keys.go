package main

//blockfall:change keys.go "*g = *newGame(g.random.Uint64())" -> "record := g.bestScore() // the one thing that a new game keeps\n*g = *newGame(g.random.Uint64())\ng.record = record"
