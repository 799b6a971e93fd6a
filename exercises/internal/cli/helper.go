package cli

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// A helper is a program that has some of the runner's commands. Every learner
// compiles the runner, so a command with libraries of its own goes in a
// helper, which is built only when someone uses it. Its main calls Main.
type helper struct {
	name  string // its folder in exercises/internal
	title string // what a message calls it
}

var (
	packer  = helper{"packer", "the commands that pack your work"}
	teacher = helper{"teacher", "the commands for teachers and authors"}
	learner = helper{"learner", "the commands for a class"}
)

// The runner tells a helper these two things in its environment.
const (
	courseVariable  = "BLOCKFALL_COURSE" // the top folder of the course
	programVariable = "BLOCKFALL_RUNNER" // what the user types to start the runner
)

// A helperExit is the status of a helper that failed, and has said why.
type helperExit int

func (e helperExit) Error() string { return fmt.Sprint("exit status ", int(e)) }

// run gives the runner's whole command line to the helper.
func (h helper) run(r *runner, ctx context.Context, _ []string) error {
	top, err := courseFolder(ctx)
	if err != nil {
		return err
	}
	exe, err := h.build(ctx, top, func() {
		fmt.Fprintf(r.errOut, "Building %s. This is done once.\n", h.title)
	})
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, exe, r.args...)
	cmd.Env = append(cmd.Environ(), courseVariable+"="+top, programVariable+"="+program())
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, r.out, r.errOut
	// The helper is asked to stop, and not killed, so that it can tidy up.
	// Windows cannot send this signal, but there Ctrl-C reaches both programs.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	err = cmd.Run()
	if state := cmd.ProcessState; state == nil || !state.Exited() {
		return err
	} else if !state.Success() {
		return helperExit(state.ExitCode())
	}
	return nil
}

// path returns where the helper's program is kept, for the course in top.
func (h helper) path(top string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	// Each copy of the course has a folder of its own, since they may differ.
	exe := filepath.Join(cache, "blockfall", "helpers", source.Files{"top": top}.Fingerprint(), h.name)
	if runtime.GOOS == "windows" {
		exe += ".exe"
	}
	return exe, nil
}

// build returns the path of the helper's program. If that is missing or older
// than the course in top, it calls announce, and builds it.
func (h helper) build(ctx context.Context, top string, announce func()) (string, error) {
	exe, err := h.path(top)
	if err != nil {
		return "", err
	}
	goCommand := func(args ...string) (string, error) {
		cmd := toolchain.Go(top, append(args, "./exercises/internal/"+h.name)...)
		cmd.Env = append(cmd.Env, "CGO_ENABLED=0", "GOBIN="+filepath.Dir(exe))
		return cmd.Run(ctx)
	}
	if disk.Exists(exe) {
		stale, err := goCommand("list", "-f", "{{.Stale}}")
		if err == nil && strings.TrimSpace(stale) == "false" {
			return exe, nil
		}
	}
	announce()
	out, err := goCommand("build", "-o", exe)
	if toolchain.Failed(err) {
		return "", fmt.Errorf("cannot build %s.\nIf a library is missing, connect to the network once, or use the offline kit.\nThe go command said:\n%s", h.title, strings.TrimSpace(out))
	}
	return exe, err
}
