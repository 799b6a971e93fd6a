package main

import "unicode"

// expectPrompt checks whether the prompt is on the screen.
func expectPrompt(t *testing.T, g *game, when string, want bool) {
	t.Helper()
	s := screenOf(g)
	got := strings.Contains(s.String(), "Press Space")
	if want && !got {
		t.Fatalf("%s, got this screen, want \"Press Space\" on it:\n%s", when, s)
	}
	if got && !want {
		t.Fatalf("%s, got this screen, want the prompt hidden:\n%s", when, s)
	}
	expectOnScreen(t, s)
}

func TestThePromptBlinks(t *testing.T) {
	g := titleGame(7)
	expectPrompt(t, g, "at the start", true)
	for tick := 1; tick <= 30; tick++ {
		g.tick()
		expectPrompt(t, g, fmt.Sprintf("after tick %d", tick), tick%2 == 0)
	}
}

// The name is yours to choose, so this looks for any capitals in the well.
func TestTheNameDoesNotBlink(t *testing.T) {
	g := titleGame(7)
	shown := screenOf(g)
	g.tick()
	name := screenOf(g)
	maps.DeleteFunc(name, func(at [2]int, cell termbox.Cell) bool {
		return at[0] >= wellCols || !unicode.IsUpper(cell.Ch)
	})
	if !shown.shows(name) {
		t.Errorf("got this screen, want a prompt that leaves the name readable:\n%s", shown)
	}
}

func TestABlinkTakesHalfASecond(t *testing.T) {
	g := titleGame(7)
	for range 2 {
		if got, want := g.interval(), 500*time.Millisecond; got != want {
			t.Fatalf("on the title screen, got a tick every %v, want %v", got, want)
		}
		g.tick()
	}
}

func TestOtherKeysDoNothingOnTheTitleScreen(t *testing.T) {
	g := titleGame(7)
	expectPrompt(t, g, "at the start", true)
	for _, key := range []string{"left", "down", "x", "y", "n"} {
		pressKeys(g, key)
		expectPrompt(t, g, "after the key "+key+" and no tick", true)
	}
}

func TestSpaceStartsTheGame(t *testing.T) {
	for _, keys := range []string{"space", "tick space", "left x tick tick space"} {
		t.Run(keys, func(t *testing.T) {
			g, want := titleGame(7), newGame(7)
			pressKeys(g, keys)
			expectText(t, screenOf(g), 0, 0, screenOf(want).text(0, 0, panelCol+12, screenHeight)...)
			if g.state != playing || g.interval() != 900*time.Millisecond {
				t.Errorf("got state %d and a tick every %v, want playing (%d) and 900ms", g.state, g.interval(), playing)
			}
		})
	}
}

func TestThePromptIsInTheWell(t *testing.T) {
	s := screenOf(titleGame(7))
	if well := s.text(2, 0, 2*boardWidth, boardHeight); !strings.Contains(strings.Join(well, "\n"), "Press Space") {
		t.Errorf("got this screen, want all of the prompt between the walls:\n%s", s)
	}
}

func TestATickHidesOnlyThePrompt(t *testing.T) {
	g := titleGame(7)
	before := strings.Contains(screenOf(g).String(), "BLOCKFALL")
	g.tick()
	if s := screenOf(g); before && !strings.Contains(s.String(), "BLOCKFALL") {
		t.Errorf("after a tick, got this screen, want the name still on it:\n%s", s)
	}
}
