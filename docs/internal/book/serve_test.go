package book

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/workshop"
)

func get(s *Server, address string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodGet, address, nil))
	return w
}

func TestTheServerAnswersWithTheBookAndNothingElse(t *testing.T) {
	s := newServer(t.Context(), onDisk(t, files{"workspace/mine.go": "", "notes.txt": ""}), false, io.Discard)
	for _, c := range []struct {
		address       string
		status        int
		header, value string
	}{
		{"http://127.0.0.1:8420/", 200, "Content-Type", "text/html; charset=utf-8"},
		{"http://localhost:8420/assets/book.js", 200, "Content-Type", "text/javascript; charset=utf-8"},
		{"http://localhost/steps/02-move/", 200, "Cache-Control", "no-cache"},
		{"http://localhost/steps/02-move", 302, "Location", "/steps/02-move/"},
		{"http://localhost/steps/02-move?seed=7", 302, "Location", "/steps/02-move/?seed=7"},
		{"http://localhost/workspace/mine.go", 404, "", ""},
		{"http://localhost/notes.txt", 404, "Content-Type", "text/html; charset=utf-8"},
		{"http://localhost/../README.md", 404, "", ""},
		{"http://example.com/", 403, "", ""},
	} {
		if w := get(s, c.address); w.Code != c.status || w.Header().Get(c.header) != c.value {
			t.Errorf("%s: got %d and %v, want %d and %s %q", c.address, w.Code, w.Header(), c.status, c.header, c.value)
		}
	}
}

func TestASharedBookAnswersUnderAnyNameWithNoOtherFile(t *testing.T) {
	s := newServer(t.Context(), onDisk(t, files{"workspace/mine.go": "", "marks.csv": "", "docs/notes.txt": ""}), false, io.Discard)
	s.shared = true
	wantText(t, get(s, "http://teacher.test:8420/").Body.String(), "Home</h1>")
	for _, name := range []string{"workspace/mine.go", "marks.csv", "docs/notes.txt", "docs/files.html", "README.md", "../README.md"} {
		w := get(s, "http://teacher.test:8420/"+name)
		if w.Code != http.StatusNotFound {
			t.Errorf("%s: got %d, want 404", name, w.Code)
		}
		wantText(t, w.Body.String(), `href="/index.html"`)
	}
}

func TestTheGreetingWarnsOnlyOfABookThatOthersCanRead(t *testing.T) {
	wantNone(t, greeting(&net.TCPAddr{IP: net.IPv6loopback, Port: 80}, false), "Anyone")
	wantText(t, greeting(&net.TCPAddr{IP: net.IPv4zero, Port: 8420}, false), "http://127.0.0.1:8420/", "Anyone on the network", "add -no-answers")
}

func TestTheServerShowsAnEditAndReportsADeadLinkOnce(t *testing.T) {
	var log strings.Builder
	root := onDisk(t, nil)
	s := newServer(t.Context(), root, false, &log)
	wantText(t, get(s, "http://localhost/").Body.String(), "Home</h1>")
	put(t, root, files{"README.md": "# Edited\n\n[a](gone.md)\n"})
	for range 2 {
		wantText(t, get(s, "http://localhost/").Body.String(), "Edited</h1>")
	}
	if want := "README.md: link to gone.md: the course has no gone.md\n"; log.String() != want {
		t.Errorf("the log is %q, want %q", &log, want)
	}
}

func TestABusyPortIsRefusedWithWhatToDo(t *testing.T) {
	first, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	err = Serve(onDisk(t, nil), first.Addr().String(), false)
	wantText(t, fmt.Sprint(err), "is in use", "http://"+first.Addr().String(), "one address only", "-addr 127.0.0.1:8421")
}

func TestABrowserKeepsAFileUntilItChanges(t *testing.T) {
	root := onDisk(t, nil)
	s := newServer(t.Context(), root, false, io.Discard)
	again := httptest.NewRequest(http.MethodGet, "http://localhost/", nil)
	again.Header.Set("If-None-Match", get(s, "http://localhost/").Header().Get("ETag"))
	for _, step := range []struct {
		edit files
		want int
	}{
		{nil, http.StatusNotModified},
		{files{"steps/01-draw/notes.txt": "mine", "steps/01-draw/game.go": "package main\n"}, http.StatusNotModified},
		{files{"README.md": "# Edited\n"}, http.StatusOK},
	} {
		put(t, root, step.edit)
		w := httptest.NewRecorder()
		if s.ServeHTTP(w, again); w.Code != step.want {
			t.Errorf("after writing %q, got %d, want %d", step.edit, w.Code, step.want)
		}
	}
}

func TestAProgramIsBuiltAgainOnlyIfItsOwnSourceChanges(t *testing.T) {
	before := mustLoad(t, nil)
	for _, c := range []struct{ edited, rebuilt string }{
		{"README.md", ""},
		{"steps/01-draw/notes.txt", ""},
		{lesson1, workshop.Runner},
		{"steps/01-draw/game.go", "./steps/01-draw " + workshop.Runner},
		{"steps/terminal/show.go", "./steps/01-draw ./steps/02-move " + workshop.Runner + " " + workshop.Library},
	} {
		after := mustLoad(t, files{c.edited: "package edited\n"})
		var rebuilt []string
		for _, program := range []string{"./steps/01-draw", "./steps/02-move", workshop.Runner, workshop.Library, "cmd/compile"} {
			if before.sourceOf(program).Fingerprint() != after.sourceOf(program).Fingerprint() {
				rebuilt = append(rebuilt, program)
			}
		}
		if got := strings.Join(rebuilt, " "); got != c.rebuilt {
			t.Errorf("an edit of %s rebuilds %q, want %q", c.edited, got, c.rebuilt)
		}
	}
}

// BenchmarkThirtyReaders times a class that opens lesson 5, each reader with an
// empty cache. They take turns, so the time is processor time.
func BenchmarkThirtyReaders(b *testing.B) {
	const page = "http://localhost/steps/05-collide/"
	s := newServer(b.Context(), "../../..", false, io.Discard)
	get(s, page)
	loads := regexp.MustCompile(`(?:<link [^>]*href|src)="([^"]+)"`).FindAllStringSubmatch(get(s, page).Body.String(), -1)
	for b.Loop() {
		for range 30 {
			get(s, page)
			for _, m := range loads {
				if w := get(s, "http://localhost"+path.Join("/steps/05-collide", m[1])); w.Code != http.StatusOK {
					b.Fatalf("%s: got %d", m[1], w.Code)
				}
			}
		}
	}
	b.ReportMetric(float64(1+len(loads)), "requests/reader")
}
