package course

import (
	"path"
	"slices"
	"sync"

	"example.com/blockfall/exercises/course/source"
)

// A Revision is what one of a lesson's edits does to one name.
type Revision struct {
	File, Name    string
	Before, After source.Decl // one has no Text, if the name comes or goes
	Edit          Edit
}

// Key says which declaration is meant.
func (r Revision) Key() string { return source.Key(r.File, r.Name) }

// Verb returns "write", "change" or "delete".
func (r Revision) Verb() string {
	switch {
	case r.Before.Text == "":
		return "write"
	case r.After.Text == "":
		return "delete"
	}
	return "change"
}

// revisions keeps the results of Revisions, which take longer to find than all
// else that a check does by itself. A class or a page makes many checks.
var revisions sync.Map

// Revisions returns what a lesson does to the code, in order. It ends with
// whatever else the step has, to which the text does not lead.
func (it *Item) Revisions() []Revision {
	content, err := it.Content()
	if err != nil || it.Kind != Lesson {
		return nil
	}
	lesson := [...]string{it.Text, content.Starter.Fingerprint(), content.Solution.Fingerprint()}
	if known, ok := revisions.Load(lesson); ok {
		return known.([]Revision)
	}
	var all []Revision
	code := content.Starter
	for _, e := range append(it.Edits(code), Edit{After: content.Solution, Checkpoint: &Checkpoint{}}) {
		all = append(all, revisionsBy(e, code)...)
		code = e.After
	}
	revisions.Store(lesson, all)
	return all
}

// revisionsBy returns what an edit does to code, apart from comments and layout.
func revisionsBy(e Edit, code source.Files) (all []Revision) {
	differs := func(name string) bool { return code[name] != e.After[name] }
	old, _ := code.Where(differs).Decls() // the proof reports code that does not parse
	now, _ := e.After.Where(differs).Decls()
	before, after := source.ByKey(old), source.ByKey(now)
	for _, d := range slices.Concat(now, old) {
		for _, name := range d.Names {
			key := source.Key(d.File, name)
			if before[key].Text != after[key].Text && before[key].Tokens() != after[key].Tokens() {
				all = append(all, Revision{d.File, name, before[key], after[key], e})
				before[key] = after[key]
			}
		}
	}
	return all
}

// Origin returns the last edit of a declaration, and the lesson that has it. It
// looks at the first n of an item's revisions, and then at the lessons before.
func (it *Item) Origin(key string, n int) (*Item, Revision, bool) {
	list := it.Revisions()
	for _, r := range slices.Backward(list[:min(n, len(list))]) {
		if r.Key() == key && r.Edit.Line > 0 {
			return it, r, true
		}
	}
	if before := it.Before(); before != nil {
		return before.Origin(key, len(before.Revisions()))
	}
	return nil, Revision{}, false
}

// Filled returns a lesson's tests with the code so far, and with what they need
// in order to compile, as source.Files.Filled adds it.
func (it *Item) Filled(code, tests source.Files) (source.Files, error) {
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	var outdated []string
	for _, r := range it.Revisions() {
		if old := r.Before.Signature(); r.Verb() == "change" && old != r.After.Signature() {
			if mine, _ := code.Lookup(path.Dir(r.File), r.Name); mine.Signature() == old {
				outdated = append(outdated, r.Key())
			}
		}
	}
	return code.With(tests).Filled(content.Solution, outdated)
}
