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
	words, err := r.parse(args, math.MaxInt) // a name needs no quotes
	if err != nil {
		return err
	}
	name := strings.TrimSuffix(strings.TrimSpace(strings.Join(words, " ")), ".zip")
	switch {
	case name == "" || slices.Contains(r.course.IDs(), name):
		return usagef("hand-in packs all your work, and needs your name, as in: %s", r.command("hand-in", "Sam Lee"))
	case strings.ContainsAny(name, `<>:"/\|?*`) || name[0] == '.':
		return usagef(`your name becomes a file's name, so it cannot start with a dot, or hold any of < > : " / \ | ? *`)
	}
	file := name + ".zip"
	if old, err := os.ReadFile(file); err == nil && !handin.Is(old) {
		return fmt.Errorf("%s is there already, and hand-in did not make it: move it, or add a word to your name", file)
	}
	// A first look, so that nothing is checked or made in vain.
	if _, err := handin.Zip(os.DirFS(r.ws.Dir)); err != nil {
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

	packed, err := handin.Zip(os.DirFS(r.ws.Dir))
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
	r.say("Nothing has been sent. Give that file to your teacher.")
	return nil
}

// outcome checks an item, unless it is known to pass.
func (r *runner) outcome(ctx context.Context, it *course.Item) (check.Outcome, error) {
	p, err := r.ws.Progress(ctx)
	if err != nil || r.ws.Status(p, it) == workspace.Passed {
		return check.Passed, err
	}
	if files, err := r.ws.Read(it); err == nil && check.Untouched(it, files) {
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
