package source

import (
	"regexp"
	"strings"
)

const (
	receiver     = `\([^)]*?([\pL\w]+)(?:\[.*?\])?\s*\)` // its last word is the type
	functionHead = `func\b\s*(?:` + receiver + `\s*)?`
	otherHead    = `(?:type|var|const)\s+`
)

var declHead = regexp.MustCompile(`^(?:` + functionHead + `|` + otherHead + `)([\pL\w]*)`)

// Begins reports whether a line begins a declaration, and gives its name if the
// line has one. A method is "type.name". It is for code that may not parse.
func Begins(line string) (name string, ok bool) {
	m := declHead.FindStringSubmatch(line)
	if m == nil || m[2] == "" {
		return "", m != nil
	}
	return strings.TrimPrefix(m[1]+"."+m[2], "."), true
}
