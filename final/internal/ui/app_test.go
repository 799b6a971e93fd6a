package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
)

func TestKeys(t *testing.T) {
	for move, words := range map[string]string{
		"left": "left a h", "right": "right d l", "down": "down s j", "cw": "up x w k", "ccw": "z",
		"drop": "space", "hold": "c", "pause": "p ctrl-z", "": "esc enter y n",
	} {
		want := stateOf(t, replay(t, "moves: "+move))
		for _, key := range strings.Fields(words) {
			if got := stateOf(t, started(t, "").do(key).game); got != want {
				t.Errorf("got\n%s\nwant %s to do %q:\n%s", got, key, move, want)
			}
		}
	}
}

func TestTheTitleScreen(t *testing.T) {
	a := appFor(t, "seed: 7\nwidth: 8", Options{})
	expect(t, a, "Press any key to start", "< marathon >", "< 1 >", "No best scores yet")
	expect(t, a.do("600"), "no Press any key")
	expect(t, a.do("600 left down"), "Press any key", "< endless >", "< 1 >")
	expect(t, a.do("right right up up up down 5000"), "< sprint >", "< 3 >")
	want := replay(t, "seed: 7\nwidth: 8\nmode: sprint\nlevel: 3")
	if got := a.do("space").game; fmt.Sprint(got.Setup()) != fmt.Sprint(want.Setup()) || stateOf(t, got) != stateOf(t, want) {
		t.Errorf("got %+v, want a fresh game of %+v", got.Setup(), want.Setup())
	}
	expect(t, appFor(t, "", Options{}).do("l d h w k x s +up =up -up =space"), "< sprint >", "< 5 >")
	expect(t, appFor(t, "level: 999", Options{}).do("up"), "< 999 >")
}

func TestTheFlashTakesNoGameTimeAndKeysCountAfterIt(t *testing.T) {
	a := started(t, oneLine).do("space left left 199")
	expect(t, a, strings.Repeat("=", 20), "SINGLE")
	if x := a.game.Piece().X; x != 4 {
		t.Errorf("the piece moved to column %d during the flash", x)
	}
	expect(t, a.do("1"), "no ==")
	if x := a.game.Piece().X; x != 2 || a.game.Elapsed() != 0 {
		t.Errorf("got %d at %v, want column 2 at time 0", x, a.game.Elapsed())
	}
	expect(t, a.do("2000"), "no SINGLE")
}

func TestKeysMashedAtTheEndReachNothing(t *testing.T) {
	a := started(t, lastDrop).do("space n y space left 80 n p ctrl-z 79 y")
	expect(t, a, "no Play again?")
	expect(t, a.do("1 space left p"), "GAME OVER", "Play again? (y/n)")
	if a.do("y"); a.state != playing || stateOf(t, a.game) != stateOf(t, a.newGame(rules.Marathon, 1, a.game.Setup().Seed)) {
		t.Errorf("got %s, want a fresh game", stateOf(t, a.game))
	}
	if a := started(t, lastDrop).do("space 160 n"); a.state != finished {
		t.Errorf("got state %d, want n to finish", a.state)
	}
}

func TestANewGameStartsANewBag(t *testing.T) {
	for seed := range 10 {
		a := started(t, fmt.Sprint("height: 6\nseed: ", seed)).do(strings.Repeat("+space ", 20) + "1000 y")
		seen := map[rules.Kind]bool{a.game.Piece().Kind: true}
		a.do("c")
		for _, kind := range append(a.game.Next(), a.game.Piece().Kind) {
			seen[kind] = true
		}
		if len(seen) != 7 || a.game.Pieces() != 0 {
			t.Errorf("seed %d: got %v, want a new game with seven different pieces", seed, seen)
		}
	}
}

func TestPauseHidesTheGame(t *testing.T) {
	a := started(t, oneLine).do("c p left 5000")
	expect(t, a, "PAUSED", "no []", "no ()")
	if got, want := stateOf(t, a.do("p").game), stateOf(t, replay(t, oneLine+"moves: hold")); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	expect(t, a.do("ctrl-z ctrl-z"), "PAUSED")
	expect(t, started(t, oneLine).do("space ctrl-z 5000"), "PAUSED")
}

