package grade

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

const maxTries = 20 // folders for one item in one hand-in

// A try is one folder of a learner's for one item. Most items have one, or none.
type try struct {
	*check.Verdict // ready once the checks have run

	item   *course.Item
	from   *download.HandIn
	folder string
	doubt  download.Problem // why anything but a pass is not certain, if that is so
	note   string
	answer answer

	earlier bool // it is a backup, which gets a note and no mark
}

// triesOf returns a hand-in's tries at items, and adds their checks to todo.
func triesOf(h *download.HandIn, items []*course.Item, todo *checks) (tries []try, err error) {
	if h.Problem.Fact != "" {
		return nil, nil
	}
	for _, it := range items {
		folders := foldersFor(h, it)
		if len(folders) > maxTries {
			tooMany := download.Problem{Fact: fmt.Sprintf("there are over %d folders for it", maxTries)}
			folders = []download.Folder{{Item: it, Problem: tooMany}}
		}
		if len(folders) == 0 {
			t := try{Verdict: &check.Verdict{Outcome: notStarted}, item: it, from: h}
			t.doubt = cmp.Or(typedBefore(it, nil, lessonBefore(h, it)), unclear(h))
			tries = append(tries, t)
		}
		for _, folder := range folders {
			t, err := newTry(h, folder, todo)
			if err != nil {
				return nil, err
			}
			tries = append(tries, t)
		}
	}
	// A backup's name proves nothing: the teacher may have swapped it with the folder.
	for _, folder := range h.Earlier {
		if !slices.Contains(items, folder.Item) {
			continue
		}
		t, err := newTry(h, folder, todo)
		if err != nil {
			return nil, err
		}
		t.earlier = true
		tries = append(tries, t)
	}
	return tries, nil
}

func foldersFor(h *download.HandIn, it *course.Item) []download.Folder {
	return slices.DeleteFunc(slices.Clone(h.Folders), func(f download.Folder) bool { return f.Item.ID != it.ID })
}

// lessonBefore returns the learner's code in the lesson before it, if it is a lesson.
func lessonBefore(h *download.HandIn, it *course.Item) source.Files {
	if before := it.Before(); before != nil {
		if folders := foldersFor(h, before); len(folders) > 0 {
			return folders[0].Files
		}
	}
	return nil
}

func newTry(h *download.HandIn, folder download.Folder, todo *checks) (try, error) {
	it := folder.Item
	content, err := it.Content()
	if err != nil {
		return try{}, err
	}
	t := try{item: it, from: h, folder: folder.Name}
	if folder.Problem.Fact != "" {
		t.Verdict, t.doubt = &check.Verdict{Outcome: notChecked}, folder.Problem
		return t, nil
	}
	work := check.Work{Files: folder.Files, Folder: it.Folder, Before: lessonBefore(h, it), Handed: folder.Handed}
	t.doubt = typedBefore(it, work.Files, work.Before)
	if extra := leftOut(it, content, work.Files); len(extra) > 0 {
		t.note = fmt.Sprintf("not graded: %s, as the answer belongs in %s", plain.List(extra), plain.List(content.Only))
	}
	if folder.Renamed {
		t.doubt = download.Problem{Fact: "one file of another name was taken as " + it.Open[0] + ", and does not pass", Advice: download.AskForZip}
	}
	// A lesson that starts from the learner's code of the lesson before may pass as it is.
	mayPass := it.Kind == course.Lesson && typedAhead(it, work.Files) > 0
	if check.Untouched(it, work) && !mayPass {
		t.Verdict, t.doubt = &check.Verdict{Outcome: untouched}, cmp.Or(t.doubt, unclear(h))
		return t, nil
	}
	t.Verdict, t.answer = todo.add(it, work), answerOf(it, content, work)
	return t, nil
}

// unclear returns the doubt on an item with no work, in a hand-in whose other folders may hold it.
func unclear(h *download.HandIn) download.Problem {
	if len(h.Unclear) == 0 {
		return download.Problem{}
	}
	return download.Problem{
		Fact:   "it may be in " + plain.List(h.Unclear) + ", whose name begins with no ID",
		Advice: "ask for it in the folder that start makes",
	}
}

// typedBefore returns the doubt on a lesson whose code is in the folder of the lesson before.
func typedBefore(lesson *course.Item, own, before source.Files) download.Problem {
	if before == nil || typedAhead(lesson, before) <= typedAhead(lesson, own) {
		return download.Problem{}
	}
	return download.Problem{
		Fact:   "its code was typed in " + lesson.Before().Folder + ", the folder of the lesson before",
		Advice: "ask for it in " + lesson.Folder + ", where \"reset -mine " + lesson.ID + "\" copies it",
	}
}

