package class

import (
	"bytes"
	"crypto/subtle"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/arena"
	"example.com/blockfall/docs/internal/book"
	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course/source"
)

//go:embed assets
var assets embed.FS

var functions = template.FuncMap{
	"excerpt": book.Excerpt,
	"short":   source.Short,                         // a method's name, without its type
	"title":   strings.NewReplacer("`", "").Replace, // a heading or a summary, without its Markdown
}

var templates = template.Must(template.New("").Funcs(functions).ParseFS(assets, "assets/*.html"))

// teacher returns the handler of the teacher's address. All its pages are side by
// side under the secret, so that they link to each other by their names alone.
func (s *server) teacher() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.page("board", s.board))
	mux.Handle("GET /learner", s.page("learner", s.learnerPage))
	mux.Handle("GET /compare", s.page("compare", s.comparison))
	mux.Handle("GET /projector", s.page("projector", s.projector))
	mux.Handle("GET /slips", s.page("slips", s.slips))
	mux.Handle("POST /add", s.action(s.add))
	mux.Handle("POST /code", s.action(s.newCode))
	mux.Handle("POST /comment", s.action(s.comment))
	mux.Handle("POST /give", s.action(s.give))
	mux.Handle("POST /pair", s.action(s.pair))
	mux.Handle("POST /play", s.action(s.play))
	mux.Handle("POST /pick", s.action(s.pick))
	mux.Handle("POST /unpick", s.action(s.unpick))
	mux.Handle("/matches/", http.StripPrefix("/matches", arena.Teacher(s.ladder)))
	mux.Handle("GET /assets/", s.book)
	mux.Handle("GET /class.css", asset("class.css", "text/css"))
	mux.Handle("GET /class.js", asset("class.js", "text/javascript"))
	pages := http.NewCrossOriginProtection().Handler(http.StripPrefix("/"+s.secret, mux))

	return onlyLoopback(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin") // the address has the secret
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		secret, _, isInside := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) != 1:
			http.Error(w, "Open the whole address that the class's server has printed, after \"For you only\".", http.StatusForbidden)
		case !isInside:
			http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, 64<<10)
			pages.ServeHTTP(w, r)
		}
	}))
}

// onlyLoopback refuses any other host name, which another site could have pointed at 127.0.0.1.
func onlyLoopback(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host, _, _ := strings.Cut(r.Host, ":"); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "This address answers only as 127.0.0.1 or localhost.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func asset(name, kind string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8") // on Windows, the system may call a script plain text
		http.ServeFileFS(w, r, assets, "assets/"+name)
	}
}

// page returns a handler that fills in a template with what view gives.
func (s *server) page(name string, view func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data, err := view(r)
		if err != nil {
			render(w, http.StatusNotFound, "refused", err)
			return
		}
		render(w, http.StatusOK, name, data)
	}
}

// action returns a handler for a form. do returns the page to show next.
func (s *server) action(do func(*http.Request) (next string, err error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		next, err := "", r.ParseForm()
		if err == nil {
			next, err = do(r)
		}
		switch {
		case err != nil:
			render(w, http.StatusBadRequest, "refused", err)
		case next == "":
			w.WriteHeader(http.StatusNoContent) // the browser stays on its page, which is live
		default:
			w.Header().Set("Location", next) // http.Redirect would lose the secret
			w.WriteHeader(http.StatusSeeOther)
		}
	}
}

func render(w http.ResponseWriter, status int, name string, data any) {
	var page bytes.Buffer
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	w.Write(page.Bytes())
}

// seat returns the learner whose ID is the request's "id".
func (s *server) seat(r *http.Request) (folder.Seat, error) {
	return s.seatWithID(r.FormValue("id"))
}

func (s *server) seatWithID(id string) (folder.Seat, error) {
	for _, seat := range s.class.Seats() {
		if seat.ID == id {
			return seat, nil
		}
	}
	return folder.Seat{}, errors.New("that learner is no longer in the class")
}

// allTroubles returns what note has been told, as far as anyone would read it.
func (s *server) allTroubles() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := slices.Sorted(maps.Values(s.troubles))
	return all[:min(len(all), 3)]
}

type slipsPage struct {
	Seats   []folder.Seat
	ID      string // of the one learner whose slip this is, if so
	Address string
	Others  []string // the room's other addresses
	Alone   bool
}

func (s *server) slips(r *http.Request) (any, error) {
	page := slipsPage{Seats: s.class.Seats(), ID: r.FormValue("id"), Alone: s.alone()}
	if page.ID != "" {
		seat, err := s.seat(r)
		if err != nil {
			return nil, err
		}
		page.Seats = []folder.Seat{seat}
	}
	chosen := max(0, slices.Index(s.rooms, r.FormValue("at")))
	for i, address := range s.rooms {
		if i == chosen {
			page.Address = address
		} else {
			page.Others = append(page.Others, address)
		}
	}
	return page, nil
}

func (s *server) add(r *http.Request) (string, error) {
	name, err := folder.CleanName(r.FormValue("name"))
	if err != nil {
		return "", err
	}
	added, err := s.class.Add([]string{name})
	if err != nil {
		return "", err
	}
	for _, seat := range s.class.Seats() {
		if slices.Contains(added, seat.Name) {
			return "slips?id=" + seat.ID, nil
		}
	}
	return "", fmt.Errorf("the class has %s already. For a second learner of that name, add a letter or a word", name)
}

func (s *server) newCode(r *http.Request) (string, error) {
	seat, err := s.seat(r)
	if err != nil {
		return "", err
	}
	return "slips?id=" + seat.ID, s.class.NewCode(seat.Learner)
}

func (s *server) comment(r *http.Request) (string, error) {
	seat, err := s.seat(r)
	if err != nil {
		return "", err
	}
	text := strings.TrimSpace(strings.ReplaceAll(r.FormValue("text"), "\r", ""))
	return "learner?id=" + seat.ID, seat.Comment(text, s.class.Partner(seat.Learner))
}

func (s *server) play(r *http.Request) (string, error) {
	seat, err := s.seat(r)
	if err != nil {
		return "", err
	}
	it := s.item(r.FormValue("item"))
	if it == nil {
		return "", errors.New("the workshop can play only a lesson or an exercise")
	}
	return s.playAddress(seat.Learner, it), nil
}
