package study

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"github.com/aymanbagabas/go-udiff"
)

// A Comparison shows how the learner's code differs from the course's.
type Comparison struct {
	Parts  []Part   // those that differ
	Cause  bool     // the only part is the function at fault
	Others []string // names that differ too, and are not shown
}

// A Part is one declaration, or one file, in both versions. Either may be empty.
type Part struct {
	Name       string // of the declaration; empty for a file
	Path       string // of the learner's file
	Own, Model string
}

// Diff returns the lines of both versions, each after "-" if it is only the
// learner's, "+" if it is only the course's, or a space. A file is shortened.
func (p Part) Diff() string {
	context := udiff.DefaultContextLines
	if p.Name != "" {
		context = strings.Count(p.Own, "\n")
	}
	diff, _ := udiff.ToUnified("", "", p.Own, udiff.Lines(p.Own, p.Model), context) // its own edits cannot clash
	var lines []string
	for line := range strings.Lines(diff) {
		switch {
		case len(lines) == 0 && (strings.HasPrefix(line, "--- ") || strings.HasPrefix(line, "+++ ") || strings.HasPrefix(line, "@@")):
		case strings.HasPrefix(line, "@@"):
			lines = append(lines, "...\n")
		default:
			lines = append(lines, line)
		}
	}
	return strings.TrimSuffix(strings.Join(lines, ""), "\n")
}

// Compare compares the declaration that has a name with the course's. With no
// name it compares all of an exercise, and a lesson as far as the learner has come.
func (s Study) Compare(ctx context.Context, it *course.Item, name string) (Comparison, error) {
	content, err := Answer(it)
	if err != nil {
		return Comparison{}, err
	}
	if it.Kind == course.Lesson {
		return s.compareLesson(ctx, it, content, name)
	}
	own := content.Starter
	if s.Workspace.Started(it) {
		files, err := s.Workspace.Read(it)
		if err != nil {
			return Comparison{}, err
		}
		if own = files.Code(); it.Kind == course.Test {
			own = check.Own(content, files)
		}
	}
	if it.Kind == course.Program { // any two programs are far apart
		own = nil
	}
	if name != "" {
		return s.compareName(it, own, content.Solution, name)
	}
	var c Comparison
	model := content.Solution.InOrderOf(own)
	for _, file := range own.With(model).Names() {
		if own[file] != model[file] {
			c.Parts = append(c.Parts, Part{Path: s.path(it, file), Own: own[file], Model: model[file]})
		}
	}
	return c, nil
}

func (s Study) compareLesson(ctx context.Context, it *course.Item, content *course.Content, name string) (Comparison, error) {
	v, own, err := s.standing(ctx, it)
	if err != nil {
		return Comparison{}, err
	}
	revisions := it.Revisions()
	stuck, isStuck := stuckOn(it, v, own)
	reached := v.Reached
	if isStuck {
		reached = max(reached, reachedBy(it, stuck))
	}
	if name != "" { // they may ask about one that is still to come
		first := slices.IndexFunc(revisions, func(r course.Revision) bool { return r.Verb() != "delete" && answersTo(r.Name, name) })
		reached = max(reached, first+1)
	}
	model := content.Starter
	if reached > 0 {
		model = revisions[reached-1].Edit.After
	}
	if name != "" {
		return s.compareName(it, own, model, name)
	}

	keys := []string{stuck}
	for _, r := range revisions[:reached] {
		keys = append(keys, r.Key())
	}
	var c Comparison
	for i, key := range keys {
		dir, name, _ := strings.Cut(key, " ")
		theirs, found := model.Lookup(dir, name)
		part, differs := s.part(it, own, theirs)
		switch {
		case !found || !differs || slices.Contains(keys[:i], key) || theirs.Name() != name:
		case len(c.Parts) > 0 && isStuck:
			c.Others = append(c.Others, source.Short(name))
		default:
			c.Parts = append(c.Parts, part)
			c.Cause = i == 0 && v.Function != ""
		}
	}
	return c, nil
}

// compareName compares each declaration that answers to a name. Methods of two types may.
func (s Study) compareName(it *course.Item, own, model source.Files, name string) (Comparison, error) {
	decls, err := model.Decls()
	if err != nil {
		return Comparison{}, err
	}
	var c Comparison
	known := false
	for _, d := range decls {
		if !slices.ContainsFunc(d.Names, func(full string) bool { return answersTo(full, name) }) {
			continue
		}
		known = true
		if part, differs := s.part(it, own, d); differs {
			c.Parts = append(c.Parts, part)
		}
	}
	if !known {
		return c, fmt.Errorf("the course's code for %s has nothing called %q. Capitals count", it.ID, name)
	}
	return c, nil
}

// answersTo reports whether a name is full, as "board.fits", or the short form of that.
func answersTo(full, name string) bool { return full == name || source.Short(full) == name }

// part pairs one of the course's declarations with the learner's, and reports
// whether they differ in more than comments and layout.
func (s Study) part(it *course.Item, own source.Files, theirs source.Decl) (Part, bool) {
	if theirs.Text == "" {
		return Part{}, false
	}
	p := Part{Name: source.Short(theirs.Name()), Path: s.path(it, theirs.File), Model: theirs.Text + "\n"}
	if mine, found := own.Lookup(filepath.ToSlash(filepath.Dir(theirs.File)), theirs.Name()); found {
		p.Path, p.Own = s.path(it, mine.File), mine.Text+"\n"
	} else {
		p.Own = functionText(own[theirs.File], theirs.Name())
	}
	return p, source.Tokens(p.Own) != source.Tokens(p.Model)
}

// functionText returns the lines from the start of a function to the next one,
// in a file that may have a syntax error.
func functionText(file, name string) (text string) {
	inside := false
	for line := range strings.Lines(file) {
		if begun := functionAbove(line, 1); begun != "" {
			inside = begun == name
		}
		if inside {
			text += line
			inside = !strings.HasPrefix(line, "}")
		}
	}
	return text
}

func (s Study) path(it *course.Item, file string) string {
	return filepath.Join(s.Workspace.Folder(it), file)
}
