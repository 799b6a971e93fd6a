package main

const (
	botGames  = 300 // the seeds are 1 to botGames
	linesGoal = 10  // the average that passes
)

// figure is what the check prints after a pass.
var figure string

// botGame lets the bot play one game to its end.
func botGame(seed uint64) *game {
	g := newGame(seed)
	for g.state == playing {
		g.tick()
		if g.flashing() {
			g.endFlash()
		}
	}
	return g
}

func TestTheBot(t *testing.T) {
	total := 0
	var worst *game
	var worstSeed uint64
	for seed := uint64(1); seed <= botGames; seed++ {
		g := botGame(seed)
		total += g.lines
		if worst == nil || g.lines < worst.lines {
			worst, worstSeed = g, seed
		}
	}

	figure = fmt.Sprintf("%.2f lines on average", float64(total)/botGames)
	if total < linesGoal*botGames {
		t.Fatalf("the bot cleared %s, and needs %d.\nIts worst game, with -seed %d, ended like this:\n%s",
			figure, linesGoal, worstSeed, strings.Join(pictureOf(worst), "\n"))
	}
	t.Log(figure)
}
