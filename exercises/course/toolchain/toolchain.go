// Package toolchain builds and runs Go code that need not be on a disk, and
// reads what that prints.
package toolchain

import (
	"context"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// Scratch is the folder of the module in which every job is built.
const Scratch = standin.Scratch

// A Toolchain turns code into programs. Local is the one for a computer with Go.
type Toolchain interface {
	// Build returns a CompileError if the code is at fault.
	Build(ctx context.Context, job Job) (Program, error)
}

// A Program is the result of a build.
type Program interface {
	// Run runs the program in a new folder. The error is an ExitError, ErrOutput
	// or the cause of ctx's end, unless the program could not be run.
	Run(ctx context.Context, in Input) (Output, error)
	Close() error
}

// Input is what one run of a program is given.
type Input struct {
	Args, Env []string
	Stdin     string
	Files     source.Files // in its folder, at the start

	// Separate asks for Stdout, Stderr and Files in the Output. The two streams
	// then take different ways, so Text may not have them in their true order.
	Separate bool
}

// Output is what one run of a program has left.
type Output struct {
	Text           string // all that it printed
	Stdout, Stderr string
	Files          source.Files // in its folder, at the end
}

// A Job is something to build.
type Job struct {
	Files   source.Files // a program, with its packages
	Package string       // the folder in Files to build; "" is the top
	Test    bool         // build the package's tests, and not the package
	Standin bool         // put package standin under the program, in place of a terminal
	Inline  bool         // make the program faster, and the build slower
	Folder  string       // what messages call the folder of Files; "" gives "./"
}

// Path returns what messages call one of the job's files.
func (j Job) Path(name string) string {
	if j.Folder == "" {
		return "./" + name
	}
	return filepath.Join(j.Folder, strings.Replace(name, source.Shared+"/", "../", 1))
}
