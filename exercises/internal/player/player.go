// Package player plays a learner's real main, on a stand-in terminal and with a
// stand-in clock. It is built into the program of tests, with the scenes in
// _scenes, which say what to press and what a player must then see.
package player

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/exercises/course/standin/clock"
	"github.com/nsf/termbox-go"
)

// SceneVariable, in the environment, names the scene to play.
const SceneVariable = "BLOCKFALL_SCENE"

// Scene is the scene to play, or empty if the tests are to run.
var Scene = os.Getenv(SceneVariable)

func init() {
	if Scene != "" {
		clock.TakeOver()
		clock.SleepHolds = false
	}
}

// Moment is how long a game may take to answer a key.
const Moment = 100 * time.Millisecond

// Patience is how long a game may take over a welcome, a countdown or a goodbye.
const Patience = 10 * time.Second

// The game and the scene take turns, so these need no lock.
var (
	// NoTerminal makes the terminal refuse to open.
	NoTerminal bool
	// ErrorRead says that the game took the text of that error, as println needs it to.
	ErrorRead bool
	// Overflows says that the game drew more than fits in the window that it asks for.
	Overflows bool
	// TooSmall says that the game is asking for a larger window.
	TooSmall bool
	// Ended says that the game has ended, and Status with what.
	Ended  bool
	Status int

	events        = make(chan termbox.Event, 64)
	width, height = 200, 100 // room for any well
	drawn, shown  = picture{}, picture{}
	before        picture // what was shown before the last key
	opened, open  bool
	frames        int                   // since the last key or wait
	turn          = make(chan struct{}) // lets a game go on that draws without a pause
	lastWords     *os.File
	notes         []string
)

// A complaint is what a player would say about the game. It ends the scene.
type complaint string

// Play plays a scene. It returns a line with the complaint, which is empty if
// there is none, and then a line for each note.
func Play(scene func()) (report string) {
	defer func() {
		why := recover()
		text, ok := why.(complaint)
		if why != nil && !ok {
			panic(why)
		}
		report = strings.Join(append([]string{string(text)}, notes...), "\n")
	}()
	scene()
	return ""
}

// Note says something that does not break the game.
func Note(text string) { notes = append(notes, text) }

// End ends the scene with no complaint.
func End() { panic(complaint("")) }

// Fail ends the scene. did is what the player did, and saw is what came of it,
// unless the game has ended or lost its terminal.
func Fail(did, saw string) {
	switch {
	case Ended && !opened && !NoTerminal:
		saw = "it ended without opening the terminal"
	case Ended && open:
		saw = "the game ended, and left the terminal unusable. Nothing called terminal.Close"
	case Ended && !NoTerminal && Status == 0:
		saw = "the game ended"
	case !Ended && opened && !open:
		saw += ". The terminal was closed while the game was still running: look for a missing `defer`"
	}
	panic(complaint(did + ", and " + saw + "."))
}

// Start starts the game with these arguments.
func Start(main func(), args ...string) {
	os.Args = append([]string{"blockfall"}, args...)
	flag.CommandLine.Init("blockfall", flag.ContinueOnError)
	refused := false
	flag.Usage = func() { refused = true }
	if NoTerminal || len(args) == 1 {
		keepLastWords()
	}
	go func() {
		if NoTerminal {
			defer forgivePanic()
		}
		main()
		Ended = true
	}()
	clock.Settle()
	if Within(Patience, func() bool { return opened }); refused && len(args) > 1 {
		panic(complaint("I started the game with " + strings.Join(args, " ") + ", and it does not take that."))
	}
}

// TypedSeed returns the default of -seed, if that is too small to have come by chance.
func TypedSeed() (seed uint64, typed bool) {
	f := flag.Lookup("seed")
	if f == nil {
		return 0, false
	}
	_, err := fmt.Sscan(f.DefValue, &seed)
	return seed, err == nil && seed < 100_000
}

// forgivePanic takes panic(err) as one way to say that there is no terminal.
func forgivePanic() {
	if why := recover(); strings.Contains(fmt.Sprint(why), refusalText) {
		Ended, Status = true, 2
	} else if why != nil {
		panic(why)
	}
}

