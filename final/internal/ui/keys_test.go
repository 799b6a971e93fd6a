package ui

import (
	"strings"
	"testing"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
)

// recorded returns the moves that a has recorded, on one line.
func recorded(a *app) string {
	_, moves, _ := strings.Cut(string(a.Recording.Text()), "moves:")
	return strings.Join(strings.Fields(strings.ReplaceAll(moves, "moves:", "")), " ")
}

func TestWhichMovesKeysMake(t *testing.T) {
	const quick = "delay: 100\nrepeat: 10"
	const landing = "queue: O I\nrules: classic\nheight: 4\nboard:\n..........\n" // the O locks at 2700
	for _, test := range []struct{ name, game, keyFile, keys, want string }{
		{"a tap", "", "", "+left 169 -left 500", "left wait 669"},
		{"held", "", "", "+left 100 =left 120 =left -left 100", "left wait 170 left wait 50 left wait 100"},
		{"a turn does not stop a held key", "", quick, "+a 50 +x =x -x 60", "left wait 50 cw wait 50 left wait 10 left"},
		{"the later of two keys wins", "", quick, "+a 50 +d 100 -d 100 -a 99", "left wait 50 right wait 100 right wait 100 left wait 99"},
		{"the earlier one comes up", "", quick, "+a 50 +d 50 -a 50", "left wait 50 right wait 100 right"},
		{"down has no delay", "", quick, "+down +a 20", "down left wait 10 down wait 10 down"},
		{"the wall stops it, until the next piece", "queue: I I", "delay: 0\nrepeat: 0", "+left 50 +space",
			"left left left wait 50 drop left left left"},
		{"down locks no piece", landing, quick, "+down 500", "down wait 10 down wait 490"},
		{"the focus is lost", "", quick, "+left +down -all 500", "left down wait 500"},
		{"Ctrl-Z", "", quick, "+left ctrl-z p 500", "left pause pause wait 500"},
		{"a release in a pause", "", quick, "+left p -left p 500", "left pause pause wait 500"},
		{"held through a flash", oneLine, quick, "space +left 210", "drop left left wait 10 left"},
		{"no releases, no repeats", "", quick, "left 500", "left wait 500"},

		{"a drop just after a lock", landing, "", "2720 space 179 +space", "wait 2899"},
		{"a drop in good time", landing, "", "2900 space", "wait 2900 drop"},
		{"a late drop in the flash", "queue: O\nrules: classic\nheight: 4\nboard:\n####..####", "", "2720 space 300", "wait 2820"},
		{"Space held", "", "", "space 30 space 30 space 90 space 90 space", "drop wait 240"},
		{"Space held, with releases", "", "", "+space 500 =space 30 =space", "drop wait 530"},
		{"quick drops", "", "", "space 120 space x space +space", "drop wait 120 drop cw drop drop"},

		{"own keys", "", "left: q\ncw: z", "q a left z x", "left cw"},
		{"pause has no key", "", "drop: p", "ctrl-z 100 x p", "pause pause drop"},
	} {
		if got := recorded(started(t, test.game).withKeys(t, test.keyFile).do(test.keys)); got != test.want {
			t.Errorf("%s: %q makes the moves %q, want %q", test.name, test.keys, got, test.want)
		}
	}
}

func TestKeysThatRepeatAtOnceEndNoGame(t *testing.T) {
	a := started(t, "width: 40\nmode: endless").withKeys(t, "delay: 0\nrepeat: 0").do("+left +down +space")
	if got := a.game.Pieces(); got != 1 {
		t.Errorf("%d pieces have locked, want 1", got)
	}
}

func TestTheScreenNamesTheKeysInForce(t *testing.T) {
	a := appFor(t, "", Options{}).withKeys(t, "left: q Left\ncw: z i o\npause: Backspace\nrestart:")
	expect(t, a.do("q z"), "< endless > q Right", "< 2 > z Down", "Ctrl-C quits")
	expect(t, a.do("enter ctrl-z"), "q Right move", "z i turn", "no turn back", "no restart", "Ctrl-C quit", "Press Backspace")
	expect(t, a.withKeys(t, "pause:"), "Press any key", "no pause")
}

func TestQuitting(t *testing.T) {
	for _, way := range []string{"", "enter", "enter p", "enter space", "enter space 1000"} {
		for key, quits := range map[string]bool{"esc": true, "+esc": true, "ctrl-c": true, "q": false, "-esc": false} {
			a := appFor(t, lastDrop, Options{}).withKeys(t, "quit: Esc").do(way).do(key)
			if got := a.state == finished; got != quits {
				t.Errorf("after %q, %s quits: got %t, want %t", way, key, got, quits)
			}
		}
	}
}

func TestRestart(t *testing.T) {
	a := started(t, "mode: ultra\nlevel: 3")
	first := a.game
	expect(t, a.do("space 500 +r =r -r"), "r again restart")
	expect(t, a.do("left"), "r twice restart")
	if a.do("r p r"); a.game != first {
		t.Fatal("the game restarted with another key between the two")
	}
	expect(t, a.do("r"), "SCORE 0", "LEVEL 3", "TIME 2:00", "no PAUSED", "r twice")
	if len(a.Scores.List) != 1 || recorded(a) != "" || a.game.Setup().Seed == first.Setup().Seed {
		t.Errorf("got the scores %v and the recording\n%swant the old game ranked, and a new one", a.Scores.List, a.Recording.Text())
	}
}

func TestRestartingAPuzzleSetsItUpAgain(t *testing.T) {
	a := loaded(t, oneLine+"moves: drop", Options{}).do("r r 1000")
	expect(t, a, "LINES 1") // the keys were the file's
	for range 2 {
		if got, want := stateOf(t, a.do("space r r").game), stateOf(t, replay(t, oneLine)); got != want || len(a.Scores.List) > 0 {
			t.Errorf("got %s and the scores %v, want %s and none", got, a.Scores.List, want)
		}
	}
}

func TestBackToTheChoiceOfMode(t *testing.T) {
	a := appFor(t, lastDrop, Options{Recording: new(gamefile.Recording)})
	expect(t, a.do("enter space 1000"), "m: choose a mode")
	expect(t, a.do("m"), "< marathon >", "BEST SCORES")
	if got := recorded(a); got != "drop" {
		t.Errorf("the recording has %q, want the last game", got)
	}
	if a.do("right enter"); a.state != playing || a.game.Setup().Mode != rules.Sprint {
		t.Errorf("got state %d and %+v, want a sprint", a.state, a.game.Setup())
	}
}
