package main

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

// await returns the next value from c. It fails the test if none ever comes.
func await[T any](t *testing.T, c <-chan T, what string) T {
	t.Helper()
	select {
	case value := <-c:
		return value
	case <-time.After(5 * time.Second):
		t.Fatalf("got no %s, want one", what)
		panic("t.Fatalf does not return")
	}
}

// A puppet is a bot whose marks a test makes up.
type puppet func(p piece) int

func (puppet) String() string { return "puppet" }

func (f puppet) mark(b board, p piece, next rune) int { return f(p) }

func TestFarsightedSavesAPlaceForTheNextPiece(t *testing.T) {
	// This judge wants only that the bottom left corner has an I in it.
	who := farsighted{careful{func(b board, cleared int) int {
		if b[boardHeight-1][0] == 'I' {
			return 1
		}
		return 0
	}}}
	var b board
	inCorner := b.dropped(newPiece('O').moved(-newPiece('O').x, 0))
	aside := inCorner.moved(1, 0)

	got := []int{who.mark(b, inCorner, 'I'), who.mark(b, aside, 'I'), who.mark(b, aside, 'T')}
	if want := []int{0, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("O in the corner then I, O aside then I, O aside then T:\ngot the marks %v, want %v", got, want)
	}
}

func TestFarsightedSeesTheClearedRows(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@########
		@@########`)
	who := farsighted{hasty{}}
	got := who.mark(g.board, g.piece, 'O')
	if want := (hasty{}).mark(board{}, g.piece, 'O'); got != want {
		t.Errorf("got the mark %d, want %d, which is for an O on the empty floor", got, want)
	}
}

func TestFarsightedAvoidsTheEndOfTheGame(t *testing.T) {
	who := farsighted{puppet(func(piece) int { return -1000 })}
	inTheWay := newPiece('O')
	onTheFloor := new(board).dropped(inTheWay)
	if bad, good := who.mark(board{}, inTheWay, 'O'), who.mark(board{}, onTheFloor, 'O'); bad >= good {
		t.Errorf("got %d when the next piece has no room, want less than the %d when it has", bad, good)
	}
}

func TestQueue(t *testing.T) {
	numbers := queue(3)
	var got []int
	for {
		select {
		case n, ok := <-numbers:
			if ok {
				got = append(got, n)
				continue
			}
			if want := []int{0, 1, 2}; !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		default:
			t.Errorf("got %v and then nothing, want [0 1 2] and then a closed channel", got)
		}
		return
	}
}

func TestMarkAllKeepsTheOrder(t *testing.T) {
	var plans []plan
	for _, x := range []int{3, 1, 4, 1, 5} {
		plans = append(plans, plan{landed: piece{x: x}})
	}
	who := puppet(func(p piece) int { return 10 * p.x })
	got := markAll(t.Context(), who, board{}, plans, 'O')
	if want := []int{30, 10, 40, 10, 50}; !slices.Equal(got, want) {
		t.Errorf("got the marks %v, want %v", got, want)
	}
}

func TestMarkAllWorksOnTwoPlansAtOnce(t *testing.T) {
	if runtime.NumCPU() == 1 {
		return // there is only one worker
	}
	// A send and a receive can meet only if two goroutines are in mark.
	meet := make(chan bool)
	who := puppet(func(piece) int {
		select {
		case meet <- true:
		case <-meet:
		case <-time.After(2 * time.Second):
			return 0
		}
		return 1
	})
	if got := markAll(t.Context(), who, board{}, make([]plan, 2), 'O'); !slices.Equal(got, []int{1, 1}) {
		t.Error("got one plan marked after the other, want both at the same time")
	}
}

func TestMarkAllStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var marked atomic.Int64 // an int that goroutines can share
	who := puppet(func(piece) int {
		cancel()
		marked.Add(1)
		return 0
	})
	markAll(ctx, who, board{}, make([]plan, 10_000), 'O')
	if got := marked.Load(); got > int64(runtime.NumCPU()) {
		t.Errorf("got %d marks after the cancel, want at most one for each core", got)
	}
	if _, err := think(ctx, hasty{}, board{}, newPiece('O'), 'O'); !errors.Is(err, context.Canceled) {
		t.Errorf("think: got the error %v, want %v", err, context.Canceled)
	}
}

func TestThinkAgreesWithChoose(t *testing.T) {
	for _, who := range []bot{hasty{}, careful{judge}} {
		g := newGame(7)
		for range 3 {
			got, err := think(t.Context(), who, g.board, g.piece, g.next)
			want := choose(who, g.board, g.piece, g.next)
			if !slices.Equal(got.keys(), want.keys()) || err != nil {
				t.Fatalf("%v: got turns %d, shift %d and the error %v, want %d and %d:\n%s",
					who, got.turns, got.shift, err, want.turns, want.shift, screenOf(g))
			}
			g.board.place(want.landed)
			g.piece = newPiece(g.deal())
		}
	}
}

