//go:build unix

package terminal

import (
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"time"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"
)

// A reader posts the keys that arrive from tty. It does the job of
// termbox.PollEvent, which on Unix stops for good at one byte that is not
// UTF-8, takes unknown sequences for letters, and never sees a window close.
type reader struct {
	tty          *os.File
	alarm, ring  *os.File      // a pipe: closing ring ends a wait for input
	done         chan struct{} // closed when the reading has ended
	answered     chan struct{} // gets the terminal's answer to whoAreYou
	seesReleases atomic.Bool
}

func startReader(q *queue, tty *os.File) (*reader, error) {
	alarm, ring, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	r := &reader{tty: tty, alarm: alarm, ring: ring, done: make(chan struct{}), answered: make(chan struct{}, 1)}
	tty.SetReadDeadline(time.Time{})
	go r.read(q)
	return r, nil
}

// stop returns when no read is waiting. One that was would take the shell's
// keys, or make the system stop a program that is in the background.
func (r *reader) stop() {
	r.ring.Close()
	r.tty.SetReadDeadline(time.Unix(1, 0)) // long past
	<-r.done
	r.alarm.Close()
}

// read decodes bytes until stop is called, or the window closes.
func (r *reader) read(q *queue) {
	defer close(r.done)
	d := decoder{emit: func(ev termbox.Event) { q.post(ev) }, answered: func() {
		select {
		case r.answered <- struct{}{}:
		default:
		}
	}}
	blocks := isBlocking(r.tty)
	buf := make([]byte, 4096)
	for {
		if limit := d.timeout(); limit > 0 || blocks {
			input, stopped := r.wait(limit)
			if stopped {
				return
			}
			if !input {
				d.giveUp()
				continue
			}
		}
		n, err := r.tty.Read(buf)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return
		}
		if err != nil { // the window has closed
			q.post(ctrlC)
			return
		}
		for _, b := range buf[:n] {
			d.feed(b)
		}
		r.seesReleases.Store(d.down != nil)
	}
}

// isBlocking reports whether a Read of file ignores deadlines, as one of a
// terminal does on macOS. Such a Read must not start until there is input.
func isBlocking(file *os.File) bool {
	flags := 0
	control(file, func(fd int) { flags, _ = unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0) })
	return flags&unix.O_NONBLOCK == 0
}

// wait waits for input or for stop, and no longer than limit unless that is 0.
// It asks the system. With a timer of our own, a busy computer could see the
// timer first, though the input had come in time.
func (r *reader) wait(limit time.Duration) (input, stopped bool) {
	var timeout *unix.Timeval
	if limit > 0 {
		t := unix.NsecToTimeval(limit.Nanoseconds())
		timeout = &t
	}
	alarm := int(r.alarm.Fd())
	control(r.tty, func(fd int) {
		var files unix.FdSet
		for err := error(unix.EINTR); err == unix.EINTR; { // a signal cuts the wait short
			files.Set(fd)
			files.Set(alarm)
			_, err = unix.Select(max(fd, alarm)+1, &files, nil, nil, timeout)
		}
		input, stopped = files.IsSet(fd), files.IsSet(alarm)
	})
	return input, stopped
}

// catchUp reads what the terminal sent before it obeyed our last command. Over
// a slow network, the release of q would otherwise be typed into the shell.
func (r *reader) catchUp() {
	if !r.seesReleases.Load() {
		return
	}
	r.tty.WriteString(whoAreYou)
	select {
	case <-r.answered:
	case <-r.done:
	case <-time.After(patience / 2):
	}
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
