package class

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/docs/internal/arena/servertest"
	"example.com/blockfall/exercises/course/classroom"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// tournament returns the teacher's address of a class of 30, in which some
// matches are being played. Each game sends 20 lines in a second.
func tournament(t testing.TB, matches int) http.Handler {
	o := Options{Root: root, Dir: t.TempDir()}
	s, err := open(o, io.Discard)
	must(t, err)
	t.Cleanup(func() { s.class.Close() })
	var names []string
	for i := range 30 {
		names = append(names, fmt.Sprint("Learner ", i))
	}
	_, err = s.class.Add(names)
	must(t, err)
	must(t, s.openLadder(t.Context(), o))
	s.book, s.secret = http.NotFoundHandler(), secret
	room, teacher := servertest.New(t, s.room()), s.teacher()
	if w := call(teacher, "POST", teacherAt+"matches/settings", `{"open": true, "minutes": 30}`); w.Code != http.StatusOK {
		t.Fatalf("opening the ladder gives %d: %s", w.Code, w.Body)
	}

	playing := make(chan error, 2*matches)
	for _, seat := range s.class.Seats()[:2*matches] {
		conn, _, err := websocket.Dial(t.Context(), room+classroom.MatchPath, nil)
		must(t, err)
		t.Cleanup(func() { conn.CloseNow() })
		go playOn(t, conn, seat.Code, playing)
	}
	for range 2 * matches {
		must(t, <-playing)
	}
	return teacher
}

// playOn stands for a learner's computer until the test ends. It tells playing
// when it has the opponent's well, or why not.
func playOn(t testing.TB, conn *websocket.Conn, code string, playing chan<- error) {
	send := func(text string) error { return conn.Write(t.Context(), websocket.MessageText, []byte(text)) }
	sendWells := func() {
		for send("well "+strings.Repeat("T", 200)) == nil {
			time.Sleep(50 * time.Millisecond)
		}
	}
	send(code)
	send(classroom.Ready)
	var e classroom.Event
	for !strings.HasPrefix(e.Text, "well ") {
		if err := wsjson.Read(t.Context(), conn, &e); err != nil {
			playing <- fmt.Errorf("after %v: %w", e, err)
			return
		}
		if e.Kind == classroom.Start {
			send("blockfall 1 10x20")
		} else if e.Kind == classroom.Line && strings.HasPrefix(e.Text, "seed ") {
			go sendWells()
		}
	}
	playing <- nil
	for wsjson.Read(t.Context(), conn, &e) == nil {
	}
}

func TestTheProjectorShowsNamesOnlyWhenAsked(t *testing.T) {
	teacher := tournament(t, 1)
	view := func() string { return call(teacher, "GET", teacherAt+"matches/view", "").Body.String() }
	const showNames = `{"open": true, "names": true, "minutes": 30}`
	call(teacher, "POST", teacherAt+"matches/settings", showNames, "Sec-Fetch-Site", "cross-site")
	if got := view(); strings.Contains(got, "Learner") || !strings.Contains(got, "Otter") {
		t.Errorf("want animals, and no names, in %s", got)
	}
	call(teacher, "POST", teacherAt+"matches/settings", showNames)
	if got := view(); !strings.Contains(got, "Learner 1") {
		t.Errorf("want names in %s", got)
	}
}

// BenchmarkBoard gives the time to make the teacher's board, with no match and with fifteen.
func BenchmarkBoard(b *testing.B) {
	for _, matches := range []int{0, 15} {
		b.Run(fmt.Sprint("matches=", matches), func(b *testing.B) {
			teacher := tournament(b, matches)
			for b.Loop() {
				if w := call(teacher, "GET", teacherAt, ""); w.Code != http.StatusOK {
					b.Fatal(w.Code, w.Body)
				}
			}
		})
	}
}
