package source

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var directive = regexp.MustCompile(`(?m)^// ?blockfall:(delete|change)\b(.*)\n?`)

// Overlay returns f with partial files laid over it. A declaration replaces
// those that share a name with it, or else is added to the file of its own
// name. A line "//blockfall:delete NAME..." deletes declarations, and a line
// "//blockfall:change" is followed by what Substitute takes. Imports follow the code.
func (f Files) Overlay(partial Files) (Files, error) {
	out := f.With(nil)
	for _, name := range partial.Names() {
		for _, m := range directive.FindAllStringSubmatch(partial[name], -1) {
			if m[1] == "change" {
				var err error
				if out, err = out.Substitute(m[2]); err != nil {
					return nil, fmt.Errorf("%s: %w", name, err)
				}
				continue
			}
			for _, gone := range strings.Fields(m[2]) {
				if _, was := f.Lookup(path.Dir(name), gone); !out.replace(path.Dir(name), []string{gone}, "") && !was { // it may have gone with its group
					return nil, fmt.Errorf("%s: there is no %s to delete", name, gone)
				}
			}
		}
	}
	for _, name := range partial.Names() {
		text := directive.ReplaceAllString(partial[name], "\n")
		decls, err := Files{name: text}.Decls()
		if err != nil {
			return nil, err
		}
		for _, d := range decls {
			switch {
			case out.replace(path.Dir(name), d.Names, d.Text):
			case out[name] != "":
				out[name] += "\n\n" + d.Text + "\n"
			default:
				out[name] = text[:decls[0].Offset] + d.Text + "\n"
			}
		}
	}
	return out.Tidied(f, partial)
}

// replace puts text in the place of the declarations that have any of the
// names, and reports whether there were any.
func (f Files) replace(dir string, names []string, text string) bool {
	var old []Decl
	for _, name := range names {
		d, found := f.Lookup(dir, name)
		if found && !slices.ContainsFunc(old, func(o Decl) bool { return o.Name() == d.Name() }) {
			old = append(old, d)
		}
	}
	// Going backwards keeps the offsets of those that are still to do.
	for _, d := range slices.SortedFunc(slices.Values(old), func(a, b Decl) int { return b.Offset - a.Offset }) {
		if d.Name() == old[0].Name() {
			f.put(d, text)
		} else {
			f.put(d, "")
		}
	}
	return len(old) > 0
}

const quoted = `("(?:[^"\\\n]|\\.)*"|` + "`[^`]*`)"

var substitution = regexp.MustCompile(`^(?:\s*//.*\n)*\s*(\S+\.go)\s+` + quoted + `\s*->\s*` + quoted)

// Substitute returns f after changes of the form FILE "old" -> "new". The
// strings are quoted as in Go, and the old one must occur once in the file.
func (f Files) Substitute(changes string) (Files, error) {
	out := f.With(nil)
	for first := true; first || Tokens(changes) != ""; first = false {
		m := substitution.FindStringSubmatch(changes)
		if m == nil {
			return nil, fmt.Errorf(`want FILE "old" -> "new", got %.40q`, strings.TrimSpace(changes))
		}
		before, err1 := strconv.Unquote(m[2])
		after, err2 := strconv.Unquote(m[3])
		if err := errors.Join(err1, err2); err != nil {
			return nil, fmt.Errorf("%s: the texts must be quoted as in Go: %w", m[0], err)
		}
		if n := strings.Count(out[m[1]], before); n != 1 || before == "" {
			return nil, fmt.Errorf("%s occurs %d times in %s, not once", m[2], n, m[1])
		}
		out[m[1]], changes = strings.Replace(out[m[1]], before, after, 1), changes[len(m[0]):]
	}
	return out, nil
}
