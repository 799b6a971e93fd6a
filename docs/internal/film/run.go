package film

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/steps/terminal/termtest"
)

//go:embed virtual/virtual.go
var virtual string

// Rig returns a program's files as they must be built for Run.
func Rig(files source.Files) source.Files {
	return standin.Rig(files, nil, standin.Clock, standin.Package{
		Name: "virtual", Files: source.Files{"virtual.go": virtual}, Replaces: map[string]string{source.Module + "/steps/terminal": "Open"},
	})
}

// Supported says whether this system has the pseudo-terminals that Run needs.
const Supported = termtest.Supported

// keyTime is how long a key takes in an animation. For the program it takes no time.
const keyTime = 250 * time.Millisecond

// A Frame is the screen at one moment of an animation.
type Frame struct {
	at    time.Duration
	cells termtest.Screen
}

// String returns the lines of the frame, without blanks after them.
func (f Frame) String() string {
	if text := f.cells.String(); text != "" {
		return text + "\n"
	}
	return ""
}

// A take is one run of a program.
type take struct {
	Script
	term    *termtest.Term
	answers int           // how many package virtual has given
	now     time.Duration // by the program's clock
	extra   time.Duration // how far the animation's clock is ahead of that
	ended   bool
	frames  []Frame
}

// Run plays a script on a program that was built from Rig, in the folder dir
// and with env, and returns each different screen in turn: one at least.
func Run(exe toolchain.Program, dir string, env []string, s Script) ([]Frame, error) {
	home, err := os.MkdirTemp("", "blockfall-home") // no high scores to read or spoil
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(home)
	term, err := termtest.Start(string(exe.(toolchain.Executable)), termtest.Options{
		Args: s.Args, Dir: dir, Width: s.width, Height: s.height, Timeout: time.Minute,
		Env: append([]string{"HOME=" + home, "XDG_CONFIG_HOME=" + home, "TZ=UTC"}, env...),
	})
	if err != nil {
		return nil, err
	}
	defer term.Close()

	t := &take{Script: s, term: term}
	if _, err = t.answer(); err == nil {
		err = t.play(move{})
	}
	for _, m := range s.moves {
		if err == nil {
			err = t.play(m)
		}
	}
	return t.frames, err
}

// play makes a move, and lets the program run until it has nothing left to do.
func (t *take) play(m move) error {
	if m.record {
		t.frames, t.extra = []Frame{{cells: t.frames[len(t.frames)-1].cells}}, -t.now
	}
	if m.key != "" {
		t.extra += keyTime
	}
	end, stuck := t.now+m.wait, 0
	for key := m.key; !t.ended; key = "" {
		// One write, or the request could be echoed after a key that quits.
		if err := t.term.Send(fmt.Sprintf("%s{%d}", key, (end - t.now).Microseconds())); err != nil {
			return err
		}
		before := t.now
		if fired, err := t.answer(); err != nil || !fired {
			return err
		}
		if stuck++; t.now > before {
			stuck = 0
		} else if stuck > 100 {
			return errors.New("the program's timers keep firing while no time passes")
		}
	}
	return nil
}

// answer waits until the program is idle or has ended, and keeps its screen.
func (t *take) answer() (fired bool, err error) {
	t.answers++
	title := fmt.Appendf(nil, "\x1b]2;virtual %d ", t.answers)
	var micros int64
	_, err = t.term.WaitFor(func(termtest.Screen) bool {
		_, rest, _ := bytes.Cut(t.term.Output(), title)
		fields, _, whole := strings.Cut(string(rest), "\a")
		n, _ := fmt.Sscan(fields, &micros, &fired)
		return whole && n == 2
	})
	if err == nil {
		t.now = time.Duration(micros) * time.Microsecond
	} else if status, err := t.term.Wait(); err != nil {
		return false, err
	} else if status != 0 {
		return false, fmt.Errorf("the program ended with status %d:\n%s", status, t.term.Screen())
	} else {
		t.ended = true
	}

	f := Frame{t.now + t.extra, t.term.Screen()[t.top:min(t.bottom+1, t.height)]}
	if n := len(t.frames); n > 0 && t.frames[n-1].at == f.at {
		t.frames = t.frames[:n-1] // it lasted no time
	}
	if n := len(t.frames); n == 0 || !slices.EqualFunc(t.frames[n-1].cells, f.cells, slices.Equal) {
		t.frames = append(t.frames, f)
	}
	return fired, nil
}
