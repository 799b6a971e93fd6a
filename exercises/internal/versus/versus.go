// Package versus plays one match through the class, from a terminal. To the
// game it is a host on this computer, and it passes the lines to the class.
package versus

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// A Player is the learner's side of a match.
type Player interface {
	// Build gets a game ready for the round.
	Build(ctx context.Context, bots bool) error
	// Say shows the server's text, which may hold any character.
	Say(text string)
	// Run runs the game, which joins address, until it or ctx ends. It reports any crash itself.
	Run(ctx context.Context, address string)
}

var errCutOff = errors.New("the connection to the class was lost. If a match had begun, the ladder has its result")

const (
	patience = 15 * time.Second        // for a server that pings every few seconds
	curtain  = 1500 * time.Millisecond // for the game to show how it ended
)

// Play returns the result that the server has decided, in words.
// room is the class's address, as in "http://10.0.0.5:8420".
func Play(ctx context.Context, client *http.Client, room, code string, p Player) (result string, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, err := dial(ctx, client, room)
	if err != nil {
		return "", fmt.Errorf("the class does not answer at %s. Ask your teacher whether it is running", room)
	}
	defer s.conn.CloseNow()
	s.send(ctx, code)
	for e := range s.events {
		switch e.Kind {
		case classroom.Round:
			if err := p.Build(ctx, e.Bots); err != nil {
				return "", err
			}
			s.send(ctx, classroom.Ready)
		case classroom.Say:
			p.Say(e.Text)
		case classroom.Start:
			return s.host(ctx, p)
		case classroom.End:
			return e.Text, nil
		case classroom.Refused:
			return "", errors.New(e.Text)
		}
	}
	return "", errCutOff
}

// A server is the connection to the class.
type server struct {
	conn   *websocket.Conn
	events chan classroom.Event // closed when no more can come
}

func dial(ctx context.Context, client *http.Client, room string) (*server, error) {
	ctx, cutOff := context.WithCancel(ctx)
	silence := time.AfterFunc(patience, cutOff)
	onPing := func(context.Context, []byte) bool {
		silence.Reset(patience)
		return true
	}
	conn, _, err := websocket.Dial(ctx, room+classroom.MatchPath, &websocket.DialOptions{HTTPClient: client, OnPingReceived: onPing})
	if err != nil {
		return nil, err
	}
	s := &server{conn, make(chan classroom.Event, 64)}
	go s.read(ctx)
	return s, nil
}

// read also answers the server's pings, so it runs even during a build.
func (s *server) read(ctx context.Context) {
	defer close(s.events)
	for {
		var e classroom.Event
		if wsjson.Read(ctx, s.conn, &e) != nil {
			return
		}
		select {
		case s.events <- e:
		case <-ctx.Done():
		}
	}
}

// send leaves it to read to notice a failure.
func (s *server) send(ctx context.Context, text string) {
	s.conn.Write(ctx, websocket.MessageText, []byte(text))
}

// host runs the game until the match is decided. When it returns, the game has ended.
func (s *server) host(ctx context.Context, p Player) (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	running, stop := context.WithCancel(ctx)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer listener.Close()
		p.Run(running, listener.Addr().String())
	}()
	defer func() {
		stop()
		<-ended
	}()

	toGame := make(chan string, 4096)
	defer close(toGame)
	go s.carry(ctx, listener, toGame)
	for e := range s.events {
		switch e.Kind {
		case classroom.Line:
			select {
			case toGame <- e.Text:
			default: // the game does not read, and the result must still get through
			}
		case classroom.End:
			select {
			case <-ended:
			case <-time.After(curtain):
			}
			return e.Text, nil
		}
	}
	return "", errCutOff
}

// carry takes the game's call, and passes lines both ways.
func (s *server) carry(ctx context.Context, listener net.Listener, toGame <-chan string) {
	defer s.send(ctx, classroom.Leave)
	game, err := listener.Accept()
	listener.Close()
	if err != nil {
		return
	}
	defer game.Close()
	go func() {
		for line := range toGame {
			fmt.Fprintln(game, line)
		}
	}()
	for lines := bufio.NewScanner(game); lines.Scan(); {
		// The server would hang up at a longer one, and could not say why.
		s.send(ctx, lines.Text()[:min(len(lines.Text()), classroom.MaxLine)])
	}
}
