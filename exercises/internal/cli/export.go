package cli

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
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
	} else if e.Earlier && !e.Interrupted() && len(with) == 0 {
		return fmt.Errorf("%s is an export already, and is left as it is.\nAdd to it with -with, or name a new folder", e.Dir)
	}

	features, err := e.Gather(ctx, r.study(), with)
	if err != nil {
		return err
	}
	var news []string
	changed := !e.Earlier || e.Interrupted()
	if e.Interrupted() {
		news = append(news, "The last export to this folder did not finish, so what it wrote was undone.")
	}
	for _, f := range features {
		news = append(news, e.News(f))
		changed = changed || !f.Already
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
