package cli

import (
	"context"
	"strings"

	"example.com/blockfall/exercises/internal/doctor"
)

func (r *runner) doctor(ctx context.Context, args []string) error {
	if _, err := r.parse(args, 0); err != nil {
		return err
	}
	failed := false
	err := doctor.Run(ctx, r.course, r.ws, r.onTerminal(), func(f doctor.Finding) {
		word := r.paint(green, "ok  ")
		if f.Failed {
			word, failed = r.paint(red, "FAIL"), true
		}
		text := strings.TrimSpace(strings.TrimSpace(f.Text) + "\n" + f.Advice)
		r.say("%s %-9s %s", word, f.Subject, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", 15)))
	})
	if err != nil {
		return err
	}
	if failed {
		r.say("\nFix what failed, and run this again. There is more in docs/troubleshooting.md.")
		return errSaid
	}
	r.say("\nThis computer is ready.")
	return nil
}
