package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/verify"
)

func runVerify(ctx context.Context, c cli.Call, args []string) error {
	verbose := c.Flags.Bool("v", false, "")
	update := c.Flags.Bool("update", false, "")
	ids, err := c.Parse(args, math.MaxInt)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := c.Known(id); err != nil {
			return err
		}
	}
	if len(ids) == 0 {
		ids = c.Course.IDs()
	}
	if *update {
		if err := verify.Update(ctx, c.Course, ids); err != nil {
			return err
		}
	}
	var failed []string
	err = verify.Run(ctx, c.Course, ids, func(result verify.Result) {
		if len(result.Problems) == 0 {
			c.Say("%s    %s", c.Green("ok"), result.ID)
		} else {
			c.Say("%s  %s", c.Red("FAIL"), result.ID)
			failed = append(failed, result.ID)
		}
		for _, problem := range result.Problems {
			c.Say("%s\n", layout.Indent("PROBLEM: "+problem))
		}
		if *verbose {
			c.Say("%s\n", layout.Indent(strings.Join(result.Verdicts, "\n\n")))
		}
	})
	if err == nil && len(failed) > 0 {
		return fmt.Errorf("%d of %d are not sound: %s", len(failed), len(ids), strings.Join(failed, " "))
	}
	return err
}
