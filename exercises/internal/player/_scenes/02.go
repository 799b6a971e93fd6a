package main

const runnerWatched = "newGame"

// runnerTwin is a second game, which the scene plays by hand. The tests have
// shown that it follows the rules, so the real one must look the same.
var runnerTwin *game

// runnerReal is the game that main has made.
var runnerReal *game

// runnerStart starts both games, in the position that arrange makes.
func runnerStart(arrange func(*game), flags ...string) {
	runnerTwin = newGame(7)
	kind, next, seeded := runnerTwin.piece.kind, runnerTwin.next, false
	arrange(runnerTwin)
	runnerLaunch(func(g *game) {
		runnerReal, seeded = g, g.piece.kind == kind && g.next == next
		arrange(g)
	}, append([]string{"-seed", "7"}, flags...))
	if player.Blank() {
		player.Fail(runnerStarted, "the screen stayed blank")
	}
	if seeded && !runnerAlike(0) && player.Sees(0, func(set player.Set) { runnerReal.draw(set) }) {
		player.Note("Your `main` sets up a position of its own, so I tried only that the game draws, moves and quits.")
		runnerSmoke()
		player.End()
	}
	for _, key := range []string{"Enter", "Space"} { // there may be a title screen, or a countdown
		if runnerAlike(player.Patience) {
			return
		}
		player.Press(key)
	}
	if !runnerAlike(player.Patience) {
		player.Fail(runnerStarted+" with -seed 7", "did not see what `draw` makes of the game with that seed. `main` must use the seed, and must not draw over the well")
	}
}

func runnerLaunch(arrange func(*game), flags []string) {
	runnerArrange = func(g any) { arrange(g.(*game)) }
	player.Start(main, flags...)
}

func runnerAlike(within time.Duration) bool {
	return player.Sees(within, func(set player.Set) { runnerTwin.draw(set) })
}

func runnerPress(keys ...string) {
	for _, key := range keys {
		runnerTwin.press(player.Key(key))
		if player.Press(key); runnerAlike(player.Moment) {
			continue
		}
		if !player.Changed() {
			player.Fail("I pressed "+key, "nothing moved")
		}
		player.Fail("I pressed "+key, "did not see what one call of `press` does with that key")
	}
}

// runnerHide does something while the window is too small for the game, which must not change.
func runnerHide(did string, do func()) {
	if player.Resize(10, 5); player.Within(player.Moment, func() bool { return player.TooSmall }) {
		do()
	}
	if player.Resize(200, 100); player.Blank() {
		player.Fail(runnerResized, "the screen stayed blank")
	}
	if !runnerAlike(0) {
		player.Fail(did+" while the window was too small", "the game went on where I could not see it")
	}
}

func runnerScenePlay() {
	runnerStart(func(*game) {})
	runnerPress("Space", "Space", "Space", "Space")
	runnerHide("I pressed Space", func() { player.Press("Space"); player.Wait(player.Moment) })
	runnerPress("Space")
	runnerQuit()
}

// This scene gives no -seed, so it also shows whether the pieces are then left to chance.
func runnerSceneNoTerminal() {
	runnerArrange = func(g any) { runnerReal, _ = g.(*game) }
	runnerNoTerminal()
	seed, typed := player.TypedSeed()
	if !typed || runnerReal == nil {
		return
	}
	twin := newGame(seed)
	for range 20 {
		if twin.next != runnerReal.next {
			return
		}
		twin.spawn()
		runnerReal.spawn()
	}
	player.Note("Without -seed, your game deals the same pieces every time.")
}

func runnerSceneStrayWord() {
	if player.Start(main, "7"); !player.Ended {
		player.Note("I started your game with 7 in place of -seed 7, and it did not tell me that this is wrong.")
	}
}
