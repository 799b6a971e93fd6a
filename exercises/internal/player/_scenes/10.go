package main

func runnerSceneBot() {
	runnerStart(func(*game) {}, "-bot", "hasty")
	twin := &player{game: runnerTwin, bot: hasty{}}
	if !player.Sees(0, func(set player.Set) { twin.draw(player.LeftOf(screenWidth, set)) }) { // a later step draws beyond that
		player.Fail(runnerStarted+" with -bot hasty", "did not see the line that offers that bot")
	}
	if player.Resize(200, screenHeight); !player.Within(player.Moment, func() bool { return player.TooSmall }) {
		player.Note("In a window with no room for the line under the well, your game does not ask for a larger one.")
	}
	player.Resize(200, 100)

	player.Press("b")
	for _, key := range choose(twin.bot, twin.board, twin.piece, twin.next).keys() {
		ev := player.Key("Space")
		ev.Key = key
		if runnerTwin.press(ev); !runnerAlike(2 * botInterval) {
			player.Fail("I pressed b", "the bot did not play the piece, one key at each tick")
		}
	}
	player.Press("b")
	runnerPress("Left")
	player.Quit("q")
}

func runnerSceneNoSuchBot() {
	if player.Start(main, "-bot=nobody"); !player.Ended {
		player.Fail(runnerStarted+" with -bot nobody", "it did not tell me that there is no such bot")
	}
}
