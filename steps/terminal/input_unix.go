//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"time"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"
)

// readKeys posts the keys that arrive from tty. It does the job of
// termbox.PollEvent, which on Unix stops for good at one byte that is not
// UTF-8, takes unknown sequences for letters, and never sees a window close.
func readKeys(q *queue, tty *os.File) {
	d := decoder{emit: func(ev termbox.Event) { q.post(ev) }}
	buf := make([]byte, 4096)
	for {
		if limit := d.timeout(); limit > 0 && !inputWithin(limit, tty) {
			d.giveUp()
		}
		n, err := tty.Read(buf)
		if err != nil { // the window has closed
			q.post(ctrlC)
			return
		}
		for _, b := range buf[:n] {
			d.feed(b)
		}
	}
}

// inputWithin reports whether tty has something to read before limit is up.
// It asks the system. With a timer of our own, a busy computer could see the
// timer first, though the input had come in time.
func inputWithin(limit time.Duration, tty *os.File) bool {
	ready, err := 0, error(unix.EINTR)
	control(tty, func(fd int) {
		timeout := unix.NsecToTimeval(limit.Nanoseconds())
		for err == unix.EINTR { // a signal cuts the wait short
			var files unix.FdSet
			files.Set(fd)
			ready, err = unix.Select(fd+1, &files, nil, nil, &timeout)
		}
	})
	return ready > 0
}

// signalChannels has a channel for each meaning that a signal can have. A
// full channel drops signals, and a storm of resizes must not hide a quit.
type signalChannels struct {
	quit, suspend, resize chan os.Signal
}

func catchSignals() signalChannels {
	catch := func(signals ...os.Signal) chan os.Signal {
		c := make(chan os.Signal, 1)
		signal.Notify(c, signals...)
		return c
	}
	return signalChannels{
		quit:    catch(unix.SIGINT, unix.SIGTERM, unix.SIGHUP, unix.SIGQUIT),
		suspend: catch(unix.SIGTSTP),
		resize:  catch(unix.SIGWINCH),
	}
}

// release stops catching signals. A closing window can send one after the
// program has begun to quit, so it gets a moment more to save its files.
func (s signalChannels) release() {
	time.AfterFunc(patience, func() { signal.Stop(s.quit) })
	signal.Stop(s.suspend)
	signal.Stop(s.resize)
}

// readSignals posts an event for each signal from the system.
func readSignals(q *queue, s signalChannels, tty *os.File) {
	for {
		select {
		case <-s.quit:
			q.post(ctrlC)
		case <-s.suspend:
			q.post(ctrlZ)
		case <-s.resize:
			q.post(windowSize(tty))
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
