// These files are added to the learner's package, so every name starts with
// "runner". They may use player, time, and what the step's tests use. Each
// function whose name starts with runnerScene is played in a process of its own.
package main

const runnerStarted = "I started the game"

func runnerScenePlay() {
	player.Start(main)
	runnerSeesTheGame(runnerStarted)
	player.Press("x")
	runnerSeesTheGame("I pressed x")
	player.Resize(10, 5)
	player.Resize(200, 100)
	runnerSeesTheGame(runnerResized)
	runnerQuit()
}

// runnerQuit takes a last look at the window, and quits.
func runnerQuit() {
	if player.Overflows {
		player.Note("Your game draws more than fits in the size that it gives terminal.Show, so a small window cuts it off.")
	}
	if player.Resize(10, 5); !player.Quits("q") {
		player.Note("While the window is too small, q does not quit your game.")
		player.Resize(200, 100)
	}
	player.Quit("q")
}

const runnerResized = "I made the window small and then large again"

func runnerSeesTheGame(did string) {
	switch {
	case player.Blank():
		player.Fail(did, "the screen stayed blank")
	case !player.Sees(0, func(set player.Set) { drawWalls(set) }):
		player.Fail(did, "saw no walls")
	case !player.Sees(0, func(set player.Set) { drawBoard(set, board{}) }):
		player.Fail(did, "saw no board between the walls")
	case !player.Sees(0, func(set player.Set) { drawHelp(set) }):
		player.Fail(did, "saw no help")
	}
}

func runnerSceneNoTerminal() { runnerNoTerminal() }

func runnerNoTerminal() {
	const did = "I started the game where there is no terminal"
	player.NoTerminal = true
	player.Start(main)
	switch {
	case !player.Ended:
		player.Fail(did, "it did not end. Look at the error from terminal.Open")
	case player.LastWords() == "" && !player.ErrorRead:
		player.Fail(did, "it ended without saying why. Print the error from terminal.Open")
	case player.Status == 0:
		player.Note("With no terminal, your game ends with status 0, which means that all went well.")
	}
}
