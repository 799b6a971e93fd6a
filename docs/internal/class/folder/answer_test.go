package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

const lesson = "06-clear-lines"

// work returns a folder whose files are given as a name, a text, a name, and so on.
func work(folder string, pairs ...string) classroom.Work {
	w := classroom.Work{Folder: folder, Files: map[string][]byte{}}
	for i := 0; i < len(pairs); i += 2 {
		w.Files[pairs[i]] = []byte(pairs[i+1])
	}
	return w
}

func saving(w classroom.Work, base string) classroom.Request {
	return classroom.Request{Save: &classroom.Save{Work: w, Base: base}}
}

func save(t *testing.T, l *Learner, base string, pairs ...string) classroom.Reply {
	t.Helper()
	reply, err := l.Answer(saving(work(lesson, pairs...), base), noon)
	must(t, err)
	return reply
}

func textOf(t *testing.T, l *Learner, name string) string {
	t.Helper()
	reply, err := l.Answer(classroom.Request{Fetch: lesson}, noon)
	must(t, err)
	if reply.Fetched == nil || reply.Fetched.Version() != reply.Versions[lesson] {
		t.Fatalf("fetched %v, and the versions are %v", reply.Fetched, reply.Versions)
	}
	return string(reply.Fetched.Files[name])
}

func newLearner(t *testing.T) *Learner { return open(t, t.TempDir(), "Sam Lee").Seats()[0].Learner }

func TestAFetchTellsTheAgeOfTheLastEdit(t *testing.T) {
	l := newLearner(t)
	late := saving(work(lesson, "a.go", "typed an hour ago"), "")
	late.Save.Age = time.Hour
	_, err := l.Answer(late, noon)
	must(t, err)
	if r, err := l.Answer(classroom.Request{Fetch: lesson}, noon.Add(time.Hour)); err != nil || r.Age != 2*time.Hour {
		t.Errorf("an hour later, the age is %v (%v), want two hours", r.Age, err)
	}
}

func TestTwoComputersLoseNeitherVersion(t *testing.T) {
	l := newLearner(t)
	const bytes = "\xff\x00\r\n"
	base := save(t, l, "", "a.go", "first", "data/b.bin", bytes).Versions[lesson]
	if r := save(t, l, base, "a.go", "at home", "data/b.bin", bytes); r.Displaced != nil || textOf(t, l, "data/b.bin") != bytes {
		t.Fatalf("an ordinary save displaced %v, or changed some bytes", r.Displaced)
	}
	r := save(t, l, base, "a.go", "at school", "data", "now a file")
	if r.Displaced == nil || string(r.Displaced.Files["a.go"]) != "at home" || textOf(t, l, "a.go") != "at school" {
		t.Fatalf("got %+v", r)
	}
	if again := save(t, l, base, "a.go", "at school", "data", "now a file"); again.Displaced != nil {
		t.Error("a save that was sent twice displaced itself")
	}
	for _, text := range []string{"one", "two", "two"} {
		backup := work("old", "a.go", text)
		r, err := l.Answer(classroom.Request{Backup: &backup}, noon)
		if err != nil || len(r.Versions) != 1 {
			t.Errorf("after a backup: %v, %v", r.Versions, err)
		}
	}
	paths, _ := filepath.Glob(l.work.path("_backups/*/a.go"))
	var kept []string
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		kept = append(kept, string(data))
	}
	if got := strings.Join(kept, ","); got != "at home,one,two" && got != "at home,two,one" {
		t.Errorf("the backups hold %q", got)
	}
}

// This is the way that docs/class.md gives.
func TestTheTeacherGivesABackupBack(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir, "Sam Lee")
	l := c.Seats()[0].Learner
	save(t, l, "", "a.go", "started again")
	old := work(lesson+"_2026-03-09_141502", "a.go", "wanted")
	_, err := l.Answer(classroom.Request{Backup: &old}, noon)
	must(t, err)
	c.Close()

	backup := l.work.path(filepath.Join("_backups", old.Folder+"_"+old.Version()[:16]))
	must(t, os.Rename(l.work.path(lesson), l.work.path(filepath.Join("_backups", lesson))))
	must(t, os.Rename(backup, l.work.path(lesson)))

	l = open(t, dir).Seats()[0].Learner
	if r, err := l.Answer(classroom.Request{}, noon); err != nil || r.Versions[lesson] != old.Version() {
		t.Errorf("a page that asks for news hears of %v (%v)", r.Versions, err)
	}
	if got := textOf(t, l, "a.go"); got != "wanted" {
		t.Errorf("got %q", got)
	}
}

