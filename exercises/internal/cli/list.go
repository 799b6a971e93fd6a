package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/workspace"
)

// An entry is one item as "list -json" prints it.
type entry struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Kind   string `json:"kind"`
	Status string `json:"status"`
	Dir    string `json:"dir"`
}

func (r *runner) list(ctx context.Context, args []string) error {
	asJSON := r.flags.Bool("json", false, "")
	if _, err := r.parse(args, 0); err != nil {
		return err
	}
	p, err := r.ws.Progress(ctx)
	if err != nil {
		return err
	}
	items, err := r.course.Items()
	if err != nil {
		return err
	}
	var entries []entry
	for _, it := range items {
		entries = append(entries, entry{it.ID, it.Title, it.Kind, r.ws.Status(p, it), r.ws.Folder(it)})
	}
	if *asJSON {
		out := json.NewEncoder(r.out)
		out.SetIndent("", "  ")
		return out.Encode(entries)
	}

	passed := 0
	for _, e := range entries {
		status := fmt.Sprintf("%-7s", e.Status)
		switch e.Status {
		case workspace.Passed:
			status = r.paint(green, status)
			passed++
		case workspace.Started:
			status = r.paint(yellow, status)
		}
		if e.Kind == course.Lesson {
			e.Title = r.paint(bold, e.Title)
		} else {
			e.Title = "  " + e.Title
		}
		r.say("%-4s %s  %-7s  %s", e.ID, status, e.Kind, e.Title)
	}
	r.say("\nYou have passed %d of %d.", passed, len(entries))
	r.sayNext(p)
	return nil
}

// next returns the first item that is not passed, looking from the current one
// onwards and then from the top. After a lesson, its core exercise comes first.
// It is nil when every item is passed.
func (r *runner) next(p workspace.Progress) *course.Item {
	ids := r.course.IDs()
	at := max(0, slices.Index(ids, p.Current))
	order := slices.Concat(ids[at:], ids[:at])
	if it, err := r.course.Item(p.Current); err == nil {
		order = slices.Insert(order, 1, it.Core())
	}
	return r.firstUnpassed(p, order)
}

func (r *runner) firstUnpassed(p workspace.Progress, ids []string) *course.Item {
	for _, id := range ids {
		if it, err := r.course.Item(id); err == nil && r.ws.Status(p, it) != workspace.Passed {
			return it
		}
	}
	return nil
}

// sayNext names the next item. Exercises are optional, so before a new one it
// offers the next lesson too.
func (r *runner) sayNext(p workspace.Progress) {
	it := r.next(p)
	if it == nil {
		r.say("That is the whole course. The code of the full game, in final/, is next to read.")
		return
	}
	r.offer("Next is", it)
	if it.Kind != course.Lesson && it.ID != p.Current {
		ids := r.course.IDs()
		lessons := slices.DeleteFunc(ids[slices.Index(ids, it.ID):], func(id string) bool { return strings.Contains(id, ".") })
		if lesson := r.firstUnpassed(p, lessons); lesson != nil {
			r.offer("Or go on to", lesson)
		}
	}
}

func (r *runner) offer(lead string, it *course.Item) {
	verb := "start"
	if r.ws.Started(it) {
		verb = "check"
	}
	name := it.String()
	r.say("%s %s\n%s", lead, strings.ToLower(name[:1])+name[1:], indent(r.command(verb, it.ID)))
}
