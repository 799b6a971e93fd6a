package main

// TestVersusFromInside adds this file to step 12. A learner's game works
// without what it asks for, so it is not among the step's own tests.

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"example.com/blockfall/steps/12-versus/scores"
)

// A brokenConn is a connection whose reads fail.
type brokenConn struct {
	net.Conn
	err error
}

func (c brokenConn) Read([]byte) (int, error) { return 0, c.err }

func TestInsideReadPassesOnANetworkError(t *testing.T) {
	want := errors.New("no route to host")
	got := newLink(brokenConn{caller(t), want}, 1).read()
	if !errors.Is(got, want) || errors.Is(got, errLeft) {
		t.Errorf("got the error %q, want one that wraps %q", got, want)
	}
}

func TestInsideNoValueComesWithAnError(t *testing.T) {
	for _, line := range badLines {
		if msg, _ := parse(line); msg != (message{}) {
			t.Errorf("parse(%q): got a message of the kind %q, want the zero message", line, msg.kind)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if best, _ := think(ctx, hasty{}, board{}, newPiece('O'), 'T'); !reflect.DeepEqual(best, plan{}) {
		t.Errorf("think, cancelled: got %v, want the zero plan", best)
	}
}

func TestInsideSaveLeavesALinkAlone(t *testing.T) {
	link := filepath.Join(t.TempDir(), "best.json")
	if err := os.Symlink("elsewhere.json", link); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if err := scores.Save(link, nil); err == nil {
		t.Error("got no error, want one")
	}
	if _, err := os.Readlink(link); err != nil {
		t.Errorf("the link has gone: %v", err)
	}
}
