package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/workspace"
)

func runHandIn(ctx context.Context, c cli.Call, args []string) error {
	names, err := parseNames(c, args)
	if err != nil {
		return err
	}
	ws := c.Workspace()
	file := handin.FileName(names[0])
	if old, err := os.ReadFile(file); err == nil && !handin.Is(old) {
		return fmt.Errorf("%s is there already, and hand-in did not make it: move it, or rename it", file)
	}
	// A first look, so that nothing is checked or made in vain.
	if _, err := handin.Zip(os.DirFS(ws.Dir), names); err != nil {
		return fmt.Errorf("%s: %w", ws.Dir, err)
	}
	if err := ws.Prepare(ctx); err != nil {
		return err
	}
	items, err := c.Course.Items()
	if err != nil {
		return err
	}
	items = slices.DeleteFunc(items, func(it *course.Item) bool { return !ws.Started(it) })
	passed := 0
	for _, it := range items {
		outcome, err := outcomeOf(ctx, c.Study(), it)
		if err != nil {
			return err
		}
		paint := c.Yellow
		if outcome == check.Passed {
			paint, passed = c.Green, passed+1
		}
		c.Say("%s %s", paint(fmt.Sprintf("%-16s", outcome)), it)
	}

	packed, err := handin.Zip(os.DirFS(ws.Dir), names)
	if err != nil {
		return err
	}
	for _, name := range packed.Work {
		switch {
		case strings.HasSuffix(name, classroom.PairEnding):
			c.Say("%-16s %s, your pair's version", "also packed", name)
			c.Say("%-16s It is not checked here. If it passes, it counts for you.", "")
		case !slices.ContainsFunc(items, func(it *course.Item) bool { return it.Folder == name }):
			c.Say("%-16s %s", "also packed", name)
		}
	}
	for _, name := range packed.LeftOut {
		c.Say("%-16s %s, which is over %d MiB or is not an ordinary file", "left out", name, source.MaxFile>>20)
	}
	c.Say("\nOf the %d that you have started, you have passed %d.", len(items), passed)
	if err := c.Write(file, packed.Data); err != nil {
		return err
	}
	c.Say("It says that this is the work of: %s", strings.Join(names, "; "))
	c.Say("Your teacher finds you by that, so it must be as in the class list.")
	c.Say("Nothing has been sent. Give that file to your teacher.")
	return nil
}

// parseNames reads hand-in's command line, and returns the learner's name and then their partners'.
func parseNames(c cli.Call, args []string) ([]string, error) {
	var partners []string
	c.Flags.Func("with", "", func(name string) error {
		partners = append(partners, name)
		return nil
	})
	words, err := c.Parse(args, math.MaxInt) // one name needs no quotes
	if err != nil {
		return nil, err
	}
	name := strings.TrimSuffix(strings.TrimSpace(strings.Join(words, " ")), ".zip")
	isOneWord := func(partner string) bool { return !strings.Contains(partner, " ") }
	switch {
	case name == "" || slices.Contains(c.Course.IDs(), name):
		return nil, c.Usagef("hand-in packs all your work, and needs your name, as in: %s", c.Command("hand-in", "Sam Lee"))
	case len(words) > 1 && slices.ContainsFunc(partners, isOneWord): // as in: -with Ada King Sam Lee
		return nil, c.Usagef("with a partner, put quotes around each name, as in:\n%s", layout.Indent(c.Command("hand-in", `-with "Ada King" "Sam Lee"`)))
	}
	names := append([]string{name}, partners...)
	if err := handin.CheckNames(names); err != nil {
		return nil, c.Usagef("%w", err)
	}
	return names, nil
}

// outcomeOf checks an item, unless it is known to pass.
func outcomeOf(ctx context.Context, s study.Study, it *course.Item) (check.Outcome, error) {
	p, err := s.Workspace.Progress(ctx)
	if err != nil || s.Workspace.Status(p, it) == workspace.Passed {
		return check.Passed, err
	}
	if work, err := s.Work(ctx, it); err == nil && check.Untouched(it, work) {
		return "untouched", nil
	}
	result, err := s.Check(ctx, it)
	return result.Outcome, err
}
