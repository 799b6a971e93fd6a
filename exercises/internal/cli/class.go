package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/internal/doctor"
	"example.com/blockfall/exercises/internal/kit"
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
		r.say("\nMend what failed, and run this again. There is more in docs/troubleshooting.md.")
		return errSaid
	}
	r.say("\nThis computer is ready.")
	return nil
}

func (r *runner) kit(ctx context.Context, args []string) error {
	noAnswers := r.flags.Bool("no-answers", false, "")
	words, err := r.parse(args, 1)
	if err != nil {
		return err
	}
	if len(words) == 0 || !strings.EqualFold(filepath.Ext(words[0]), ".zip") {
		return usagef("kit needs the name of a zip file, as in: %s", r.command("kit", "blockfall.zip"))
	}
	if !inCheckout() {
		return errors.New("a kit is made from a copy of the course: run this in its top folder")
	}
	if err := kit.Write(ctx, ".", words[0], *noAnswers); err != nil {
		return err
	}
	answers := "It has the model answers and hints. For a test, add -no-answers."
	if *noAnswers {
		answers = "It has no exercise's model answer or hints."
	}
	r.say("Made %s. It unpacks to the folder %s, which needs only Go.\n%s", words[0], kit.Folder, answers)
	return nil
}