// Key returns the event of a key, such as "Left" or "q".
func Key(name string) termbox.Event {
	if len(name) == 1 {
		return termbox.Event{Type: termbox.EventKey, Ch: rune(name[0])}
	}
	return termbox.Event{Type: termbox.EventKey, Key: map[string]termbox.Key{
		"Left": termbox.KeyArrowLeft, "Right": termbox.KeyArrowRight, "Down": termbox.KeyArrowDown, "Up": termbox.KeyArrowUp,
		"Space": termbox.KeySpace, "Enter": termbox.KeyEnter, "Ctrl-C": termbox.KeyCtrlC,
	}[name]}
}

// Press presses a key.
func Press(name string) {
	before = shown
	events <- Key(name)
	settle()
}

// Resize changes the size of the window, which wipes it.
func Resize(cols, rows int) {
	width, height, shown = cols, rows, picture{}
	events <- termbox.Event{Type: termbox.EventResize, Width: cols, Height: rows}
	settle()
}

func settle() {
	frames = 0
	select {
	case turn <- struct{}{}:
	default:
	}
	clock.Settle()
}

// Within lets time pass until done is true, or limit is over, and reports which.
func Within(limit time.Duration, done func() bool) bool {
	const mostSteps = 5000 // a ticker of a few nanoseconds must not keep us here
	for end, steps := clock.Elapsed()+limit, 0; !done(); steps++ {
		left := end - clock.Elapsed()
		if left <= 0 || Ended || steps > mostSteps {
			return false
		}
		if frames > mostFrames { // it has no timer, but looks at the time
			left = min(left, 10*time.Millisecond)
		}
		clock.Advance(left)
		settle()
	}
	return true
}

// Wait lets time pass.
func Wait(d time.Duration) { Within(d, func() bool { return false }) }

// Now returns the time since the start.
func Now() time.Duration { return clock.Elapsed() }

// Sees reports whether the screen shows what draw draws, now or within limit.
func Sees(limit time.Duration, draw func(Set)) bool {
	want := picture{}
	draw(want.set)
	return Within(limit, func() bool { return open && shown.shows(want) })
}

// LeftOf returns a Set that draws nothing from a column on.
func LeftOf(limit int, set Set) Set {
	return func(col, row int, ch rune, fg, bg termbox.Attribute) {
		if col < limit {
			set(col, row, ch, fg, bg)
		}
	}
}

// Blank reports whether the screen is empty, and stays so for a moment.
func Blank() bool { return !Within(Moment, func() bool { return open && len(shown) > 0 }) }

// Changed reports whether the screen has changed since the last key.
func Changed() bool { return !maps.Equal(shown, before) }

// Remember returns a function that reports whether the screen is still as it is now.
func Remember() (same func() bool) {
	then := shown
	return func() bool { return maps.Equal(shown, then) }
}

// NextChange waits for the screen to change, and returns how long that took.
func NextChange(limit time.Duration) (took time.Duration, changed bool) {
	start, same := Now(), Remember()
	changed = Within(limit, func() bool { return !same() })
	return Now() - start, changed
}

// Quitting is closed by Quits, for what a scene holds up until then.
var Quitting = make(chan struct{})

var quitting = sync.OnceFunc(func() { close(Quitting) })

// Quits presses a key, unless the game has ended, and reports whether it ends.
func Quits(key string) bool {
	if quitting(); !Ended {
		Press(key)
	}
	return Within(Patience, func() bool { return Ended })
}

// Quit presses a key that must end the game well.
func Quit(key string) {
	switch did := "I pressed " + key; {
	case !Quits(key):
		Fail(did, "the game did not quit")
	case open || Status != 0:
		Fail(did, fmt.Sprint("the game ended with status ", Status, ", which means a failure"))
	}
}

// LastWords returns what the game printed when it no longer had a terminal.
func LastWords() string {
	if lastWords == nil {
		return "?" // there was nowhere to keep them
	}
	text, _ := os.ReadFile(lastWords.Name())
	return strings.TrimSpace(string(text))
}

func keepLastWords() {
	lastWords, _ = os.CreateTemp("", "") // what is written to a nil file is lost
	os.Stdout, os.Stderr = lastWords, lastWords
	log.SetOutput(lastWords)
}
