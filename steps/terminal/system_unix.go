//go:build unix

package terminal

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"
)

// Commands to the terminal that termbox has no function for.
const (
	markPastes   = "\x1b[?2004h"
	unmarkPastes = "\x1b[?2004l"
	saveTitle    = "\x1b[22;0t"
	// A terminal that cannot save titles shows its usual one for an empty one.
	restoreTitle = "\x1b]0;\a\x1b[23;0t"
	whoAreYou    = "\x1b[c" // every terminal answers this
	// Plain colours, a visible cursor, the usual keypad, the shell's screen.
	leaveScreen = "\x1b[m\x1b[?25h\x1b[?1l\x1b>\x1b[?1049l"
)

var (
	tty     *os.File      // the terminal, even when input or output is redirected
	typing  *unix.Termios // the terminal's settings before Open
	title   string        // what SetTitle set, if anything
	keys    *reader       // nil while the shell has the terminal
	signals signalChannels
)

// start is this system's part of Open.
func start(q *queue) error {
	if term := os.Getenv("TERM"); term == "" || term == "unknown" || strings.HasPrefix(term, "dumb") {
		return fmt.Errorf("this window cannot show the game (TERM is %q): run it in a terminal, or set TERM=xterm if this is one", term)
	}
	var err error
	if tty, err = os.OpenFile("/dev/tty", os.O_RDWR, 0); err != nil {
		return errors.New("there is no terminal here: run this in a terminal window")
	}
	control(tty, func(fd int) { typing, _ = unix.IoctlGetTermios(fd, getTermios) })
	discardInput()

	signals = catchSignals()
	if err := enter(q); err != nil {
		stop()
		return fmt.Errorf("this terminal cannot be used (%w): try another terminal window", err)
	}
	allowDiscards(true)
	go readSignals(q, signals, tty)
	return nil
}

// stop is this system's part of Close.
func stop() {
	leave()
	if allowDiscards(false) { // what leave wrote may have been thrown away
		discardOutput()
		restoreScreen()
	}
	title = ""
	signals.release()
	tty.Close()
}

// enter starts termbox, which switches the terminal to a screen of its own
// and has it send each key at once, without showing it.
func enter(q *queue) (err error) {
	if err := initAsXterm(); err != nil {
		return err
	}
	// SIGIO is how termbox learns of keys. We read them: see reader.
	signal.Ignore(unix.SIGIO)
	if hasOrange(os.Getenv("TERM"), os.Getenv("COLORTERM")) {
		termbox.SetOutputMode(termbox.Output256)
	}
	tty.WriteString(markPastes)
	if title != "" {
		tty.WriteString(saveTitle)
		setTitle(title)
	}
	if releasesWanted.Load() {
		reportReleases()
	}
	keys, err = startReader(q, tty)
	return err
}

// leave undoes enter.
func leave() {
	if !termbox.IsInit {
		return
	}
	undoExtras()
	if keys != nil {
		keys.catchUp()
		keys.stop()
		keys = nil
	}
	termbox.Close()
}

func reportReleases() { tty.WriteString(startReleases) }

// undoExtras turns off what we asked of the terminal, and termbox did not.
func undoExtras() {
	tty.WriteString(unmarkPastes)
	if releasesWanted.Load() {
		tty.WriteString(stopReleases)
	}
	if title != "" {
		tty.WriteString(restoreTitle)
	}
}

// initAsXterm makes termbox use its built-in description of xterm, whose
// commands today's terminals all understand. Left alone it looks TERM up in
// the system's database, where it misses some entries and misreads others.
func initAsXterm() error {
	defer setEnv("TERM", "xterm")()
	defer setEnv("TERMINFO", os.DevNull)()
	return termbox.Init()
}

// setEnv sets an environment variable and returns a function that undoes it.
func setEnv(name, value string) (undo func()) {
	old, had := os.LookupEnv(name)
	os.Setenv(name, value)
	if had {
		return func() { os.Setenv(name, old) }
	}
	return func() { os.Unsetenv(name) }
}

// hasOrange reports whether the terminal says that it has 256 colours or more.
func hasOrange(term, colorTerm string) bool {
	names := []string{"256color", "direct", "alacritty", "foot", "ghostty", "kitty", "wezterm"}
	return colorTerm == "truecolor" || colorTerm == "24bit" ||
		slices.ContainsFunc(names, func(name string) bool { return strings.Contains(term, name) })
}

func setTitle(text string) {
	if title == "" {
		tty.WriteString(saveTitle)
	}
	title = text
	if title == "" {
		tty.WriteString(restoreTitle)
	} else {
		tty.WriteString("\x1b]0;" + title + "\a")
	}
}

func bell() { tty.WriteString("\a") }

// The watchdog uses these two in place of termbox.Close, which would share
// termbox's variables with a program that is still drawing.

func restoreTyping() {
	control(tty, func(fd int) { unix.IoctlSetTermios(fd, setTermios, typing) })
}

func restoreScreen() {
	undoExtras()
	tty.WriteString(leaveScreen)
}

// control calls f with the number by which the system knows file, unless file
// is closed. Unlike file.Fd, it lets Close interrupt a Read.
func control(file *os.File, f func(fd int)) {
	if conn, err := file.SyscallConn(); err == nil {
		conn.Control(func(fd uintptr) { f(int(fd)) })
	}
}
