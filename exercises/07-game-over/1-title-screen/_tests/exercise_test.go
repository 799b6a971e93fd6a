package main

// expectPrompt checks that the title screen is there, with its prompt or without.
func expectPrompt(t *testing.T, g *game, when string, want bool) {
	t.Helper()
	s := screenOf(g)
	if !strings.Contains(s.String(), "BLOCKFALL") {
		t.Fatalf("%s, want the name BLOCKFALL on the screen, got:\n%s", when, s)
	}
	got := strings.Contains(s.String(), "Press Space")
	if want && !got {
		t.Fatalf("%s, want \"Press Space\" on the screen, got:\n%s", when, s)
	}
	if got && !want {
		t.Fatalf("%s, want the prompt to be hidden, got:\n%s", when, s)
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

func TestABlinkTakesHalfASecond(t *testing.T) {
	g := titleGame(7)
	for range 2 {
		if got, want := g.interval(), 500*time.Millisecond; got != want {
			t.Fatalf("on the title screen, want a tick every %v, got %v", want, got)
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
				t.Errorf("want the state playing (%d) and a tick every 900ms, got state %d and %v", playing, g.state, g.interval())
			}
		})
	}
}
