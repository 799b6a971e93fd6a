package member

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

func TestWorkComesBackWithItsProgress(t *testing.T) {
	c := newClass()
	work := source.Files{mainGo: "one\r\n", lesson1 + "/data/a.bin": "\xff\x00", "mine/own.go": "own"}
	first := joined(t, c, work.With(source.Files{"photos/me.jpg": "private", lesson1 + "/.env": "private"}))
	first.progress(func(p *workspace.Progress) {
		p.Current, p.Passed["1"], p.Hints["1 drawCell"] = "1", "sum", 2
		p.Handed["1"] = course.Handout{Code: "shape"}
	})
	first.sync()

	second := joined(t, c, nil)
	got := second.files(".").Where(func(name string) bool { return name[0] != '.' })
	if !maps.Equal(got, work) {
		t.Errorf("the second computer has %q, want %q", got, work)
	}
	want, _ := first.Workspace.Progress(t.Context())
	if p, _ := second.Workspace.Progress(t.Context()); !reflect.DeepEqual(p, want) {
		t.Errorf("its progress is %+v, want %+v", p, want)
	}
}

func TestJoiningBacksUpWhatItReplaces(t *testing.T) {
	c := newClass()
	joined(t, c, source.Files{mainGo: "class"})
	pc := joined(t, c, source.Files{mainGo: "here", lesson1 + "/extra.go": "extra"})
	if got := pc.files("_backups/" + pc.status().Changes[0].Backup); got["extra.go"] != "extra" || len(pc.files(lesson1)) != 1 {
		t.Errorf("the backup has %q, and the folder %q", got, pc.files(lesson1))
	}
	pc.wantChange(Replaced, "here")
	pc.wantMain("class")
}

func TestAPassFromBeforeJoiningStays(t *testing.T) {
	it, err := testCourse.Item("1")
	must(t, err)
	passing := func(c *class, text string) computer {
		pc := newComputer(t, c, source.Files{mainGo: text})
		files, err := pc.Workspace.Read(it)
		must(t, err)
		pc.progress(func(p *workspace.Progress) { p.Passed["1"] = files.Fingerprint() })
		must(t, pc.join())
		pc.sync()
		return pc
	}
	c := newClass()
	joined(t, c, source.Files{mainGo: "half done"})
	pc := passing(c, "passes")
	pc.wantChange(Displaced, "half done")
	pc.wantMain("passes")

	other := passing(c, "passes too")
	other.wantChange(Replaced, "passes too")
	other.wantMain("passes")
}

func TestAPassFromBeforeJoiningIsReported(t *testing.T) {
	it, err := testCourse.Item("1")
	must(t, err)
	for text, want := range map[string]bool{"passes": true, "edited since": false} {
		c := newClass()
		pc := newComputer(t, c, source.Files{mainGo: "passes"})
		files, err := pc.Workspace.Read(it)
		must(t, err)
		pc.progress(func(p *workspace.Progress) { p.Current, p.Passed["1"] = "1", files.Fingerprint() })
		pc.write(source.Files{mainGo: text})
		must(t, pc.join())
		pc.sync()
		report := c.heard[len(c.heard)-1].Report
		if report == nil || (report.Verdict != nil && report.Verdict.Outcome == "passed") != want {
			t.Errorf("of work that %q the class has heard %+v", text, report)
		}
	}
}

func TestAPlaceGoesWithItsFiles(t *testing.T) {
	pc := joined(t, newClass(), nil)
	pc.write(source.Files{lesson1 + "/main.go": "begun"})
	pc.progress(func(p *workspace.Progress) { p.Current = "1" })
	q, err := pc.Next(t.Context())
	must(t, err)
	if q.Save == nil || q.Report == nil || q.Report.Item != "1" {
		t.Errorf("got the save %+v and the report %+v, want both", q.Save, q.Report)
	}
}

func TestAPairsVersionThatLeavesTheClassBecomesABackup(t *testing.T) {
	const pairs = lesson1 + classroom.PairEnding
	c := newClass()
	pc := joined(t, c, source.Files{pairs + "/main.go": "together"})
	edited := joined(t, c, nil)
	edited.write(source.Files{pairs + "/main.go": "changed here"})
	delete(c.work, pairs)

	pc.sync()
	if left := pc.files(pairs); len(left) > 0 {
		t.Errorf("the folder still has %v", left)
	}
	if kept := pc.files(disk.Backups); len(kept) != 1 || kept[kept.Names()[0]] != "together" {
		t.Errorf("the backups have %v", kept)
	}
	edited.sync()
	if got := edited.files(pairs)["main.go"]; got != "changed here" {
		t.Errorf("the folder that was changed has %q", got)
	}
}

