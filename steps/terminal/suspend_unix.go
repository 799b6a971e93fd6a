//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"time"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"
)

// suspend does what Ctrl-Z does to other programs: it gives the terminal back
// to the shell and stops, until the shell's fg command.
func suspend(q *queue) error {
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); session == group {
		return nil // no shell started us, so none could wake us
	}
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)

	leave()
	for {
		unix.Kill(0, unix.SIGSTOP) // 0 is the whole group, which includes "go run"
		<-continued
		if inForeground(group) {
			break
		}
		// That was the shell's bg or kill. A game cannot run in the
		// background, so it stops again unless it is asked to quit.
		select {
		case <-q.quitting:
			return nil
		case <-time.After(patience / 4):
		}
		if inForeground(group) {
			break
		}
	}
	if err := enter(q); err != nil {
		return err
	}
	q.post(resize(termbox.Size()))
	return nil
}

// inForeground reports whether the terminal belongs to this process group.
func inForeground(group int) bool {
	owner := 0
	control(tty, func(fd int) { owner, _ = unix.IoctlGetInt(fd, unix.TIOCGPGRP) })
	return owner == group
}
