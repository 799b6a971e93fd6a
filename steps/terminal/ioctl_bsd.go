//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package terminal

import "golang.org/x/sys/unix"

// The names on macOS and BSD for the requests that read and change a
// terminal's settings.
const (
	getTermios = unix.TIOCGETA
	setTermios = unix.TIOCSETA
)

// discardInput throws away what has been typed and not read yet.
func discardInput() {
	control(tty, func(fd int) { unix.IoctlSetPointerInt(fd, unix.TIOCFLUSH, unix.TCIFLUSH) })
}

// discardOutput throws away what the terminal has not read yet.
func discardOutput() {
	control(tty, func(fd int) { unix.IoctlSetPointerInt(fd, unix.TIOCFLUSH, unix.TCOFLUSH) })
}
