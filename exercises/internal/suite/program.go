package suite

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
)

// A Ran is what came of one run of a program that has no tests.
type Ran struct {
	Result // its Ending is Exited, unless the program crashed or was stopped
	toolchain.Output
	Status int
	Waits  []Frame // where its goroutines waited when the time was up, if none was at work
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
	ran := Ran{Result: r, Output: e.out, Status: int(status)}
	if e.receipt.Kind == guard.OutOfTime {
		ran.Waits = waits(e.receipt.Texts[0])
	}
	return ran, nil
}

// waits returns the lines at which the learner's goroutines wait, or nothing if one of them runs.
func waits(trace string) (all []Frame) {
	for stack := range strings.SplitSeq(trace, "\n\n") {
		frames := Frames(stack)
		if len(frames) == 0 {
			continue
		}
		if strings.Contains(stack, " [run") || strings.Contains(stack, " [syscall") {
			return nil
		}
		if !slices.Contains(all, frames[0]) {
			all = append(all, frames[0])
		}
	}
	return all
}
