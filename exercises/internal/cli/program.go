package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/tty"
)

// playProgram runs a program exercise in its folder. Unlike a game, it has no
// screen to spoil, so what it prints is not held back.
func (r *runner) playProgram(ctx context.Context, it *course.Item, program toolchain.Executable, args []string) error {
	cmd := exec.CommandContext(ctx, string(program), args...)
	cmd.Args[0], cmd.Dir = it.Folder, r.ws.Folder(it)
	cmd.Env = append(cmd.Environ(), guard.LimitVariable+"=0")
	cmd.Stdin, cmd.Stdout = os.Stdin, r.out
	cmd.Stderr = &pathWriter{r.errOut, it.Folder}
	if isTerminal(r.out) && isTerminal(r.errOut) {
		cmd.Stdout = cmd.Stderr // one pipe keeps the lines of both in their order
	}
	if isTerminal(os.Stdin) && readsInput(it) {
		fmt.Fprintf(r.errOut, "Type your program's input. To end it, press %s.\n", endOfInput())
	}

	terminal := tty.Save() // a learner may try termbox here too
	err := cmd.Run()
	terminal.Restore()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if errors.As(err, new(*exec.ExitError)) {
		fmt.Fprintf(r.errOut, "Your program ended with %v.\n", err)
		return errSaid
	}
	return err
}

// readsInput reports whether the task has the program read what the user types.
func readsInput(it *course.Item) bool {
	content, err := it.Content()
	return err == nil && content.Driver == nil && content.Examples[0].Input != ""
}

func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z, Enter"
	}
	return "Ctrl-D"
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && tty.IsTerminal(f)
}

// A pathWriter gives the files in a stack trace the name of the learner's
// folder, in place of the folder in which they were built.
type pathWriter struct {
	to     io.Writer
	folder string
}

func (w *pathWriter) Write(p []byte) (int, error) {
	_, err := io.WriteString(w.to, strings.ReplaceAll(string(p), toolchain.Scratch+"/", w.folder+"/"))
	return len(p), err
}
