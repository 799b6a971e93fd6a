// Package termtest runs a program in a pseudo-terminal, types keys into it,
// and reads its screen. Tests use it, and so do the tools that make the
// pictures and measure speed.
//
//	term, err := termtest.Start(program, termtest.Options{Args: []string{"-seed", "7"}})
//	...
//	defer term.Close()
//	screen, err := term.WaitForText("NEXT")
//	err = term.Send(termtest.Left + "q")
//	status, err := term.Wait()
//	err = term.Restored()
package termtest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/creack/pty"
	"github.com/hinshun/vt10x"
)

// What a terminal sends for the keys that are not characters.
const (
	Up    = "\x1bOA"
	Down  = "\x1bOB"
	Right = "\x1bOC"
	Left  = "\x1bOD"
	Enter = "\r"
	CtrlC = "\x03"
	CtrlZ = "\x1a"
)

// Build compiles the main package in the folder dir into the file program.
// The flags, such as -race, go to "go build".
func Build(dir, program string, flags ...string) error {
	program, err := filepath.Abs(program)
	if err != nil {
		return err
	}
	cmd := exec.Command("go", slices.Concat([]string{"build", "-buildvcs=false", "-o", program}, flags)...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", dir, err, out)
	}
	return nil
}

// Options say how to start a program. The zero value is ready to use.
type Options struct {
	Args []string
	Dir  string // the working folder

	// Env holds NAME=value pairs, which win over this process's environment
	// and over the defaults: TERM=xterm-256color, no COLORTERM, no NO_COLOR.
	Env []string

	// The window is 80 by 24 unless these are set. Below zero means zero.
	Width, Height int

	// Timeout limits each wait. The default is 30 seconds.
	Timeout time.Duration

	// OnOutput, if set, is called with each piece of output as soon as it is
	// read, before the screen shows it. It must not keep the slice.
	OnOutput func([]byte)
}

// A Term is a running program and its terminal.
type Term struct {
	cmd      *exec.Cmd
	window   *os.File // our end of the pseudo-terminal
	settings string   // the terminal's settings before the program ran
	timeout  time.Duration

	exited  chan struct{} // closed when the program has ended
	drained chan struct{} // closed when there is no more output

	mu      sync.Mutex
	vt      vt10x.Terminal
	output  []byte
	changed chan struct{} // closed and replaced after each piece of output
	stalled chan struct{} // nil unless stalled; closed to go on reading
}

// Start runs program in a new pseudo-terminal. Call Close when you are done.
// Where Supported is false, the error is errors.ErrUnsupported.
func Start(program string, opts Options) (*Term, error) {
	width, height := max(cmp.Or(opts.Width, 80), 0), max(cmp.Or(opts.Height, 24), 0)
	t := &Term{
		cmd:     exec.Command(program, opts.Args...),
		timeout: cmp.Or(opts.Timeout, 30*time.Second),
		exited:  make(chan struct{}),
		drained: make(chan struct{}),
		changed: make(chan struct{}),
		vt:      vt10x.New(vt10x.WithSize(max(width, 1), max(height, 1))),
	}
	t.cmd.Dir = opts.Dir
	t.cmd.Env = slices.Concat(environ(t.cmd), opts.Env)
	if err := t.start(windowSize(width, height)); err != nil {
		return nil, fmt.Errorf("starting %s in a pseudo-terminal: %w", program, err)
	}
	go t.read(opts.OnOutput)
	go func() {
		t.cmd.Wait() // its result is in ProcessState
		close(t.exited)
	}()
	return t, nil
}

func environ(cmd *exec.Cmd) []string {
	env := slices.DeleteFunc(cmd.Environ(), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return name == "COLORTERM" || name == "NO_COLOR"
	})
	return append(env, "TERM=xterm-256color")
}

func windowSize(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}

// read passes the program's output to the screen.
func (t *Term) read(onOutput func([]byte)) {
	defer close(t.drained)
	buf := make([]byte, 32<<10)
	shown := 0
	for {
		n, err := t.window.Read(buf)
		if err != nil {
			return
		}
		if onOutput != nil {
			onOutput(buf[:n])
		}
		t.mu.Lock()
		t.output = append(t.output, buf[:n]...)
		end := wholeRunes(t.output)
		t.vt.Write(t.output[shown:end])
		shown = end
		close(t.changed)
		t.changed = make(chan struct{})
		stalled := t.stalled
		t.mu.Unlock()
		if stalled != nil {
			<-stalled
		}
	}
}

