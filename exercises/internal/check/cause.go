package check

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/cause"
	"example.com/blockfall/exercises/internal/explain"
	"example.com/blockfall/exercises/internal/suite"
)

// A failure is a run that did not pass.
type failure struct {
	files  source.Files // the code and the tests, as they were built
	plan   suite.Plan
	result suite.Result
}

// withCause returns v with the function at fault, if one is wanted and an
// experiment shows it. model is the course's code, as far as the learner has come.
func (t trial) withCause(ctx context.Context, v Verdict, f failure, model source.Files) (Verdict, error) {
	if !t.FindCause || v.Outcome == Skipped {
		return v, nil
	}
	job := suite.Job{Item: t.item, Files: f.files, Folder: t.Folder, Scenes: f.result.Scene}
	found, err := cause.Find(ctx, t.Toolchain, cause.Case{Job: job, Model: model, Plan: f.plan, Result: f.result})
	if err != nil {
		return v, err
	}
	if found.Name == "" {
		if remarks := t.suspectsIn(t.mine, explain.SuspectsInTypes); len(remarks) > 0 {
			v.Remarks = append(v.Remarks, remarks[0])
		}
		return v, nil
	}
	d, isLearners := t.Files.Lookup(found.Package, found.Name)
	if !isLearners {
		return v, nil
	}
	v.Function, v.Others = found.Name, found.Others
	v.Place = Place{File: d.File, Path: t.path(d.File), Line: t.Files.Line(d)}
	if lesson, r, ok := t.item.Origin(source.Key(d.File, found.Name), v.Reached); ok && t.item.Kind == course.Lesson {
		v.Section = section(lesson, r)
	}
	if _, at, found := LeftIn(t.item, d); found && v.Scene { // before the scenes, the call may still be wanted
		v.Section = at
	} else if r, found := t.skippedChange(d, v.Reached); found {
		v.Section = section(t.item, r)
		v.Remarks = append(v.Remarks, fmt.Sprintf("The lesson changes `%s`, and yours does not have that change yet.", source.Short(r.Name)))
	} else if b, found := t.bypassIn(d, model, v.Reached); found {
		v.Section = section(t.item, b.change)
		v.Remarks = append(v.Remarks, b.String())
	} else if r, found := t.editLacking(d, model, v.Reached); found {
		v.Section = section(t.item, r)
	}

	helpers := t.helpersOf(d)
	v.Remarks = append(v.Remarks, t.suspectsIn(append([]source.Decl{d}, helpers...), explain.Suspects)...)
	if len(helpers) > 0 {
		var names []string
		for _, helper := range helpers {
			names = append(names, "`"+source.Short(helper.Name())+"`")
		}
		v.Remarks = append(v.Remarks, fmt.Sprintf("Look also at what it uses of your own: %s.", strings.Join(names, ", ")))
	}
	return v, nil
}

// removal matches a lesson's order to remove a call that was only there to be tried.
var removal = regexp.MustCompile("^\\*\\*Remove the `(\\w+)`.* from `(.+?)`")

// LeftIn finds a call that d still has, and the section of the lesson that says to remove it.
func LeftIn(it *course.Item, d source.Decl) (call string, at Section, found bool) {
	title := ""
	for line := range strings.SplitSeq(it.Text, "\n") {
		if heading, ok := strings.CutPrefix(line, "## "); ok {
			title = heading
		}
		if m := removal.FindStringSubmatch(line); m != nil && m[2] == d.File && slices.Contains(calledBy(d), m[1]) {
			return m[1], Section{it.ID, title}, true
		}
	}
	return "", Section{}, false
}

// skippedChange finds a change to d, among the lesson's first n revisions, that is plainly not made.
func (t trial) skippedChange(d source.Decl, n int) (course.Revision, bool) {
	if n == 0 {
		return course.Revision{}, false
	}
	p := t.progress()
	for i, r := range p.revisions[:n] {
		if r.Key() == source.Key(d.File, d.Name()) && r.Verb() == "change" && p.statuses[i] == notMade {
			return r, true
		}
	}
	return course.Revision{}, false
}

// editLacking finds the one of the lesson's first n revisions that brings a line
// which the model's version of d has, and d lacks.
func (t trial) editLacking(d source.Decl, model source.Files, n int) (course.Revision, bool) {
	ours, _ := model.Lookup(path.Dir(d.File), d.Name())
	var edits []course.Revision
	for _, r := range t.item.Revisions()[:n] {
		lacks := func(line string) bool {
			isNew := !slices.Contains(codeLines(r.Before), line)
			stays := slices.Contains(codeLines(ours), line)
			return isNew && stays && !slices.Contains(codeLines(d), line)
		}
		if r.Key() == source.Key(d.File, d.Name()) && r.Edit.Line > 0 && slices.ContainsFunc(codeLines(r.After), lacks) {
			edits = append(edits, r)
		}
	}
	if len(edits) != 1 {
		return course.Revision{}, false
	}
	return edits[0], true
}

// codeLines returns the lines of d, without comments and spaces.
func codeLines(d source.Decl) (lines []string) {
	for line := range strings.Lines(d.Text) {
		code, _, _ := strings.Cut(line, "//")
		lines = append(lines, strings.Join(strings.Fields(code), ""))
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// suspectsIn returns a remark for each likely slip in some functions.
func (t trial) suspectsIn(decls []source.Decl, find func(source.Decl, source.Files) []explain.Note) (remarks []string) {
	for _, d := range decls {
		for _, note := range find(d, t.Files) {
			remarks = append(remarks, t.remark(note))
		}
	}
	return remarks
}

// remark shows a note with the line that it is about.
func (t trial) remark(note explain.Note) string {
	at := Place{note.File, t.path(note.File), note.Line, note.Column}
	return Problem{at, at.String() + ":", explain.Line(t.Files[note.File], note.Line), note.Advice}.String()
}

// helpersOf returns the learner's functions that d uses, and that the course has no version of.
func (t trial) helpersOf(d source.Decl) (helpers []source.Decl) {
	courses := source.ByKey(declsOf(t.content.Solution))
	for _, other := range t.mine {
		_, known := courses[source.Key(other.File, other.Name())]
		beside := path.Dir(other.File) == path.Dir(d.File)
		if !known && beside && other.Signature() != "" && source.Mentions(d.Text, source.Short(other.Name())) > 0 {
			helpers = append(helpers, other)
		}
	}
	return helpers
}