// thinkingPlayer returns a player whose bot has begun to think, and a function
// that tells whether that thought has been cancelled.
func thinkingPlayer(t *testing.T) (p *player, cancelled func() bool) {
	t.Helper()
	p = &player{game: newGame(1), bot: hasty{}, auto: true}
	p.piece = newPiece('O')
	t.Cleanup(p.leave)
	p.startThinking()

	called, cancel := false, p.thought.cancel
	p.thought.cancel = func() {
		called = true
		cancel()
	}
	return p, func() bool { return called }
}

func TestStopThinking(t *testing.T) {
	p, cancelled := thinkingPlayer(t)
	p.stopThinking()
	if listening := p.thought.answer != nil; !cancelled() || listening {
		t.Fatalf("got cancelled %v and listening %v, want true and false", cancelled(), listening)
	}
	p.stopThinking() // with no thought, it does nothing
}

func TestUpdateStartsAThought(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}}
	defer p.leave()
	p.update()
	if p.thought.answer != nil {
		t.Fatal("before b: got a thought, want none")
	}
	p.press(keyB)
	p.update()
	if p.thought.answer == nil {
		t.Fatal("after b: got no thought, want one")
	}
	p.follow(await(t, p.thought.answer, "answer from the bot"))
	p.update()
	if p.thought.answer != nil {
		t.Fatal("with keys still to press: got a new thought, want none")
	}
	p.keys = p.keys[len(p.keys):]
	p.update()
	if p.thought.answer == nil {
		t.Error("after the last key: got no thought, want one. A used-up slice is empty but not nil, so ask for its len")
	}
}

func TestAThoughtEndsWhenItsPieceIsGone(t *testing.T) {
	tests := []struct {
		name                string
		happen              func(p *player)
		cancelled, thinking bool
	}{
		{"the piece falls a row", func(p *player) { p.tick() }, false, true},
		{"the piece locks", func(p *player) { p.hardDrop() }, true, true},
		{"you take over", func(p *player) { p.press(keyB) }, true, false},
		{"the game ends", func(p *player) { p.state = closing }, true, false},
		{"a row flashes", func(p *player) {
			for x := range boardWidth {
				p.board[boardHeight-1][x] = 'I'
			}
		}, true, false},
	}
	for _, test := range tests {
		p, cancelled := thinkingPlayer(t)
		test.happen(p)
		p.update()
		if thinking := p.thought.answer != nil; cancelled() != test.cancelled || thinking != test.thinking {
			t.Errorf("%s: got cancelled %v and thinking %v, want %v and %v",
				test.name, cancelled(), thinking, test.cancelled, test.thinking)
		}
	}
}

func TestOldKeysDoNotReachTheNextGame(t *testing.T) {
	p := &player{game: lostGame(), bot: hasty{}, auto: true, keys: plan{}.keys()}
	p.update()
	if len(p.keys) > 0 {
		t.Error("the game is over, and the bot still has keys to press")
	}
}

func TestThePieceFallsWhileTheBotThinks(t *testing.T) {
	idea := make(chan bool)
	slow := puppet(func(piece) int {
		<-idea
		return 0
	})
	p := &player{game: newGame(1), bot: slow, auto: true}
	p.update()
	p.tick()
	p.tick()
	if p.piece.y != 2 {
		t.Errorf("after two ticks: got y = %d, want 2", p.piece.y)
	}

	close(idea)
	await(t, p.thought.answer, "answer from the bot")
	p.leave()
}

func TestNoThoughtOutlivesTheGame(t *testing.T) {
	p, _ := thinkingPlayer(t)
	left := make(chan bool)
	go func() {
		p.thinkers.Wait() // although nobody takes the answer
		p.leave()
		close(left)
	}()
	await(t, left, "end of the bot's goroutines")
}

func TestMarkAllMarksEachPlanOnce(t *testing.T) {
	var marked atomic.Int64
	who := puppet(func(piece) int { return int(marked.Add(1)) })
	markAll(t.Context(), who, board{}, make([]plan, 5), 'O')
	if got := marked.Load(); got != 5 {
		t.Errorf("got %d calls of mark for 5 plans, want 5. All the workers must share one queue", got)
	}
}

func TestUpdateLeavesTheBotItsKeys(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}, auto: true}
	defer p.leave()
	p.board[boardHeight-1][0] = 'I' // an empty board would equal that of an empty thought
	p.follow(plan{})
	if p.update(); len(p.keys) == 0 {
		t.Error("after follow and update: got no keys, want the plan's. Only rule 1 may empty p.keys")
	}
}

func BenchmarkThink(b *testing.B) {
	g, who := newGame(7), farsighted{careful{judge}}
	b.Run("one_core", func(b *testing.B) {
		for b.Loop() {
			choose(who, g.board, g.piece, g.next)
		}
	})
	b.Run("every_core", func(b *testing.B) {
		for b.Loop() {
			think(b.Context(), who, g.board, g.piece, g.next)
		}
	})
}
