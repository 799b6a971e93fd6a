package toolchain

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// Local is the Toolchain of the go command. It only reads Module, and may be
// used from many goroutines at once.
type Local struct {
	// Module is the course or a workspace. It supplies go.mod, steps/ and vendor/.
	Module string
	// Temporary says that Module has a new path each time. The builds then use
	// -trimpath, so that the build cache still hits. Others do not, so that
	// they share the cache with plain "go run" and "go test".
	Temporary bool
	// Wasm builds for GOOS=wasip1, always with the stand-in. Such an Executable
	// is a file for a WebAssembly runtime, and its own Run fails.
	Wasm bool
	// Env is added last to the go command's environment.
	Env []string
	// Flags are more flags for the go command's builds.
	Flags []string
}

// Build returns an Executable.
func (l Local) Build(ctx context.Context, job Job) (Program, error) {
	tmp, err := TempDir()
	if err != nil {
		return nil, err
	}
	exe := Executable(filepath.Join(tmp, "blockfall.exe"))
	args := []string{"build"}
	if job.Test {
		args = []string{"test", "-c", "-vet=off"}
	}
	if err := l.run(ctx, tmp, job, append(args, "-ldflags=-s -w", "-o", string(exe))); err != nil {
		exe.Close()
		return nil, err
	}
	return exe, nil
}

// Compile is Build without the time that it takes to make a program.
func (l Local) Compile(ctx context.Context, job Job) error {
	tmp, err := TempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)
	return l.run(ctx, tmp, job, []string{"list", "-export", "-f", " "})
}

// run runs a go command on the job's files, with tmp for its own.
func (l Local) run(ctx context.Context, tmp string, job Job, args []string) error {
	overlay, err := l.overlay(ctx, job)
	if err != nil {
		return err
	}
	overlayFlag, err := overlay.Write(tmp)
	if err != nil {
		return err
	}
	gcflags := "-gcflags=./" + Scratch + "/...=-e -dwarf=false" // someone is waiting
	if !job.Inline {
		gcflags += " -l"
	}
	if l.Temporary {
		args = append(args, "-trimpath")
	}
	args = append(args, l.Flags...)
	cmd := Go(l.Module, append(args, gcflags, overlayFlag, "./"+path.Join(Scratch, job.Package))...)
	cmd.Env = append(cmd.Env, "GOGC=400", "GOTMPDIR="+tmp) // in tmp, nothing stays behind after Ctrl-C
	if l.Wasm {
		cmd.Env = append(cmd.Env, "GOOS=wasip1", "GOARCH=wasm")
	}
	cmd.Env = append(cmd.Env, l.Env...)

	out, err := cmd.Run(ctx)
	if !Failed(err) && err != ErrOutput {
		return err
	}
	if errs := job.Errors(l.withoutFolders(out, tmp)); len(errs) > 0 {
		return errs
	}
	return goFailed(out)
}

// overlay returns the overlay by which the job's files reach the go command.
func (l Local) overlay(ctx context.Context, job Job) (o Overlay, err error) {
	o.Files = source.Files{}
	if job.Standin || l.Wasm {
		if o, err = Standin(ctx, l.Module); err != nil {
			return o, err
		}
	}
	files := job.Files.MovedTo(Scratch)
	if l.Wasm {
		files = standin.WithYields(files, job.Inline)
	}
	o.add(Scratch, files)
	return o, nil
}

// withoutFolders makes the paths in the go command's output start with Scratch.
// It writes a path in full, or from its own folder if that is shorter.
func (l Local) withoutFolders(out, tmp string) string {
	folders := regexp.QuoteMeta(tmp)
	if module, err := filepath.Abs(l.Module); err == nil {
		if rel, err := filepath.Rel(module, tmp); err == nil { // there is no way from one drive to another
			folders += "|" + regexp.QuoteMeta(rel)
		}
		folders += "|" + regexp.QuoteMeta(module)
	}
	return regexp.MustCompile(`(?:\.[/\\])?(?:`+folders+`)[/\\]`).ReplaceAllString(out, "")
}

// goFailed is the error for a go command that failed through no fault of the code.
func goFailed(out string) error {
	return fmt.Errorf("the go command failed:\n%.2000s", strings.TrimSpace(out))
}
