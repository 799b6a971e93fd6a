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
	Change  Verb = "Change"
	Delete  Verb = "Delete from"
)

// An Edit is one instruction of a lesson: a label, and the block under it.
type Edit struct {
	Verb Verb
	File string
	Top  bool   // add under the package line, not at the end
	Name string // the declaration that a Change is in
	Text string // whole declarations, or for a Change, the lines that come and go
}

var label = regexp.MustCompile("^\\*\\*(New file|Add to|Replace in|Change|Delete from) `" +
	"(?:(?:([\\w.]+)` in `)?([\\w/]+\\.go)`(, under the `package` line)?:|.*)\\*\\*$")

// ParseEdit reads a paragraph such as "**Add to `board.go`:**", and the block
// under it. If the paragraph is not meant as a label, the Verb is empty.
func ParseEdit(paragraph, block string) (Edit, error) {
	m := label.FindStringSubmatch(paragraph)
	if m == nil {
		return Edit{}, nil
	}
	e := Edit{Verb: Verb(m[1]), Name: m[2], File: m[3], Top: m[4] != "", Text: block}
	if e.File == "" || e.Top && e.Verb != Add || (e.Name != "") != (e.Verb == Change) {
		return e, fmt.Errorf("%s is not one of the labels in docs/maintaining.md", paragraph)
	}
	if decls, err := Parse("", block); e.Verb == Change {
		return e, nil
	} else if err != nil {
		return e, fmt.Errorf("the block is not whole declarations: %w", err)
	} else if len(decls) == 0 {
		return e, errors.New("the block is empty")
	}
	return e, nil
}

// Decls returns the declarations in the edit's block. A Change has none.
func (e Edit) Decls() []Decl {
	if e.Verb == Change {
		return nil
	}
	decls, _ := Parse(e.File, e.Text) // ParseEdit has reported any error
	return decls
}

// Target returns the declaration that a Change is in.
func (f Files) Target(e Edit) (Decl, error) {
	if d, found := f.Find(e.File, e.Name); found {
		return d, nil
	}
	decls, _ := Parse(e.File, f[e.File])
	decls = slices.DeleteFunc(decls, func(d Decl) bool { return Short(d.Name()) != e.Name })
	if len(decls) != 1 {
		return Decl{}, fmt.Errorf("%s has %d declarations called %s at this point", e.File, len(decls), e.Name)
	}
	return decls[0], nil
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
	if e.Verb == Change {
		d, err := f.Target(e)
		text := ""
		if err == nil {
			text, err = patched(d.Text, e.Text)
		}
		if err == nil {
			out.put(d, text)
		}
		return out, err
	}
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
	for _, file := range before.With(after).Where(func(name string) bool { return before[name] != after[name] }).Names() {
		old, _ := Parse(file, before[file]) // the compiler reports syntax errors
		now, _ := Parse(file, after[file])
		text := func(decls []Decl, name string) string {
			if i := slices.IndexFunc(decls, func(d Decl) bool { return d.Name() == name }); i >= 0 {
				return decls[i].Text
			}
			return ""
		}
		for _, d := range slices.Concat(now, old) {
			if diff := (Difference{file, d.Name(), text(old, d.Name()), text(now, d.Name())}); diff.Before != diff.After && !slices.Contains(all, diff) {
				all = append(all, diff)
			}
		}
	}
	return all
}
