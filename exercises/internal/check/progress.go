package check

import (
	"cmp"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// This file works out how far through a lesson a learner is.

// A change is what one of a lesson's edits does to one name.
type change struct {
	file, name    string
	before, after string // the declaration's tokens; empty if there is none
	turn          *course.Turn
}

func (c change) key() string { return key(c.file, c.name) }

func (c change) verb() string {
	switch {
	case c.before == "":
		return "write"
	case c.after == "":
		return "delete"
	}
	return "change"
}

// versions returns each declaration of some code, by key. Code that does not parse has none.
func versions(code source.Files) map[string]source.Decl {
	byKey := map[string]source.Decl{}
	decls, _ := code.Decls()
	for _, d := range decls {
		for _, name := range d.Names {
			if name != "_" {
				byKey[key(d.File, name)] = d
			}
		}
	}
	return byKey
}

// changes returns what the lesson does, in order. It ends with whatever else
// the step has, to which the text does not lead.
func (t trial) changes() (all []change) {
	code := t.content.Starter
	for _, e := range append(t.item.Edits(code), course.Edit{After: t.content.Solution}) {
		differs := func(name string) bool { return code[name] != e.After[name] }
		before, after := versions(code.Where(differs)), versions(e.After.Where(differs))
		decls, _ := code.With(e.After).Where(differs).Decls()
		gone, _ := code.Where(differs).Decls()
		for _, d := range slices.Concat(decls, gone) {
			for _, name := range d.Names {
				k := key(d.File, name)
				if c := (change{d.File, name, before[k].Tokens(), after[k].Tokens(), e.Turn}); c.before != c.after {
					all, before[k] = append(all, c), after[k]
				}
			}
		}
		code = e.After
	}
	return all
}

// A progress is where a learner's code stands among a lesson's changes.
type progress struct {
	pending []change
	skipped int             // how many of those come before a change that has been made
	ownWord map[string]bool // by key, the declarations that read like no version of the course's
}

// progress compares each of the learner's declarations with the versions that
// the lesson takes it through. One in their own words counts as the version
// that it is most like, unless they have not touched it since the lesson before.
func (t trial) progress(own source.Files) progress {
	changes, have, brought := t.changes(), versions(own), versions(t.Before)
	p := progress{ownWord: map[string]bool{}}
	for k, d := range have {
		p.ownWord[k] = !slices.ContainsFunc([]source.Files{t.content.Starter, t.content.Solution}, func(files source.Files) bool {
			return strings.Contains(files[d.File], d.Text)
		}) && !slices.ContainsFunc(changes, func(c change) bool { return c.key() == k && (c.before == d.Tokens() || c.after == d.Tokens()) })
	}
	for i, c := range changes {
		mine := have[c.key()].Tokens()
		reached, nearest := -1, math.MaxInt // the last change of this name that has been made
		for j, other := range changes {
			if other.key() != c.key() {
				continue
			}
			if mine == other.after {
				reached, nearest = j, 0
			} else if d := distance(mine, other.after); d < nearest && other.after != "" && p.ownWord[c.key()] && mine != brought[c.key()].Tokens() {
				reached, nearest = j, d
			}
		}
		if isStruct(mine) && i <= reached && distance(mine, c.before) < nearest { // it has only a field of their own
			reached = -1
		}
		if i > reached {
			p.pending = append(p.pending, c)
		} else if mine != "" {
			p.skipped = len(p.pending)
		}
	}
	return p
}

func isStruct(tokens string) bool { return structStart.MatchString(tokens) }

var structStart = regexp.MustCompile(`^typetype \S+ structstruct `)

// withOwnFields returns the text of the course's declaration. A struct keeps the
// fields that the learner has added, since their other code uses them.
func withOwnFields(theirs, mine source.Decl) string {
	text := theirs.Text
	if isStruct(theirs.Tokens()) && isStruct(mine.Tokens()) {
		for _, m := range field.FindAllStringSubmatch(mine.Text, -1) {
			if !strings.Contains(theirs.Tokens(), "IDENT"+m[1]+" ") {
				text = strings.Replace(text, "struct {", "struct {\n"+m[0], 1)
			}
		}
	}
	return text
}

var field = regexp.MustCompile(`(?m)^[ \t]+(\w+).*`)

// distance counts the tokens that only one of a and b has.
func distance(a, b string) (n int) {
	surplus := map[string]int{}
	for sign, text := range map[int]string{1: a, -1: b} {
		for _, token := range strings.Fields(text) {
			surplus[token] += sign
		}
	}
	for _, count := range surplus {
		n += max(count, -count)
	}
	return n
}

// standingIn returns the learner's code with the course's in place of the pending changes.
func (t trial) standingIn(own source.Files, pending []change) (source.Files, error) {
	have, model := versions(own), versions(t.content.Solution)
	var old []source.Decl
	added := source.Files{}
	var replace func(k string)
	replace = func(k string) {
		mine, theirs := have[k], model[k]
		delete(have, k)
		delete(model, k)
		if mine.Text != "" && !slices.ContainsFunc(old, func(d source.Decl) bool { return d.File == mine.File && d.Offset == mine.Offset }) {
			old = append(old, mine)
		}
		if file := path.Join(path.Dir(theirs.File), standin.Prefix+"course.go"); theirs.Text != "" && !strings.Contains(added[file], theirs.Text) {
			head, _ := t.content.Solution.Find(theirs.File, source.Package)
			added[file] = cmp.Or(added[file], head.Text) + "\n\n" + withOwnFields(theirs, mine) + "\n"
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
