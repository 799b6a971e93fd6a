package main

import (
	"context"
	"fmt"

	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

// offerHelp gives the answer the rungs that follow a verdict.
func (s session) offerHelp(v check.Verdict) {
	if v.Outcome == check.Broken {
		s.Answer.Read = &link{Title: "Troubleshooting", Path: "docs/troubleshooting.md"}
		return
	}
	if lesson, err := s.Course.Item(v.Section.Lesson); err == nil {
		s.Answer.Read = &link{Title: v.Section.String(), Path: lesson.Path, Heading: v.Section.Title}
	}
	if _, err := s.item.Hints(); err == nil {
		s.Answer.Rungs = append(s.Answer.Rungs, rung{"Hint", "hint"})
	}
}

func (s session) hint(ctx context.Context) error {
	hints, err := s.item.Hints()
	if err != nil {
		return fmt.Errorf("there are no hints for %s", s.item)
	}
	return s.Workspace.Update(ctx, func(p *workspace.Progress) {
		next := int(p.Hints[s.item.ID]) % len(hints)
		p.Hints[s.item.ID] = uint(next + 1)
		s.Help = &help{fmt.Sprintf("Hint %d of %d", next+1, len(hints)), hints[next]}
	})
}
