package main

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

// lostGame returns a game in which a new piece has just found no room.
func lostGame() *game {
	g := newGame(1)
	g.board[1][boardWidth/2] = '#'
	g.next = 'I'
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
		t.Fatalf("want the state %s, got %s", names[want], names[g.state])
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

func TestBlockedSpawnEndsTheGame(t *testing.T) {
	g := lostGame()
	expectState(t, g, closing)
	if g.board == (board{}) {
		t.Error("the board was wiped: the player should see how the game ended")
	}
}

func TestABlockInTheTopRowIsNotTheEnd(t *testing.T) {
	g := newGame(1)
	g.board[0][0] = '#'
	g.next = 'O'
	g.spawn()
	expectState(t, g, playing)
}

func TestTheCurtainClosesFromBothEnds(t *testing.T) {
	g := lostGame()
	g.board, g.piece = board{}, piece{} // so that only the curtain shows
	g.tick()

	s := screenOf(g)
	expectText(t, s, 0, 0,
		"########",
		"## . . .")
	expectText(t, s, 2*(boardWidth-2), boardHeight-2,
		" . . .##",
		"########")
}

func TestTheCurtainIsFast(t *testing.T) {
	if got, want := lostGame().interval(), 80*time.Millisecond; got != want {
		t.Errorf("want a tick every %v, got %v", want, got)
	}
}

func TestTheQuestionComesWhenTheHalvesMeet(t *testing.T) {
	g := lostGame()
	for range (boardHeight + 1) / 2 {
		if s := screenOf(g); strings.Contains(s.String(), "GAME OVER") {
			t.Fatalf("the question came before the curtain was closed:\n%s", s)
		}
		g.tick()
	}

	s := screenOf(g)
	expectWords(t, s, "GAME OVER", "Play again? (y/n)")
	expectOnScreen(t, s)
	if well := strings.Join(s.text(0, 0, wellCols, boardHeight), "\n"); strings.Contains(well, ".") {
		t.Errorf("the curtain left a gap:\n%s", well)
	}
}

func TestTheQuestionIsInTheMiddleOfTheWell(t *testing.T) {
	s := screen{}
	drawQuestion(s.set)

	// In a narrow well, the sign starts at the edge of the screen.
	expectText(t, s, max(wellCols/2-10, 0), boardHeight/2-1,
		"     GAME OVER      ",
		" Play again? (y/n)  ")
}

func TestTheQuestionWaitsForYOrN(t *testing.T) {
	g := lostGame()
	waitForCurtain(g)
	want := *g

	pressKeys(g, "space left x tick tick")
	if !reflect.DeepEqual(*g, want) {
		t.Errorf("the game changed while it was asking:\n%s", screenOf(g))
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
	expectText(t, screenOf(g), 0, 0, screenOf(fresh).text(0, 0, screenWidth, screenHeight)...)
}
