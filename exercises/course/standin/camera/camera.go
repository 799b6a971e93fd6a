// Package camera plays a script on a program, and keeps each frame. It is built
// into the program for docs/internal/film, which is its other half.
package camera

import (
	"encoding/gob"
	"errors"
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
	"github.com/nsf/termbox-go"
)

// FileVariable, in the environment, names a file that holds a Script. When the
// program has ended, the file holds a Take.
const FileVariable = "BLOCKFALL_CAMERA"

// A Script is what to do with a program.
type Script struct {
	Args          []string
	Width, Height int
	Moves         []Move
}

// A Move is a key, as player.Key names it, a wait, or the start of the recording.
type Move struct {
	Key    string
	Wait   time.Duration
	Record bool
}

// A Take is what a program has drawn.
type Take struct {
	Frames []Frame

	Ended  bool // the last frame is then empty
	Status int
	Words  string // what it printed with the terminal closed
}

// A Frame is the screen from one moment of an animation on.
type Frame struct {
	At    time.Duration
	Cells []termbox.Cell
}

// keyTime is how long a key takes in an animation. For the program it takes no time.
const keyTime = 250 * time.Millisecond

// Film plays the script on main, and ends the process.
func Film(main func()) {
	var script Script
	if err := Read(os.Getenv(FileVariable), &script); err != nil {
		log.Fatal(err)
	}
	var take Take
	scene := func(p *player.Player) { take = play(p, script) }
	finish := func(string, ...string) {
		if err := Write(os.Getenv(FileVariable), take); err != nil {
			panic(err)
		}
		os.Exit(0)
	}
	// Only a test can have synctest's clock.
	test := func(t *testing.T) { player.Play(t, scene, &player.Program{Main: main}, nil, finish) }
	everyTest := func(string, string) (bool, error) { return true, nil }
	testing.Main(everyTest, []testing.InternalTest{{Name: "Film", F: test}}, nil, nil)
}

func play(p *player.Player, script Script) (take Take) {
	time.Sleep(time.Until(time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC))) // a picture may show the date
	began := time.Now()                                                             // by the animation's clock
	shoot := func() bool {
		take.Frames = append(take.Frames, Frame{time.Since(began), slices.Clone(p.Screen().Cells)})
		return false
	}
	p.Resize(script.Width, script.Height)
	p.Start(script.Args...)
	shoot()
	for _, m := range script.Moves {
		if p.Ended {
			break
		}
		if m.Record {
			take.Frames, began = nil, time.Now()
		}
		if m.Key != "" {
			began = began.Add(-keyTime)
			p.Press(m.Key)
		}
		p.Within(m.Wait, shoot)
	}
	take.Ended, take.Status = p.Ended, p.Status
	take.Words, _ = p.LastWords()
	return take
}

// Write puts a Script or a Take in a file.
func Write(file string, value any) error {
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(f).Encode(value), f.Close())
}

// Read reads what Write has written.
func Read(file string, value any) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	return gob.NewDecoder(f).Decode(value)
}
