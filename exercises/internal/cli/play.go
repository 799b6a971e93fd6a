package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/tty"
)

func (r *runner) play(ctx context.Context, args []string) error {
	ours := 0
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		ours = 1
	}
	it, err := r.opened(ctx, args[:ours])
	if err != nil {
		return err
	}
	if err := r.restoreGiven(ctx, it); err != nil {
		return err
	}
	files, err := r.ws.Read(it)
	if err != nil {
		return err
	}
	program, problems, err := r.checker().Build(ctx, files, r.ws.Folder(it))
	if err != nil {
		return err
	}
	if problems != "" {
		fmt.Fprintln(r.errOut, problems)
		return errSaid
	}
	defer program.Close()

	// The game's own screen vanishes when it ends, along with a panic that
	// was printed there. So its errors wait until the terminal is restored.
	var errs tail
	game := exec.CommandContext(ctx, string(program.(toolchain.Executable)), args[ours:]...)
	game.Args[0], game.Dir = "blockfall", r.ws.Folder(it)
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, r.out, &errs
	game.Env = append(game.Environ(), guard.LimitVariable+"=0")
	game.Cancel = func() error { return game.Process.Signal(syscall.SIGTERM) }
	game.WaitDelay = 3 * time.Second
	restore := tty.SaveTerminal()
	err = game.Run()
	restore()
	if m := overflow.FindSubmatch(errs); m != nil { // the whole trace is hundreds of lines
		return fmt.Errorf("your game ran out of stack, in %s.\nLook for a function that calls itself without end", m[1])
	}
	r.errOut.Write(bytes.ReplaceAll(errs, []byte(toolchain.Scratch+"/"), []byte(it.Folder+"/")))

	switch {
	case !errors.As(err, new(*exec.ExitError)):
		return err
	case len(errs) == 0:
		return fmt.Errorf("your game ended with %w", err)
	case strings.Contains(string(errs), "Usage of blockfall"):
		return usagef("your game does not take %q", strings.Join(args[ours:], " "))
	}
	return errSaid
}

// overflow finds the learner's innermost function in the trace of a stack overflow.
var overflow = regexp.MustCompile(`(?s)fatal error: stack overflow.*?\nmain\.(?:\S+?\.)?(\w+)\(`)

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const keep = 64 << 10
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keep):]
	return len(p), nil
}
