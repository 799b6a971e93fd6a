package main

func runnerScenePlay() {
	if runnerStep == 1 {
		player.Start(main)
	} else {
		player.Start(main, "-seed", "7")
	}
	if player.Blank() {
		player.Fail("I started the game", "the screen stayed blank")
	}
	runnerSmoke()
}

// runnerSmoke tries what any game must do, whatever its rules and position.
func runnerSmoke() {
	moved := runnerStep == 1
	for _, key := range []string{"Enter", "Left", "Right", "Space"} { // there may be a title screen
		player.Press(key)
		moved = player.Within(player.Moment, player.Changed) || moved
	}
	if !moved {
		player.Fail("I pressed Left, Right and Space", "nothing moved")
	}
	if _, changed := player.NextChange(time.Minute); !changed && runnerStep >= 3 && runnerStep <= 6 { // later, that drop may have ended the game
		player.Fail("I kept my hands off the keys", "the piece did not fall")
	}
	player.Quit("q")
}
