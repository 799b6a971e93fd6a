package main

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/kit"
)

func runKit(ctx context.Context, c cli.Call, args []string) error {
	noAnswers := c.Flags.Bool("no-answers", false, "")
	words, err := c.Parse(args, 1)
	if err != nil {
		return err
	}
	if len(words) == 0 || !strings.EqualFold(filepath.Ext(words[0]), ".zip") {
		return c.Usagef("kit needs the name of a zip file, as in: %s", c.Command("kit", "blockfall.zip"))
	}
	if !c.InCheckout() {
		return errors.New("a kit is made from a copy of the course: run this in its top folder")
	}
	leftOut, err := kit.Write(ctx, ".", words[0], *noAnswers)
	if err != nil {
		return err
	}
	answers := "It has the model answers and hints. For a test, add -no-answers."
	if *noAnswers {
		answers = "It has no exercise's model answer or hints, and none of the tools' own tests."
	}
	c.Say("Made %s. It unpacks to the folder %s, which needs only Go.\n%s", words[0], kit.Folder, answers)
	if len(leftOut) > 0 {
		c.Say("\nThese are not a part of the course, so they were left out:")
		for _, name := range leftOut {
			c.Say("    %q", name)
		}
		c.Say("To add one of them, link to it from a page, such as README.md.")
	}
	return nil
}