func TestItSleepsUntilSomethingChanges(t *testing.T) {
	for _, test := range []struct {
		name string
		a    *app
		want time.Duration // from now; 0 for ever
	}{
		{"falling", started(t, "").do("300"), 700 * time.Millisecond},
		{"the clock on the screen", started(t, "rules: classic\nmode: sprint").do("900"), 100 * time.Millisecond},
		{"paused", started(t, "mode: ultra").do("p"), 0},
		{"the bot, paused", appFor(t, "", Options{BotPieces: 9}).do("p"), 0},
		{"a key held against the wall", started(t, "").do("+left 600"), 400 * time.Millisecond},
		{"a key held in a pause", started(t, "").do("+left p"), 0},
		{"asking", started(t, lastDrop).do("space 1000"), 0},
	} {
		want := never
		if test.want > 0 {
			want = test.a.now + test.want
		}
		if got := test.a.nextChange(); got != want {
			t.Errorf("%s: it wakes at %v, want %v", test.name, got, want)
		}
	}
}

func TestTheBell(t *testing.T) {
	for _, test := range []struct {
		file, keys string
		want       int
	}{
		{"", "left space 500", 0},
		{oneLine, "space 500", 1},
		{oneLine + "lines: 9", "space 500", 2},
		{lastDrop, "space 80 80 500", 1},
	} {
		a, rings := started(t, test.file), 0
		for _, key := range strings.Fields(test.keys) {
			if a.bell = false; a.do(key).bell {
				rings++
			}
		}
		if rings != test.want {
			t.Errorf("%q: got %d, want %d rings", test.file, rings, test.want)
		}
	}
}

func TestOnlyAPlayersOwnGameIsRanked(t *testing.T) {
	a := started(t, lastDrop).do("space 1000")
	a.rank() // as Run does on the way out
	if expect(t, a, "High score no. 1"); len(a.Scores.List) != 1 {
		t.Errorf("got %v, want one entry", a.Scores.List)
	}
	expect(t, a.do("y"), "BEST 1")
	expect(t, appFor(t, lastDrop, Options{Scores: a.Scores}), "BEST SCORES", "1. 1 0 lines")

	for name, a := range map[string]*app{"a file": loaded(t, lastDrop, Options{}), "the bot": appFor(t, lastDrop, Options{BotPieces: 1})} {
		a.do("2000 " + strings.Repeat("+space ", 9) + "1000")
		if a.rank(); a.state != asking || len(a.Scores.List) != 0 {
			t.Errorf("%s: got state %d and %v, want an end and no entry", name, a.state, a.Scores.List)
		}
	}
}

func TestAFilePlaysOnScreenAndThenHandsOver(t *testing.T) {
	const file = oneLine + "moves: drop wait 1500 left pause wait 300 cw pause hold\n"
	a := loaded(t, file, Options{}).do("right space 1000 p")
	expect(t, a.do("9000"), "PAUSED", "LINES 1")
	for a.do("p"); a.script.running(); {
		a.do("1")
	}
	if got, want := stateOf(t, a.do("right").game), stateOf(t, replay(t, file+"moves: right")); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTheBotPlaysOnScreenAtAnySpeed(t *testing.T) {
	for _, file := range []string{"", "level: 20", "rules: classic\nlevel: 7", "rules: classic\nlevel: 20"} {
		a := appFor(t, file, Options{BotPieces: 100, Recording: new(gamefile.Recording)})
		for a.script.running() && !a.game.Ended() {
			a.do("10 left")
		}
		if a.game.Pieces() != 100 || a.game.Lines() < 30 {
			t.Errorf("%q: got %s, want 100 pieces and 30 lines", file, stateOf(t, a.game))
		}
		if got, want := stateOf(t, replay(t, string(a.Recording.Text()))), stateOf(t, a.game); got != want {
			t.Errorf("%q: the recording gives\n%s\nand not\n%s", file, got, want)
		}
	}
}

func TestAnyKeysGiveARecordingThatReplays(t *testing.T) {
	words := strings.Fields("left left right right down up z space space c p ctrl-z y r +left -left +right -right +down -down 1 30 150 700")
	for seed := range uint64(32) {
		random := rand.New(rand.NewPCG(seed, 0))
		a := started(t, fmt.Sprintf("rules: %s\nmode: %s\nseed: %d\nlevel: %d\nwidth: %d\nheight: %d",
			[]string{"modern", "classic"}[seed%2], rules.Modes()[seed/2%4], seed, 1+random.IntN(20), 4+random.IntN(2), 4+random.IntN(20)))
		for range 300 {
			if a.do(words[random.IntN(len(words))]); random.IntN(10) == 0 {
				screenOf(t, a)
			}
		}
		text := string(a.Recording.Text())
		if got, want := stateOf(t, replay(t, text)), stateOf(t, a.game); got != want {
			t.Fatalf("got  %s\nwant %s\nfrom\n%s", got, want, text)
		}
	}
}
