package main

import (
	"context"
	"fmt"
	"path"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/ending"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/suite"
)

// play builds the learner's program. It is the page that runs it.
func (s session) play(ctx context.Context) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	s.Toolchain = importing{s.Toolchain, "watchdog"}
	game, broken, err := s.Build(ctx, s.item)
	if err != nil {
		return err
	}
	if game == nil {
		s.Failed = true
		s.Answer = &answer{Text: broken.String()}
		s.Marks = marksOf(broken)
		return nil
	}
	s.file = string(game.(program))
	s.Env = map[string]string{guard.LimitVariable: "0"}
	return nil
}

// importing is a Toolchain that builds a package of this folder into each program.
type importing struct {
	toolchain.Toolchain
	name string
}

func (i importing) Build(ctx context.Context, job toolchain.Job) (toolchain.Program, error) {
	file := fmt.Sprintf("package main\n\nimport _ %q\n", source.Module+"/exercises/internal/browser/"+i.name)
	job.Files = job.Files.With(source.Files{standin.Prefix + i.name + ".go": file})
	return i.Toolchain.Build(ctx, job)
}

// A run is what the page knows of a program that it has played.
type run struct {
	Stdout, Stderr string
	Ended          bool
	Status         *int   // nil if the program did not end by itself
	Stuck          string // a stack trace, if it has stopped hearing keys
}

// report puts a run into words.
func (s session) report() {
	r, a := s.Run, &answer{}
	stderr, crash := r.Stderr, ""
	switch {
	case r.Stuck != "" && r.Ended:
		a.Text = "Your program was busy and heard no keys, so it was stopped."
	case r.Stuck != "":
		a.Text = "Your program has been busy for two seconds, and hears no keys. Stop ends it."
	case r.Status == nil:
		a.Text = "Your program was stopped."
	case *r.Status == 0:
		a.Text = "Your program has ended."
	default:
		a.Text = fmt.Sprintf("Your program has ended, with exit status %d.", *r.Status)
		stderr, crash = ending.Split(stderr)
	}
	folder := s.Workspace.Folder(s.item)
	a.Printed = ending.Tail(r.Stdout) + ending.Tail(stderr)
	a.Crash = ending.Crash(crash, folder)
	s.markInnermost(crash, strings.SplitN(a.Crash, "\n", 2)[0])
	if r.Stuck != "" {
		a.Text += "\nLook for a loop that never ends.\n"
		for _, f := range suite.Frames(r.Stuck) {
			a.Text += fmt.Sprintf("\n    %s:%d: in %s", path.Join(folder, f.File), f.Line, f.Function)
		}
		s.markInnermost(r.Stuck, "Your program was busy here.")
	}
	s.Answer = a
}

// markInnermost marks the learner's line at which a stack trace was taken.
func (s session) markInnermost(trace, text string) {
	if frames := suite.Frames(trace); len(frames) > 0 {
		s.Marks = append(s.Marks, mark{File: frames[0].File, Line: frames[0].Line, Text: text})
	}
}
