package versus

import (
	"bufio"
	"fmt"
	"net"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
)

// FindOpponent starts a host who has no game, and so never wins or sends
// garbage. It returns the flags with which main joins that host.
func FindOpponent(p *player.Player, seed uint64) []string {
	return quietHost(p.Program.Width, p.Program.Height, seed, nil)
}

// quietHost is FindOpponent, for a size of well, with a host who says no more once mute is closed.
func quietHost(width, height int, seed uint64, mute <-chan struct{}) []string {
	listener, _ := newNetwork().listen("tcp", address) // the network is new, so the port is free
	go func() {
		conn, lines := greetGuest(listener, width, height, seed)
		if conn == nil {
			return
		}
		go keepAlive(conn, width*height, mute)
		for lines.Scan() {
			if lines.Text() == "again" {
				go fmt.Fprintln(conn, "again")
			}
		}
	}()
	return []string{"-join", address}
}

// greetGuest takes one call, and answers its hello. It returns nil if the listener is closed first.
func greetGuest(listener net.Listener, width, height int, seed uint64) (net.Conn, *bufio.Scanner) {
	conn, err := listener.Accept()
	if err != nil {
		return nil, nil
	}
	lines := bufio.NewScanner(conn)
	lines.Scan()
	fmt.Fprintf(conn, "blockfall 1 %dx%d\nseed %d\n", width, height, seed)
	return conn, lines
}

// keepAlive sends an empty well every few seconds, and never in the same instant as a tick.
func keepAlive(conn net.Conn, cells int, mute <-chan struct{}) {
	for {
		select {
		case <-time.After(3*time.Second + time.Microsecond):
			fmt.Fprintln(conn, "well", strings.Repeat(".", cells))
		case <-mute:
			return
		}
	}
}
