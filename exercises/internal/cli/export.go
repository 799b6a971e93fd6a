package cli

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/export"
)

func (r *runner) export(ctx context.Context, args []string) error {
	var with []string
	module := r.flags.String("module", "", "")
	r.flags.Func("with", "", func(ids string) error {
		with = append(with, strings.Fields(strings.ReplaceAll(ids, ",", " "))...)
		return nil
	})
	words, err := r.parse(args, math.MaxInt)
	if err != nil {
		return err
	} else if len(words) != 2 || words[1] == "" {
		return usagef("export needs an ID and a folder, as in:\n%s", indent(r.command("export 8 ../mygame")+"\n"+r.command("export -with 3.4,5.1 8 ../mygame")))
	}
	for _, id := range with {
		if !slices.Contains(export.Features, id) {
			return usagef("-with cannot add %q. It can add %s", id, strings.Join(export.Features, ", "))
		}
	}
	it, err := r.opened(ctx, words[:1])
	if err != nil {
		return err
	}
	e, err := export.Open(words[1], *module, it, os.DirFS(r.ws.Dir))
	if err != nil {
		return err
	} else if e.Earlier && len(with) == 0 {
		return fmt.Errorf("%s is an export already, and is left as it is.\nAdd to it with -with, or name a new folder", e.Dir)
	}

	var news []string
	changed := !e.Earlier
	slices.Sort(with)
	for _, id := range slices.Compact(with) {
		text, added, err := r.addFeature(ctx, e, id)
		if err != nil {
			return err
		}
		news, changed = append(news, text), changed || added
	}
	if !changed {
		r.say("%s", strings.Join(news, "\n"))
		return nil
	}
	backup, err := e.Save()
	if err != nil {
		return err
	}
	if backup != "" {
		news = append(news, "The files as they were are in "+backup)
	} else {
		news = slices.Insert(news, 0, fmt.Sprintf("Your game is in %s, as the module %s.", e.Dir, e.Module))
	}
	r.say("%s\n", strings.Join(news, "\n"))
	if _, err := e.Test(ctx); toolchain.Failed(err) {
		r.say("%s Run go test to see why:", r.paint(yellow, "Its tests do not pass yet."))
	} else if err != nil {
		return err
	} else {
		r.say("%s To test and play it yourself:", r.paint(green, "Its tests pass."))
	}
	r.say("%s", indent("cd "+quote(e.Dir)+"\ngo test\ngo run ."))
	return nil
}

// addFeature adds an exercise to an export, and returns what to tell the learner.
func (r *runner) addFeature(ctx context.Context, e *export.Export, id string) (news string, added bool, err error) {
	it, err := r.item(id)
	if err != nil {
		return "", false, err
	}
	answer, err := r.passingAnswer(ctx, it)
	if err != nil {
		return "", false, err
	}
	a, err := e.Add(r.course, it, answer)
	switch news = it.ID + " " + it.Title + ": "; {
	case a.Already:
		return news + "added before, so nothing was changed.", false, err
	case answer == nil:
		news += "only its tests and its starter were added.\n" +
			indent("You have no answer that passes. Write the feature in your game, or pass\nthe exercise and run this command again.")
	case len(a.ByHand) == 0:
		news += "your answer was merged."
	default:
		news += "only a part of your answer was merged."
	}
	if len(a.ByHand) > 0 {
		news += "\n" + indent(fmt.Sprintf("%s %s.\n%s shows how: + is a line to add, and - one to remove.",
			r.paint(yellow, "Change by hand:"), strings.Join(a.ByHand, ", "), filepath.Join(e.Dir, a.Diff)))
	}
	return news, true, err
}

// passingAnswer returns the learner's files for an exercise if they pass, or else nil.
func (r *runner) passingAnswer(ctx context.Context, it *course.Item) (source.Files, error) {
	if passes, err := r.study().Passes(ctx, it); err != nil || !passes {
		return nil, err
	}
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	files, err := r.ws.Read(it)
	return check.Own(content, files), err
}
