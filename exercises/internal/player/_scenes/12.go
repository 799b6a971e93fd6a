package main

const runnerWatched = "newGame challenge"

// Unless the flags name another, the opponent is a bot that never presses a key.
func runnerLaunch(arrange func(*game), flags []string) {
	var watch func(made any)
	linked := false // the opponent's game is made before the link
	watch = func(made any) {
		runnerArrange = watch
		if l, ok := made.(*link); ok {
			linked, l.seed = true, l.seed+runnerOtherSeed
		} else if g, ok := made.(*game); ok && linked {
			runnerArrange = nil
			arrange(g)
		}
	}
	runnerArrange = watch
	player.Start(main, append(runnerSlowBot(), flags...)...)
}

// runnerOtherSeed is added to the link's seed, as if a host had chosen another.
var runnerOtherSeed uint64

func runnerSceneHostsSeed() {
	runnerTwin, runnerOtherSeed = newGame(8), 1
	runnerLaunch(func(g *game) {
		if g.piece.kind != runnerTwin.piece.kind || g.next != runnerTwin.next {
			runnerTwin = nil
		}
	}, []string{"-seed", "7"})
	if runnerTwin == nil {
		player.Fail("I joined a host who had chosen another seed", "got other pieces than they did. The match must use the link's seed")
	}
}

// The result covers a part of the well as soon as the game is over.
func runnerAlike(within time.Duration) bool {
	return player.Sees(within, func(set player.Set) {
		if runnerTwin.state == asking {
			drawQuestion(set)
		} else if runnerTwin.state == playing {
			runnerTwin.draw(set)
		}
	})
}

func runnerPlayAgain() {
	runnerTwin = newGame(8)
	if player.Press("y"); !runnerAlike(time.Second) {
		player.Fail("I pressed y", "the next round did not start")
	}
}

func runnerSceneOpponent() {
	runnerStart(func(*game) {}, "-bot", "hasty")
	twin := newMatch(7, hasty{})
	twin.theirs.place(twin.piece)
	if !player.Sees(player.Moment, func(set player.Set) { twin.draw(set) }) {
		player.Fail(runnerStarted, "did not see the opponent's piece in the second well")
	}
	if player.Resize(matchWidth-1, 100); !player.Within(player.Moment, func() bool { return player.TooSmall }) {
		player.Note("In a window with no room for the second well, your game does not ask for a larger one.")
	}
	player.Quit("q")
}

// The bot never falls silent, so this scene calls play itself, and forgets what it hears.
func runnerSceneSilence() {
	var err error
	m := newMatch(7, hasty{})
	player.Start(func() {
		err = play(m, challenge(hasty{}, 7), nil, func() bool {
			m.silence = maxSilence
			return true
		})
	})
	if player.Within(3*time.Second, func() bool { return player.Ended }); err == nil {
		player.Ended = false // or Fail would take that for the fault
		player.Fail("My opponent fell silent", "`play` did not return the error from `beat`")
	}
}

func runnerSceneAddresses() {
	player.NoTerminal = true
	if player.Start(main, "-host", "here", "-join", "there"); player.Status != 2 { // with no port, neither opens a socket
		player.Note("I started your game with both -host and -join, and it did not take that as a wrong command line.")
	}
}
