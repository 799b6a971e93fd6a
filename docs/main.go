// Docs serves the course as a book, and keeps its pages true to the code.
// maintaining.md, in this folder, is its manual.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/docs/internal/book"
	"example.com/blockfall/docs/internal/carry"
	"example.com/blockfall/docs/internal/class"
	"example.com/blockfall/docs/internal/proof"
	"example.com/blockfall/exercises/course"
)

const usage = `usage: go run ./docs [COMMAND]

  (none)           read the course in your browser
  -addr HOST:PORT  serve it at that address, for a virtual machine or a room
  build DIR        write the course to DIR as a web site
  class DIR        serve it to a class, whose work is kept in DIR; takes -addr
  -names FILE      with class: add the learners in FILE, one name on each line
  -no-answers      with all those: leave out the exercises' hints and answers
  diff N           show what step N changes
  check [PAGE...]  prove that the pages are true
  sync [PAGE...]   rewrite their snippets, screens and pictures from the source
  carry N          take an uncommitted change to step N to the later steps

A PAGE is a lesson's number, or the path of a Markdown file or a folder from the
top of the project. Without one, every page is meant.
`

// A usageError is a wrong command line.
type usageError struct{ error }

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// run carries out a command line, and returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	if slices.ContainsFunc(args, isHelp) || slices.Equal(args, []string{"help"}) {
		fmt.Fprint(stdout, usage)
		return 0
	}
	root, err := findRoot()
	if err == nil {
		err = dispatch(stdout, root, args)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "docs:", err)
	if errors.As(err, new(usageError)) {
		fmt.Fprint(stderr, "\n", usage)
		return 2
	}
	return 1
}

func isHelp(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }

func dispatch(w io.Writer, root string, args []string) error {
	if len(args) == 0 || args[0] == "build" || args[0] == "class" || strings.HasPrefix(args[0], "-") {
		return publish(root, args)
	}
	switch command, args := args[0], args[1:]; command {
	case "check", "sync":
		return prove(w, root, command, args)
	case "diff", "carry":
		lessons, err := course.Open(os.DirFS(root)).Lessons()
		if err != nil {
			return err
		}
		var steps []string
		for _, lesson := range lessons {
			steps = append(steps, lesson.Path)
		}
		n, err := strconv.Atoi(strings.Join(args, " "))
		if err != nil || n < 1 || n > len(steps) {
			return usageError{fmt.Errorf("%s needs one step, from 1 to %d", command, len(steps))}
		}
		if command == "diff" {
			return carry.Diff(w, root, steps, n)
		}
		return carry.Carry(w, root, steps, n)
	default:
		return usageError{fmt.Errorf("there is no command %q", command)}
	}
}

// publish serves the book, alone or to a class, or builds it.
func publish(root string, args []string) error {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	noAnswers := flags.Bool("no-answers", false, "")
	names := flags.String("names", "", "")
	var addr string
	flags.Func("addr", "", func(value string) error {
		if _, port, _ := net.SplitHostPort(value); port == "" {
			return errAddr
		}
		addr = value
		return nil
	})
	words, err := parse(flags, args)
	switch {
	case len(args) > 0 && strings.TrimLeft(args[len(args)-1], "-") == "addr":
		return usageError{errAddr}
	case err != nil:
		return usageError{err}
	case len(words) == 2 && words[0] == "class" && words[1] != "":
		return class.Serve(class.Options{Root: root, Dir: words[1], Addr: addr, Names: *names, NoAnswers: *noAnswers})
	case len(words) > 0 && words[0] == "class":
		return usageError{errors.New("class needs one folder, such as ../class")}
	case *names != "":
		return usageError{errors.New("-names is only for class")}
	case len(words) == 0:
		return book.Serve(root, addr, *noAnswers)
	case words[0] != "build":
		return usageError{fmt.Errorf("%q cannot follow these flags", words[0])}
	case len(words) != 2 || words[1] == "" || addr != "":
		return usageError{errors.New("build needs one folder, and no -addr")}
	}
	return book.Build(root, words[1], *noAnswers)
}

var errAddr = errors.New("-addr needs one HOST:PORT, such as 0.0.0.0:8420")

// parse reads flags wherever they stand, and returns the other words.
func parse(flags *flag.FlagSet, args []string) (words []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return words, err
		}
		words = append(words, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

// prove runs check or sync.
func prove(w io.Writer, root, command string, args []string) error {
	c, err := proof.Load(root)
	if err != nil {
		return err
	}
	pages, err := c.Select(args)
	if err != nil {
		return usageError{err}
	}
	var problems []proof.Problem
	if command == "sync" {
		problems, err = c.Sync(w, pages)
	} else {
		problems = c.Check(pages)
	}
	for _, p := range problems {
		fmt.Fprintf(w, "%v\n\n", p)
	}
	if err == nil && len(problems) > 0 {
		err = fmt.Errorf("problems to fix: %d", len(problems))
	}
	if err == nil {
		fmt.Fprintf(w, "ok: pages proved: %d\n", len(pages))
	}
	return err
}

// findRoot returns the top of the project: the nearest folder, from the current
// one upwards, that holds this program's source.
func findRoot() (string, error) {
	dir, err := os.Getwd()
	for err == nil {
		if _, err := os.Stat(filepath.Join(dir, "docs", "main.go")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			err = errors.New("run this inside the course's folder")
		}
		dir = filepath.Dir(dir)
	}
	return "", err
}
