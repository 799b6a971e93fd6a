package explain

import (
	"slices"
	"strings"
)

// This file has the conditions that find a name which is nearly the unknown one.

// similarName finds a name that can be used at the error, and is nearly the unknown one.
func similarName(s *site) ([]string, bool) {
	known := strings.Fields("append false len make print println return string true")
	for _, d := range s.program() {
		known = append(known, d.Names...)
	}
	if f, ok := s.function(); ok {
		for _, v := range f.variables {
			if v.VisibleAt(s.pos()) {
				known = append(known, v.Name)
			}
		}
	}
	return similar(s.found[0], known)
}

func similarMember(s *site) ([]string, bool) {
	return similar(s.found[0], s.program().members(s.found[1]))
}

// similar returns the one of known that a slip of the fingers would turn into name.
func similar(name string, known []string) ([]string, bool) {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	var near []string
	for _, other := range known {
		if other == name || slices.Contains(near, other) {
			continue
		}
		if plain(other) == plain(name) {
			return []string{other}, true
		}
		if len(other) > 3 && oneSlipApart(plain(name), plain(other)) { // short names are all alike
			near = append(near, other)
		}
	}
	return near, len(near) == 1
}

// oneSlipApart reports whether a letter is missing, spare or wrong, or two have changed places.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || len(a) <= 1 && len(b) <= 1
}
