package book

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func get(s *server, address string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodGet, address, nil))
	return w
}

func TestTheServerAnswersWithTheBookAndNothingElse(t *testing.T) {
	s := &server{root: onDisk(t, files{"workspace/mine.go": "", "notes.txt": ""}), log: new(strings.Builder)}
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
	s := &server{root: onDisk(t, files{"workspace/mine.go": "", "marks.csv": "", "docs/notes.txt": ""}), shared: true, log: new(strings.Builder)}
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
	wantNone(t, greeting(&net.TCPAddr{IP: net.IPv6loopback, Port: 80}), "Anyone")
	wantText(t, greeting(&net.TCPAddr{IP: net.IPv4zero, Port: 8420}), "http://127.0.0.1:8420/", "Anyone on the network")
}

func TestTheServerShowsAnEditAndReportsADeadLinkOnce(t *testing.T) {
	var log strings.Builder
	s := &server{root: onDisk(t, nil), log: &log}
	wantText(t, get(s, "http://localhost/").Body.String(), "Home</h1>")
	put(t, s.root, files{"README.md": "# Edited\n\n[a](gone.md)\n"})
	for range 2 {
		wantText(t, get(s, "http://localhost/").Body.String(), "Edited</h1>")
	}
	if want := "README.md: link to gone.md: the course has no gone.md\n"; log.String() != want {
		t.Errorf("the log is %q, want %q", &log, want)
	}
}

func TestTwoServersBothListenOnThisComputerOnly(t *testing.T) {
	for range 2 {
		listener, err := listen("")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { listener.Close() })
		if address, ok := listener.Addr().(*net.TCPAddr); !ok || !address.IP.IsLoopback() {
			t.Errorf("it listens on %v", listener.Addr())
		}
	}
}
