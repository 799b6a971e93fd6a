package cli

import (
	"context"
	"encoding/json"
	"fmt"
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

// overview shows the progress on one screen, with a row for each lesson.
func (r *runner) overview(ctx context.Context, args []string) error {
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
	signs := map[string]string{workspace.New: ".", workspace.Started: r.paint(yellow, "~"), workspace.Passed: r.paint(green, "+")}
	var rows []string
	passed, here, chapter := 0, r.study().Next(p), ""
	for _, it := range items {
		status := r.ws.Status(p, it)
		if status == workspace.Passed {
			passed++
		}
		cell := fmt.Sprintf(" %s %-5s", signs[status], it.ID)
		if it.Kind == course.Lesson {
			cell = fmt.Sprintf(" %s %-2s %-20.20s", signs[status], it.ID, it.Title)
		}
		if here != nil && here.ID == it.ID {
			cell = r.paint(bold, ">") + cell[1:]
		}
		if number, _, _ := strings.Cut(it.ID, "."); it.Kind == course.Lesson {
			rows, chapter = append(rows, ""), number
		} else if number != chapter {
			rows, chapter = append(rows, fmt.Sprintf("%6s%-20s", "", "Projects")), number
		}
		rows[len(rows)-1] += cell
	}
	for _, row := range rows {
		r.say("%s", row)
	}
	r.say("\n + passed   ~ started   . new   > your place")
	r.say("You have passed %d of %d. For their names: %s", passed, len(items), r.command("list"))
	r.sayNext(p)
	return nil
}

// sayNext names the next item. Exercises are optional, so before a new one it
// offers the next lesson too.
func (r *runner) sayNext(p workspace.Progress) {
	it := r.study().Next(p)
	if it == nil {
		r.say("That is the whole course. The code of the full game, in final/, is next to read.")
		return
	}
	r.offer("Next is", it)
	if lesson := r.study().NextLesson(p, it); lesson != nil && it.Kind != course.Lesson && it.ID != p.Current {
		r.offer("Or go on to", lesson)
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
