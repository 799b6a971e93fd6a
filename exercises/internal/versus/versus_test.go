package versus

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/classroom"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// class serves a script, in which "< TEXT" is what must come, and "KIND TEXT" is an event.
func class(t *testing.T, script ...string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer conn.Close(websocket.StatusNormalClosure, "")
		for _, step := range script {
			kind, text, _ := strings.Cut(step, " ")
			if kind != "<" {
				wsjson.Write(t.Context(), conn, classroom.Event{Kind: classroom.EventKind(kind), Text: text})
			} else if _, got, err := conn.Read(t.Context()); string(got) != text {
				t.Errorf("the class got %q (%v), want %q", got, err, text)
			}
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// A fake is a Player whose game is a function.
type fake func(ctx context.Context, address string)

func (fake) Build(context.Context, bool) error         { return nil }
func (fake) Say(string)                                {}
func (f fake) Run(ctx context.Context, address string) { f(ctx, address) }

// echo is a game that sends one line back, and quits.
func echo(_ context.Context, address string) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer conn.Close()
	line, _ := bufio.NewReader(conn).ReadString('\n')
	fmt.Fprint(conn, line)
}

func crash(context.Context, string)      {}
func hang(ctx context.Context, _ string) { <-ctx.Done() }

func TestPlay(t *testing.T) {
	tests := []struct {
		name   string
		game   fake
		script []string
		want   string
	}{
		{"a game that quits", echo, []string{"start", "line lost", "< lost", "< leave", "end It is over."}, "It is over."},
		{"a game that crashes", crash, []string{"start", "< leave", "end You left."}, "You left."},
		{"a game that hangs", hang, []string{"start", "end You fell silent."}, "You fell silent."},
		{"a class that goes away", hang, []string{"start"}, "error: " + errCutOff.Error()},
		{"a round that closes", nil, []string{"refused Closed."}, "error: Closed."},
	}
	for _, test := range tests {
		room := class(t, slices.Concat([]string{"< code", "round", "< ready"}, test.script)...)
		got, err := Play(t.Context(), http.DefaultClient, room, "code", test.game)
		if err != nil {
			got = "error: " + err.Error()
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
