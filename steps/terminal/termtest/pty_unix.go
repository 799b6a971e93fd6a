//go:build unix

package termtest

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// Supported says whether this system has pseudo-terminals. Where it has none,
// a test that needs one should skip.
const Supported = true

// start opens a pseudo-terminal and runs t.cmd as the owner of it.
func (t *Term) start(size *pty.Winsize) error {
	window, tty, err := pty.Open()
	if err != nil {
		return err
	}
	defer window.Close()
	defer tty.Close()
	if err := pty.Setsize(tty, size); err != nil {
		return err
	}
	if t.settings, err = settings(tty); err != nil {
		return err
	}
	if t.window, err = nonBlocking(window); err != nil {
		return err
	}
	t.cmd.Stdin, t.cmd.Stdout, t.cmd.Stderr = tty, tty, tty
	t.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	// A program inherits a signal that we ignore, as under nohup, but not one that we catch.
	for _, sig := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(sig) {
			signal.Notify(make(chan os.Signal, 1), sig)
		}
	}
	if err := t.cmd.Start(); err != nil {
		t.window.Close()
		return err
	}
	return nil
}

// nonBlocking returns a copy of f on which Close and deadlines interrupt a
// Read or a Write. On the files that package pty opens, they do not.
func nonBlocking(f *os.File) (*os.File, error) {
	fd, err := unix.FcntlInt(f.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		unix.Close(fd)
		return nil, err
	}
	return os.NewFile(uintptr(fd), f.Name()), nil
}

// settings describes the settings of a terminal, such as whether it echoes.
func settings(f *os.File) (string, error) {
	s, err := unix.IoctlGetTermios(int(f.Fd()), getTermios)
	if err != nil {
		return "", fmt.Errorf("reading the terminal's settings: %w", err)
	}
	// macOS sets PENDIN by itself when a terminal goes back to whole lines.
	return fmt.Sprint(s.Iflag, s.Oflag, s.Cflag, s.Lflag&^unix.PENDIN, s.Cc), nil
}

// killGroup kills p and the processes that it started.
func killGroup(p *os.Process) { unix.Kill(-p.Pid, unix.SIGKILL) }
