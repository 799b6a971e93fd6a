package main

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// await returns the next value from c. If none ever comes, it fails the test,
// and shows the advice.
func await[T any](t *testing.T, c <-chan T, what string, advice ...string) T {
	t.Helper()
	select {
	case value := <-c:
		return value
	case <-time.After(5 * time.Second):
		t.Fatalf("waited for the %s, but it never came.\n%s", what, strings.Join(advice, "\n"))
		panic("t.Fatalf does not return")
	}
}

// withFakeClock runs a test in which time passes only while every goroutine
// waits. So an hour takes no time, and a busy computer changes nothing.
func withFakeClock(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	defer func() {
		// synctest panics if a goroutine still waits when the test has ended.
		if recover() != nil && !t.Failed() {
			t.Error("got a goroutine that waits for ever, want every goroutine to end")
		}
	}()
	synctest.Test(t, test)
}

// awaitEnd calls f, and fails the test if f never returns.
func awaitEnd(t *testing.T, f func(), what string, advice ...string) {
	t.Helper()
	ended := make(chan bool)
	go func() {
		f()
		close(ended)
	}()
	await(t, ended, what, advice...)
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
		t.Log("this judge gives 1 for an I in the bottom left corner. Let choose find the best plan for the next piece, and mark its landed piece")
	}
}

func TestFarsightedSeesTheClearedRows(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@########
		@@########`)
	who := farsighted{hasty{}}
	got := who.mark(g.board, g.piece, 'O')
	if want := (hasty{}).mark(board{}, g.piece, 'O'); got != want {
		t.Errorf("got the mark %d, want %d, which is for an O on the empty floor.\n"+
			"Here p fills two rows. Place p, and clear them, before the next piece comes", got, want)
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

func TestFarsightedTakesNegativeMarks(t *testing.T) {
	// This bot gives -5 to an O at the left wall, and less further to the right.
	who := farsighted{puppet(func(p piece) int { return -5 - p.x })}
	if got := who.mark(board{}, new(board).dropped(newPiece('O')), 'O'); got != -5 {
		t.Errorf("f.then gives only negative marks: got %d, want the highest of them, -5.\n"+
			"Let choose find the best plan. A loop of your own must not start with 0 as the best mark", got)
	}
}

// An eavesdropper is a bot that tells a test what it is asked.
type eavesdropper func(b board, p piece, next rune)

func (eavesdropper) String() string { return "eavesdropper" }

func (f eavesdropper) mark(b board, p piece, next rune) int {
	f(b, p, next)
	return 0
}

func TestQueue(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		var numbers <-chan int
		awaitEnd(t, func() { numbers = queue(3) }, "end of queue",
			"Nobody receives until queue returns, so the channel needs room for all n numbers.")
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
				t.Errorf("got %v and then nothing, want [0 1 2] and then a closed channel.\n"+
					"Send every number, and then call close, before queue returns", got)
			}
			return
		}
	})
}

func TestMarkAllKeepsTheOrder(t *testing.T) {
	var plans []plan
	for _, x := range []int{3, 1, 4, 1, 5} {
		plans = append(plans, plan{landed: piece{x: x}})
	}
	synctest.Test(t, func(t *testing.T) {
		who := puppet(func(p piece) int {
			time.Sleep(time.Duration(p.x) * time.Second) // so the second mark is ready before the first
			return 10 * p.x
		})
		got := markAll(t.Context(), who, board{}, plans, 'O')
		if want := []int{30, 10, 40, 10, 50}; !slices.Equal(got, want) {
			t.Errorf("got the marks %v, want %v.\n"+
				"Does each worker take jobs until the queue is empty?\n"+
				"Does the worker with job i store its mark at index i, with no append, if ctx.Err() is nil?\n"+
				"Does markAll wait for all the workers before it returns?", got, want)
		}
		time.Sleep(time.Minute) // for any worker that is still busy
	})
}

func TestMarkAllPassesOnTheBoardAndNext(t *testing.T) {
	var pile board
	pile[boardHeight-1][0] = 'I'
	var asked atomic.Bool
	who := eavesdropper(func(b board, p piece, next rune) {
		asked.Store(true)
		if b != pile {
			t.Error("the bot got another board, want b")
		}
		if next != 'T' {
			t.Errorf("the bot got %q for next, want the 'T' that markAll got", next)
		}
	})
	markAll(t.Context(), who, pile, []plan{{landed: newPiece('O')}}, 'T')
	if !asked.Load() {
		t.Error("got no call of the bot's mark, want one")
	}
}

