package cli

import (
	"context"
	"errors"
	"fmt"
	"unicode"

	"example.com/blockfall/exercises/internal/study"
)

func (r *runner) trace(ctx context.Context, args []string) error {
	words, err := r.parse(args, 2)
	if err != nil {
		return err
	}
	name := ""
	// An ID starts with a digit, so a name is understood without one.
	if last := len(words) - 1; last == 1 || last == 0 && words[0] != "" && !unicode.IsDigit(rune(words[0][0])) {
		words, name = words[:last], words[last]
	}
	it, err := r.opened(ctx, words)
	if err != nil {
		return err
	}
	if err := r.study().Restore(ctx, it); err != nil {
		return err
	}
	t, err := r.study().Trace(ctx, it, name)
	if errors.Is(err, study.ErrNoFunction) {
		return fmt.Errorf("%w:\n%s", err, indent(r.command("trace", it.ID, "NAME")))
	}
	if err != nil {
		return errors.New(wrap(err.Error()))
	}
	r.say("%s", t)
	return nil
}
