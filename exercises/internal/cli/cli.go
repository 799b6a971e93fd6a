// Package cli is the runner's command line: one method of runner for each
// command, but for those that a helper has.
package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/workspace"
)

// A command is one thing that the runner can do.
type command struct {
	name, args, help string
	run              func(r *runner, ctx context.Context, args []string) error
}

var commands = []command{
	{"", "", "Show your progress, and what to do next.", (*runner).overview},
	{"list", "[-json]", "List every lesson and exercise.", (*runner).list},
	{"start", "[-course|-mine] [ID]", "Make your folder for a lesson or an exercise.", (*runner).start},
	{"check", "[ID]", "Test your code.", (*runner).check},
	{"watch", "[ID]", "Check at every save, and move on after a pass.", (*runner).watch},
	{"play", "[ID] [FLAGS]", "Run your game, with flags such as -seed 7.", (*runner).play},
	{"hint", "[ID]", "Show the next hint for a lesson or an exercise.", (*runner).hint},
	{"trace", "[ID [NAME]]", "Show a call of a function, line by line.", (*runner).trace},
	{"solution", "[-apply] ID [NAME]", "Show the model answer, or write it for you.", (*runner).solution},
	{"reset", "[-course|-mine] ID", "Start again, after a backup.", (*runner).reset},
	{"export", "[-with IDS] ID DIR", "Make your game a Go module of its own, in DIR.", packer.run},
	{"hand-in", "[-with NAME] NAME", "Pack your work for your teacher, as NAME.zip.", packer.run},
	{"doctor", "", "Check Go, the libraries, terminal and keys.", (*runner).doctor},
	{"join", "[-mine] [ADDRESS CODE]", "Join your class, and get your work from it.", learner.run},
	{"ask", "[-down] [TEXT]", "Raise your hand in the class, or lower it.", learner.run},
	{"match", "", "Wait for an opponent in the class, and play.", learner.run},
	{"leave", "[-keep]", "Leave, and take your work off this computer.", learner.run},
	{"grade", "[FLAGS] PATH...", "For teachers: check a class (-h for the flags).", teacher.run},
	{"kit", "[-no-answers] ZIP", "For teachers: pack the course to work offline.", teacher.run},
	{"verify", "[-v] [ID...]", "For authors: prove that exercises are sound.", teacher.run},
}

// A runner is one run of the program.
type runner struct {
	course      *course.Course
	ws          workspace.Workspace
	flags       *flag.FlagSet // a command adds its own, and then calls parse
	args        []string      // the whole command line
	out, errOut io.Writer
	own         Commands // in a helper, the commands that it has
	moreHelp    string   // what -h adds for this command
	cannotSend  bool     // the helper that talks to the class did not start
	lastNews    news     // in watch
}

// A usageError is a wrong command line.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

var errNoDir = usagef("-dir needs the name of a folder")

// errSaid is a failure that the learner has been told about already.
var errSaid = errors.New("failed")

// Run runs the command line args, and returns the exit status.
func Run(ctx context.Context, c *course.Course, args []string, stdout, stderr io.Writer) int {
	return Commands{}.Run(ctx, c, args, stdout, stderr)
}

func (r *runner) run(ctx context.Context) int {
	r.flags = flag.NewFlagSet("", flag.ContinueOnError)
	r.flags.SetOutput(io.Discard)
	r.flags.StringVar(&r.ws.Dir, "dir", defaultDir(), "")
	r.ws.Notify = func(message string) { fmt.Fprintf(r.errOut, "%s\n\n", message) }

	var exit helperExit
	switch err := r.dispatch(ctx, r.args); {
	case err == nil:
		return 0
	case errors.As(err, &exit):
		return int(exit)
	case errors.Is(err, flag.ErrHelp):
		r.help()
		return 0
	case errors.As(err, &usageError{}):
		fmt.Fprintf(r.errOut, "exercises: %v\nFor the commands, run: %s help\n", err, program())
		return 2
	case ctx.Err() != nil:
		fmt.Fprintln(r.errOut, "\nStopped. Your work is safe.")
	case err != errSaid:
		fmt.Fprintln(r.errOut, "exercises:", err)
	}
	return 1
}