func TestReportsWaitUntilTheClassIsBack(t *testing.T) {
	c := newClass()
	pc := joined(t, c, source.Files{mainGo: "one"})
	c.interfere, c.heard = away, nil
	it, _ := testCourse.Item("1")
	pc.write(source.Files{mainGo: "two"})
	pc.progress(func(p *workspace.Progress) { p.Hints["1 a"], p.Hints["1 b"], p.Hints["1.1"] = 1, 2, 3 })
	must(t, pc.NoteCheck(t.Context(), it, check.Verdict{Outcome: check.Broken}))
	must(t, pc.NoteCheck(t.Context(), it, check.Verdict{Outcome: check.Failed, Function: "drawCell", Place: check.Place{File: "main.go", Line: 7}}))
	must(t, pc.NoteDoctor(t.Context(), "Go: too old"))
	must(t, pc.NoteHand(t.Context(), classroom.Hand{Up: true, Text: "why?"}))
	if err, s := pc.round(pc.Next), pc.status(); err == nil || s.Saved || s.HandSent || s.Trouble.Reason != Away {
		t.Errorf("got %v and %+v, want a class that is away", err, s)
	}

	c.interfere = nil
	pc.sync()
	want := classroom.Report{Item: "1", Hints: 3, Verdict: &classroom.Verdict{Outcome: "failed", Function: "drawCell", Place: classroom.Place{File: "main.go", Line: 7}}}
	if len(c.heard) != 3 || c.heard[1].Hand.Text != "why?" || c.heard[1].Doctor.Problem != "Go: too old" || !reflect.DeepEqual(*c.heard[2].Report, want) {
		t.Errorf("the class has heard %+v", c.heard)
	}
	pc.wantMain("two")
	if s := pc.status(); !s.HandUp || !s.HandSent {
		t.Errorf("the status is %+v, want a raised hand", s)
	}
	if pc.NoteHand(t.Context(), classroom.Hand{Text: strings.Repeat("é", classroom.MaxText+1)}) == nil {
		t.Error("a question that is too long was taken")
	}
}

// In a page, news stays until the learner closes it, which may be never.
func TestACheckIsReportedWhileNewsOfItsFolderIsOpen(t *testing.T) {
	c := newClass()
	joined(t, c, source.Files{mainGo: "one"})
	pc := joined(t, c, nil)
	if s := pc.status(); len(s.Changes) != 1 {
		t.Fatalf("the status is %+v, want news of one folder", s)
	}
	it, _ := testCourse.Item("1")
	must(t, pc.NoteCheck(t.Context(), it, check.Verdict{Outcome: check.Failed}))
	pc.sync()
	if last := c.heard[len(c.heard)-1]; last.Report == nil || last.Report.Verdict == nil {
		t.Errorf("the class last heard %+v, want the verdict", last)
	}
}

func TestACommentIsOnlyText(t *testing.T) {
	c := newClass()
	c.comment = &classroom.Note{ID: "1", Text: "a\x1b[2J\u009b\r\x07\n\tb"}
	pc := joined(t, c, nil)
	if got := pc.status().Comment; got != (Note{ID: "1", Text: "a[2J\n\tb"}) {
		t.Errorf("the comment is %#v", got)
	}
	must(t, pc.Shown(t.Context(), nil, "1"))
	pc.sync()
	if seen := c.heard[len(c.heard)-1].Seen; !pc.status().Comment.Shown || !slices.Equal(seen, []string{"1"}) {
		t.Errorf("the comment is %+v, and %q were seen", pc.status().Comment, seen)
	}
}

