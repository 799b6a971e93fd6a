package class

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"time"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
)

// playground returns the handler of the address at which the teacher plays a
// learner's code, in the book's workshop. To a browser it is another site than the
// teacher's page, and than the book in which the teacher keeps their own work.
func (s *server) playground() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.book)
	mux.HandleFunc("GET /class/look/{ticket}", s.sendWork)
	return onlyLoopback(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Nothing that runs here can send a request to any other address.
		w.Header().Set("Content-Security-Policy", "default-src 'self' blob: data: 'unsafe-inline' 'wasm-unsafe-eval'; form-action 'self'; frame-ancestors 'none'")
		mux.ServeHTTP(w, r)
	}))
}

// playAddress returns where to play a learner's item. It works once, within a minute.
func (s *server) playAddress(l *folder.Learner, it *course.Item) string {
	ticket := rand.Text()
	s.tickets.Store(ticket, l)
	time.AfterFunc(time.Minute, func() { s.tickets.Delete(ticket) })
	return fmt.Sprintf("http://%s/%s/#look=%s", s.playAt, it.Path, ticket)
}

func (s *server) sendWork(w http.ResponseWriter, r *http.Request) {
	value, found := s.tickets.LoadAndDelete(r.PathValue("ticket"))
	if !found {
		http.NotFound(w, r)
		return
	}
	l := value.(*folder.Learner)
	data, err := pack(l)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Blockfall-Learner", url.PathEscape(l.Name))
	w.Write(data)
}

// pack returns a learner's folders as a zip that the workshop opens.
func pack(l *folder.Learner) ([]byte, error) {
	folders, err := l.Folders()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		f, _ := z.Create(path.Join(classroom.Workspace, name))
		f.Write(data) // a Buffer has no errors
	}
	add(".blockfall/progress.json", []byte(`{"version": 1}`)) // this makes it a workspace
	for _, dir := range folders {
		files, err := l.Files(dir)
		if err != nil {
			return nil, err
		}
		for name, data := range files {
			add(path.Join(dir, name), data)
		}
	}
	err = z.Close()
	return out.Bytes(), err
}
