package course

import (
	"crypto/sha256"
	"fmt"

	"example.com/blockfall/exercises/course/source"
)

// A Handout records what the runner has put in a folder. By that, the course's
// text can be told from the learner's, even after the course has changed. A
// folder with no record has the zero Handout.
type Handout struct {
	Code   string            `json:"code,omitempty"`   // the Shape of the learner's files
	Names  map[string]string `json:"names,omitempty"`  // by source.Key, a sum of each declaration that the lesson changes
	Given  map[string]string `json:"given"`            // a sum of each of the course's files
	Answer bool              `json:"answer,omitempty"` // the learner's files were the model answer
}

// Handout returns the record for a folder that starts with own as the learner's files.
func (it *Item) Handout(content *Content, own source.Files) Handout {
	h := Handout{Code: own.Shape(), Names: map[string]string{}}
	decls, _ := own.Decls() // code that does not parse has none
	have := source.ByKey(decls)
	for _, r := range it.Revisions() {
		if d, found := have[r.Key()]; found {
			h.Names[r.Key()] = sum(d.Tokens())
		}
	}
	return h.WithGiven(content)
}

// WithGiven returns h for a folder that now has today's copy of the course's files.
func (h Handout) WithGiven(content *Content) Handout {
	h.Given = map[string]string{}
	for name, text := range content.Given {
		h.Given[name] = sum(text)
	}
	return h
}

// Had reports whether the folder began with d, comments and layout apart, as the declaration of a name.
func (h Handout) Had(d source.Decl, name string) bool {
	return !h.Answer && h.Names[source.Key(d.File, name)] == sum(d.Tokens())
}

// Outdated returns today's copy of each of the course's files that a folder has
// in another form, unless h shows that the learner has changed it.
func (h Handout) Outdated(content *Content, files source.Files) source.Files {
	return content.Given.Where(func(name string) bool {
		text, found := files[name]
		return found && text != content.Given[name] && (h.Given == nil || h.Given[name] == sum(text))
	})
}

func sum(text string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(text))) }
