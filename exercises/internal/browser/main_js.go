// Browser is the runner for a page of the book. It runs in a web worker, whose
// half is docs/internal/workshop/assets/worker.js. The file system there is in
// memory, and the worker fills it with the learner's work before each request.
package main

import (
	"context"
	"encoding/json"
	"os"

	"example.com/blockfall/exercises/course"
)

// A request is one of the page's commands.
type request struct {
	Command, ID string
	Args        []string     // the words after go test or go doc
	Features    []string     // for export
	Folders     []string     // for open: those that it may replace
	Asked       bool         // for open: the learner has chosen those folders
	Name        string       // of a function; for save the learner's, and for export the game's
	Partners    []string     // for save
	From        string       // for reset: "course" or "mine", as the terminal's flags
	File        string       // for format
	Text        string       // for syntax
	Run         run          // for report
	Class       classRequest // for class
	Bots        bool         // for match
}

func main() {
	c := course.Open(os.DirFS("/course"))
	for {
		r := serve(context.Background(), c)
		data, _ := json.Marshal(r) // it has only text, numbers and truth values
		host.Call("reply", string(data), r.file)
	}
}

// serve waits for a request, and does it.
func serve(ctx context.Context, c *course.Course) *reply {
	r := &reply{Passed: map[string]bool{}, Once: map[string]bool{}}
	var q request
	text, err := await(host.Call("next"))
	if err == nil {
		err = json.Unmarshal([]byte(text.String()), &q)
	}
	if err == nil {
		err = do(ctx, c, q, r)
	}
	if err != nil {
		r.Failed = true
		r.say("%s", sentence(err))
	}
	return r
}
