package code

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
)

// A Program is a package's files, by name.
type Program map[string]File

// A Verb is how an edit's label starts.
type Verb string

// The four things that a lesson tells its reader to do.
const (
	New     Verb = "New file"
	Add     Verb = "Add to"
	Replace Verb = "Replace in"
	Delete  Verb = "Delete from"
)

// An Edit is one instruction of a lesson.
type Edit struct {
	Verb  Verb
	File  string
	Top   bool // add under the package line, not at the end
	Decls File
}

var label = regexp.MustCompile("^(New file|Add to|Replace in|Delete from) `(\\w+\\.go)`(, under the `package` line)?:$")

// ParseEdit reads a label such as "Add to `board.go`:" and the code under it.
func ParseEdit(text, src string) (Edit, error) {
	m := label.FindStringSubmatch(text)
	if m == nil || m[3] != "" && Verb(m[1]) != Add {
		return Edit{}, fmt.Errorf("%q is not one of the labels in docs/maintaining.md", text)
	}
	decls, err := Parse(src)
	if err != nil {
		return Edit{}, fmt.Errorf("the block is not whole declarations: %w", err)
	}
	if len(decls) == 0 {
		return Edit{}, errors.New("the block is empty")
	}
	return Edit{Verb(m[1]), m[2], m[3] != "", decls}, nil
}

// Apply returns p after e, as a reader would have it. Where a part of e cannot
// be followed it says so, and follows the rest.
func (p Program) Apply(e Edit) (Program, error) {
	f, exists := p[e.File]
	switch {
	case e.Verb == New && exists:
		return p, fmt.Errorf("%s exists already", e.File)
	case e.Verb == New && e.Decls[0].Name != Package:
		return p, errors.New("a new file must start with its package line")
	case e.Verb != New && !exists:
		return p, fmt.Errorf("there is no %s yet", e.File)
	}
	p, f = maps.Clone(p), slices.Clone(f)
	var errs []error
	for n, d := range e.Decls {
		i := f.Index(d.Name)
		switch {
		case e.Verb == New || e.Verb == Add:
			at := len(f)
			if e.Top {
				at = min(1+n, at)
			}
			if i >= 0 || d.Name != Package && d.Name != Import && p.Declares(d.Name) {
				errs = append(errs, fmt.Errorf("cannot add %s: it exists already", d.Name))
			} else if d.Name == Import && at != 1 || at < len(f) && f[at].Name == Import {
				errs = append(errs, errors.New("imports must come straight under the package line"))
			}
			if i < 0 {
				f = slices.Insert(f, at, d)
			}
		case i < 0:
			errs = append(errs, fmt.Errorf("%s has no %s at this point", e.File, d.Name))
		case e.Verb == Replace:
			f[i] = d
		default:
			f = slices.Delete(f, i, i+1)
		}
	}
	p[e.File] = f
	return p, errors.Join(errs...)
}

// Declares reports whether any file of p has a declaration with this name.
func (p Program) Declares(name string) bool {
	for _, f := range p {
		if f.Index(name) >= 0 {
			return true
		}
	}
	return false
}

// A Key says which declaration of a program is meant.
type Key struct{ File, Name string }

// Text returns the declaration k, or "".
func (p Program) Text(k Key) string { return p[k.File].Text(k.Name) }

// Differences lists the declarations that only one program has, or whose texts
// differ. Their order in a file makes no difference.
func Differences(a, b Program) []Key {
	var keys []Key
	for _, p := range []Program{a, b} {
		for _, file := range slices.Sorted(maps.Keys(p)) {
			for _, d := range p[file] {
				if k := (Key{file, d.Name}); a.Text(k) != b.Text(k) && !slices.Contains(keys, k) {
					keys = append(keys, k)
				}
			}
		}
	}
	return keys
}
