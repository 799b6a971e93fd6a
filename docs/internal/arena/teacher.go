package arena

import (
	"embed"
	"encoding/json"
	"net/http"

	"example.com/blockfall/docs/internal/ladder"
)

//go:embed pages/*.html pages/*.js pages/*.css
var pages embed.FS

// Teacher returns the pages for the teacher and the projector. The caller keeps
// everyone else away from them.
func Teacher(l *ladder.Ladder) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", page("index.html", "text/html"))
	mux.Handle("GET /matches.css", page("matches.css", "text/css"))
	mux.Handle("GET /matches.js", page("matches.js", "text/javascript"))
	mux.HandleFunc("GET /view", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		json.NewEncoder(w).Encode(l.View())
	})
	mux.HandleFunc("POST /settings", func(w http.ResponseWriter, r *http.Request) {
		var s ladder.Settings
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<10)).Decode(&s)
		if err == nil {
			err = l.Set(s)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	})
	mux.HandleFunc("POST /clear", func(http.ResponseWriter, *http.Request) { l.Clear() })
	return mux
}

func page(name, kind string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8") // on Windows, the system may call a script plain text
		http.ServeFileFS(w, r, pages, "pages/"+name)
	}
}
