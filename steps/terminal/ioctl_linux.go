package terminal

import "golang.org/x/sys/unix"

// Linux's names for the requests that read and change a terminal's settings.
const (
	getTermios = unix.TCGETS
	setTermios = unix.TCSETS
)

// discardInput throws away what has been typed and not read yet.
func discardInput() {
	control(tty, func(fd int) { unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCIFLUSH) })
}

// discardOutput throws away what the terminal has not read yet.
func discardOutput() {
	control(tty, func(fd int) {
		unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCOFLUSH)
		// Stopping and starting the output wakes a write that waits for room.
		unix.IoctlSetInt(fd, unix.TCXONC, unix.TCOOFF)
		unix.IoctlSetInt(fd, unix.TCXONC, unix.TCOON)
	})
}
