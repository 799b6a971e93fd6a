package check

import (
	"maps"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// This file tells a learner's own compile errors from those that a lesson has between two edits.

// notCompiling is the verdict on errors that filling in does not cure. Between
// two edits, the lesson's own code has such errors.
func (t trial) notCompiling(p progress, errs toolchain.CompileError) Verdict {
	v := t.broken(errs)
	next := p.firstNotMade(p.reached())
	v.Reached = min(next+1, len(p.revisions))
	own := t.inOwnFiles(errs)
	if next == len(p.revisions) || len(own) == 0 || !t.signaturesAgree(p) {
		return v
	}
	for _, e := range own {
		if d, _ := t.Files.DeclAt(e.File, e.Line); !t.isLessons(p, d) {
			return v
		}
	}
	between := t.next(p, next, paragraphs("Your code does not compile yet. That is usual between two edits.", v.Detail))
	between.Problems = v.Problems
	return between
}

// wouldUseImport finds an edit that is not made, and that uses an import which errs call unused.
func (t trial) wouldUseImport(p progress, errs toolchain.CompileError) (int, bool) {
	for i := p.firstNotMade(0); i < len(p.revisions); i = p.firstNotMade(i + 1) {
		r := p.revisions[i]
		for name, importPath := range source.Imports(t.Files[r.File]) {
			isUnused := func(e toolchain.Message) bool {
				return e.File == r.File && strings.Contains(e.Text, `"`+importPath+`" imported and not used`)
			}
			if slices.ContainsFunc(errs, isUnused) && source.Mentions(r.After.Text, name) > 0 {
				return i, true
			}
		}
	}
	return 0, false
}

// isLessons reports whether d holds nothing that the learner has made up in this lesson.
func (t trial) isLessons(p progress, d source.Decl) bool {
	if d.Text == "" {
		return false
	} else if d.Name() != source.Import {
		return p.inCoursesWords(d) || t.asHanded(d, d.Name())
	}
	wanted := source.Imports(t.content.Solution[d.File])
	for name, importPath := range source.Imports(t.Files[d.File]) {
		if wanted[name] != importPath {
			return false
		}
	}
	return true
}

// signaturesAgree reports whether each of the lesson's functions that the
// learner has takes and returns what some version of the lesson's does.
func (t trial) signaturesAgree(p progress) bool {
	have := source.ByKey(t.mine)
	agrees := map[string]bool{}
	for _, r := range p.revisions {
		if d, found := have[r.Key()]; found {
			fits := d.Signature() == r.After.Signature() || r.Before.Text != "" && d.Signature() == r.Before.Signature()
			agrees[r.Key()] = agrees[r.Key()] || fits
		}
	}
	return !slices.Contains(slices.Collect(maps.Values(agrees)), false)
}
