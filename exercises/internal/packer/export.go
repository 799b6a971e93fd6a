package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/export"
	"example.com/blockfall/exercises/internal/layout"
)

func runExport(ctx context.Context, c cli.Call, args []string) error {
	var with []string
	module := c.Flags.String("module", "", "")
	c.Flags.Func("with", "", func(ids string) error {
		with = append(with, strings.Fields(strings.ReplaceAll(ids, ",", " "))...)
		return nil
	})
	words, err := c.Parse(args, math.MaxInt)
	if err != nil {
		return err
	} else if len(words) != 2 || words[1] == "" {
		return c.Usagef("export needs an ID and a folder, as in:\n%s", layout.Indent(c.Command("export 8 ../mygame")+"\n"+c.Command("export -with 3.4,5.1 8 ../mygame")))
	}
	for _, id := range with {
		if !slices.Contains(export.Features, id) {
			return c.Usagef("-with cannot add %q. It can add %s", id, strings.Join(export.Features, ", "))
		}
	}
	it, err := c.Opened(ctx, words[0])
	if err != nil {
		return err
	}
	e, err := export.Open(words[1], *module, it, os.DirFS(c.Workspace().Dir))
	if err != nil {
		return err
	} else if e.Earlier && !e.Interrupted() && len(with) == 0 {
		return fmt.Errorf("%s is an export already, and is left as it is.\nAdd to it with -with, or name a new folder", e.Dir)
	}

	features, err := e.Gather(ctx, c.Study(), with)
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
		c.Say("%s", strings.Join(news, "\n"))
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
	c.Say("%s\n", strings.Join(news, "\n"))
	if _, err := e.Test(ctx); toolchain.Failed(err) {
		c.Say("%s Run go test to see why:", c.Yellow("Its tests do not pass yet."))
	} else if err != nil {
		return err
	} else {
		c.Say("%s To test and play it yourself:", c.Green("Its tests pass."))
	}
	c.Say("%s", layout.Indent("cd "+cli.Quote(e.Dir)+"\ngo test\ngo run ."))
	return nil
}
