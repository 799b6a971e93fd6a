//go:build unix

package tty

import (
	"os"
	"unicode/utf8"

	"golang.org/x/sys/unix"
)

// IsTerminal reports whether f is a terminal that understands escape sequences.
func IsTerminal(f *os.File) bool {
	_, err := unix.IoctlGetWinsize(int(f.Fd()), unix.TIOCGWINSZ)
	return err == nil && os.Getenv("TERM") != "dumb"
}

// A Terminal is the user's terminal, if there is one, and its settings at one moment.
type Terminal struct {
	file      *os.File
	saved     *unix.Termios
	listening bool
}

// Save notes the terminal's settings. The caller must call Restore.
func Save() *Terminal {
	t := &Terminal{}
	if t.file, _ = os.OpenFile("/dev/tty", os.O_RDWR, 0); t.file != nil {
		t.saved, _ = unix.IoctlGetTermios(int(t.file.Fd()), getTermios)
	}
	return t
}

// Changed reports whether the settings are not the saved ones, as while a game runs.
func (t *Terminal) Changed() bool {
	now, err := unix.IoctlGetTermios(int(t.file.Fd()), getTermios)
	return t.saved != nil && err == nil && (now.Lflag^t.saved.Lflag)&^unix.PENDIN != 0
}

// Restore puts back the settings. If a game left them changed, it has crashed,
// and the screen is put back too.
func (t *Terminal) Restore() {
	defer t.file.Close()
	if t.Changed() && t.inForeground() {
		if unix.IoctlSetTermios(int(t.file.Fd()), setTermiosAndFlush, t.saved); !t.listening {
			t.file.WriteString(leaveScreen)
		}
	}
}

func (t *Terminal) inForeground() bool {
	owner, _ := unix.IoctlGetInt(int(t.file.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return owner == group
}

// Listen makes keys arrive at once, and unseen.
func (t *Terminal) Listen() {
	if t.listening = t.saved != nil; t.listening && !t.Changed() && t.inForeground() {
		keys := *t.saved
		keys.Lflag &^= unix.ICANON | unix.ECHO
		// Ctrl-S is meant for the editor, and here it would freeze the window.
		keys.Iflag &^= unix.IXON
		keys.Cc[unix.VMIN], keys.Cc[unix.VTIME] = 0, 0 // a read does not wait
		unix.IoctlSetTermios(int(t.file.Fd()), setTermiosAndFlush, &keys)
	}
}

// Key returns a character that has been typed since Listen, or else 0.
func (t *Terminal) Key() rune {
	if !t.listening || !t.inForeground() {
		return 0
	}
	t.Listen() // after Ctrl-Z, the shell has put its own settings back
	typed := make([]byte, 64)
	n, _ := unix.Read(int(t.file.Fd()), typed)
	if ch, size := utf8.DecodeRune(typed[:max(n, 0)]); size == n && n > 0 {
		return ch
	}
	return 0 // nothing, or an arrow, or a paste
}
