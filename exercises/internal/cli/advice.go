package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/vet"
)

const (
	firstGoroutines = 11 // the lesson that brings them
	mostFindings    = 2

	// vetWait is how long go vet may go on after the verdict. Only its first
	// runs take so long, and each keeps what it has done for the next.
	vetWait = 2 * time.Second
)

// startAdvice starts go vet, to run beside a check. The function that it returns
// must be called after the verdict is shown, and adds what Go's own tools have
// found. That is only for a person at a terminal, and never changes the verdict.
// It returns how many rows go vet's findings took.
func (r *runner) startAdvice(ctx context.Context, it *course.Item) (advise func(check.Outcome) (rows int)) {
	content, err := it.Content()
	if err != nil || !r.onTerminal() {
		return func(check.Outcome) int { return 0 }
	}
	vetting, stop := context.WithCancel(ctx)
	found := make(chan []vet.Finding, 1)
	go func() { found <- vet.Findings(vetting, r.ws.Folder(it)) }()

	return func(outcome check.Outcome) (rows int) {
		defer stop()
		// In a fix exercise, to find the place is the task.
		if outcome == "" || outcome == check.Broken || outcome != check.Passed && it.Kind == "fix" {
			stop()
			<-found
			return 0
		}
		defer time.AfterFunc(vetWait, stop).Stop()
		findings := slices.DeleteFunc(<-found, func(f vet.Finding) bool { return content.Given[f.File] != "" })
		for _, f := range findings[:min(len(findings), mostFindings)] {
			finding := wrap(r.place(it, f.Place) + ": " + layout.Printable(f.Message))
			note := "\n" + r.paint(yellow, "`go vet` sees a likely mistake:") + "\n" + finding
			r.say("%s", note)
			rows += strings.Count(note, "\n") + 1
		}
		if outcome == check.Passed && it.Step >= firstGoroutines {
			r.sayRace(ctx, it, content)
		}
		return rows
	}
}

// sayRace runs the tests from the lessons with goroutines under the race detector.
func (r *runner) sayRace(ctx context.Context, it *course.Item, content *course.Content) {
	tests, _ := content.Given.Where(func(name string) bool { return content.Since[name] >= firstGoroutines }).TestNames()
	if len(tests) == 0 {
		return
	}
	const waiting = "Looking for a data race. The first time is slow; Ctrl-C skips it."
	fmt.Fprint(r.out, waiting)
	race, found := vet.FirstRace(ctx, r.ws.Folder(it), append(tests, content.First...))
	fmt.Fprintf(r.out, "\r%*s\r", len(waiting)+len("^C"), "")
	if !found {
		return
	}
	r.say("\n%s", r.paint(yellow, "The race detector saw two goroutines use one variable at the same time:"))
	for _, access := range race {
		verb := "reads"
		if access.Writes {
			verb = "writes"
		}
		r.say("    %s %s it", r.place(it, access.Place), verb)
	}
	r.say("Give each its own copy, or let one wait for the other.")
}

func (r *runner) place(it *course.Item, p vet.Place) string {
	return layout.Printable(fmt.Sprintf("%s:%d", filepath.Join(r.ws.Folder(it), p.File), p.Line))
}
