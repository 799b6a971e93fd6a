package cli

import (
	"cmp"
	"context"
	"strings"

	"example.com/blockfall/exercises/internal/doctor"
)

func (r *runner) doctor(ctx context.Context, args []string) error {
	if _, err := r.parse(args, 0); err != nil {
		return err
	}
	problem := "" // the first
	err := doctor.Run(ctx, r.course, r.ws, r.onTerminal(), func(f doctor.Finding) {
		word := r.paint(green, "ok  ")
		if f.Failed {
			word, problem = r.paint(red, "FAIL"), cmp.Or(problem, f.Subject+": "+strings.TrimSpace(f.Text))
		}
		text := strings.TrimSpace(strings.TrimSpace(f.Text) + "\n" + f.Advice)
		r.say("%s %-9s %s", word, f.Subject, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", 15)))
	})
	if err != nil {
		return err
	}
	r.noted(r.member().NoteDoctor(ctx, problem))
	if problem != "" {
		r.say("\nFix what failed, and run this again. There is more in docs/troubleshooting.md.")
		return errSaid
	}
	r.say("\nThis computer is ready.")
	return nil
}