func (r *runner) dispatch(ctx context.Context, args []string) error {
	if err := r.flags.Parse(args); err != nil {
		return usageError{err}
	}
	if args = r.flags.Args(); len(args) == 0 {
		args = []string{""}
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	switch {
	case r.ws.Dir == "":
		return errNoDir
	case r.own[args[0]] != nil:
		return r.own[args[0]](ctx, Call{r.course, r.flags, r.errOut, r}, args[1:])
	case slices.Contains([]string{"", "start", "hint", "solution", "reset", "play"}, args[0]):
		defer r.send() // these may have news for the class
		return commands[i].run(r, ctx, args[1:])
	case i >= 0:
		return commands[i].run(r, ctx, args[1:])
	case args[0] == "help":
		return flag.ErrHelp
	case slices.Contains(r.course.IDs(), args[0]):
		return usagef("put a command before the ID, as in: %s", r.command("start", args[0]))
	}
	return usagef("there is no command %q", args[0])
}

func (r *runner) help() {
	r.say("Usage: %s [-dir FOLDER] COMMAND\n", program())
	for _, c := range commands {
		r.say("  %-27s %s", cmp.Or(c.name, "(none)")+" "+c.args, c.help)
	}
	r.say(`
An ID is 6 for lesson 6, or 6.2 for its second exercise. Without one, a command
uses what you last started or checked. A lesson begins from your code if that
passes; -course takes the course's, and -mine takes yours whatever it is.
Your work is in the folder "workspace", or in FOLDER.`)
	if r.moreHelp != "" {
		r.say("\n%s", r.moreHelp)
	}
}

// parse reads a command's flags, which may stand anywhere, and returns the
// other words. There may be no more than most of those.
func (r *runner) parse(args []string, most int) (words []string, err error) {
	for {
		if err := r.flags.Parse(args); err != nil {
			return nil, usageError{err}
		}
		if r.flags.NArg() == 0 {
			break
		}
		words, args = append(words, r.flags.Arg(0)), r.flags.Args()[1:]
	}
	if len(words) > most {
		return nil, usagef("did not expect %q", words[most])
	}
	if r.ws.Dir == "" {
		return nil, errNoDir
	}
	return words, nil
}

// known refuses an ID that the course does not have.
func (r *runner) known(id string) error {
	if ids := r.course.IDs(); !slices.Contains(ids, id) {
		return usagef("there is no lesson or exercise %q: the IDs are %s, %s and so on, up to %s", id, ids[0], ids[1], ids[len(ids)-1])
	}
	return nil
}

// item returns the item with this ID.
func (r *runner) item(id string) (*course.Item, error) {
	it, err := r.course.Item(id)
	return it, cmp.Or(r.known(id), err)
}

// chosen reads a command line with at most one ID, and returns that item, or
// else the current one, or else the first.
func (r *runner) chosen(ctx context.Context, args []string) (*course.Item, error) {
	words, err := r.parse(args, 1)
	if err != nil {
		return nil, err
	}
	if len(words) == 1 {
		return r.item(words[0])
	}
	p, err := r.ws.Progress(ctx)
	if err != nil {
		return nil, err
	}
	return r.item(cmp.Or(p.Current, "1"))
}

// named is chosen for a command that must be given an ID.
func (r *runner) named(name string, args []string) (*course.Item, error) {
	words, err := r.parse(args, 1)
	if err != nil {
		return nil, err
	}
	if len(words) == 0 {
		return nil, usagef("%s needs an ID, as in: %s", name, r.command(name, "1.2"))
	}
	return r.item(words[0])
}

// opened is chosen for a command that needs the item's folder.
func (r *runner) opened(ctx context.Context, args []string) (*course.Item, error) {
	it, err := r.chosen(ctx, args)
	if err != nil {
		return nil, err
	}
	if !r.ws.Started(it) {
		return nil, fmt.Errorf("you have not started %s yet: there is no %s.\nRun: %s", it.ID, r.ws.Folder(it), r.command("start", it.ID))
	}
	return it, r.ws.Prepare(ctx)
}

func (r *runner) study() study.Study {
	return study.Study{Course: r.course, Workspace: r.ws, Toolchain: toolchain.Local{Module: r.ws.Dir}}
}

func (r *runner) say(format string, args ...any) {
	fmt.Fprintln(r.out, strings.TrimRight(fmt.Sprintf(format, args...), " "))
}