// wholeRunes returns the length of text without a last, unfinished character.
func wholeRunes(text []byte) int {
	for i := len(text) - 1; i >= max(len(text)-utf8.UTFMax, 0); i-- {
		if utf8.RuneStart(text[i]) && !utf8.FullRune(text[i:]) {
			return i
		}
	}
	return len(text)
}

// Send types keys.
func (t *Term) Send(keys string) error {
	t.window.SetWriteDeadline(time.Now().Add(t.timeout))
	_, err := t.window.WriteString(keys)
	return err
}

// Resize changes the size of the window.
func (t *Term) Resize(width, height int) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.vt.Resize(max(width, 1), max(height, 1))
	return pty.Setsize(t.window, windowSize(width, height))
}

// Process returns the program's process, for its Pid and to Signal it.
func (t *Term) Process() *os.Process { return t.cmd.Process }

// Stall makes the terminal stop reading output, after one more piece, or
// start again. A program that goes on writing soon has to wait.
func (t *Term) Stall(stall bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if stall && t.stalled == nil {
		t.stalled = make(chan struct{})
	} else if !stall && t.stalled != nil {
		close(t.stalled)
		t.stalled = nil
	}
}

// HangUp closes the window, and leaves the program to notice.
func (t *Term) HangUp() {
	t.window.Close()
	t.Stall(false)
}

// Close kills the program if it is still running, and closes the window.
func (t *Term) Close() {
	select {
	case <-t.exited:
	default:
		killGroup(t.cmd.Process)
	}
	t.HangUp()
	<-t.exited
}

// Output returns every byte that the program has written so far.
func (t *Term) Output() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	return bytes.Clone(t.output)
}

// Wait waits for the program to end, and returns its exit status, or -1 if a
// signal killed it. It then reads the rest of the output, even if stalled.
func (t *Term) Wait() (int, error) {
	deadline := time.After(t.timeout)
	select {
	case <-t.exited:
	case <-deadline:
		return 0, fmt.Errorf("the program is still running after %v, and shows:\n%s", t.timeout, t.Screen())
	}
	t.Stall(false)
	select {
	case <-t.drained:
		return t.cmd.ProcessState.ExitCode(), nil
	case <-deadline:
		return 0, errors.New("the program has ended, but left a process that holds the terminal")
	}
}

// Restored returns nil if the terminal is as it was before the program ran,
// and otherwise an error that says what differs.
func (t *Term) Restored() error {
	now, err := settings(t.window)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.vt.Lock()
	defer t.vt.Unlock()
	mode, pen := t.vt.Mode(), t.vt.Cursor().Attr
	last := func(command string) int { return bytes.LastIndex(t.output, []byte(command)) }
	var faults []string
	for fault, found := range map[string]bool{
		"its settings differ":        now != t.settings,
		"it shows the second screen": mode&vt10x.ModeAltScreen != 0,
		"the cursor is hidden":       mode&vt10x.ModeHide != 0,
		"the keypad's mode differs":  mode&(vt10x.ModeAppCursor|vt10x.ModeAppKeypad) != 0,
		"a colour or style is on":    pen != vt10x.Glyph{FG: vt10x.DefaultFG, BG: vt10x.DefaultBG},
		"pastes are marked":          last("\x1b[?2004h") > last("\x1b[?2004l"),
		"releases are reported":      last("\x1b[>31u") > last("\x1b[<u"),
		"the focus is reported":      last("\x1b[?1004h") > last("\x1b[?1004l"),
		"the title is not put back":  last("\x1b]0;") > last("\x1b[23;0t"),
	} {
		if found {
			faults = append(faults, fault)
		}
	}
	if len(faults) > 0 {
		slices.Sort(faults)
		return fmt.Errorf("the terminal is not restored: %s", strings.Join(faults, "; "))
	}
	return nil
}
