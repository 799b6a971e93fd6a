package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"time"
)

// protocol is the version of the messages. Change it when they change.
const protocol = 1

// hello is the first line that each side sends.
var hello = fmt.Sprintf("blockfall %d %dx%d", protocol, boardWidth, boardHeight)

// errStranger means that the other side did not say hello.
var errStranger = errors.New("the other side did not say hello as Blockfall does")

// checkHello returns nil if we can play against a game that sent this line.
func checkHello(line string) error {
	var version, width, height int
	n, _ := fmt.Sscanf(line, "blockfall %d %dx%d", &version, &width, &height)
	switch {
	case n >= 1 && version != protocol:
		return fmt.Errorf("the other game is version %d, and this one is version %d", version, protocol)
	case n < 3:
		return errStranger
	case width != boardWidth || height != boardHeight:
		return fmt.Errorf("the other well is %dx%d, and this one is %dx%d", width, height, boardWidth, boardHeight)
	}
	return nil
}

// welcome is the host's half of the greeting.
func (l *link) welcome() error {
	l.conn.SetDeadline(time.Now().Add(2 * time.Second))
	defer l.conn.SetDeadline(time.Time{})

	l.lines.Scan() // if this fails, the text is "", which is no hello
	err := checkHello(l.lines.Text())
	if errors.Is(err, errStranger) {
		return errStranger
	}
	fmt.Fprintf(l.conn, "%s\nseed %d\n", hello, l.seed) // another version needs this too
	return err
}

// greet is the guest's half of the greeting. It learns the seed.
func (l *link) greet() error {
	l.conn.SetDeadline(time.Now().Add(10 * time.Second))
	defer l.conn.SetDeadline(time.Time{})

	fmt.Fprintln(l.conn, hello)
	l.lines.Scan()
	if err := checkHello(l.lines.Text()); err != nil {
		return err
	}
	l.lines.Scan()
	if _, err := fmt.Sscanf(l.lines.Text(), "seed %d", &l.seed); err != nil {
		return errNonsense
	}
	return nil
}

// waitForGuest takes calls until one is from a game that we can play against.
func waitForGuest(listener net.Listener, seed uint64, log io.Writer) (*link, error) {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return nil, err
		}
		l := newLink(conn, seed)
		if err = l.welcome(); err == nil {
			return l, nil
		}
		conn.Close()
		fmt.Fprintf(log, "Refused a call, and still waiting: %v.\n", err)
	}
}

// host waits at an address for a guest, and writes to log what it is doing.
func host(address string, seed uint64, log io.Writer) (*link, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot wait at %s; try another port, as in -host :4001\n(%w)", address, err)
	}
	defer listener.Close()

	ip, port, _ := net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(ip).IsUnspecified() {
		ip = "<this computer's IP address>" // it listens on every network
	}
	fmt.Fprintln(log, "Waiting for a friend. Ctrl-C stops. They start their game with:")
	fmt.Fprintln(log, "  -join", net.JoinHostPort(ip, port))
	return waitForGuest(listener, seed, log)
}

// join calls the host at an address.
func join(address string) (*link, error) {
	conn, err := net.DialTimeout("tcp", address, 5*time.Second)
	if err != nil {
		return nil, fmt.Errorf("no game answers at %s; check the host's address and port\n(%w)", address, err)
	}
	l := newLink(conn, 0)
	if err := l.greet(); err != nil {
		conn.Close()
		return nil, err
	}
	return l, nil
}