func TestAPartnersSaveKeepsAPass(t *testing.T) {
	l := newLearner(t)
	unchecked := work(lesson, "a.go", "ours")
	passed := unchecked
	passed.Passed = "ab"
	_, err := l.Answer(saving(passed, ""), noon)
	must(t, err)
	must(t, l.Share(classroom.Save{Work: unchecked}, nil))
	r, err := l.Answer(classroom.Request{Fetch: lesson}, noon)
	must(t, err)
	if r.Fetched.Passed != "ab" {
		t.Errorf("the pass is %q, want ab", r.Fetched.Passed)
	}
}

func TestTheLastVersionThatPassedIsKept(t *testing.T) {
	l := newLearner(t)
	base := ""
	share := func(code, passing string) {
		t.Helper()
		w := work(lesson, "a.go", code, "README.md", "The task")
		w.Passed = source.Files{"a.go": passing}.Fingerprint()
		must(t, l.Share(classroom.Save{Work: w, Base: base}, nil))
		base = w.Version()
	}
	wantKept := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(l.work.path("_backups", lesson+"_passed", "a.go"))
		if string(got) != want {
			t.Errorf("the backup has %q, want %q", got, want)
		}
	}
	share("first", "first")
	wantKept("")
	share("an old try", "first")
	share("another try", "first")
	wantKept("first")
	share("second", "second")
	share("a third try", "second")
	wantKept("second")
}

func TestAPassComesBackWithItsBackup(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir, "Sam Lee")
	l := c.Seats()[0]
	passed := work(lesson, "a.go", "right")
	passed.Passed = source.Files{"a.go": "right"}.Fingerprint()
	_, err := l.Answer(saving(passed, ""), noon)
	must(t, err)
	_, err = l.Answer(saving(work(lesson, "a.go", "started again"), passed.Version()), noon)
	must(t, err)
	wantPass := func(want string) {
		t.Helper()
		w, err := l.Work(lesson)
		must(t, err)
		if w.Passed != want {
			t.Errorf("the pass is %q, want %q", w.Passed, want)
		}
	}
	wantPass("")

	c.Close()
	must(t, os.RemoveAll(l.work.path(lesson)))
	must(t, os.Rename(l.work.path("_backups", lesson+"_passed"), l.work.path(lesson)))
	l = open(t, dir).Seats()[0]
	wantPass(passed.Passed)
}

func TestProgressTravelsWithItsFolder(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir, "Sam Lee")
	first, second := work(lesson, "a.go", ""), work("6.2-touching-rows", "a.go", "")
	first.Hints = map[string]uint{"6 full": 1}
	second.Hints = map[string]uint{"6.2": 2, "6": 9}
	passed := first
	passed.Passed = "ab"
	for _, w := range []classroom.Work{first, passed, second} {
		_, err := c.Seats()[0].Answer(saving(w, ""), noon)
		must(t, err)
	}
	c.Close()
	r, err := open(t, dir).Seats()[0].Answer(classroom.Request{Fetch: lesson}, noon)
	must(t, err)
	if got := fmt.Sprint(r.Fetched.Passed, r.Fetched.Hints); got != "abmap[6 full:1]" {
		t.Errorf("got %s", got)
	}
}

