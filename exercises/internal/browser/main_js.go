// Browser is the runner for a page of the book. It runs in a web worker, whose
// half is docs/internal/workshop/assets/worker.js. The file system there is in
// memory, and the worker fills it with the learner's work before each request.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/steps"
)

// A request is one of the page's commands.
type request struct {
	Command, ID string
	File        string // for format a file, and for restore a backup
	From        string // for reset: "course" or "mine", as the terminal's flags
}

// A reply is what the page is to show and do.
type reply struct {
	Word    string            `json:"word"`    // the first word of a verdict
	Verdict string            `json:"verdict"` // the rest of it
	Text    string            `json:"text"`    // whatever else there is to say
	Failed  bool              `json:"failed"`  // the command could not be done
	Passed  map[string]bool   `json:"passed"`  // by ID, where that may have changed
	Env     map[string]string `json:"env"`     // for a game

	file string // the path of what the command made: a game, a zip or formatted code
}

func main() {
	c := &course.Course{Steps: steps.Files, Exercises: os.DirFS("/exercises")}
	for {
		r := answer(context.Background(), c)
		data, _ := json.Marshal(r) // it has only text and truth values
		host.Call("reply", string(data), r.file)
	}
}

// answer waits for a request, and does it.
func answer(ctx context.Context, c *course.Course) *reply {
	r := &reply{Passed: map[string]bool{}}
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
		r.say("%v", err)
	}
	return r
}

// say adds a paragraph to the reply.
func (r *reply) say(format string, args ...any) {
	if r.Text != "" {
		r.Text += "\n\n"
	}
	r.Text += fmt.Sprintf(format, args...)
}
