package cli

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/member"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/workspace"
)

// Commands are the commands of a helper, by name. Each also has a row in the
// runner's table of commands.
type Commands map[string]func(ctx context.Context, c Call, args []string) error

// Main is the main function of the runner, and of a helper, which gives its commands.
func Main(commands Commands) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	top, err := courseFolder(ctx)
	if err != nil {
		fmt.Fprintln(os.Stderr, "exercises:", err)
		os.Exit(1)
	}
	status := commands.Run(ctx, course.Open(os.DirFS(top)), os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// Run is the package's Run, for a program that has these commands itself.
func (commands Commands) Run(ctx context.Context, c *course.Course, args []string, stdout, stderr io.Writer) int {
	r := &runner{course: c, args: args, out: stdout, errOut: stderr, own: commands}
	return r.run(ctx)
}

// A Call is one run of a helper's command. It lets the command read its flags
// and speak as the runner's own commands do.
type Call struct {
	Course *course.Course
	Flags  *flag.FlagSet // a command adds its own, and then calls Parse
	Err    io.Writer
	r      *runner
}

// Parse reads the flags, and returns the other words, of which there may be most.
func (c Call) Parse(args []string, most int) ([]string, error) { return c.r.parse(args, most) }

// Explain adds text to what -h prints. Call it before Parse.
func (c Call) Explain(text string) { c.r.moreHelp = text }

// Workspace returns the workspace that the command line names. Call it after Parse.
func (c Call) Workspace() workspace.Workspace { return c.r.ws }

// Study returns the course, as it is studied in that workspace.
func (c Call) Study() study.Study { return c.r.study() }

// Opened returns an item that has been started there, and prepares the workspace.
func (c Call) Opened(ctx context.Context, id string) (*course.Item, error) {
	return c.r.opened(ctx, []string{id})
}

// Member returns that workspace, as a class sees it.
func (c Call) Member() member.Member { return c.r.member() }

// Send starts a round with the class in the background.
func (c Call) Send() { c.r.send() }

// SayClass says what is new from the class, and whether the work is saved.
func (c Call) SayClass(ctx context.Context) { c.r.sayClass(ctx) }

// SayNext says what the learner can do next.
func (c Call) SayNext(ctx context.Context) error { return c.r.sayNext(ctx) }

// Known refuses an ID that the course does not have.
func (c Call) Known(id string) error { return c.r.known(id) }

// Say prints a line.
func (c Call) Say(format string, args ...any) { c.r.say(format, args...) }

// Green returns text in green, where colour is wanted.
func (c Call) Green(text string) string { return c.r.paint(green, text) }

// Yellow returns text in yellow, where colour is wanted.
func (c Call) Yellow(text string) string { return c.r.paint(yellow, text) }

// Red returns text in red, where colour is wanted.
func (c Call) Red(text string) string { return c.r.paint(red, text) }

// Command returns a command line that the user can paste.
func (c Call) Command(words ...string) string { return c.r.command(words...) }

// Write writes a file, after a backup of the one that is there, and says so.
func (c Call) Write(file string, data []byte) error {
	backup, err := disk.Replace(file, data)
	if err == nil && backup != "" {
		c.Say("Wrote %s. The one that was there is now\n  %s", file, backup)
	} else if err == nil {
		c.Say("Wrote %s.", file)
	}
	return err
}

// RunGame runs a game as play does, and reports a crash. It leaves out the game's standard output.
func (c Call) RunGame(ctx context.Context, game toolchain.Program, folder string, args ...string) {
	c.r.runGame(ctx, game, folder, args, io.Discard)
}

// InCheckout reports whether the working folder is the top of the course.
func (c Call) InCheckout() bool { return inCheckout() }

// Usagef returns the error for a wrong command line, whose exit status is 2.
func (c Call) Usagef(format string, args ...any) error { return usagef(format, args...) }
