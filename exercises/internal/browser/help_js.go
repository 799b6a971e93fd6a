package main

import (
	"context"
	"fmt"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/trace"
)

// A help is shown beside the answer.
type help struct {
	Title string  `json:"title"`
	Text  string  `json:"text"`
	Parts []part  `json:"parts,omitempty"` // of a comparison
	Trace *traced `json:"trace,omitempty"`
	About string  `json:"about,omitempty"` // the declaration that a hint is for
	Brief bool    `json:"brief,omitempty"` // it holds only until the next check
	ways
}

// ways are what the learner can try next, the smallest help first.
type ways struct {
	Read  *link  `json:"read,omitempty"`
	Rungs []rung `json:"rungs,omitempty"`
}

// A rung is a button for a command, which may be about a function.
type rung struct {
	Label   string `json:"label"`
	Command string `json:"command"`
	Name    string `json:"name"`
}

// A part is one declaration or file. Each line of its code starts with +, - or a space.
type part struct {
	Title string `json:"title"`
	Diff  string `json:"diff"`
}

// A traced is a trace, with the words for before its first step and after its last.
type traced struct {
	trace.Trace
	Before string `json:"before"`
	After  string `json:"after"`
}

// waysFrom returns the help for a verdict that is not a pass, as the terminal offers it.
func (s session) waysFrom(v check.Verdict) ways {
	if v.Outcome == check.Broken {
		return ways{Read: &link{Title: "Troubleshooting", Path: "docs/troubleshooting.md"}}
	}
	w := ways{Read: s.linkToSection(v.Section)}
	if study.HasHints(s.item) && (v.Next.Name == "" || v.Next.Turn) {
		w.Rungs = append(w.Rungs, rung{Label: "Hint", Command: "hint"})
	}
	if v.Function != "" {
		w.Rungs = append(w.Rungs, rung{Label: "Trace", Command: "trace"})
	}
	return w
}

// linkToSection returns nil for no section.
func (s session) linkToSection(section check.Section) *link {
	lesson, err := s.Course.Item(section.Lesson)
	if err != nil {
		return nil
	}
	return &link{Title: section.String(), Path: lesson.Path, Heading: section.Title}
}

// hint shows the next hint. After the last one, it shows them all.
func (s session) hint(ctx context.Context) error {
	h, err := s.Hint(ctx, s.item)
	if err != nil {
		return err
	}
	if err := s.notePasses(ctx, s.item); err != nil {
		return err
	}
	name, all := source.Short(h.Name), len(h.Texts)
	s.Help = &help{Title: "Hint", About: name, Brief: all == 0}
	s.Help.Rungs = []rung{{"Compare with the model answer", "compare", h.Name}}
	switch {
	case all == 0 && s.Passed[s.item.ID]:
		s.Help.Text = "Your code passes, so there is nothing to give a hint for."
		return nil
	case all == 0 && name == "":
		s.Help.Text = "There is no hint for where you are now. Press Check, which says what to do next."
		s.Help.Rungs = nil
		return nil
	case all == 0:
		s.Help.Text = fmt.Sprintf("`%s` has no hints, because the lesson shows its code.", name)
		s.Help.Read = s.linkToSection(h.Section)
		return nil
	case h.Seen == all:
		s.Help.Title, s.Help.Text = "All the hints", strings.Join(h.Texts, "\n\n")
	default:
		s.Help.Title, s.Help.Text = fmt.Sprintf("Hint %d of %d", h.Seen+1, all), h.Texts[h.Seen]
	}
	if name != "" {
		s.Help.Title += " for `" + name + "`"
	}
	if h.Seen+1 < all {
		s.Help.Rungs = []rung{{Label: "Next hint", Command: "hint"}}
	}
	return nil
}

func (s session) compare(ctx context.Context) error {
	c, err := s.Compare(ctx, s.item, s.Name)
	if err != nil {
		return err
	}
	s.Help = &help{Title: "The model answer", Text: s.Preface(s.item, s.Name, c)}
	for _, p := range c.Parts {
		diff := p.Diff()
		if s.item.Kind == course.Program { // there is nothing to compare with
			diff = " " + strings.ReplaceAll(strings.TrimSpace(p.Model), "\n", "\n ")
		}
		s.Help.Parts = append(s.Help.Parts, part{c.Title(p), diff})
	}
	for _, name := range c.Others {
		s.Help.Rungs = append(s.Help.Rungs, rung{"Compare " + name, "compare", name})
	}
	return nil
}

func (s session) trace(ctx context.Context) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	t, err := s.Trace(ctx, s.item, s.Name)
	if err != nil {
		return err
	}
	s.Help = &help{Title: "Trace of `" + source.Short(t.Function) + "`", Trace: &traced{t, t.Opening(), t.Closing()}}
	return nil
}
