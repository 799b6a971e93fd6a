package check

import (
	_ "embed"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// This file has the faults that show before anything is compiled.

// spoiled returns a verdict on a file in the wrong encoding or folder, on an
// import from the course, on a copy of a file, or on a name that is declared twice.
func (t trial) spoiled(own source.Files) (v Verdict, found bool) {
	for _, name := range own.Names() {
		if text := own[name]; path.Ext(name) == ".go" && (!utf8.ValidString(text) || strings.Contains(text, "\x00")) {
			return Verdict{Outcome: Broken, Summary: name + " is not saved as UTF-8.",
				Detail: "Go reads only UTF-8. Open " + t.path(name) + ", choose Save As, and set the encoding to UTF-8."}, true
		}
		if m := ofAStep.FindStringSubmatch(own[name]); m != nil && path.Ext(name) == ".go" {
			folder := filepath.Base(t.Folder)
			if t.item != nil {
				folder = t.item.Folder
			}
			return Verdict{Outcome: Broken, Summary: name + " imports a package of the course's step, and not yours.",
				Detail: fmt.Sprintf("In %s, write the import as:\n\n%q", t.path(name), path.Join(source.Module, folder, m[1]))}, true
		}
		if head, _ := own.Find(name, source.Package); path.Dir(name) == "." && head.Text != "" {
			if dir := head.Text[strings.LastIndexAny(head.Text, " \t")+1:]; slices.Contains(t.content.Solution.Packages(), dir) {
				return Verdict{Outcome: Broken, Summary: name + " is in the wrong folder.",
					Detail: fmt.Sprintf("It is a part of the package %s, and a package has a folder to itself. Move it to %s.", dir, t.path(dir+"/"+name))}, true
			}
		}
	}
	all := own.With(t.content.Given)
	decls, _ := all.Decls() // the compiler reports syntax errors
	seen := map[string]source.Decl{}
	for _, d := range decls {
		for _, name := range d.Names {
			first, twice := seen[key(d.File, name)]
			if seen[key(d.File, name)] = d; !twice || name == "_" || name == "init" {
				continue
			}
			if copied, original, ok := t.copyOf(decls, first.File, d.File); ok {
				return Verdict{Outcome: Broken, Summary: fmt.Sprintf("%s is a copy of %s.", copied, original),
					Detail: fmt.Sprintf("Go compiles every file in the folder, so it finds everything twice. Keep the one that you want as %s, and move the other out of %s.", original, t.Folder)}, true
			}
			if own[first.File] == "" || own[d.File] == "" || first.Offset == d.Offset && first.File == d.File {
				continue // see yielding
			}
			if t.wasGiven(d) && !t.wasGiven(first) {
				first, d = d, first
			}
			return Verdict{Outcome: Broken, Summary: fmt.Sprintf("There are two of `%s`.", source.Short(name)),
				Detail: fmt.Sprintf("%s, at %s:%d\nThe other is at %s:%d", t.cure(own, first), t.path(first.File), all.Line(first), t.path(d.File), all.Line(d))}, true
		}
	}
	return Verdict{}, false
}

// ofAStep matches an import that was copied from the source of a step.
var ofAStep = regexp.MustCompile(`(?m)^(?:import)?\s*"` + regexp.QuoteMeta(source.Module) + `/steps/\d[^"/]*/([^"]+)"`)

// cure says what to do with the older of two declarations that have one name.
func (t trial) cure(own source.Files, old source.Decl) string {
	if t.item == nil {
		return "Unless the lesson renames it, delete the old one"
	}
	if t.item.Kind == course.Lesson {
		changes, have := t.changes(), versions(own)
		for _, gone := range changes {
			for _, c := range changes {
				renamed := strings.Replace(gone.before, "IDENT"+source.Short(gone.name)+" ", "IDENT"+source.Short(c.name)+" ", 1)
				if gone.key() == key(old.File, old.Name()) && c.verb() == "write" && c.after == renamed && have[c.key()].Text == "" {
					return "Rename the old one to `" + source.Short(c.name) + "`"
				}
			}
		}
	}
	return "Delete the old one"
}

// key says which declaration of a program is meant.
func key(file, name string) string { return path.Dir(file) + " " + name }

// copyOf reports whether one of two files is named as a copy of the other, such
// as "draw (1).go", and has more than one stray declaration of it.
func (t trial) copyOf(decls []source.Decl, a, b string) (copied, original string, ok bool) {
	if len(a) < len(b) {
		a, b = b, a
	}
	total, shared := 0, 0
	for _, d := range decls {
		if d.File == b {
			if total++; slices.ContainsFunc(decls, func(other source.Decl) bool { return other.File == a && other.Name() == d.Name() }) {
				shared++
			}
		}
	}
	_, ofTheCourse := t.content.Solution.With(t.content.Given)[a]
	return a, b, a != b && !ofTheCourse && shared >= min(2, total) && strings.Contains(strings.ToLower(a), strings.TrimSuffix(strings.ToLower(path.Base(b)), ".go"))
}

// wasGiven reports whether the learner had d before this item began.
func (t trial) wasGiven(d source.Decl) bool {
	return slices.ContainsFunc([]source.Files{t.content.Starter, t.Before}, func(files source.Files) bool {
		old, _ := files.Lookup(path.Dir(d.File), d.Name())
		return old.Tokens() == d.Tokens()
	})
}

// yielding returns the course's files, in which any helper of the tests that
// has one of the learner's names is called something else. remark says so.
func (t trial) yielding(own source.Files) (given source.Files, remark string) {
	given = t.content.Given
	mine, _ := own.Decls()
	helpers, _ := given.Tests().Decls()
	for _, helper := range helpers {
		for _, name := range helper.Names {
			i := slices.IndexFunc(mine, func(d source.Decl) bool {
				return slices.Contains(d.Names, name) && path.Dir(d.File) == path.Dir(helper.File)
			})
			if i >= 0 && !helper.IsTest() && name != "_" && name != "init" && name != "figure" {
				given = given.With(given.Tests().In(path.Dir(helper.File)).Renamed(name, "tests_"+name))
				remark = fmt.Sprintf("The tests also have a `%s`, so plain `go test` will not work until you rename yours, at %s:%d",
					name, t.path(mine[i].File), own.Line(mine[i]))
			}
		}
	}
	return given, remark
}

//go:embed starters.txt
var starters string

// Shape returns a fingerprint of code that its comments and layout do not change.
func Shape(code source.Files) string {
	tokens := source.Files{}
	for name, text := range code.MovedTo("") {
		tokens[name] = source.Decl{Text: text}.Tokens()
	}
	return tokens.Fingerprint()
}

// SameCode reports whether two folders hold the same game, comments and layout apart.
func SameCode(a, b source.Files) bool { return Shape(a.Code()) == Shape(b.Code()) }

// Untouched reports whether files are as this course, or an earlier one, handed them out.
func Untouched(it *course.Item, files source.Files) bool {
	content, err := it.Content()
	if err != nil {
		return false
	}
	shape := Shape(Own(content, files))
	return shape == Shape(Own(content, content.Starter)) || strings.Contains(starters, "\n"+it.ID+" "+shape)
}
