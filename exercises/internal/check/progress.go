package check

import (
	"math"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// This file works out how far through a lesson a learner is. The lesson takes
// each name through a few versions, and the learner is at the one that their
// declaration is most like. Nothing is stored, so a teacher's check sees the same.

// A change is what one of a lesson's edits does to one name.
type change struct {
	file, name    string
	before, after string // the declaration's tokens; empty if there is none
	line          int    // of the edit, in the lesson
	turn          *course.Turn
}

// key says which declaration of a program is meant.
func key(file, name string) string { return path.Dir(file) + " " + name }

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

// byKey returns the declarations by the key of each of their names.
func byKey(decls []source.Decl) map[string]source.Decl {
	all := map[string]source.Decl{}
	for _, d := range decls {
		for _, name := range d.Names {
			if name != "_" {
				all[key(d.File, name)] = d
			}
		}
	}
	return all
}

// declsOf returns the declarations of some code. Code that does not parse has none.
func declsOf(code source.Files) []source.Decl {
	decls, _ := code.Decls() // the compiler reports syntax errors
	return decls
}

// followed holds each lesson's changes, which take longer to find than all else
// that a check does by itself. A class or a page makes many checks.
var followed sync.Map

// changes returns what the lesson does, in order. It ends with whatever else
// the step has, to which the text does not lead.
func (t trial) changes() (all []change) {
	lesson := [...]string{t.item.Text, t.content.Starter.Fingerprint(), t.content.Solution.Fingerprint()}
	if known, ok := followed.Load(lesson); ok {
		return known.([]change)
	}
	code := t.content.Starter
	for _, e := range append(t.item.Edits(code), course.Edit{After: t.content.Solution}) {
		differs := func(name string) bool { return code[name] != e.After[name] }
		old, now := declsOf(code.Where(differs)), declsOf(e.After.Where(differs))
		before, after := byKey(old), byKey(now)
		for _, d := range slices.Concat(now, old) {
			for _, name := range d.Names {
				k := key(d.File, name)
				if c := (change{d.File, name, before[k].Tokens(), after[k].Tokens(), e.Line, e.Turn}); c.before != c.after {
					all, before[k] = append(all, c), after[k]
				}
			}
		}
		code = e.After
	}
	followed.Store(lesson, all)
	return all
}

// only returns the changes to one name.
func only(changes []change, k string) []change {
	return slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return c.key() != k })
}

// A progress is where a learner's code stands among a lesson's changes.
type progress struct {
	pending []change
	skipped int // how many of those come before a change that has been made
}

func (t trial) progress() (p progress) {
	changes, have := t.changes(), byKey(t.mine)
	for i, c := range changes {
		k := c.key()
		if len(only(changes[:i], k)) >= t.made(only(changes, k), have[k]) {
			p.pending = append(p.pending, c)
		} else if have[k].Text != "" {
			p.skipped = len(p.pending)
		}
	}
	return p
}

// made returns how many of the changes to one name the learner has made. Any
// try in their own words counts, so that it gets tested, unless they brought
// it from the lesson before.
func (t trial) made(changes []change, mine source.Decl) (n int) {
	tokens := withoutAsides(mine, changes)
	for i, c := range slices.Backward(changes) {
		if tokens == c.after {
			return i + 1
		}
	}
	if tokens == "" || tokens == changes[0].before {
		return 0
	}
	if brought, _ := t.Before.Lookup(path.Dir(mine.File), changes[0].name); tokens == withoutAsides(brought, changes) {
		return 0
	}
	nearest := math.MaxInt
	for i, c := range changes {
		if d := distance(tokens, c.after); d < nearest && c.after != "" {
			n, nearest = i+1, d
		}
	}
	return n
}

// ownWords reports whether d reads like no version of the course's.
func (t trial) ownWords(d source.Decl) bool {
	if d.Text == "" {
		return false
	}
	first, _ := t.content.Starter.Lookup(path.Dir(d.File), d.Name())
	tokens := d.Tokens()
	return tokens != first.Tokens() && !slices.ContainsFunc(t.changes(), func(c change) bool { return tokens == c.after })
}

// distance counts the tokens that only one of a and b has.
func distance(a, b string) (n int) {
	surplus := map[string]int{}
	for _, token := range strings.Fields(a) {
		surplus[token]++
	}
	for _, token := range strings.Fields(b) {
		surplus[token]--
	}
	for _, count := range surplus {
		n += max(count, -count)
	}
	return n
}
