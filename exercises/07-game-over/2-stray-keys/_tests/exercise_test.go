package main

import "sync/atomic"

// playTyping runs the real loop. Its player types the letters at once, and
// presses q on seeing a picture with no closing curtain and no flash.
//
// On a busy computer a tick can overtake a key, even in a right game. So while
// a letter is waiting, a tick of the curtain is taken back. That stops after
// 20 ticks, because a wrong game may never take the letter.
func playTyping(g *game, letters string) {
	line := make(chan rune, len(letters)+1)
	for _, ch := range letters {
		line <- ch
	}

	// Like the terminal, hand over one key at a time.
	events := make(chan termbox.Event)
	var taken atomic.Int64
	go func() {
		for ch := range line {
			events <- termbox.Event{Ch: ch}
			taken.Add(1)
		}
		close(events)
	}()

	start, patience := *g, 20
	play(g, events, func(g *game) bool {
		if int(taken.Load()) < len(letters) && g.curtain > start.curtain && patience > 0 {
			*g = start
			patience--
		}
		if g.state != closing && !g.flashing() && len(line) < cap(line) {
			line <- 'q'
		}
		return true
	})

	close(line)
	for range events {
		// Take the keys that are left, so that the function above can end.
	}
}

func TestStrayKeysDoNotAnswer(t *testing.T) {
	for _, letters := range []string{"xyy", "znn"} {
		g := lostGame()
		playTyping(g, letters)
		if g.state != asking {
			t.Fatalf("the keys %q were pressed during the curtain, and answered the question.\n"+
				"Got this screen, want the question still waiting for an answer:\n%s", letters, screenOf(g))
		}
	}
}

func TestAKeyInTheLastMomentDoesNotAnswer(t *testing.T) {
	g := lostGame()
	g.curtain = (boardHeight - 1) / 2
	playTyping(g, "n")
	if g.state != asking {
		t.Error("n was pressed just before the two halves of the curtain met, and answered the question")
	}
}

func TestQDoesNotWaitForTheCurtain(t *testing.T) {
	g := lostGame()
	playTyping(g, "q")
	if g.state == asking || 2*g.curtain >= boardHeight {
		t.Errorf("q was pressed as the curtain started, but the game went on until:\n%s", screenOf(g))
	}
}

func TestTheQuestionCanStillBeAnswered(t *testing.T) {
	want := map[string]state{"y": playing, "n": finished}
	for _, letter := range []string{"y", "n"} {
		g := lostGame()
		waitForCurtain(g)
		playTyping(g, letter)
		if g.state != want[letter] {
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
		t.Errorf("x was pressed during the flash: got this screen, want the new T to point to the right:\n%s", screenOf(g))
	}
}
