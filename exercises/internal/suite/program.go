package suite

import (
	"context"
	"errors"
	"time"

	"example.com/blockfall/exercises/course/toolchain"
)

// A Ran is what came of one run of a program that has no tests.
type Ran struct {
	Result // its Ending is Exited, unless the program crashed or was stopped
	toolchain.Output
	Status int
}

// RunProgram runs a program from BuildGame once. An error is never the fault of the code.
func RunProgram(ctx context.Context, program toolchain.Program, in toolchain.Input, limit time.Duration) (Ran, error) {
	in.Separate = true
	e, err := run(ctx, program, in, limit)
	if err != nil {
		return Ran{}, err
	}
	var status toolchain.ExitError
	errors.As(e.err, &status)
	r, _ := e.cutShort()
	return Ran{r, e.out, int(status)}, nil
}
