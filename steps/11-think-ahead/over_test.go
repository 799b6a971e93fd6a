package main

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"
)

// lostGame returns a game in which a new piece has just found no room.
func lostGame() *game {
	g := newGame(1)
	for y := 1; y < boardHeight; y++ {
		g.board[y][boardWidth/2] = 'I' // a tower in the middle
	}
	g.next = 'O'
	g.spawn()
	return g
}

// waitForCurtain ticks once for each pair of rows in the well.
func waitForCurtain(g *game) {
	for range (boardHeight + 1) / 2 {
		g.tick()
	}
}

// expectState checks the state of the game.
func expectState(t *testing.T, g *game, want state) {
	t.Helper()
	names := map[state]string{playing: "playing", closing: "closing", asking: "asking", finished: "finished"}
	if g.state != want {
		t.Fatalf("got the state %s, want %s", names[g.state], names[want])
	}
}

func TestBlockedSpawnEndsTheGame(t *testing.T) {
	g := lostGame()
	expectState(t, g, closing)
	if g.board == (board{}) {
		t.Error("the board was wiped: the player should see how the game ended")
	}
}

func TestABlockInTheTopRowIsNotTheEnd(t *testing.T) {
	g := newGame(1)
	for y := range boardHeight {
		g.board[y][0] = 'I'
	}
	g.next = 'O'
	g.spawn()
	expectState(t, g, playing)
}

