//go:build unix

package system

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// startTree starts cmd in a session of its own, where it has no terminal to
// disturb and can be ended along with its children.
func startTree(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() { cmd.Cancel() }, cmd.Start()
}

// heldElsewhere tries to lock f, and reports whether another process was first.
func heldElsewhere(f *os.File) bool {
	err := unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	return err == unix.EWOULDBLOCK || err == unix.EINTR
}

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
