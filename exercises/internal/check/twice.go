package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// A fullName is a name, with the folder of its package.
type fullName struct{ dir, name string }

// declaredTwice finds a name that two declarations have.
func (t trial) declaredTwice(own source.Files) (v Verdict, found bool) {
	decls := slices.Concat(t.mine, t.given)
	seen := map[fullName]source.Decl{}
	for _, d := range decls {
		for _, name := range d.Names {
			id := fullName{path.Dir(d.File), name}
			first, twice := seen[id]
			seen[id] = d
			if !twice || name == "_" || name == "init" {
				continue
			}
			if copied, original, ok := t.copyOf(decls, first.File, d.File); ok {
				return t.copiedFile(copied, original), true
			}
			// A clash with the tests is for renameClashes, and one within a group is for the compiler.
			if own[first.File] != "" && own[d.File] != "" && first.Node != d.Node {
				return t.twoOf(name, first, d, own), true
			}
		}
	}
	return Verdict{}, false
}

func (t trial) copiedFile(copied, original string) Verdict {
	return Verdict{
		Outcome: Broken,
		Summary: fmt.Sprintf("%s is a copy of %s.", copied, original),
		Detail: "Go compiles every file in the folder, so it finds everything twice. " +
			fmt.Sprintf("Keep the one that you want as %s, and move the other out of %s.", original, t.Folder),
	}
}

// twoOf is the verdict on two declarations of one name. It tells the old one
// from the new only if that is certain, since the learner will delete it.
func (t trial) twoOf(name string, old, other source.Decl, own source.Files) Verdict {
	if t.ageOf(other) > t.ageOf(old) {
		old, other = other, old
	}
	advice := "Delete the old one, at"
	switch renamed := t.newNameOf(old, own); {
	case t.ageOf(old) == t.ageOf(other):
		advice = "Read both. Unless the lesson renames one, delete the one that you do not need.\nOne is at"
	case renamed != "":
		advice = "Rename the old one to `" + renamed + "`, at"
	}
	return Verdict{
		Outcome: Broken,
		Summary: fmt.Sprintf("There are two of `%s`.", source.Short(name)),
		Detail:  fmt.Sprintf("%s %s:%d\nThe other is at %s:%d", advice, t.path(old.File), own.Line(old), t.path(other.File), own.Line(other)),
	}
}

// newNameOf returns the name that an edit of the lesson gives to old, unless the learner has that name already.
func (t trial) newNameOf(old source.Decl, own source.Files) string {
	if t.item.Kind != course.Lesson {
		return ""
	}
	before := t.content.Starter
	for _, e := range t.item.Edits(before) {
		differences := source.Differences(before, e.After)
		before = e.After
		goes := slices.ContainsFunc(differences, func(d source.Difference) bool { return d.Name == old.Name() && d.After == "" })
		for _, d := range differences {
			if _, has := own.Lookup(path.Dir(d.File), d.Name); goes && d.Before == "" && !has {
				return source.Short(d.Name)
			}
		}
	}
	return ""
}

// copyOf reports whether one of two files is named as a copy of the other, such
// as "draw (1).go", and has more than one stray declaration of it.
func (t trial) copyOf(decls []source.Decl, a, b string) (copied, original string, ok bool) {
	copied, original = a, b
	if len(a) < len(b) {
		copied, original = b, a
	}
	stem := strings.TrimSuffix(strings.ToLower(path.Base(original)), ".go")
	_, ofTheCourse := t.content.Solution.With(t.content.Given)[copied]
	if a == b || ofTheCourse || !strings.Contains(strings.ToLower(copied), stem) {
		return "", "", false
	}
	total, shared := 0, 0
	for _, d := range decls {
		if d.File != original {
			continue
		}
		total++
		isItsCopy := func(other source.Decl) bool { return other.File == copied && other.Name() == d.Name() }
		if slices.ContainsFunc(decls, isItsCopy) {
			shared++
		}
	}
	return copied, original, shared >= min(2, total)
}

// An age says how long ago a declaration was written, as far as that is known.
type age int

const (
	undated   age = iota
	interim       // the lesson has it for a while, as it has a turn's empty version
	inherited     // the learner had it before this item began
)

func (t trial) ageOf(d source.Decl) age {
	isIn := func(files source.Files) bool {
		same, _ := files.Lookup(path.Dir(d.File), d.Name())
		return same.Tokens() == d.Tokens()
	}
	if isIn(t.content.Starter) || isIn(t.Before) {
		return inherited
	}
	if t.item.Kind != course.Lesson {
		return undated
	}
	for _, r := range t.item.Revisions() {
		if r.Before.Tokens() == d.Tokens() || r.Edit.Turn != nil && isIn(r.Edit.Turn.Empty) {
			return interim
		}
	}
	return undated
}

// renameClashes returns the course's files, in which any helper of the tests
// that has one of the learner's names is called something else. remark says so.
func (t trial) renameClashes(own source.Files) (given source.Files, remark string) {
	given = t.content.Given
	mine := map[fullName]source.Decl{}
	for _, d := range slices.Concat(t.mine, t.given) {
		for _, name := range d.Names {
			id := fullName{path.Dir(d.File), name}
			if _, isGiven := t.content.Given[d.File]; !isGiven {
				mine[id] = d
				continue
			}
			theirs, clashes := mine[id]
			isHelper := strings.HasSuffix(d.File, "_test.go") && !d.IsTest() && name != "init" && name != "figure"
			if clashes && isHelper {
				given = given.With(given.Tests().In(id.dir).Renamed(name, "tests_"+name))
				remark = fmt.Sprintf("The tests also have a `%s`, so plain `go test` will not work until you rename yours, at %s:%d",
					name, t.path(theirs.File), own.Line(theirs))
			}
		}
	}
	return given, remark
}
