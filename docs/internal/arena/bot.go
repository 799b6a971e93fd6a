package arena

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"

	"example.com/blockfall/docs/internal/ladder"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
)

// botFile turns step 12 into a guest that has no screen, and whose connection is
// its standard input and output. It never lets main start.
const botFile = `package main

import (
	"io"
	"net"
	"os"
)

func init() {
	near, far := net.Pipe()
	go io.Copy(os.Stdout, far)
	go func() {
		io.Copy(far, os.Stdin)
		far.Close()
	}()
	l := newLink(near, 0)
	if l.greet() == nil {
		m := newMatch(l.seed, bots[0])
		m.auto = true
		play(m, l, nil, func() bool { return true })
	}
	os.Exit(0)
}
`

// Bot returns what starts the bot of the course in the folder root. It is the
// course's own step 12, and has nothing of any learner's.
func Bot(root string) func(context.Context) (ladder.Seat, error) {
	return func(ctx context.Context) (ladder.Seat, error) {
		step, err := course.Open(os.DirFS(root)).Source(12)
		if err != nil {
			return ladder.Seat{}, err
		}
		files := step.Code().With(source.Files{standin.Prefix + "bot.go": botFile})
		program, err := toolchain.Local{Module: root}.Build(ctx, toolchain.Job{Files: files, Inline: true})
		if err != nil {
			return ladder.Seat{}, err
		}
		in, out := make(chan string), make(chan classroom.Event, ladder.Backlog)
		go func() {
			defer close(in)
			defer program.Close()
			runBot(ctx, string(program.(toolchain.Executable)), in, out)
		}()
		return ladder.Seat{In: in, Out: out}, nil
	}
}

// runBot starts the program when the match does, and passes lines both ways until ctx ends.
func runBot(ctx context.Context, exe string, in chan<- string, out <-chan classroom.Event) {
	for started := false; !started; {
		select {
		case e := <-out:
			started = e.Kind == classroom.Start
		case <-ctx.Done():
			return
		}
	}
	cmd := exec.CommandContext(ctx, exe)
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if inErr != nil || outErr != nil || cmd.Start() != nil {
		return
	}
	defer cmd.Wait()
	go tell(ctx, stdin, out)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		select {
		case in <- lines.Text():
		case <-ctx.Done():
		}
	}
}

// tell writes the lines among the events to a game.
func tell(ctx context.Context, game io.Writer, events <-chan classroom.Event) {
	for {
		select {
		case e := <-events:
			if e.Kind == classroom.Line {
				fmt.Fprintln(game, e.Text)
			}
		case <-ctx.Done():
			return
		}
	}
}
