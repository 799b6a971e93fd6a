package steps_test

// This file has no tests. It runs a program in a window, and reads the game
// off its screen.

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

const (
	left  = termtest.Left
	right = termtest.Right
	down  = termtest.Down
	drop  = " ." // with no other key between two drops, final takes them for a held key
)

// seed deals these pieces, in this order. Recordings and lessons rely on it.
const seed, pieces = "6", "JITJZTJZ"

// A window is a running program. Its methods fail the test on an error.
type window struct {
	*termtest.Term
	t *testing.T
}

// arguments returns the flags that make p play the classic game with seed.
func arguments(t *testing.T, p program) []string {
	switch p {
	case 1:
		return nil
	case final:
		return []string{"-seed", seed, "-rules", "classic", "-scores", filepath.Join(t.TempDir(), "scores.json")}
	}
	return []string{"-seed", seed}
}

// launch starts p in a window. Any opts.Args follow the usual ones.
func (v version) launch(t *testing.T, p program, opts termtest.Options) window {
	t.Helper()
	needTerminal(t)
	opts.Args = append(arguments(t, p), opts.Args...)
	opts.Env = append(opts.Env, "GORACE=atexit_sleep_ms=0") // with -race, it would sleep at the end
	term, err := termtest.Start(v.path(t, p), opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	return window{term, t}
}

// play starts p, and waits until it shows the well.
func (v version) play(t *testing.T, p program, opts termtest.Options) window {
	t.Helper()
	w := v.launch(t, p, opts)
	if p == final {
		w.see("q quits")
		w.send(termtest.Enter)
	}
	w.seeWell()
	return w
}

func (w window) send(keys string) {
	w.t.Helper()
	if err := w.Send(keys); err != nil {
		w.t.Fatal(err)
	}
}

func (w window) resize(width, height int) {
	w.t.Helper()
	if err := w.Resize(width, height); err != nil {
		w.t.Fatal(err)
	}
}

func (w window) see(text string) termtest.Screen {
	w.t.Helper()
	screen, err := w.WaitForText(text)
	if err != nil {
		w.t.Fatal(err)
	}
	return screen
}

// seeOutput waits until the program has written text, on the screen now or not.
func (w window) seeOutput(text string) {
	w.t.Helper()
	if _, err := w.WaitFor(func(termtest.Screen) bool { return bytes.Contains(w.Output(), []byte(text)) }); err != nil {
		w.t.Fatalf("waiting for the output %q: %v", text, err)
	}
}

// until waits for the screen to show a well for which ok is true.
func (w window) until(what string, ok func(view) bool) view {
	w.t.Helper()
	screen, err := w.WaitFor(func(s termtest.Screen) bool {
		v := viewOf(s)
		return v.well != nil && ok(v)
	})
	if err != nil {
		w.t.Fatalf("waiting for %s: %v", what, err)
	}
	return viewOf(screen)
}

func (w window) seeWell() view {
	w.t.Helper()
	return w.until("the well", func(view) bool { return true })
}

// seeRows waits until the well has these rows, at any height.
func (w window) seeRows(rows ...string) {
	w.t.Helper()
	want := strings.Join(rows, "\n")
	w.until("the rows\n"+want+"\n", func(v view) bool {
		return strings.Contains(strings.Join(v.well, "\n"), want)
	})
}

// exits checks that the program ends with a status.
func (w window) exits(want int) {
	w.t.Helper()
	status, err := w.Wait()
	if err != nil {
		w.t.Fatal(err)
	}
	if _, race, found := bytes.Cut(w.Output(), []byte("DATA RACE")); found {
		w.t.Fatalf("data race:%.3000s", race)
	}
	if status != want {
		w.t.Errorf("exit status %d, want %d, with the screen:\n%s", status, want, w.Screen())
	}
}

// ends checks that the program ends with a status, and restores the terminal.
func (w window) ends(want int) {
	w.t.Helper()
	w.exits(want)
	if err := w.Restored(); err != nil {
		w.t.Error(err)
	}
}

// A view is the game as a player sees it. A block is the letter of its colour.
type view struct {
	well []string // 20 rows of 10 cells, or nil if there is no whole well
	next byte     // the block to the right of the well, or 0
}

var kinds = map[termtest.Color]byte{6: 'I', 4: 'J', 208: 'L', 3: 'O', 2: 'S', 5: 'T', 1: 'Z'}

func viewOf(s termtest.Screen) view {
	const width, height = 10, 20
	floor := strings.Repeat("##", width+2)
	lines := s.Lines()
	bottom := len(lines) - 1
	for bottom >= height && !strings.Contains(lines[bottom], floor) {
		bottom--
	}
	if bottom < height {
		return view{}
	}
	wall := strings.Index(lines[bottom], floor)

	var v view
	for _, row := range s[bottom-height : bottom] {
		cells := make([]byte, width)
		for x := range cells {
			cell := row[wall+2*(x+1)+1]
			cells[x] = byte(cell.Ch)
			if cell.Ch == ']' {
				cells[x] = kinds[cell.Fg]
			}
		}
		v.well = append(v.well, string(cells))
		for _, cell := range row[wall+len(floor):] {
			if cell.Ch == ']' {
				v.next = kinds[cell.Fg]
			}
		}
	}
	return v
}

// top returns the highest row that has a block.
func (v view) top() int {
	return slices.IndexFunc(v.well, func(row string) bool { return row != ".........." })
}
