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

// entries returns every item with its status, and how many are passed.
func (r *runner) entries(ctx context.Context) (entries []entry, passed int, err error) {
	p, err := r.ws.Progress(ctx)
	if err != nil {
		return nil, 0, err
	}
	items, err := r.course.Items()
	for _, it := range items {
		e := entry{it.ID, it.Title, it.Kind, r.ws.Status(p, it), r.ws.Folder(it)}
		if entries = append(entries, e); e.Status == workspace.Passed {
			passed++
		}
	}
	return entries, passed, err
}

var (
	statusStyles = map[string]string{workspace.Started: yellow, workspace.Passed: green}
	statusSigns  = map[string]string{workspace.New: ".", workspace.Started: "~", workspace.Passed: "+"}
)

func (r *runner) list(ctx context.Context, args []string) error {
	asJSON := r.flags.Bool("json", false, "")
	if _, err := r.parse(args, 0); err != nil {
		return err
	}
	entries, passed, err := r.entries(ctx)
	if err != nil {
		return err
	}
	if *asJSON {
		out := json.NewEncoder(r.out)
		out.SetIndent("", "  ")
		return out.Encode(entries)
	}
	for _, e := range entries {
		title := "  " + e.Title
		if e.Kind == course.Lesson {
			title = r.paint(bold, e.Title)
		}
		r.say("%-4s %s  %-7s  %s", e.ID, r.paint(statusStyles[e.Status], fmt.Sprintf("%-7s", e.Status)), e.Kind, title)
	}
	r.say("\nYou have passed %d of %d.", passed, len(entries))
	return r.sayNext(ctx)
}

// overview shows the progress on one screen, with a row for each lesson.
func (r *runner) overview(ctx context.Context, args []string) error {
	if _, err := r.parse(args, 0); err != nil {
		return err
	}
	entries, passed, err := r.entries(ctx)
	if err != nil {
		return err
	}
	here, _, _ := r.study().Next(ctx) // sayNext reports any error
	var rows []string
	chapter := ""
	for _, e := range entries {
		mark := " "
		if here != nil && here.ID == e.ID {
			mark = r.paint(bold, ">")
		}
		mark += r.paint(statusStyles[e.Status], statusSigns[e.Status])
		if e.Kind == course.Lesson {
			rows, chapter = append(rows, fmt.Sprintf("%s %-2s %-20.20s", mark, e.ID, e.Title)), e.ID
			continue
		}
		if number, _, _ := strings.Cut(e.ID, "."); number != chapter {
			rows, chapter = append(rows, fmt.Sprintf("%6s%-20s", "", "Projects")), number
		}
		rows[len(rows)-1] += fmt.Sprintf("%s %-5s", mark, e.ID)
	}
	for _, row := range rows {
		r.say("%s", row)
	}
	r.say("\n + passed   ~ started   . new   > your place")
	r.say("You have passed %d of %d. For their names: %s", passed, len(entries), r.command("list"))
	defer r.sayComment(ctx)
	return r.sayNext(ctx)
}

// sayNext says what to do next.
func (r *runner) sayNext(ctx context.Context) error {
	next, lesson, err := r.study().Next(ctx)
	if next != nil {
		r.offer("Next is", next)
	} else if err == nil {
		r.say("That is the whole course. The code of the full game, in final/, is next to read.")
	}
	if lesson != nil {
		r.offer("Or go on to", lesson)
	}
	return err
}

func (r *runner) offer(lead string, it *course.Item) {
	verb := "start"
	if r.ws.Started(it) {
		verb = "check"
	}
	name := it.String()
	r.say("%s %s\n%s", lead, strings.ToLower(name[:1])+name[1:], indent(r.command(verb, it.ID)))
}
