package main

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"sync"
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
	return &link{conn: conn, lines: lines, seed: seed, in: make(chan message), out: make(chan message)}
}

// errLeft means that the connection has ended.
var errLeft = errors.New("the opponent has left")

// read sends each line to l.in as a message, until it cannot, and says why.
func (l *link) read() error {
	for l.lines.Scan() {
		msg, err := parse(l.lines.Text())
		if err != nil {
			return err
		}
		l.in <- msg
	}
	if errors.Is(l.lines.Err(), bufio.ErrTooLong) {
		return errNonsense
	}
	return errLeft
}

// open starts one goroutine that reads, and one that writes.
func (l *link) open() {
	l.running.Add(2)
	go func() {
		defer l.running.Done()
		l.err = l.read()
		close(l.in)
	}()
	go func() {
		defer l.running.Done()
		for msg := range l.out {
			fmt.Fprintln(l.conn, msg) // if this fails, so will read
		}
	}()
}

// close hangs up, and waits until the link's goroutines have ended.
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

	ours.running.Add(1)
	go func() {
		defer ours.running.Done()
		play(m, theirs, nil, func() bool {
			m.agree() // it always wants to play again
			return true
		})
	}()
	return ours
}
