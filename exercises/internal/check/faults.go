package check

import (
	"fmt"
	"path"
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
		if summary, detail := t.badFile(name, own[name]); summary != "" && path.Ext(name) == ".go" {
			return Verdict{Outcome: Broken, Summary: summary, Detail: detail}, true
		}
	}
	summary, detail := t.declaredTwice(own)
	return Verdict{Outcome: Broken, Summary: summary, Detail: detail}, summary != ""
}

var (
	ofAStep     = regexp.MustCompile(`(?m)^(?:import)?\s*"` + regexp.QuoteMeta(source.Module) + `/steps/\d[^"/]*/([^"]+)"`)
	packageLine = regexp.MustCompile(`(?m)^package\s+(\w+)`)
)

func (t trial) badFile(name, text string) (summary, detail string) {
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return name + " is not saved as UTF-8.", "Go reads only UTF-8. Open " + t.path(name) + ", choose Save As, and set the encoding to UTF-8."
	}
	if m := ofAStep.FindStringSubmatch(text); m != nil {
		return name + " imports a package of the course's step, and not yours.",
			fmt.Sprintf("In %s, write the import as:\n\n%q", t.path(name), path.Join(source.Module, t.item.Folder, m[1]))
	}
	if m := packageLine.FindStringSubmatch(text); m != nil && path.Dir(name) == "." && slices.Contains(t.content.Solution.Packages(), m[1]) {
		return name + " is in the wrong folder.",
			fmt.Sprintf("It is a part of the package %s, and a package has a folder to itself. Move it to %s.", m[1], t.path(m[1]+"/"+name))
	}
	return "", ""
}

func (t trial) declaredTwice(own source.Files) (summary, detail string) {
	all := own.With(t.content.Given)
	decls, seen := slices.Concat(t.mine, t.given), map[string]source.Decl{}
	for _, d := range decls {
		for _, name := range d.Names {
			first, twice := seen[key(d.File, name)]
			if seen[key(d.File, name)] = d; !twice || name == "_" || name == "init" {
				continue
			}
			if copied, original, ok := t.copyOf(decls, first.File, d.File); ok {
				return fmt.Sprintf("%s is a copy of %s.", copied, original),
					fmt.Sprintf("Go compiles every file in the folder, so it finds everything twice. Keep the one that you want as %s, and move the other out of %s.", original, t.Folder)
			}
			if own[first.File] == "" || own[d.File] == "" || first.Node == d.Node {
				continue // see yielding
			}
			if t.wasGiven(d) && !t.wasGiven(first) {
				first, d = d, first
			}
			return fmt.Sprintf("There are two of `%s`.", source.Short(name)),
				fmt.Sprintf("%s, at %s:%d\nThe other is at %s:%d", t.cure(first), t.path(first.File), all.Line(first), t.path(d.File), all.Line(d))
		}
	}
	return "", ""
}

// cure says what to do with the older of two declarations that have one name.
func (t trial) cure(old source.Decl) string {
	switch t.item.Kind {
	case "": // a game that is only being built
		return "Unless the lesson renames it, delete the old one"
	case course.Lesson:
		changes := t.changes()
		for _, gone := range only(changes, key(old.File, old.Name())) {
			for _, c := range changes {
				if gone.verb() == "delete" && c.verb() == "write" && c.line == gone.line && byKey(t.mine)[c.key()].Text == "" {
					return "Rename the old one to `" + source.Short(c.name) + "`"
				}
			}
		}
	}
	return "Delete the old one"
}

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
	mine := byKey(t.mine)
	for _, helper := range t.given {
		for _, name := range helper.Names {
			if d, found := mine[key(helper.File, name)]; found && strings.HasSuffix(helper.File, "_test.go") && !helper.IsTest() && name != "init" && name != "figure" {
				given = given.With(given.Tests().In(path.Dir(helper.File)).Renamed(name, "tests_"+name))
				remark = fmt.Sprintf("The tests also have a `%s`, so plain `go test` will not work until you rename yours, at %s:%d", name, t.path(d.File), own.Line(d))
			}
		}
	}
	return given, remark
}
