// Scoreserver keeps the best score of each player, and serves the scores over HTTP.
package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strconv"
)

const address = "127.0.0.1:8080"

func main() {
	fmt.Println("Open http://" + address + "/scores")
	err := http.ListenAndServe(address, newHandler())
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}

// newHandler returns a server that has no scores yet.
func newHandler() http.Handler {
	s := server{&board{best: map[string]int{}}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /scores/{name}", s.addGame)
	mux.HandleFunc("GET /scores/{name}", s.showPlayer)
	mux.HandleFunc("GET /scores", s.showTop)
	return mux
}

// A server answers requests about one board.
type server struct {
	board *board
}

func (s server) addGame(w http.ResponseWriter, r *http.Request) {
	points, err := strconv.Atoi(r.FormValue("points"))
	if err != nil || points < 0 {
		http.Error(w, "bad points", http.StatusBadRequest)
		return
	}
	fmt.Fprintln(w, s.board.add(r.PathValue("name"), points))
}

func (s server) showPlayer(w http.ResponseWriter, r *http.Request) {
	points, known := s.board.find(r.PathValue("name"))
	if !known {
		http.Error(w, "no such player", http.StatusNotFound)
		return
	}
	fmt.Fprintln(w, points)
}

func (s server) showTop(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	err := json.NewEncoder(w).Encode(s.board.top(3))
	if err != nil {
		fmt.Fprintln(os.Stderr, err) // the browser has gone, so we cannot tell it
	}
}