func TestOneLearnerCannotFillTheDisk(t *testing.T) {
	large := strings.Repeat("x", classroom.MaxFile-10)
	for name, request := range map[string]func(n string) classroom.Request{
		"folders":   func(n string) classroom.Request { return saving(work("f"+n, "a", large, "b", large), "") },
		"conflicts": func(n string) classroom.Request { return saving(work("f", "a", large+n, "b", large), "") },
	} {
		l := newLearner(t)
		var err error
		for n := 0; err == nil && n < 20; n++ {
			_, err = l.Answer(request(fmt.Sprint(n)), noon)
		}
		if size := l.work.measure(); reasonOf(err) != classroom.TooLarge || size > classroom.MaxWork || size < classroom.MaxWork*3/4 {
			t.Errorf("with many %s: got %v at %d bytes", name, err, size)
		}
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	l := newLearner(t)
	save(t, l, "", "a.go", "mine")
	wordy, outside := work(lesson, "a.go", ""), work("..", "a.go", "")
	wordy.Passed = strings.Repeat("x", maxProgress)
	question := saving(work(lesson, "a.go", ""), "")
	question.Hand = &classroom.Hand{Up: true, Text: strings.Repeat("é", classroom.MaxText+1)}
	for i, req := range []classroom.Request{
		saving(work(lesson, "../../../Ada King/workspace/a.go", ""), ""),
		saving(work("06-Clear-Lines", "a.go", ""), ""),
		saving(wordy, ""),
		{Backup: &outside},
		question,
	} {
		req.Report = &classroom.Report{Item: "6"}
		if _, err := l.Answer(req, noon); reasonOf(err) == "" || textOf(t, l, "a.go") != "mine" || l.Status().Item != "" {
			t.Errorf("request %d: got %v, and the status %+v", i, err, l.Status())
		}
	}
	if r, _ := l.Answer(classroom.Request{Fetch: ".."}, noon); r.Fetched != nil {
		t.Errorf("fetched %v from outside the workspace", r.Fetched)
	}
}

// Each case is what a kill leaves at one point of replace.
func TestEachMomentOfASwap(t *testing.T) {
	const draft, old = private + "/draft", lesson + oldEnding
	tests := []struct {
		left source.Files
		want string
	}{
		{source.Files{lesson + "/a": "1", lesson + "/b": "1", draft + "/c": "2"}, "11"},
		{source.Files{old + "/a": "1", old + "/b": "1", draft + "/a": "2", draft + "/b": "2"}, "11"},
		{source.Files{old + "/b": "1", lesson + "/a": "2", lesson + "/b": "2"}, "22"},
		{source.Files{lesson + "/a": "1", lesson + "/b": "1", lesson + "/.part-1f": "2"}, "11"},
	}
	for _, test := range tests {
		dir := t.TempDir()
		open(t, dir, "Sam").Close()
		must(t, test.left.Write(filepath.Join(dir, "Sam/workspace")))
		l := open(t, dir).Seats()[0].Learner
		if got := textOf(t, l, "a") + textOf(t, l, "b"); got != test.want {
			t.Errorf("from %v: got %s, want %s", test.left, got, test.want)
		}
		save(t, l, "", "a", "3", "b", "3")
		if files, _ := l.Files(lesson); len(files) != 2 {
			t.Errorf("from %v: the next save left %q", test.left, files)
		}
	}
}

func TestGettingFurther(t *testing.T) {
	check := func(item, outcome string, reached int) classroom.Request {
		return classroom.Request{Report: &classroom.Report{Item: item, Verdict: &classroom.Verdict{Outcome: outcome, Reached: reached}}}
	}
	steps := []struct {
		minute  int
		req     classroom.Request
		further int
	}{
		{0, check("6", "unfinished", 1), 0},
		{3, check("6", "failed", 2), 3},
		{5, check("6", "does not compile", 0), 3},
		{9, check("6", "failed", 2), 3},
		{10, classroom.Request{}, 3},
		{11, check("99", "passed", 0), 3},
		{12, check("6", "passed", 5), 12},
		{20, check("6", "failed", 5), 20},
		{25, check("6.2", "failed", 0), 25},
		{7 * 24 * 60, check("6.2", "failed", 0), 7 * 24 * 60},
	}
	l := newLearner(t)
	for _, step := range steps {
		_, err := l.Answer(step.req, noon.Add(time.Duration(step.minute)*time.Minute))
		must(t, err)
		if got := int(l.Status().Further.Sub(noon).Minutes()); got != step.further {
			t.Errorf("at minute %d, they last got further at %d, want %d", step.minute, got, step.further)
		}
	}
}

func TestAHandAndItsAnswer(t *testing.T) {
	l := newLearner(t)
	r, _ := l.Answer(classroom.Request{Hand: &classroom.Hand{Up: true, Text: "Why\x1b[2J\u202e?"}}, noon)
	if got := l.Status().Question; !r.HandUp || got != "Why[2J?" {
		t.Errorf("got the hand %v and the question %q", r.HandUp, got)
	}
	must(t, l.Comment("Look at y.", nil))
	must(t, source.Files{classroom.FeedbackFile: "You passed.\r\n"}.Write(l.dir))
	r, _ = l.Answer(classroom.Request{}, noon)
	if r.HandUp || r.Comment.Text != "Look at y." || !strings.HasSuffix(r.Feedback.Text, "\nYou passed.\n") || l.Status().CommentSeen {
		t.Fatalf("got %+v", r)
	}
	r, _ = l.Answer(classroom.Request{Seen: []string{r.Comment.ID, r.Feedback.ID}}, noon)
	if r.Comment != nil || r.Feedback != nil || !l.Status().CommentSeen {
		t.Errorf("once both are seen, got %+v", r)
	}
}

func TestFeedbackSaysWhenItWasMade(t *testing.T) {
	l := newLearner(t)
	file := filepath.Join(l.dir, classroom.FeedbackFile)
	graded := time.Date(2026, time.March, 9, 14, 5, 0, 0, time.Local)
	must(t, os.WriteFile(file, []byte("You passed 0 of 1.\n"), 0o666))
	must(t, os.Chtimes(file, graded, graded))

	r, err := l.Answer(classroom.Request{}, graded.AddDate(0, 0, 7))
	must(t, err)
	want := "This is about the work that your teacher had on 9 March at 14:05.\nYou passed 0 of 1.\n"
	if r.Feedback.Text != want {
		t.Errorf("got %q, want %q", r.Feedback.Text, want)
	}
}

func TestTheNextComputerGetsOnlyACommentThatIsNews(t *testing.T) {
	l := newLearner(t)
	atANewComputer := func() *classroom.Note {
		r, err := l.Answer(classroom.Request{}, noon)
		must(t, err)
		return r.Comment
	}
	must(t, l.Comment("Your board.go is empty.", nil))
	atANewComputer()
	unread := atANewComputer()
	if unread == nil {
		t.Fatal("a comment that was sent but never read is lost")
	}
	_, err := l.Answer(classroom.Request{Seen: []string{unread.ID}}, noon)
	must(t, err)
	if got := atANewComputer(); got != nil {
		t.Errorf("got %q again, after it was read", got.Text)
	}
	must(t, l.Comment("Look at y.", nil))
	if got := atANewComputer(); got == nil || got.Text != "Look at y." {
		t.Errorf("got %+v, want the new comment", got)
	}
}

func TestLeavingOneComputerKeepsTheHandUpAtAnother(t *testing.T) {
	now := time.Now()
	s := Status{}.after(classroom.Request{Hand: &classroom.Hand{Up: true}}, now)
	s = s.after(classroom.Request{Leaving: true}, now)
	for wait, want := range map[time.Duration]bool{2 * time.Second: true, 10 * time.Minute: false} {
		next := s.after(classroom.Request{}, now.Add(wait))
		if up := !next.Raised.IsZero(); up != want || next.Left {
			t.Errorf("after %v, the hand is up: %t, and the learner has left: %t", wait, up, next.Left)
		}
	}
}

func TestTheCodeOfAVerdictOutlastsTheServer(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir, "Sam Lee")
	for _, code := range []string{"first", "second \xff"} {
		req := saving(work(lesson, "a.go", code), "")
		req.Report = &classroom.Report{Item: "6", Verdict: &classroom.Verdict{Outcome: "failed"}}
		_, err := c.Seats()[0].Answer(req, noon)
		must(t, err)
	}
	c.Close()
	l := open(t, dir).Seats()[0]
	files, err := l.Files(lesson)
	must(t, err)
	if last, before := l.Checked(); last["a.go"] != Code(files)["a.go"] || before["a.go"] != "first" {
		t.Errorf("got %q, and before that %q", last, before)
	}
}
