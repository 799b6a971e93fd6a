package suite

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

var (
	tools   = toolchain.Local{Module: "../../.."}
	lessons = &course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS("../testdata")}
)

func needLong(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
}

// built builds a lesson's finished code, after some changes in the form that
// Substitute takes, and with more laid over it.
func built(t *testing.T, id, changes string, more source.Files) *Suite {
	t.Helper()
	it, err := lessons.Item(id)
	if err != nil {
		t.Fatal(err)
	}
	content, err := it.Content()
	if err != nil {
		t.Fatal(err)
	}
	files, err := content.Solution.Overlay(more)
	if err == nil && changes != "" {
		files, err = files.Substitute(changes)
	}
	if err == nil {
		files, err = files.Tidied(content.Solution, source.Files{"a.go": `package main; import ("log"; "sync"; "time")`})
	}
	if err != nil {
		t.Fatal(err)
	}
	s, err := Build(t.Context(), tools, Job{Item: it, Files: files.With(content.Given), Scenes: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// played plays the scenes alone, and returns what came of them in a few words:
// "works", or else "remark: ", "fails: " or "panics: " and the text.
func played(t *testing.T, s *Suite, env ...string) string {
	t.Helper()
	r, err := s.Run(t.Context(), Plan{Scenes: s.Scenes(), Limit: 2 * time.Minute, Env: env})
	switch {
	case err != nil:
		t.Fatal(err)
	case r.Ending == Failed:
		return "fails: " + r.Messages[0].Text
	case r.Ending == Panicked:
		return "panics: " + r.Reason
	case r.Ending != Passed:
		return fmt.Sprintf("%+v", r)
	case len(r.Remarks) > 0:
		return "remark: " + strings.Join(r.Remarks, "\n")
	}
	return works
}

const works = "works"

// expect checks what played has returned. In want, "*" stands for any text.
func expect(t *testing.T, got, want string) {
	t.Helper()
	start, rest, _ := strings.Cut(want, "*")
	if !strings.HasPrefix(got, start) || !strings.Contains(got, rest) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// A trial is a change to a lesson's finished code, and what must come of playing that.
type trial struct{ id, change, want string }

// try tries each trial, unless BLOCKFALL_LESSONS leaves its lesson out.
func try(t *testing.T, trials []trial) {
	wanted := " " + os.Getenv("BLOCKFALL_LESSONS") + " "
	for i, trial := range trials {
		if strings.TrimSpace(wanted) != "" && !strings.Contains(wanted, " "+trial.id+" ") {
			continue
		}
		t.Run(fmt.Sprintf("%d of lesson %s", i, trial.id), func(t *testing.T) {
			t.Parallel()
			t.Log(trial.change)
			expect(t, played(t, built(t, trial.id, trial.change, nil)), trial.want)
		})
	}
}
