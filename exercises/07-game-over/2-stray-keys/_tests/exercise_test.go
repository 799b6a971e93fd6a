package main

// playTyping runs the real loop, with letters already waiting in line. Its
// player presses q on seeing a picture in which the curtain is not closing and
// no row flashes.
func playTyping(g *game, letters string) {
	events := make(chan termbox.Event, len(letters)+1)
	for _, ch := range letters {
		events <- termbox.Event{Ch: ch}
	}
	play(g, events, func(g *game) bool {
		if g.state != closing && !g.flashing() && len(events) < cap(events) {
			events <- termbox.Event{Ch: 'q'}
		}
		return true
	})
}

func TestStrayKeysDoNotAnswer(t *testing.T) {
	for _, letters := range []string{"xyy", "znn"} {
		g := lostGame()
		playTyping(g, letters)
		if g.state != asking {
			t.Fatalf("the keys %q were pressed during the curtain, and answered the question.\n"+
				"Want GAME OVER, waiting for an answer, got:\n%s", letters, screenOf(g))
		}
	}
}

func TestAKeyInTheLastMomentDoesNotAnswer(t *testing.T) {
	// On a busy computer the last tick can overtake the key, so a right game
	// gets several tries.
	for range 10 {
		g := lostGame()
		g.curtain = (boardHeight - 1) / 2
		playTyping(g, "n")
		if g.state == asking {
			return
		}
	}
	t.Error("n was pressed just before the two halves of the curtain met, and answered the question")
}

func TestQDoesNotWaitForTheCurtain(t *testing.T) {
	g := lostGame()
	playTyping(g, "q")
	if g.state == asking || 2*g.curtain >= boardHeight {
		t.Errorf("q was pressed as the curtain started, but the game went on until:\n%s", screenOf(g))
	}
}

func TestTheQuestionCanStillBeAnswered(t *testing.T) {
	for letter, want := range map[string]state{"y": playing, "n": finished} {
		g := lostGame()
		waitForCurtain(g)
		playTyping(g, letter)
		if g.state != want {
			t.Fatalf("%s was pressed after the question came, but did not answer it:\n%s", letter, screenOf(g))
		}
	}
}

func TestKeysDuringTheFlashSteerTheNextPiece(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@........
		@@########`)
	g.next = 'T'
	pressKeys(g, "space")

	playTyping(g, "x")
	if g.piece.kind != 'T' || !reflect.DeepEqual(g.piece.shape, turned('T', 1).shape) {
		t.Errorf("x was pressed during the flash: want the new T to point to the right, got:\n%s", screenOf(g))
	}
}
