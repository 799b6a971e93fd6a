package cli

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/workspace"
)

func (r *runner) handIn(ctx context.Context, args []string) error {
	names, err := r.parseNames(args)
	if err != nil {
		return err
	}
	file := handin.FileName(names[0])
	if old, err := os.ReadFile(file); err == nil && !handin.Is(old) {
		return fmt.Errorf("%s is there already, and hand-in did not make it: move it, or rename it", file)
	}
	// A first look, so that nothing is checked or made in vain.
	if _, err := handin.Zip(os.DirFS(r.ws.Dir), names); err != nil {
		return fmt.Errorf("%s: %w", r.ws.Dir, err)
	}
	if err := r.ws.Prepare(ctx); err != nil {
		return err
	}
	items, err := r.course.Items()
	if err != nil {
		return err
	}
	items = slices.DeleteFunc(items, func(it *course.Item) bool { return !r.ws.Started(it) })
	passed := 0
	for _, it := range items {
		outcome, err := r.outcome(ctx, it)
		if err != nil {
			return err
		}
		style := yellow
		if outcome == check.Passed {
			style, passed = green, passed+1
		}
		r.say("%s %s", r.paint(style, fmt.Sprintf("%-16s", outcome)), it)
	}

	packed, err := handin.Zip(os.DirFS(r.ws.Dir), names)
	if err != nil {
		return err
	}
	for _, name := range packed.Work {
		if !slices.ContainsFunc(items, func(it *course.Item) bool { return it.Folder == name }) {
			r.say("%-16s %s", "also packed", name)
		}
	}
	for _, name := range packed.LeftOut {
		r.say("%-16s %s, which is over %d MiB or is not an ordinary file", "left out", name, source.MaxFile>>20)
	}
	r.say("\nOf the %d that you have started, you have passed %d.", len(items), passed)
	if err := r.write(file, packed.Data); err != nil {
		return err
	}
	r.say("It says that this is the work of: %s", strings.Join(names, "; "))
	r.say("Your teacher finds you by that, so it must be as in the class list.")
	r.say("Nothing has been sent. Give that file to your teacher.")
	return nil
}

// parseNames reads hand-in's command line, and returns the learner's name and then their partners'.
func (r *runner) parseNames(args []string) ([]string, error) {
	var partners []string
	r.flags.Func("with", "", func(name string) error {
		partners = append(partners, name)
		return nil
	})
	words, err := r.parse(args, math.MaxInt) // one name needs no quotes
	if err != nil {
		return nil, err
	}
	name := strings.TrimSuffix(strings.TrimSpace(strings.Join(words, " ")), ".zip")
	isOneWord := func(partner string) bool { return !strings.Contains(partner, " ") }
	switch {
	case name == "" || slices.Contains(r.course.IDs(), name):
		return nil, usagef("hand-in packs all your work, and needs your name, as in: %s", r.command("hand-in", "Sam Lee"))
	case len(words) > 1 && slices.ContainsFunc(partners, isOneWord): // as in: -with Ada King Sam Lee
		return nil, usagef("with a partner, put quotes around each name, as in:\n%s", indent(r.command("hand-in", `-with "Ada King" "Sam Lee"`)))
	}
	names := append([]string{name}, partners...)
	if err := handin.CheckNames(names); err != nil {
		return nil, usageError{err}
	}
	return names, nil
}

// outcome checks an item, unless it is known to pass.
func (r *runner) outcome(ctx context.Context, it *course.Item) (check.Outcome, error) {
	p, err := r.ws.Progress(ctx)
	if err != nil || r.ws.Status(p, it) == workspace.Passed {
		return check.Passed, err
	}
	if work, err := r.study().Work(ctx, it); err == nil && check.Untouched(it, work) {
		return "untouched", nil
	}
	result, err := r.study().Check(ctx, it)
	return result.Outcome, err
}

// write writes a file, and says so.
func (r *runner) write(file string, data []byte) error {
	backup, err := disk.Replace(file, data)
	if err == nil && backup != "" {
		r.say("Wrote %s. The one that was there is now\n  %s", file, backup)
	} else if err == nil {
		r.say("Wrote %s.", file)
	}
	return err
}
