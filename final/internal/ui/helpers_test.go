package ui

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/internal/keymap"
	"example.com/blockfall/final/internal/scores"
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// opening returns the game and the moves of a game file.
func opening(t testing.TB, text string) Opening {
	t.Helper()
	file, err := gamefile.Read("test", strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := rules.New(file.Setup)
	if err != nil {
		t.Fatal(err)
	}
	return Opening{Game: g, Loaded: true, Moves: file.Moves}
}

// loaded returns an app that plays a game file, as -load does.
func loaded(t testing.TB, text string, opts Options) *app {
	t.Helper()
	return newApp(opening(t, text), completed(t, opts))
}

// appFor returns an app with a new game, which is set up as a game file says.
func appFor(t testing.TB, text string, opts Options) *app {
	t.Helper()
	return newApp(Opening{Game: opening(t, text).Game}, completed(t, opts))
}

// completed gives opts the default keys and, unless it has scores, an empty file for them.
func completed(t testing.TB, opts Options) Options {
	if opts.Scores == nil {
		opts.Scores = scores.Open(filepath.Join(t.TempDir(), "scores.json"))
	}
	opts.Keys = keymap.Default()
	return opts
}

// started is like appFor, but goes past the title screen.
func started(t testing.TB, text string) *app {
	t.Helper()
	return appFor(t, text, Options{Recording: new(gamefile.Recording)}).do("enter")
}

var keys = map[string]termbox.Key{
	"left": termbox.KeyArrowLeft, "right": termbox.KeyArrowRight, "up": termbox.KeyArrowUp, "down": termbox.KeyArrowDown,
	"space": termbox.KeySpace, "enter": termbox.KeyEnter, "esc": termbox.KeyEsc, "ctrl-z": termbox.KeyCtrlZ,
	"ctrl-c": termbox.KeyCtrlC, "all": 0,
}

// do types keys, such as "left x". A number lets that many milliseconds pass.
// Where releases are reported, +x is a press, =x a repeat and -x a release.
func (a *app) do(words string) *app {
	types := map[byte]termbox.EventType{'+': terminal.EventPress, '=': terminal.EventRepeat, '-': terminal.EventRelease}
	for _, word := range strings.Fields(words) {
		if ms, err := strconv.Atoi(word); err == nil {
			a.advanceTo(a.now + time.Duration(ms)*time.Millisecond)
			continue
		}
		ev := termbox.Event{Type: termbox.EventKey}
		if t, ok := types[word[0]]; ok {
			ev.Type, word = t, word[1:]
		}
		if key, ok := keys[word]; ok {
			ev.Key = key
		} else {
			ev.Ch = rune(word[0])
		}
		a.handle(ev)
	}
	return a
}

// withKeys gives a the keys of a key file.
func (a *app) withKeys(t *testing.T, text string) *app {
	t.Helper()
	var err error
	if a.Keys, err = keymap.Read("test", strings.NewReader(text)); err != nil {
		t.Fatal(err)
	}
	return a
}

// screenOf returns the text that a draws, all of which must be ASCII and in its room.
func screenOf(t *testing.T, a *app) string {
	t.Helper()
	cols, rows := a.size()
	text := []byte(strings.Repeat(strings.Repeat(" ", cols)+"\n", rows))
	a.draw(func(col, row int, ch rune, _, _ termbox.Attribute) {
		if col < 0 || col >= cols || row < 0 || row >= rows || ch < ' ' || ch > '~' {
			t.Fatalf("%q is drawn at %d, %d of %dx%d", ch, col, row, cols, rows)
		}
		text[row*(cols+1)+col] = byte(ch)
	})
	return string(text)
}

// expect checks that each text is on the screen, or is not if it starts with "no ".
// Any run of spaces counts as one.
func expect(t *testing.T, a *app, texts ...string) {
	t.Helper()
	screen := screenOf(t, a)
	for _, text := range texts {
		words, absent := strings.CutPrefix(text, "no ")
		if strings.Contains(strings.Join(strings.Fields(screen), " "), words) == absent {
			t.Errorf("got this screen, want %s on it:\n%s", text, screen)
		}
	}
}

// stateOf returns the state of g as JSON.
func stateOf(t *testing.T, g *rules.Game) string {
	t.Helper()
	state, err := gamefile.JSON(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

// replay returns the game after all the moves of a game file, made at once.
func replay(t *testing.T, text string) *rules.Game {
	t.Helper()
	o := opening(t, text)
	for _, m := range o.Moves {
		m.Apply(o.Game)
	}
	return o.Game
}

// Games in which one drop clears a line, and one drop ends the game.
const (
	oneLine  = "queue: I O T\nboard:\n#.........\n###....###\n"
	lastDrop = "rules: classic\nheight: 4\nqueue: O O\nboard:\n....#.....\n"
)