func TestCloseCurtainCountsUntilTheHalvesMeet(t *testing.T) {
	g := lostGame()
	last := (boardHeight + 1) / 2
	describe := func(call, curtain int, s state) string {
		switch s {
		case playing:
			return fmt.Sprintf("call %2d: playing", call)
		case asking:
			return fmt.Sprintf("call %2d: asking", call)
		case finished:
			return fmt.Sprintf("call %2d: finished", call)
		}
		return fmt.Sprintf("call %2d: curtain = %d", call, curtain)
	}

	var got, want []string
	for call := 1; call <= last; call++ {
		g.closeCurtain()
		wantState := closing
		if call == last {
			wantState = asking
		}
		if call <= 2 || call >= last-1 {
			got = append(got, describe(call, g.curtain, g.state))
			want = append(want, describe(call, call, wantState))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("closeCurtain, in a well of %d rows:%s", boardHeight, sideBySide(nil, want, got))
		t.Log("each call adds just 1 to g.curtain. If the two halves then cover all the rows, the state is asking")
	}
}

func TestDrawCurtainCoversBothEnds(t *testing.T) {
	well := func(n int) screen {
		s := screen{}
		drawWalls(s.set)
		drawBoard(s.set, board{})
		drawCurtain(s.set, n)
		return s
	}
	t.Run("top left", func(t *testing.T) {
		expectText(t, well(2), 0, 0,
			"######",
			"######",
			"## . .")
		if s := well(2); s.at(2, 0).Ch == '#' && s.at(3, 0).Ch != '#' {
			t.Log(`a cell is two columns wide, so its text is "##"`)
		} else if t.Failed() {
			t.Log(`n is 2, so cover rows 0 and 1 with "##". If you ask whether a row is covered, ask inside the loop`)
		}
	})
	t.Run("bottom right", func(t *testing.T) {
		expectText(t, well(2), 2*(boardWidth-1), boardHeight-3,
			" . .##",
			"######",
			"######")
		if t.Failed() {
			t.Logf(`n is 2, so cover rows %d and %d with "##". Row %d is the floor`, boardHeight-2, boardHeight-1, boardHeight)
		}
	})
	t.Run("n is 0", func(t *testing.T) {
		expectText(t, well(0), 0, 0, "## . .")
		expectText(t, well(0), 0, boardHeight-1, "## . .")
	})
}

// The words of the question are yours to choose.
func TestTheQuestionComesWhenTheHalvesMeet(t *testing.T) {
	sign := screen{}
	drawQuestion(sign.set)

	g := lostGame()
	last := (boardHeight + 1) / 2
	var got, want []string
	word := map[bool]string{false: "closing", true: "asking"}
	for tick := 1; tick <= last; tick++ {
		if s := screenOf(g); g.state == closing && s.shows(sign) {
			t.Fatalf("the question came before the curtain was closed:\n%s", s)
		}
		g.tick()
		if tick >= last-2 {
			label := fmt.Sprintf("tick %2d: ", tick)
			got = append(got, label+word[g.state == asking])
			want = append(want, label+word[tick == last])
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the state, in a well of %d rows:%s", boardHeight, sideBySide(nil, want, got))
	}
	if s := screenOf(g); !s.shows(sign) {
		t.Errorf("the question is missing, or something covers it:\n%s", s)
	}
}

func TestTheCurtainClosesFromBothEnds(t *testing.T) {
	g := lostGame()
	g.tick()
	g.tick()
	t.Run("top left", func(t *testing.T) {
		expectText(t, screenOf(g), 0, 0,
			"######",
			"######",
			"## . .")
	})
	t.Run("bottom right", func(t *testing.T) {
		expectText(t, screenOf(g), 2*(boardWidth-1), boardHeight-3,
			" . .##",
			"######",
			"######")
	})
	t.Run("closed", func(t *testing.T) {
		waitForCurtain(g)
		s, sign := screenOf(g), screen{}
		drawQuestion(sign.set)
		for row := range boardHeight {
			for col := range wellCols {
				if sign.at(col, row).Ch == 0 && s.at(col, row).Ch == '.' {
					t.Fatalf("the curtain left a gap:\n%s", s)
				}
				if sign.at(col, row).Ch == 0 && s.text(col, row, 2, 1)[0] == "[]" {
					t.Fatalf("a block is on top of the curtain. Draw the curtain after the piece:\n%s", s)
				}
			}
		}
	})
}

func TestTheQuestionIsInTheMiddleOfTheWell(t *testing.T) {
	s := screen{}
	drawQuestion(s.set)

	// One centred line is enough, since yours may differ in length.
	// In a narrow well, the sign starts at the edge of the screen.
	centred, halfWayDown := false, false
	for row := range boardHeight {
		var cols []int
		for at := range s {
			if at[1] == row {
				cols = append(cols, at[0])
			}
		}
		if len(cols) == 0 {
			continue
		}
		left, right := slices.Min(cols), wellCols-1-slices.Max(cols)
		centred = centred || left == 0 || left > 0 && max(left-right, right-left) <= 2
		halfWayDown = halfWayDown || row == (boardHeight-1)/2
	}
	if !centred || !halfWayDown {
		drawWalls(s.set)
		t.Errorf("got the sign here, want it in the middle of the well:\n%s", s)
	}
}

func TestTheCurtainIsFast(t *testing.T) {
	if got, want := lostGame().interval(), 80*time.Millisecond; got != want {
		t.Errorf("while the state is closing: got a tick every %v, want %v", got, want)
	}
}

func TestEachStateHasItsKeys(t *testing.T) {
	asked := lostGame()
	waitForCurtain(asked)
	games := []*game{newGame(1), lostGame(), asked}
	want := []string{
		"playing: Left moves",
		"closing:",
		"asking: n ends",
	}

	got := []string{"playing:", "closing:", "asking:"}
	for i, g := range games {
		x := g.piece.x
		if pressKeys(g, "left"); g.piece.x != x {
			got[i] += " Left moves"
		}
		if pressKeys(g, "n"); g.state == finished {
			got[i] += " n ends"
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("what Left and n do in each state:%s", sideBySide(nil, want, got))
	}

	g := newGame(1)
	g.board[boardHeight-1][0] = 'I'
	pressKeys(g, "y")
	if g.board == (board{}) {
		t.Error("in the state playing, y started a new game. It may do that only in the state asking")
	}
}

func TestKeysDuringTheCurtainAreThrownAway(t *testing.T) {
	g := lostGame()
	want := *g

	pressKeys(g, "y n left x down space")
	expectState(t, g, closing)
	if !reflect.DeepEqual(*g, want) {
		t.Error("a key changed the game after it was over")
	}

	waitForCurtain(g)
	expectState(t, g, asking)
}

func TestTheQuestionWaitsForYOrN(t *testing.T) {
	g := lostGame()
	waitForCurtain(g)
	g.board = board{} // so that a key which steers has room to move the piece
	g.piece = newPiece('T')
	want := *g

	for _, event := range []string{"space", "left", "right", "down", "up", "x", "z", "tick", "tick"} {
		pressKeys(g, event)
		if !reflect.DeepEqual(*g, want) {
			t.Fatalf("in the state asking, %q changed the game. Only y and n may do that", event)
		}
	}

	pressKeys(g, "n")
	expectState(t, g, finished)
}

func TestYStartsANewGame(t *testing.T) {
	g := lostGame()
	waitForCurtain(g)
	pressKeys(g, "y")

	expectState(t, g, playing)
	fresh := newGame(lostGame().random.Uint64())
	expectScreen(t, screenOf(g), screenOf(fresh))
	if t.Failed() {
		t.Log("y must replace the whole game with newGame(g.random.Uint64())")
	}
}

func TestABlockedSpawnAfterTheFlashEndsTheGame(t *testing.T) {
	g := newGame(1)
	for y := range boardHeight {
		g.board[y][boardWidth/2] = 'I' // a tower, which is still too high when a row has gone
	}
	for x := range boardWidth {
		g.board[boardHeight-1][x] = 'I'
	}
	g.next = 'O'
	g.endFlash()
	expectState(t, g, closing)
}
