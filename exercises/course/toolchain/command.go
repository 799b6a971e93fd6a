package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"
)

// ErrOutput means that a command was ended because it printed too much.
var ErrOutput = errors.New("too much output")

// MaxOutput is how many bytes a command may print.
const MaxOutput = 4 << 20

// A Command is a program to run with no input.
type Command struct {
	Dir  string
	Env  []string // added to the runner's own
	Args []string // the program, then its arguments
}

// Go returns a go command that builds for this computer, whatever the user's
// GOFLAGS, GOWORK, GOOS and GOARCH say. It has cgo off, since package net would
// otherwise use any C compiler that it finds, even one that has no headers.
func Go(dir string, args ...string) Command {
	env := []string{
		"GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=on", "CGO_ENABLED=0",
		"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH,
	}
	return Command{dir, env, append([]string{"go"}, args...)}
}

// Run runs the command and returns all that it printed. When it returns, the
// command and every process that it started have been ended.
func (c Command) Run(ctx context.Context) (string, error) {
	out, err := c.run(ctx, "", false)
	return out.Text, err
}

func (c Command) run(ctx context.Context, stdin string, separate bool) (Output, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	out := &limitedBuffer{full: func() { cancel(ErrOutput) }}
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(cmd.Environ(), c.Env...)
	cmd.Stdout, cmd.Stderr = out, out
	var stdout, stderr bytes.Buffer
	if separate {
		cmd.Stdout, cmd.Stderr = io.MultiWriter(out, &stdout), io.MultiWriter(out, &stderr)
	}
	if stdin != "" {
		cmd.Stdin = strings.NewReader(stdin)
	}
	cmd.WaitDelay = time.Second // a child may hold the output open

	endTree, err := startTree(cmd)
	if errors.Is(err, exec.ErrNotFound) && c.Args[0] == "go" {
		return Output{}, errors.New("the go command is not on your PATH: install Go from https://go.dev/dl/")
	}
	if err == nil {
		err = cmd.Wait()
		endTree()
	}
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case errors.As(err, &exit):
		err = ExitError(exit.ExitCode())
	case errors.Is(err, exec.ErrWaitDelay):
		err = nil
	}
	return Output{Text: out.text.String(), Stdout: stdout.String(), Stderr: stderr.String()}, err
}

// An ExitError is the status of a program that ran, and ended in failure.
type ExitError int

func (e ExitError) Error() string { return fmt.Sprint("exit status ", int(e)) }

// Failed reports whether err is an ExitError.
func Failed(err error) bool { return errors.As(err, new(ExitError)) }

// A limitedBuffer calls full, and takes no more, once it holds more than MaxOutput.
type limitedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
	full func()
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.text.Len() > MaxOutput {
		b.full()
		return 0, ErrOutput
	}
	return b.text.Write(p)
}

// TempDir makes a folder in which programs may be built and run.
func TempDir() (string, error) {
	parent, err := filepath.Abs(cmp.Or(os.Getenv("GOTMPDIR"), os.TempDir()))
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, "blockfall-")
}
