package check

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// This file finishes a lesson for a learner who is half-way, so that it can be tested.

// ahead returns the learner's code with the course's in place of the pending
// changes. Their other lines keep their numbers. The course's structs get the
// learner's own fields, and with prints, its functions get their prints.
func (t trial) ahead(own source.Files, pending []change, prints bool) (source.Files, error) {
	have, model := byKey(declsOf(own)), byKey(declsOf(t.content.Solution))
	var old []source.Decl
	added := source.Files{}
	var replace func(k string)
	replace = func(k string) {
		mine, theirs := have[k], model[k]
		delete(have, k)
		delete(model, k)
		if mine.Text != "" && !slices.ContainsFunc(old, func(d source.Decl) bool { return d.Node == mine.Node }) {
			old = append(old, mine)
		}
		if file := path.Join(path.Dir(theirs.File), standin.Prefix+"course.go"); theirs.Text != "" && !strings.Contains(added[file], theirs.Text) {
			head, _ := t.content.Solution.Find(theirs.File, source.Package)
			if prints || mine.Fields() != nil {
				theirs.Text = withAsides(theirs.Text, mine, only(pending, k))
			}
			added[file] = cmp.Or(added[file], head.Text) + "\n\n" + theirs.Text + "\n"
		}
		for _, d := range []source.Decl{mine, theirs} { // a group goes as a whole
			for _, name := range d.Names {
				replace(key(d.File, name))
			}
		}
	}
	for _, c := range pending {
		replace(c.key())
	}
	kept := own.Blanked(old)
	return kept.With(added).Tidied(kept, t.content.Solution)
}

var (
	printLine = regexp.MustCompile(`^\s*(fmt\.F?[Pp]rint|log\.Print|print)(f|ln)?\(.*\)`)
	fieldName = regexp.MustCompile(`^\s+\w+`)
)

// isAside reports whether a line of d is a print or a field that none of the
// changes to d has. It is the learner's own business, and no try at an edit.
func isAside(line string, d source.Decl, changes []change) bool {
	kind := printLine
	if d.Fields() != nil {
		kind = fieldName
	}
	tokens := source.Tokens(kind.FindString(line))
	return tokens != "" && !slices.ContainsFunc(changes, func(c change) bool { return strings.Contains(c.before+c.after, tokens) })
}

// withoutAsides returns the tokens of the other lines of d.
func withoutAsides(d source.Decl, changes []change) string {
	lines := slices.DeleteFunc(strings.Split(d.Text, "\n"), func(line string) bool { return isAside(line, d, changes) })
	return source.Tokens(strings.Join(lines, "\n"))
}

// withAsides returns the course's declaration with the asides of the learner's,
// each after the last line that the two have in common.
func withAsides(theirs string, mine source.Decl, changes []change) string {
	lines := strings.Split(theirs, "\n")
	at := 1 + slices.IndexFunc(lines, func(line string) bool { return source.Tokens(line) != "" })
	for line := range strings.SplitSeq(mine.Text, "\n") {
		tokens := source.Tokens(line)
		if isAside(line, mine, changes) {
			lines, at = slices.Insert(lines, at, line), at+1
		} else if tokens != "" && at < len(lines) {
			at += 1 + slices.IndexFunc(lines[at:len(lines)-1], func(other string) bool { return source.Tokens(other) == tokens })
		}
	}
	text := strings.Join(lines, "\n")
	if _, err := source.Parse("", text); err != nil {
		return theirs
	}
	return text
}
