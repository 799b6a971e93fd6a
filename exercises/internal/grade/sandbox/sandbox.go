// Package sandbox builds and runs code that nobody has vouched for. It builds
// for WebAssembly (GOOS=wasip1), and runs that in wazero, where a program has
// one empty folder, no network and none of the teacher's environment.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/workspace"
)

// The limits of a run. Its time is the caller's, and its output is toolchain.MaxOutput.
const (
	maxMemory  = 768 << 20 // above the guard's limit, so that the guard can say where the memory went
	maxWritten = 32 << 20  // bytes, in all files
	maxFiles   = 2000      // files and folders made
	maxProgram = 32 << 20  // bytes of WebAssembly; a game with its tests has a sixth of that
)

// A Sandbox is a toolchain.Toolchain. It may be used from many goroutines at once.
type Sandbox struct {
	tools toolchain.Local
}

// New makes a sandbox. It builds in a module of its own, with the course's
// go.mod and libraries, so those of a hand-in play no part.
func New(ctx context.Context) (*Sandbox, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	module, err := toolchain.TempDir()
	if err != nil {
		return nil, err
	}
	if err := (workspace.Workspace{Dir: module}).Prepare(ctx); err != nil {
		os.RemoveAll(module)
		return nil, err
	}
	offline := []string{"GOFLAGS=-mod=vendor -buildvcs=false", "GOPROXY=off", "CGO_ENABLED=0"}
	tools := toolchain.Local{Module: module, Temporary: true, Wasm: true, Env: offline}
	return &Sandbox{withLimits(tools, self)}, nil
}

// Close removes the sandbox's module.
func (s *Sandbox) Close() error { return os.RemoveAll(s.tools.Module) }

// Build builds a job, and makes it ready to run.
func (s *Sandbox) Build(ctx context.Context, job toolchain.Job) (toolchain.Program, error) {
	if err := inspect(job.Files); err != nil {
		return nil, err
	}
	built, err := s.tools.Build(ctx, job)
	if errors.As(err, new(toolchain.CompileError)) {
		return nil, s.whyNot(ctx, job, err)
	} else if err != nil {
		return nil, nameLimit(err)
	}
	p := &program{wasm: built.(toolchain.Executable)}
	if err := p.start(ctx); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// whyNot returns the error for a job that does not compile to WebAssembly. That
// is the learner's fault only if it does not compile for this computer either.
func (s *Sandbox) whyNot(ctx context.Context, job toolchain.Job, inWasm error) error {
	native := s.tools
	native.Wasm = false
	built, err := native.Build(ctx, job) // it is never run
	if err != nil {
		return nameLimit(err)
	}
	built.Close()
	first, _, _ := strings.Cut(inWasm.Error(), "\n")
	return fmt.Errorf("it uses something that the sandbox does not have: %s", first)
}

var (
	// notGo are the endings of the other files that the go command acts on. Its
	// assembler, for one, would include any file on the teacher's disk.
	notGo = strings.Fields(".s .sx .syso .c .cc .cpp .cxx .m .h .hh .hpp .hxx .f .for .f90 .swig .swigcxx .mod .work .pgo")
	// lineOutside matches a line directive that names a file outside the job.
	lineOutside = regexp.MustCompile(`(?m)(?:^//|/\*)line (?:[/\\]|[A-Za-z]:[/\\]|.*\.\.[/\\]).*:\d`)
)

// inspect refuses files that could reach outside the job or its limits. It
// needs no rule for imports or for go:embed, since the files reach the go
// command as an overlay, in a module that holds nothing but its libraries.
func inspect(files source.Files) error {
	for _, name := range files.Names() {
		switch ending := strings.ToLower(path.Ext(name)); {
		case !filepath.IsLocal(name):
			return fmt.Errorf("the sandbox does not take a file with the name %q", name)
		case slices.Contains(notGo, ending):
			return fmt.Errorf("the sandbox builds only Go, and does not take %s", name)
		case ending == ".go" && lineOutside.MatchString(files[name]):
			return fmt.Errorf("%s has a //line comment that names a file outside the hand-in", name)
		case ending == ".go" && strings.Contains(files[name], "//go:wasmimport"):
			// Some calls that Go's library never makes would take the host's memory.
			return fmt.Errorf("%s has a //go:wasmimport comment, which the sandbox does not take", name)
		}
	}
	return nil
}
