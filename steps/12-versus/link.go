package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"syscall"
)

// A link carries messages to and from the opponent.
type link struct {
	conn    net.Conn
	lines   *bufio.Scanner
	seed    uint64       // that both sides have agreed on
	in, out chan message // in is closed when no more can come
	err     error        // why in was closed
	running sync.WaitGroup
}

// maxLine is the longest line in bytes, with its end. It has room for a well.
const maxLine = 64 + boardWidth*boardHeight

// newLink returns a link that uses conn. Its channels work after open.
func newLink(conn net.Conn, seed uint64) *link {
	lines := bufio.NewScanner(conn)
	lines.Buffer(nil, maxLine)
	lines.Split(wholeLines)
	return &link{conn: conn, lines: lines, seed: seed, in: make(chan message), out: make(chan message)}
}

// wholeLines is like bufio.ScanLines, but it drops a last line that has no end.
func wholeLines(data []byte, _ bool) (int, []byte, error) {
	return bufio.ScanLines(data, false)
}

// errLeft means that the opponent has closed the connection.
var errLeft = errors.New("the opponent has left")

// closedByThem reports whether a scanner's error means that the other side
// has closed the connection. With lines that it had not read, that is a "reset".
func closedByThem(err error) bool {
	const resetOnWindows = syscall.Errno(10054)
	reset := errors.Is(err, syscall.ECONNRESET) || errors.Is(err, resetOnWindows)
	return err == nil || errors.Is(err, io.EOF) || reset
}

// read sends each line to l.in as a message, until it cannot, and says why.
func (l *link) read() error {
	for l.lines.Scan() {
		msg, err := parse(l.lines.Text())
		if err != nil {
			return err
		}
		l.in <- msg
	}
	err := l.lines.Err()
	if closedByThem(err) {
		return errLeft
	}
	if errors.Is(err, bufio.ErrTooLong) {
		return errNonsense
	}
	return fmt.Errorf("the connection has failed: %w", err)
}

// open starts one goroutine that reads, and one that writes.
func (l *link) open() {
	l.running.Go(func() {
		l.err = l.read()
		close(l.in)
	})
	l.running.Go(func() {
		for msg := range l.out {
			fmt.Fprintln(l.conn, msg) // if this fails, so will read
		}
	})
}

// close ends the connection, and waits until the link's goroutines have ended.
func (l *link) close() {
	l.conn.Close()
	close(l.out)
	for range l.in {
		// Take what read is still trying to send.
	}
	l.running.Wait()
}

// challenge returns a link to a bot, which plays until that link is closed.
func challenge(who bot, seed uint64) *link {
	near, far := net.Pipe()
	ours, theirs := newLink(near, seed), newLink(far, seed)
	m := newMatch(seed, who)
	m.auto = true

	ours.running.Go(func() {
		play(m, theirs, nil, func() bool {
			m.agree() // it always wants to play again
			return true
		})
	})
	return ours
}
