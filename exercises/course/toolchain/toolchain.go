// Package toolchain builds and runs Go code that need not be on a disk, and
// reads what that prints.
package toolchain

import (
	"context"
	"path/filepath"
	"regexp"
	"strconv"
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

// A Message is one error from the compiler, or what a test has said at one place.
type Message struct {
	File string // its name in Job.Files, if it has one
	Line int
	Text string // a compiler's starts with the place, and has the paths of Job.Path
}

// A CompileError is the compiler's messages, in order.
type CompileError []Message

func (e CompileError) Error() string {
	var texts []string
	for _, m := range e {
		texts = append(texts, m.Text)
	}
	return strings.Join(texts, "\n")
}

var (
	scratchFile = regexp.MustCompile(`(?:\./)?` + Scratch + `[/\\]([^:\n"]+?\.go)\b`)
	message     = regexp.MustCompile(`(?m)^\t?((?:\./)?` + Scratch + `[/\\]([^:\n]+\.go):(\d+).*(?:\n\t.*)*)`)
	unknown     = regexp.MustCompile(`(?s)(?:cannot find module providing package|no required module provides package) ([^\s:;]+).*|package (\S+) is not in std.*`)
	twoPackages = regexp.MustCompile(`found packages (\S+) \((.+?)\) and (\S+) \((.+?)\) in .*` + Scratch + `[/\\]?(.*)`)
)

// Errors reads the output of a build that failed, in which the paths of the
// job's files start with Scratch. It is empty if the code is not to blame.
func (j Job) Errors(out string) CompileError {
	if m := twoPackages.FindStringSubmatch(out); m != nil {
		name, want := m[2], strings.TrimPrefix(filepath.Base(m[5]), ".")
		if want == "" {
			want = "main"
		}
		if m[1] == want {
			name = m[4]
		}
		name = filepath.ToSlash(filepath.Join(m[5], name))
		return CompileError{{name, 1, j.Path(name) + ":1: the file must start with `package " + want + "`"}}
	}
	if strings.Contains(out, "function main is undeclared") {
		return CompileError{{"main.go", 1, j.Path("main.go") + ":1: there is no `func main`"}}
	}
	var errs CompileError
	for _, m := range message.FindAllStringSubmatch(strings.ReplaceAll(out, "\r", ""), -1) {
		text := scratchFile.ReplaceAllStringFunc(m[1], func(file string) string {
			return j.Path(filepath.ToSlash(scratchFile.FindStringSubmatch(file)[1]))
		})
		line, _ := strconv.Atoi(m[3])
		errs = append(errs, Message{filepath.ToSlash(m[2]), line, unknown.ReplaceAllString(text, `there is no package "$1$2": check its spelling`)})
	}
	return errs
}
