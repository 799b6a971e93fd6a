//go:build unix

package tty

import (
	"os"

	"golang.org/x/sys/unix"
)

// IsTerminal reports whether f is a terminal that understands escape sequences.
func IsTerminal(f *os.File) bool {
	_, err := unix.IoctlGetWinsize(int(f.Fd()), unix.TIOCGWINSZ)
	return err == nil && os.Getenv("TERM") != "dumb"
}

// SaveTerminal notes the terminal's settings. If they differ when restore is
// called, a game has crashed: restore then puts back them and the screen.
func SaveTerminal() (restore func()) {
	tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil {
		return func() {}
	}
	fd := int(tty.Fd())
	before, err := unix.IoctlGetTermios(fd, getTermios)
	return func() {
		defer tty.Close()
		now, errNow := unix.IoctlGetTermios(fd, getTermios)
		if err == nil && errNow == nil && (now.Lflag^before.Lflag)&^unix.PENDIN != 0 {
			unix.IoctlSetTermios(fd, setTermiosAndFlush, before)
			tty.WriteString(leaveScreen)
		}
	}
}