func TestMarkAllWorksOnTwoPlansAtOnce(t *testing.T) {
	// A send and a receive can meet only if two goroutines are in mark.
	meet := make(chan bool)
	var alone atomic.Bool
	who := puppet(func(piece) int {
		if runtime.NumCPU() == 1 {
			return 1 // there is only one worker
		}
		select {
		case meet <- true:
		case <-meet:
		case <-time.After(2 * time.Second):
			alone.Store(true)
		}
		return 1
	})
	got := markAll(t.Context(), who, board{}, make([]plan, 2), 'O')
	if alone.Load() {
		t.Error("got one plan marked after the other, want both at the same time.\n" +
			"Start all the workers before you wait for any, and hold no mutex during mark")
	} else if !slices.Equal(got, []int{1, 1}) {
		t.Errorf("two plans at once: got the marks %v, want [1 1].\n"+
			"Each worker needs its own variables, such as the number of its job", got)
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
				t.Fatalf("%v: got turns %d, shift %d and the error %v, want %d and %d, as from choose.\n"+
					"If think calls markAll: does every plan have its mark when markAll returns?\n"+
					"A worker may stop early only if ctx.Err() is not nil",
					who, got.turns, got.shift, err, want.turns, want.shift)
			}
			g.board.place(want.landed)
			g.piece = newPiece(g.deal())
		}
	}
}

func TestStartThinking(t *testing.T) {
	// With one core, a new goroutine starts only when this one waits.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	withFakeClock(t, func(t *testing.T) {
		likesTheRight := puppet(func(p piece) int { return p.x })
		p := &player{game: newGame(1), bot: likesTheRight, auto: true}
		p.piece = newPiece('O')
		p.board[boardHeight-1][0] = 'I'

		answers := 0
		awaitEnd(t, func() {
			p.startThinking()
			p.thinkers.Wait()
			answers = len(p.thought.answer)
		}, "end of the goroutine", "Nobody receives the answer here, so give the channel room for one plan.")

		if p.thought.answer == nil || p.thought.cancel == nil || p.thought.about != p.board {
			t.Fatal("after startThinking: want the board, a channel and a cancel function in p.thought")
		}
		synctest.Wait() // for a goroutine that p.thinkers does not count
		if sent := len(p.thought.answer); sent != 1 {
			t.Fatalf("got %d plans in p.thought.answer, want 1.\nThe goroutine must send the plan there,\n"+
				"and startThinking must not call cancel, not even with defer", sent)
		}
		if answers == 0 {
			t.Fatal("got the plan only after p.thinkers.Wait had returned. Start the goroutine with p.thinkers.Go")
		}
		if got, want := (<-p.thought.answer).shift, boardWidth-2-p.piece.x; got != want {
			t.Errorf("the bot likes the right wall: got the shift %d, want %d", got, want)
		}

		first := p.thought.answer
		p.startThinking()
		if p.thought.answer == first {
			t.Error("got the same channel for a second thought, want a new one. The old one may hold a late answer")
		}
	})
}

func TestACancelledThoughtGivesNoAnswer(t *testing.T) {
	idea := make(chan bool)
	slow := puppet(func(piece) int {
		<-idea
		return 0
	})
	p := &player{game: newGame(1), bot: slow, auto: true}
	awaitEnd(t, p.startThinking, "end of startThinking",
		"It must not wait for a slow bot. Call think only inside the goroutine.",
		"In startThinking, do not call Wait, and do not receive the answer.")
	if p.thought.cancel == nil {
		t.Fatal("after startThinking: got no function in p.thought.cancel, want one")
	}

	p.thought.cancel()
	close(idea)
	awaitEnd(t, p.thinkers.Wait, "end of the goroutine after cancel")
	if len(p.thought.answer) > 0 {
		t.Error("after cancel: got an answer, want none. Give think the context, and look at its error")
	}
}

func TestAThoughtHasItsOwnCopyOfTheGame(t *testing.T) {
	// With one core, a new goroutine starts only when this one waits.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	withFakeClock(t, func(t *testing.T) {
		seen := make(chan game, 1) // what the bot is asked first
		p := &player{game: newGame(1), auto: true}
		p.bot = eavesdropper(func(b board, p piece, next rune) {
			select {
			case seen <- game{board: b, piece: p, next: next}:
			default:
			}
		})
		p.board[boardHeight-1][0] = 'I'
		p.piece, p.next = newPiece('O'), 'T'
		want := *p.game

		p.startThinking()
		p.board[boardHeight-1][0] = 'J' // the loop goes on
		p.piece, p.next = newPiece('S'), 'Z'
		p.thought.about = p.board

		got := await(t, seen, "call of the bot's mark")
		if got.board == p.board || got.piece.kind == 'S' || got.next == 'Z' {
			t.Fatal("the bot sees a change that came after startThinking, which is a data race.\n" +
				"Copy the game before the goroutine starts, and read only that copy:\np.game is a pointer, and *p.game is a copy")
		}
		if got.board != want.board || got.next != want.next {
			t.Errorf("the bot got %q for next, want %q and the game's board", got.next, want.next)
		}
	})
}

