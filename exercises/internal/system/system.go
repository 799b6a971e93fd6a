// Package system holds what the runner does differently on each operating
// system: ending a tree of processes, locking a file, and knowing a terminal.
package system

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"
)

// ErrOutput means that a command was ended because it printed too much.
var ErrOutput = errors.New("too much output")

// maxOutput is how many bytes a command may print.
const maxOutput = 4 << 20

// leaveScreen asks a terminal for unmarked pastes, plain colours, a visible
// cursor, the usual keypad and the shell's screen.
const leaveScreen = "\x1b[?2004l\x1b[m\x1b[?25h\x1b[?1l\x1b>\x1b[?1049l"

// A Command is a program to run with no input.
type Command struct {
	Dir  string
	Env  []string // added to the runner's own
	Args []string // the program, then its arguments
}

// Go returns a go command that builds for this computer, whatever the user's
// GOFLAGS, GOWORK, GOOS and GOARCH say.
func Go(dir string, args ...string) Command {
	env := []string{"GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=on", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	return Command{dir, env, append([]string{"go"}, args...)}
}

// Run runs the command and returns all that it printed. When it returns, the
// command and every process that it started have been ended.
func (c Command) Run(ctx context.Context) (string, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	out := &limitedBuffer{full: func() { cancel(ErrOutput) }}
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(cmd.Environ(), c.Env...)
	cmd.Stdout, cmd.Stderr = out, out
	cmd.WaitDelay = time.Second // a child may hold the output open

	endTree, err := startTree(cmd)
	if errors.Is(err, exec.ErrNotFound) && c.Args[0] == "go" {
		return "", errors.New("the go command is not on your PATH: install Go from https://go.dev/dl/")
	}
	if err == nil {
		err = cmd.Wait()
		endTree()
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	} else if errors.Is(err, exec.ErrWaitDelay) {
		err = nil
	}
	return out.text.String(), err
}

// Failed reports whether err means that a command ran, and ended in failure.
func Failed(err error) bool {
	var exit *exec.ExitError
	return errors.As(err, &exit)
}

type limitedBuffer struct {
	text bytes.Buffer
	full func()
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	if b.text.Len() > maxOutput {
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

// Patiently calls do, which reads or replaces a file. Windows allows neither
// while the other is going on, so there a failure is tried again for a second.
func Patiently(do func() error) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := do()
		if err == nil || errors.Is(err, fs.ErrNotExist) || runtime.GOOS != "windows" || wait > time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// Lock waits until no other process holds the lock at path, and takes it.
// The system lets go of it if the process dies. On a file system that has no
// locks, it is as if nobody else ever held one.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o666)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, 15*time.Second,
		errors.New("another runner is busy with this workspace: let it finish, or stop it, and try again"))
	defer cancel()
	for heldElsewhere(f) {
		select {
		case <-ctx.Done():
			f.Close()
			return nil, context.Cause(ctx)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return func() { f.Close() }, nil
}
