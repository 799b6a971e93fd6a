package source

import (
	"slices"
	"strings"
)

// InOrderOf returns f with each file's declarations in the order that they
// have in other, so that a diff of the two shows only what matters.
func (f Files) InOrderOf(other Files) Files {
	out := f.With(nil)
	for name, text := range f {
		ours, err := Files{name: text}.Decls()
		theirs, _ := Files{name: other[name]}.Decls() // with a syntax error, there is no order to follow
		if err != nil {
			continue
		}
		place := func(d Decl) int {
			return slices.IndexFunc(theirs, func(t Decl) bool { return t.Names[0] == d.Names[0] })
		}
		shared := slices.DeleteFunc(ours, func(d Decl) bool { return place(d) < 0 })
		sorted := slices.SortedStableFunc(slices.Values(shared), func(a, b Decl) int { return place(a) - place(b) })
		done := ""
		for i, d := range shared {
			var before string
			before, text, _ = strings.Cut(text, d.Text)
			done += before + sorted[i].Text
		}
		out[name] = done + text
	}
	return out
}