func TestStopThinking(t *testing.T) {
	cancelled := false
	p := &player{game: newGame(1), bot: hasty{}, auto: true}
	p.thought = thought{answer: make(chan plan, 1), cancel: func() { cancelled = true }}
	defer func() {
		if !cancelled && p.thought.cancel == nil && recover() != nil {
			t.Error("stopThinking panics after it has emptied p.thought.\n" +
				"In the empty thought{}, cancel is nil. So call p.thought.cancel first")
		}
	}()
	p.stopThinking()
	if listening := p.thought.answer != nil; !cancelled || listening {
		t.Fatalf("got cancelled %v and listening %v, want true and false", cancelled, listening)
	}
	func() {
		defer func() {
			if reason := recover(); reason != nil {
				t.Fatalf("with no thought, stopThinking panics: %v\n"+
					"p.thought.cancel is nil then. Do nothing if p.thought.answer is nil", reason)
			}
		}()
		p.stopThinking()
	}()

	answer := make(chan plan, 1)
	answer <- plan{}
	p.thought = thought{answer: answer, cancel: func() {}}
	p.stopThinking()
	if p.thought.answer != nil {
		t.Error("the answer has come already: got a channel in p.thought, want the empty thought{}")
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
	if p.thought.cancel == nil {
		t.Fatal("after startThinking: got no thought, want one")
	}

	called, cancel := false, p.thought.cancel
	p.thought.cancel = func() {
		called = true
		cancel()
	}
	return p, func() bool { return called }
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
		t.Error("after the last key: got no thought, want one. An empty slice may not be nil, so use len")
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
	awaitEnd(t, p.tick, "return from tick while the bot thinks")
	if p.piece.y != 1 {
		t.Errorf("after a tick: got y = %d, want 1", p.piece.y)
	}

	close(idea)
	await(t, p.thought.answer, "answer from the bot")
	p.leave()
}

func TestNoThoughtOutlivesTheGame(t *testing.T) {
	p, cancelled := thinkingPlayer(t)
	awaitEnd(t, p.leave, "end of the bot's goroutines")
	if !cancelled() {
		t.Error("after leave: got a thought that is not cancelled, want leave to stop it")
	}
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
		t.Error("after follow and update: got no keys, want the plan's. Empty p.keys only when the bot must not play")
	}
}

func TestStopThinkingDoesNotWait(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		idea := make(chan bool)
		defer close(idea)
		p := &player{game: newGame(1), bot: hasty{}, auto: true}
		p.thought = thought{answer: make(chan plan, 1), cancel: func() {}}
		p.thinkers.Go(func() { <-idea })
		awaitEnd(t, p.stopThinking, "end of stopThinking", "It must not wait for a slow bot, or the game stands still.")
	})
}

func TestFarsightedClearsRowsBeforeItLooksForRoom(t *testing.T) {
	// This O fills the rows in which the next O appears.
	var b board
	p := newPiece('O')
	for _, c := range p.cells() {
		for x := range boardWidth {
			b[c.y][x] = 'I'
		}
	}
	for _, c := range p.cells() {
		b[c.y][c.x] = empty
	}
	who := farsighted{puppet(func(piece) int { return 7 })}
	if got := who.mark(b, p, 'O'); got != 7 {
		t.Errorf("the next piece fits only after the full rows are cleared: got the mark %d, want the 7 that f.then gives", got)
	}
}

func TestFarsightedMarksBothPiecesTogether(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@..######
		@@..######`)
	who := farsighted{careful{func(b board, cleared int) int { return cleared }}}
	if got := who.mark(g.board, g.piece, 'O'); got != 2 {
		t.Errorf("p and the next O fill two rows, and this judge counts cleared rows: got the mark %d, want 2.\n"+
			"Give f.then.mark the board that has p in it, but not yet the next piece", got)
	}
}

func TestFarsightedIsOneOfTheBots(t *testing.T) {
	name := farsighted{hasty{}}.String()
	if _, err := findBot(name); err != nil {
		t.Errorf("got the bots %v, want %s too", bots, name)
	}
}

func TestThePieceKeepsItsSpeedWhileTheBotThinks(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}, auto: true}
	if got, want := p.interval(), p.game.interval(); got != want {
		t.Errorf("the bot has no keys yet: got a tick every %v, want the game's %v", got, want)
	}
}

func TestAThoughtCanStopHalfWay(t *testing.T) {
	started := make(chan bool)
	var marked atomic.Int64
	p := &player{game: newGame(1), auto: true}
	p.piece = newPiece('T')
	p.bot = puppet(func(piece) int {
		<-started
		p.thought.cancel()
		marked.Add(1)
		return 0
	})
	awaitEnd(t, p.startThinking, "end of startThinking")
	close(started)
	awaitEnd(t, p.thinkers.Wait, "end of the goroutine after cancel")
	if got := marked.Load(); got > int64(runtime.NumCPU()) {
		t.Errorf("a thought is cancelled at its first mark: got %d marks, want at most one for each core.\n"+
			"startThinking must give its context to think, and think must give it to markAll.\n"+
			"Neither may call choose, which cannot stop", got)
	} else if len(p.thought.answer) > 0 {
		t.Error("a thought is cancelled at its first mark: got an answer, want none.\n" +
			"In think, look at ctx.Err() after markAll has returned")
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