func TestWhatTheClassSendsIsChecked(t *testing.T) {
	tests := map[string]classroom.Work{
		"a path that leads out":   {Folder: "a", Files: map[string][]byte{"../../out.go": nil}},
		"a folder that leads out": {Folder: "..", Files: map[string][]byte{"out.go": nil}},
		"the runner's folder":     {Folder: "vendor", Files: map[string][]byte{"a.go": nil}},
		"a hidden file":           {Folder: "a", Files: map[string][]byte{".git/config": nil}},
		"a large file":            {Folder: "a", Files: map[string][]byte{"a.go": make([]byte, classroom.MaxFile+1)}},
	}
	for name, w := range tests {
		c := newClass()
		pc := joined(t, c, nil)
		c.work[w.Folder] = w
		err := pc.round(pc.Next)
		written := pc.files(".").Where(func(name string) bool { return name[0] != '.' })
		if outside, _ := filepath.Glob(filepath.Join(pc.Workspace.Dir, "../*.go")); err != errNonsense || len(written)+len(outside) > 0 {
			t.Errorf("%s: got %v, and the files %q %q", name, err, written.Names(), outside)
		}
	}
}

func TestAFetchDoesNotFollowALink(t *testing.T) {
	c, outside := newClass(), t.TempDir()
	joined(t, c, source.Files{lesson1 + "/bot/a.go": "a"})
	pc := newComputer(t, c, source.Files{mainGo: "here"})
	if err := os.Symlink(outside, filepath.Join(pc.Workspace.Dir, lesson1, "bot")); err != nil {
		t.Skip(err)
	}
	must(t, pc.join())
	err := pc.round(pc.Next)
	if written, _ := os.ReadDir(outside); err == nil || len(written) > 0 || !strings.Contains(pc.status().Trouble.Message, "in the way") {
		t.Errorf("got %v and %+v, and it wrote %v", err, pc.status(), written)
	}
}

func TestARefusedFolderDoesNotHoldUpTheOthers(t *testing.T) {
	c := newClass()
	c.interfere = func(q classroom.Request, answer func() Answer) Answer {
		if q.Save != nil && q.Save.Folder == lesson1 {
			return answerOf(413, classroom.Refusal{Reason: classroom.TooLarge, Message: "No room."})
		}
		return answer()
	}
	pc := joined(t, c, source.Files{mainGo: "one", "mine/a.go": "a"})
	if s := pc.status(); s.Saved || !slices.Equal(s.Problems, []string{"No room."}) || len(c.work) != 1 {
		t.Errorf("the status is %+v, and the class has %d folders", s, len(c.work))
	}
	if err := pc.round(pc.NextToLeave); !errors.As(err, new(Leftovers)) {
		t.Errorf("leaving gives %v, want a refusal", err)
	}
	c.interfere = nil
	must(t, pc.join())
	pc.sync()
	pc.wantMain("one")
}

func TestOnlyTheSameLearnerMayJoinAgain(t *testing.T) {
	c := newClass()
	pc := joined(t, c, source.Files{mainGo: "one"})
	c.interfere = func(classroom.Request, func() Answer) Answer {
		return answerOf(401, classroom.Refusal{Reason: classroom.WrongCode, Message: "No."})
	}
	pc.round(pc.Next)
	if q, err := pc.Hello(); q != nil || err != nil {
		t.Errorf("after a wrong code it sends %+v (%v)", q, err)
	}
	c.interfere, c.learner = nil, "bob"
	if err := pc.join(); err != ErrOtherLearner {
		t.Errorf("another learner gets %v", err)
	}
	c.learner = "ada"
	pc.write(source.Files{mainGo: "two"})
	must(t, pc.join())
	pc.sync()
	pc.wantMain("two")
}

func TestJoinRefusesAFolderThatIsNoWorkspace(t *testing.T) {
	pc := computer{Member{testCourse, workspace.Workspace{Dir: t.TempDir()}}, t, newClass()}
	pc.write(source.Files{"job/secret.go": "secret"})
	if err := pc.join(); err == nil || len(pc.files(".")) != 1 {
		t.Errorf("got %v and the files %q", err, pc.files(".").Names())
	}
}

