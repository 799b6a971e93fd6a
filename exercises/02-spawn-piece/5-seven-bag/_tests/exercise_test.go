package main

func TestFivePiecesAreWaiting(t *testing.T) {
	g := newGame(5)
	for i := range 20 {
		if len(g.queue) != 5 {
			box := strings.Join(screenOf(g).text(panelCol, 0, 12, helpRow-1), "\n")
			t.Fatalf("\nat piece %d of a game, got a queue of %d, want 5 kinds:\n%s", i+1, len(g.queue), box)
		}
		g.spawn()
	}
}

func TestTheQueueMovesUp(t *testing.T) {
	g := newGame(5)
	for range 20 {
		before := string(g.queue)
		g.press(termbox.Event{Key: termbox.KeySpace})
		if !strings.HasPrefix(string(g.piece.kind)+string(g.queue), before) {
			t.Fatalf("got this, want the first kind to go to the well, and the rest to move up:\n"+
				"              well  queue\n"+
				"before Space        %s\n"+
				"after Space   %c     %s", before, g.piece.kind, string(g.queue))
		}
	}
}

func TestTheSameSeedDealsTheSamePieces(t *testing.T) {
	for seed := range uint64(20) {
		// Both games start before either is played, so a shared bag shows.
		one, other := newGame(seed), newGame(seed)
		first, second := bagsOf(one, 4), bagsOf(other, 4)
		if !slices.Equal(first, second) {
			t.Fatalf("two games with seed %d differ:\n%s\n%s\nUse g.random, and keep the bag in a field of game.",
				seed, strings.Join(first, " "), strings.Join(second, " "))
		}
	}
}

func TestEachBagHasAllSevenPieces(t *testing.T) {
	bags := bagsOf(newGame(5), 100)
	for i, bag := range bags {
		for _, kind := range kinds {
			if !strings.ContainsRune(bag, kind) {
				t.Fatalf("bag %d has no %c. The pieces came in this order:\n%s", i+1, kind, strings.Join(bags[:i+1], " "))
			}
		}
	}
}

func TestEachBagHasANewOrder(t *testing.T) {
	expectShuffled(t, "the bags of one game", bagsOf(newGame(5), 500))
}

func TestTheFirstBagIsShuffledToo(t *testing.T) {
	var bags []string
	for seed := range uint64(500) {
		bags = append(bags, bagsOf(newGame(seed), 1)...)
	}
	expectShuffled(t, "the first bags of many games", bags)
}

// bagsOf returns the first pieces of a game, in n groups of seven.
func bagsOf(g *game, n int) []string {
	bags := make([]string, n)
	for i := range bags {
		for range 7 {
			bags[i] += string(g.piece.kind)
			g.spawn()
		}
	}
	return bags
}

// expectShuffled checks that each kind comes at each place in some bag.
func expectShuffled(t *testing.T, what string, bags []string) {
	t.Helper()
	for _, kind := range kinds {
		for place := range 7 {
			if !slices.ContainsFunc(bags, func(bag string) bool { return rune(bag[place]) == kind }) {
				t.Fatalf("\nin %s, %c is never piece %d of the seven:\n%s ...", what, kind, place+1, strings.Join(bags[:6], " "))
			}
		}
	}
}
