package member

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/workspace"
)

var testCourse = &course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS("../testdata")}

const (
	lesson1 = "01-draw-board"
	mainGo  = lesson1 + "/main.go"
)

// A class follows package classroom for one learner, in memory. The tests of
// the learner's helper use the real server.
type class struct {
	learner string
	work    map[string]classroom.Work
	edited  map[string]time.Time // as at the last save
	kept    []classroom.Work     // backups
	heard   []classroom.Request
	comment *classroom.Note

	// interfere, if set, comes between the class and the computer.
	interfere func(q classroom.Request, answer func() Answer) Answer
}

func newClass() *class {
	return &class{learner: "ada", work: map[string]classroom.Work{}, edited: map[string]time.Time{}}
}

func answerOf(status int, value any) Answer {
	data, _ := json.Marshal(value)
	return Answer{status, string(data)}
}

func (c *class) post(q classroom.Request) Answer {
	if c.interfere != nil {
		return c.interfere(q, func() Answer { return c.answer(q) })
	}
	return c.answer(q)
}

func (c *class) answer(q classroom.Request) Answer {
	c.heard = append(c.heard, q)
	r := classroom.Reply{Learner: c.learner, Versions: map[string]string{}, Comment: c.comment}
	if q.Save != nil {
		if old, found := c.work[q.Save.Folder]; found && old.Version() != q.Save.Base {
			r.Displaced = &old
		}
		c.work[q.Save.Folder], c.edited[q.Save.Folder] = q.Save.Work, time.Now().Add(-q.Save.Age)
	}
	if q.Backup != nil {
		c.kept = append(c.kept, *q.Backup)
	}
	if w, found := c.work[q.Fetch]; found {
		r.Fetched, r.Age = &w, time.Since(c.edited[q.Fetch])
	}
	for name, w := range c.work {
		r.Versions[name] = w.Version()
	}
	for _, q := range c.heard {
		if q.Report != nil {
			r.Current = q.Report.Item
		}
		if q.Hand != nil {
			r.HandUp = q.Hand.Up
		}
	}
	return answerOf(200, r)
}

func away(classroom.Request, func() Answer) Answer { return Answer{} }

// A computer is a workspace that can reach a class.
type computer struct {
	Member
	t     *testing.T
	class *class
}

func newComputer(t *testing.T, c *class, files source.Files) computer {
	pc := computer{Member{testCourse, workspace.Workspace{Dir: filepath.Join(t.TempDir(), "workspace")}}, t, c}
	pc.progress(func(*workspace.Progress) {})
	pc.write(files)
	return pc
}

// joined returns a computer that has joined with these files, and has done a round.
func joined(t *testing.T, c *class, files source.Files) computer {
	t.Helper()
	pc := newComputer(t, c, files)
	must(t, pc.join())
	pc.sync()
	return pc
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (pc computer) join() error { return pc.joinSaying(false) }

func (pc computer) joinSaying(mine bool) error {
	return pc.Join(pc.t.Context(), Slip{"http://127.0.0.1:8420", "k7m-x2p-9fd"}, pc.class.post(classroom.Request{}), mine)
}

func (pc computer) round(next func(context.Context) (*classroom.Request, error)) error {
	q, err := pc.Hello()
	for requests := 0; q != nil && err == nil; requests++ {
		if requests > 200 {
			pc.t.Fatalf("the round does not end: %+v", *q)
		}
		if err := pc.Take(pc.t.Context(), *q, pc.class.post(*q)); err != nil {
			return err
		}
		q, err = next(pc.t.Context())
	}
	return err
}

func (pc computer) sync() {
	pc.t.Helper()
	must(pc.t, pc.round(pc.Next))
}

func (pc computer) write(files source.Files) { must(pc.t, files.Write(pc.Workspace.Dir)) }

func (pc computer) progress(change func(*workspace.Progress)) {
	must(pc.t, pc.Workspace.Update(pc.t.Context(), change))
}

func (pc computer) status() Status {
	status, err := pc.Status(pc.t.Context())
	must(pc.t, err)
	return status
}

// files returns all the files that are in a folder of the workspace.
func (pc computer) files(dir string) source.Files {
	files := source.Files{}
	fs.WalkDir(os.DirFS(pc.Workspace.Dir), dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(filepath.Join(pc.Workspace.Dir, name))
			files[strings.TrimPrefix(name, dir+"/")] = string(data)
		}
		return nil
	})
	return files
}

// wantChange checks the one change that the learner is yet to be told of, and the main.go in its backup.
func (pc computer) wantChange(kind Kind, backedUp string) {
	pc.t.Helper()
	changes := pc.status().Changes
	if len(changes) != 1 || changes[0].Kind != kind {
		pc.t.Fatalf("the changes are %+v, want one that is %s", changes, kind)
	}
	if got := pc.files(disk.Backups + "/" + changes[0].Backup)["main.go"]; got != backedUp {
		pc.t.Errorf("the backup has %q, want %q", got, backedUp)
	}
	must(pc.t, pc.Shown(pc.t.Context(), changes))
}

func (pc computer) wantMain(want string) {
	pc.t.Helper()
	here, there := pc.files(lesson1)["main.go"], string(pc.class.work[lesson1].Files["main.go"])
	if here != want || there != want || !pc.status().Saved {
		pc.t.Errorf("main.go is %q here and %q in the class, and saved is %v, want %q", here, there, pc.status().Saved, want)
	}
}
