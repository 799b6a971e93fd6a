package source

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
)

// A Verb is how an edit's label starts.
type Verb string

// What a lesson tells its reader to do.
const (
	New     Verb = "New file"
	Add     Verb = "Add to"
	Replace Verb = "Replace in"
	Delete  Verb = "Delete from"
)

// An Edit is one instruction of a lesson: a label, and the block under it.
type Edit struct {
	Verb Verb
	File string
	Top  bool // add under the package line, not at the end
	Text string
}

var label = regexp.MustCompile("^\\*\\*(New file|Add to|Replace in|Delete from) `(?:([\\w/]+\\.go)`(, under the `package` line)?:|.*)\\*\\*$")

// ParseEdit reads a paragraph such as "**Add to `board.go`:**", and the block
// under it. If the paragraph is not meant as a label, the Verb is empty.
func ParseEdit(paragraph, block string) (Edit, error) {
	m := label.FindStringSubmatch(paragraph)
	if m == nil {
		return Edit{}, nil
	}
	e := Edit{Verb: Verb(m[1]), File: m[2], Top: m[3] != "", Text: block}
	if e.File == "" || e.Top && e.Verb != Add {
		return e, fmt.Errorf("%s is not one of the labels in docs/maintaining.md", paragraph)
	}
	if decls, err := Parse("", block); err != nil {
		return e, fmt.Errorf("the block is not whole declarations: %w", err)
	} else if len(decls) == 0 {
		return e, errors.New("the block is empty")
	}
	return e, nil
}

// Decls returns the declarations in the edit's block.
func (e Edit) Decls() []Decl {
	decls, _ := Parse(e.File, e.Text) // ParseEdit has reported any error
	return decls
}

// Apply returns f after e, as a reader would have it. Where a part of e cannot
// be followed it says so, and follows the rest.
func (f Files) Apply(e Edit) (Files, error) {
	switch _, exists := f[e.File]; {
	case e.Verb == New && exists:
		return f, fmt.Errorf("%s exists already", e.File)
	case e.Verb == New && !HasPackage(e.Text):
		return f, errors.New("a new file must start with its package line")
	case e.Verb != New && !exists:
		return f, fmt.Errorf("there is no %s yet", e.File)
	}
	out := f.With(nil)
	var errs []error
	for _, d := range e.Decls() {
		old, found := out.Find(e.File, d.Name())
		_, inPackage := out.Lookup(path.Dir(e.File), d.Name())
		switch adds := e.Verb == New || e.Verb == Add; {
		case adds && (found || inPackage && !d.IsHead()):
			errs = append(errs, fmt.Errorf("cannot add %s: it exists already", d.Name()))
		case e.Verb == Add && e.Top != (d.Name() == Import):
			errs = append(errs, errors.New("imports must come straight under the package line"))
		case e.Top:
			head, _ := out.Find(e.File, Package)
			out.put(head, head.Text+"\n\n"+d.Text)
		case adds && out[e.File] == "":
			out[e.File] = d.Text + "\n"
		case adds:
			out[e.File] += "\n" + d.Text + "\n"
		case !found:
			errs = append(errs, fmt.Errorf("%s has no %s at this point", e.File, d.Name()))
		case e.Verb == Replace:
			out.put(old, d.Text)
		default:
			out.put(old, "")
		}
	}
	return out, errors.Join(errs...)
}

// A Difference is a declaration that only one of two programs has, or whose texts differ.
type Difference struct{ File, Name, Before, After string }

// Differences compares two programs. The order within a file makes no difference.
func Differences(before, after Files) []Difference {
	var all []Difference
	for _, file := range before.With(after).Names() {
		for _, files := range []Files{before, after} {
			decls, _ := Parse(file, files[file]) // the compiler reports syntax errors
			for _, d := range decls {
				a, _ := before.Find(file, d.Name())
				b, _ := after.Find(file, d.Name())
				if diff := (Difference{file, d.Name(), a.Text, b.Text}); a.Text != b.Text && !slices.Contains(all, diff) {
					all = append(all, diff)
				}
			}
		}
	}
	return all
}