func TestLeavingErasesOnlyWhatTheClassHas(t *testing.T) {
	c := newClass()
	pc := joined(t, c, source.Files{mainGo: "ada's first", "_backups/" + lesson1 + "_2026-03-09_141502/main.go": "ada's old", "go.sum": ""})
	pc.progress(func(p *workspace.Progress) { p.Passed["1"] = "ada's pass" })
	pc.write(source.Files{mainGo: "ada's last", lesson1 + "/.DS_Store": ""})
	work := func() source.Files { return pc.files(".").Where(func(name string) bool { return name[0] != '.' }) }

	before := work()
	c.interfere = away
	if err := pc.round(pc.NextToLeave); err != errAway || !maps.Equal(work(), before) {
		t.Errorf("with the class away: got %v, and the files %q", err, work().Names())
	}
	c.interfere = nil
	for _, name := range []string{"notes.txt", "photos/me.jpg", lesson1 + "/.git/HEAD", "_backups/loose.go", "_backups/a/.hidden"} {
		pc.write(source.Files{name: "more"})
		before := work()
		if err := pc.round(pc.NextToLeave); !errors.As(err, new(Leftovers)) || !maps.Equal(work(), before) {
			t.Errorf("with %s: got %v, and the files %q", name, err, work().Names())
		}
		must(t, os.Remove(filepath.Join(pc.Workspace.Dir, name)))
		os.Remove(filepath.Join(pc.Workspace.Dir, filepath.Dir(name))) // if it is empty
	}

	c.interfere = func(q classroom.Request, answer func() Answer) Answer {
		if q.Leaving {
			pc.write(source.Files{mainGo: "ada's very last"})
		}
		return answer()
	}
	must(t, pc.round(pc.NextToLeave))
	for name, text := range pc.files(".") {
		if strings.Contains(text, "ada") || strings.Contains(text, "k7m") {
			t.Errorf("%s is still here: %q", name, text)
		}
	}
	if w := c.work[lesson1]; string(w.Files["main.go"]) != "ada's very last" || w.Passed != "ada's pass" || len(c.kept) != 1 || pc.Joined() {
		t.Errorf("the class has %+v and the backups %+v", w, c.kept)
	}
}

func TestWithNoClassNothingIsKeptToSend(t *testing.T) {
	pc := newComputer(t, newClass(), source.Files{mainGo: "one"})
	before := pc.files(".")
	it, _ := testCourse.Item("1")
	hello, helloErr := pc.Hello()
	next, nextErr := pc.Next(t.Context())
	for _, err := range []error{helloErr, nextErr, pc.NoteCheck(t.Context(), it, check.Verdict{}), pc.NoteDoctor(t.Context(), "")} {
		if err != ErrNotJoined {
			t.Errorf("got %v, want %v", err, ErrNotJoined)
		}
	}
	if hello != nil || next != nil || !maps.Equal(pc.files("."), before) {
		t.Errorf("it has the requests %v and %v, and the files %q", hello, next, pc.files(".").Names())
	}
}

func TestVersion1Opens(t *testing.T) {
	sample, err := os.ReadFile("testdata/class-1.json")
	must(t, err)
	sample = []byte(source.Text(sample))
	pc := newComputer(t, newClass(), source.Files{".blockfall/class.json": string(sample)})
	s, err := pc.load()
	must(t, err)
	must(t, os.Remove(pc.Workspace.Private(stateFile)))
	must(t, pc.save(s))
	if got := pc.files(".blockfall")[stateFile]; got != string(sample) {
		t.Errorf("the sample is saved again as:\n%s", got)
	}

	newer := string(bytes.Replace(sample, []byte(`"version": 1`), []byte(`"version": 2`), 1))
	pc.write(source.Files{".blockfall/class.json": newer})
	if err := pc.join(); err == nil || pc.files(".blockfall")[stateFile] != newer {
		t.Errorf("a newer file gives %v, want it refused and left alone", err)
	}
	pc.write(source.Files{".blockfall/class.json": "{"})
	must(t, pc.join())
}

func FuzzReply(f *testing.F) {
	w := classroom.Work{Folder: "a", Files: map[string][]byte{"b/c.go": nil}}
	f.Add(answerOf(200, classroom.Reply{Learner: "ada", Versions: map[string]string{"a": w.Version()}, Fetched: &w}).Body)
	f.Fuzz(func(t *testing.T, body string) {
		r, refusal := Answer{200, body}.reply(classroom.Request{Fetch: "a"})
		if refusal != nil || r.Fetched == nil {
			return
		}
		for name := range r.Fetched.Files {
			if r.Fetched.Folder != "a" || !filepath.IsLocal(name) {
				t.Errorf("it would write %q in %q", name, r.Fetched.Folder)
			}
		}
	})
}
