package class

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course/classroom"
)

const (
	root   = "../../.."
	lesson = "06-clear-lines"
	secret = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// A school is a class whose handlers are called with no network, and whose clock stands still.
type school struct {
	*server
	t     *testing.T
	dir   string
	clock time.Time
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSchool(t *testing.T, names ...string) *school {
	dir := t.TempDir()
	s, err := open(Options{Root: root, Dir: dir}, io.Discard)
	must(t, err)
	t.Cleanup(func() { s.class.Close() })
	_, err = s.class.Add(names)
	must(t, err)
	sc := &school{server: s, t: t, dir: dir, clock: time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC)}
	s.now = func() time.Time { return sc.clock }
	s.book = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { io.WriteString(w, "the book") })
	s.rooms, s.secret, s.playAt = []string{"127.0.0.1:8420"}, secret, "127.0.0.1:8422"
	return sc
}

func (sc *school) seatOf(name string) folder.Seat {
	for _, seat := range sc.class.Seats() {
		if seat.Name == name {
			return seat
		}
	}
	sc.t.Fatalf("the class has no %s", name)
	return folder.Seat{}
}

// call sends a request to a handler. headers are a name, a value, a name, and so on.
func call(h http.Handler, method, address, body string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, address, strings.NewReader(body))
	r.RemoteAddr = "127.0.0.1:1"
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func (sc *school) post(code string, req classroom.Request) *httptest.ResponseRecorder {
	body, _ := json.Marshal(req)
	return call(sc.room(), "POST", classroom.Path, string(body), "Authorization", "Bearer "+code)
}

// send is a request of a learner's that must be carried out.
func (sc *school) send(name string, req classroom.Request) (reply classroom.Reply) {
	sc.t.Helper()
	w := sc.post(sc.seatOf(name).Code, req)
	if w.Code != http.StatusOK {
		sc.t.Fatalf("%s got %d: %s", name, w.Code, w.Body)
	}
	must(sc.t, json.Unmarshal(w.Body.Bytes(), &reply))
	return reply
}

// check saves board.go in lesson 6, with a verdict if there is one.
func (sc *school) check(name, code string, v *classroom.Verdict) {
	sc.t.Helper()
	work := classroom.Work{Folder: lesson, Files: map[string][]byte{"board.go": []byte(code)}}
	base := sc.send(name, classroom.Request{}).Versions[lesson]
	sc.send(name, classroom.Request{Save: &classroom.Save{Work: work, Base: base}, Report: &classroom.Report{Item: "6", Verdict: v}})
}

const teacherAt = "http://127.0.0.1:8421/" + secret + "/"

// look returns one of the teacher's pages.
func (sc *school) look(page string) string {
	sc.t.Helper()
	w := call(sc.teacher(), "GET", teacherAt+page, "")
	if w.Code != http.StatusOK {
		sc.t.Fatalf("%s gives %d: %s", page, w.Code, w.Body)
	}
	return w.Body.String()
}

// submit sends one of the teacher's forms. fields are a name, a value, a name, and so on.
func (sc *school) submit(action string, fields ...string) *httptest.ResponseRecorder {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return call(sc.teacher(), "POST", teacherAt+action, form.Encode(), "Content-Type", "application/x-www-form-urlencoded", "Sec-Fetch-Site", "same-origin")
}

// wantInOrder fails unless text has each of wanted, one after another.
func wantInOrder(t *testing.T, text string, wanted ...string) {
	t.Helper()
	rest := text
	for _, want := range wanted {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("want %q, in the order %q, in:\n%s", want, wanted, text)
		}
	}
}

func wantNone(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, word := range unwanted {
		if strings.Contains(text, word) {
			t.Errorf("got %q in:\n%s", word, text)
		}
	}
}

func TestAWrongListAddsNobody(t *testing.T) {
	names, dir := filepath.Join(t.TempDir(), "names.txt"), filepath.Join(t.TempDir(), "class")
	must(t, os.WriteFile(names, []byte("Sam Lee\nSam Lee\n"), 0o666))
	var log bytes.Buffer
	if _, err := open(Options{Root: root, Dir: dir, Names: names}, &log); err == nil || log.Len() > 0 {
		t.Errorf("got %v and %q", err, &log)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made all the same")
	}
}

func TestTheTeachersAddressOutlastsTheServer(t *testing.T) {
	sc := newSchool(t)
	address := func() (string, io.Closer) {
		teacher, play, err := sc.listenForTeacher()
		must(t, err)
		play.Close()
		t.Cleanup(func() { teacher.Close() })
		return teacher.Addr().String() + "/" + sc.secret, teacher
	}
	first, listener := address()
	listener.Close()
	if second, _ := address(); second != first || !strings.HasPrefix(first, "127.0.0.1:") {
		t.Errorf("got %s, and then %s", first, second)
	}
	old := sc.secret
	if third, _ := address(); strings.Contains(third, old) {
		t.Error("another program has the port, and the secret is the same")
	}
}