// typedAhead counts the declarations in files that a lesson asks the learner to add.
func typedAhead(lesson *course.Item, files source.Files) int {
	content, err := lesson.Content()
	if err != nil {
		return 0
	}
	declared := func(files source.Files) map[string]source.Decl {
		decls, _ := files.Code().Decls() // code that does not parse has none
		return source.ByKey(decls)
	}
	have, handed := declared(files), declared(content.Starter)
	found := map[string]bool{}
	for _, r := range lesson.Revisions() {
		_, has := have[r.Key()]
		if _, had := handed[r.Key()]; has && !had && r.Verb() == "write" {
			found[r.Key()] = true
		}
	}
	return len(found)
}

// leftOut names the Go files that a learner added to an exercise whose check
// takes only certain files. Their answer may be in one, such as "walls_test (1).go".
func leftOut(it *course.Item, content *course.Content, files source.Files) []string {
	if it.Kind != course.Test {
		files = files.Code()
	}
	return files.In(".").Where(func(name string) bool {
		return len(content.Only) > 0 && path.Ext(name) == ".go" && content.Starter[name] == "" && content.Given[name] == ""
	}).Names()
}

// settled returns t with a question mark in place of a verdict that is in doubt.
func (t try) settled() try {
	if t.Outcome == notChecked && t.doubt.Fact == "" {
		t.doubt.Fact = t.Summary
	}
	if t.Outcome != check.Passed && t.doubt.Fact != "" {
		t.Verdict = &check.Verdict{Outcome: notChecked, Summary: t.doubt.Fact}
	}
	return t
}

// rank puts tries in order, from the worst. One that could not be checked may
// be better than any but a pass.
func (t try) rank() int {
	order := []check.Outcome{
		notStarted, untouched, check.Broken, check.Runaway, check.Crashed, check.Skipped, check.Unfinished, check.Failed, notChecked, check.Passed,
	}
	return slices.Index(order, t.Outcome)
}

// choose gives l the best try at each item, and notes each choice.
func (l *learner) choose(items []*course.Item, tries map[*download.HandIn][]try) {
	byItem := map[*course.Item][]try{}
	lastPass := map[*course.Item]string{}
	for _, h := range l.handIns {
		for _, t := range tries[h] {
			if !t.earlier {
				byItem[t.item] = append(byItem[t.item], t.settled())
			} else if t.Outcome == check.Passed {
				lastPass[t.item] = t.folder
			}
		}
		l.noteUngraded(h, items)
	}
	var choices, notes remarks // one remark serves all the items of a workspace
	for _, it := range items {
		best := try{Verdict: &check.Verdict{Outcome: notChecked}}
		if l.absent() {
			best.Outcome = notStarted
		} else if len(byItem[it]) > 0 {
			best = slices.MaxFunc(byItem[it], func(a, b try) int { return cmp.Or(a.rank()-b.rank(), cmp.Compare(a.score(), b.score())) })
		}
		l.cells = append(l.cells, best)
		if lastPass[it] != "" && best.Outcome != check.Passed {
			notes.add(it.ID, "an earlier version passes, and counts if the teacher gives it back: "+lastPass[it])
		}
		if best.folder == it.Folder+classroom.PairEnding {
			notes.add(it.ID, "the verdict is on the pair's version, "+best.folder+". A check or hand-in tries only "+it.Folder+", and may say otherwise")
		}
		for _, t := range byItem[it] {
			if t.note != "" {
				notes.add(it.ID, t.note)
			}
			if t.answer.code != "" && t.answer.code != best.answer.code {
				choices.add(it.ID, fmt.Sprintf("the best try counts, which is %s, and not %s", best.apartFrom(t), t.apartFrom(best)))
			}
		}
	}
	l.notes = append(l.notes, notes.lines()...)
	l.private = append(l.private, choices.lines()...)
	if l.absent() {
		l.private = append(l.private, "handed in nothing")
	}
}

// apartFrom returns t's hand-in, and its folder if that tells t from another try at the same item.
func (t try) apartFrom(other try) string {
	if t.folder == other.folder {
		return "in " + t.from.Path
	}
	return t.folder + " in " + t.from.Path
}

// noteUngraded records what a hand-in holds that has no cell.
func (l *learner) noteUngraded(h *download.HandIn, items []*course.Item) {
	var others []string
	for _, f := range h.Folders {
		if !slices.Contains(items, f.Item) {
			others = append(others, f.Item.ID)
		}
	}
	switch {
	case h.NoCode && l.hasWork():
		l.notes = append(l.notes, "not graded: "+path.Base(h.Path))
	case h.Problem.Fact != "":
		l.problems = append(l.problems, h.Problem)
	case len(h.Unclear) > 0:
		l.notes = append(l.notes, "not graded: "+plain.List(h.Unclear)+", whose name begins with no ID")
	case len(others) > 0 && len(others) == len(h.Folders) && len(l.handIns) == 1:
		l.notes = append(l.notes, "it holds none of what was asked for, only "+plain.List(others))
	}
}
