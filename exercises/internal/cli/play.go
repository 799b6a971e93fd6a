package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/ending"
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
	return r.playGame(ctx, it, args[ours:])
}

func (r *runner) playGame(ctx context.Context, it *course.Item, args []string) error {
	if err := r.study().Restore(ctx, it); err != nil {
		return err
	}
	program, broken, err := r.study().Build(ctx, it)
	if err != nil {
		return err
	}
	if program == nil {
		fmt.Fprintln(r.errOut, wrap(broken.String()))
		return errSaid
	}
	defer program.Close()
	if it.Kind == course.Program {
		return r.playProgram(ctx, it, program.(toolchain.Executable), args)
	}
	return r.runGame(ctx, program, r.ws.Folder(it), args, r.out)
}

// runGame gives a game the terminal, and puts that back whatever the game does.
func (r *runner) runGame(ctx context.Context, program toolchain.Program, folder string, args []string, out io.Writer) error {
	// A print would scribble over the game, and vanish with its screen. So what
	// it prints waits, for as long as it has the terminal.
	printed, errs := &held{to: out}, &held{to: r.errOut}
	game := exec.CommandContext(ctx, string(program.(toolchain.Executable)), args...)
	game.Args[0], game.Dir = "blockfall", folder
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, printed, errs
	game.Env = append(game.Environ(), guard.LimitVariable+"=0")
	game.Cancel = func() error { return game.Process.Signal(syscall.SIGTERM) }
	game.WaitDelay = 3 * time.Second
	terminal := tty.Save()
	var err error
	ended := make(chan error)
	go func() { ended <- game.Run() }()
	for running, since := true, time.Now(); running; {
		select {
		case err = <-ended:
			running = false
		case <-time.After(pollEvery):
			// A game may also print and then wait, as one does for a friend to join.
			if terminal.Changed() {
				since = time.Now()
			} else if time.Since(since) > 5*pollEvery {
				printed.release()
				errs.release()
			}
		}
	}
	terminal.Restore()
	printed.release()
	stderr := string(errs.text)
	if err == nil {
		errs.release()
	} else {
		own, crash := ending.Split(stderr)
		fmt.Fprint(r.errOut, ending.Tail(own), ending.Crash(crash, folder))
	}

	switch {
	case !errors.As(err, new(*exec.ExitError)):
		return err
	case !errs.used:
		return fmt.Errorf("your game ended with %w", err)
	case strings.Contains(stderr, "Usage of blockfall"):
		return usagef("your game does not take %q", strings.Join(args, " "))
	}
	return errSaid
}

// A held keeps the end of what is written to it, until it is released.
type held struct {
	to   io.Writer
	mu   sync.Mutex
	text []byte
	used bool
}

func (h *held) Write(p []byte) (int, error) {
	const kept = 2 * ending.MostShown // with room for the report of a crash
	h.mu.Lock()
	defer h.mu.Unlock()
	h.used = true
	h.text = append(h.text, p...)
	h.text = h.text[max(0, len(h.text)-kept):]
	return len(p), nil
}

func (h *held) release() {
	h.mu.Lock()
	defer h.mu.Unlock()
	io.WriteString(h.to, ending.Tail(string(h.text)))
	h.text = nil
}
