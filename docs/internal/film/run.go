package film

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/standin/camera"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/steps/terminal"
	"example.com/blockfall/steps/terminal/termtest"
	"github.com/nsf/termbox-go"
)

// Camera is the package whose Film a program must call with its main, in place
// of running that. The program must be built with hooks and the stand-in.
const Camera = source.Module + "/" + standin.Folder + "/camera"

// A Frame is the screen at one moment of an animation.
type Frame struct {
	at    time.Duration
	cells termtest.Screen
}

// String returns the lines of the frame, without blanks after them.
func (f Frame) String() string {
	var text strings.Builder
	for _, row := range f.cells {
		var line []rune
		for x := 0; x < len(row); x += max(terminal.Width(string(row[x].Ch)), 1) { // a wide letter hides the next cell
			line = append(line, row[x].Ch)
		}
		text.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
	if all := strings.TrimRight(text.String(), "\n"); all != "" {
		return all + "\n"
	}
	return ""
}

// Run plays a script on a program that has the Camera, in the folder dir and
// with env, and returns each different screen in turn: one at least.
func Run(program toolchain.Program, dir string, env []string, s Script) ([]Frame, error) {
	take, err := shoot(program, dir, env, s.Script)
	if err != nil {
		return nil, err
	}
	if take.Status != 0 {
		return nil, fmt.Errorf("the program ended with status %d:\n%s", take.Status, take.Words)
	}
	if take.Ended {
		take.Frames[len(take.Frames)-1].Cells = printed(take.Words, s.Width)
	}
	var frames []Frame
	for _, shot := range take.Frames {
		f := Frame{shot.At, s.screen(shot.Cells)}
		if n := len(frames); n > 0 && frames[n-1].at == f.at {
			frames = frames[:n-1] // it lasted no time
		}
		if n := len(frames); n == 0 || !slices.EqualFunc(frames[n-1].cells, f.cells, slices.Equal) {
			frames = append(frames, f)
		}
	}
	return frames, nil
}

// shoot runs the program, and returns its take with all that it has printed.
func shoot(program toolchain.Program, dir string, env []string, script camera.Script) (take camera.Take, err error) {
	home, err := os.MkdirTemp("", "blockfall-home") // no high scores to read or spoil
	if err != nil {
		return take, err
	}
	defer os.RemoveAll(home)
	file := filepath.Join(home, "take")
	if err := camera.Write(file, script); err != nil {
		return take, err
	}
	env = append([]string{camera.FileVariable + "=" + file, "TZ=UTC", "NO_COLOR=", "BLOCKFALL_TOUCH="}, env...)
	for _, name := range strings.Fields("HOME XDG_CONFIG_HOME AppData TMPDIR TMP") {
		env = append(env, name+"="+home)
	}

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	out, err := toolchain.Command{Dir: dir, Env: env, Args: []string{string(program.(toolchain.Executable))}}.Run(ctx)
	if err != nil {
		return take, fmt.Errorf("the program failed: %w\n%.2000s", err, out)
	}
	err = camera.Read(file, &take)
	take.Words = out + take.Words
	return take, err
}

// printed returns the cells of a window in which text has been printed.
func printed(text string, width int) (cells []termbox.Cell) {
	for line := range strings.Lines(text) {
		columns := terminal.Columns(strings.TrimRight(line, "\r\n"))
		for _, ch := range columns {
			cells = append(cells, termbox.Cell{Ch: ch})
		}
		if len(columns) == 0 || len(columns)%width != 0 {
			cells = append(cells, make([]termbox.Cell, width-len(columns)%width)...)
		}
	}
	return cells
}

// screen returns the rows that the script keeps, as a terminal of 256 colours shows them.
func (s Script) screen(cells []termbox.Cell) (screen termtest.Screen) {
	const colorBits = termbox.AttrBold - 1
	for y := s.top; y <= s.bottom && y < s.Height; y++ {
		row := make([]termtest.Cell, s.Width)
		for x := range row {
			var c termbox.Cell
			if i := y*s.Width + x; i < len(cells) {
				c = cells[i]
			}
			row[x] = termtest.Cell{
				Ch:      max(c.Ch, ' '),
				Fg:      termtest.Color(c.Fg&colorBits) - 1,
				Bg:      termtest.Color(c.Bg&colorBits) - 1,
				Bold:    c.Fg&termbox.AttrBold != 0,
				Reverse: (c.Fg|c.Bg)&termbox.AttrReverse != 0,
			}
		}
		screen = append(screen, row)
	}
	return screen
}
