//go:build unix

package terminal

import (
	"os"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"
)

// readKeys posts the keys that arrive from tty. It does the job of
// termbox.PollEvent, which on Unix stops for good at one byte that is not
// UTF-8, takes unknown sequences for letters, and never sees a window close.
func readKeys(q *queue, tty *os.File) {
	reads := make(chan string)
	go func() {
		defer close(reads)
		buf := make([]byte, 4096)
		for {
			n, err := tty.Read(buf)
			if err != nil {
				return
			}
			reads <- string(buf[:n])
		}
	}()

	d := decoder{emit: func(ev termbox.Event) { q.post(ev) }}
	for {
		select {
		case text, ok := <-reads:
			if !ok { // the window has closed
				q.post(ctrlC)
				return
			}
			for _, b := range []byte(text) {
				d.feed(b)
			}
		case <-d.timeout():
			d.giveUp()
		}
	}
}

// readSignals posts an event for each signal from the system.
func readSignals(q *queue, signals <-chan os.Signal, tty *os.File) {
	for {
		select {
		case sig := <-signals:
			switch sig {
			case unix.SIGWINCH:
				q.post(windowSize(tty))
			case unix.SIGTSTP:
				q.post(ctrlZ)
			default:
				q.post(ctrlC)
			}
		case <-q.closed:
			return
		}
	}
}

func windowSize(tty *os.File) termbox.Event {
	ev := resize(0, 0)
	control(tty, func(fd int) {
		if size, err := unix.IoctlGetWinsize(fd, unix.TIOCGWINSZ); err == nil {
			ev = resize(int(size.Col), int(size.Row))
		}
	})
	return ev
}
