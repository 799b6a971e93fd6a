package cli

import (
	"context"
	"fmt"
	"math"
	"strings"

	"example.com/blockfall/exercises/internal/verify"
)

func (r *runner) verify(ctx context.Context, args []string) error {
	verbose := r.flags.Bool("v", false, "")
	ids, err := r.parse(args, math.MaxInt)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := r.known(id); err != nil {
			return err
		}
	}
	if len(ids) == 0 {
		ids = r.course.IDs()
	}
	var failed []string
	err = verify.Run(ctx, r.course, ids, func(result verify.Result) {
		if len(result.Problems) == 0 {
			r.say("%s    %s", r.paint(green, "ok"), result.ID)
		} else {
			r.say("%s  %s", r.paint(red, "FAIL"), result.ID)
			failed = append(failed, result.ID)
		}
		for _, text := range result.Problems {
			r.say("%s\n", indent("PROBLEM: "+text))
		}
		if *verbose {
			r.say("%s\n", indent(strings.Join(result.Verdicts, "\n\n")))
		}
	})
	if err == nil && len(failed) > 0 {
		return fmt.Errorf("%d of %d are not sound: %s", len(failed), len(ids), strings.Join(failed, " "))
	}
	return err
}
