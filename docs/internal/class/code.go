package class

import (
	"go/scanner"
	"go/token"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// This file takes parts out of a learner's code. It goes by lines, since the code
// that a teacher most wants to see does not parse.

// maxLines and maxBytes limit how much of one file a page shows.
const maxLines, maxBytes = 2000, 100 << 10

// shown returns as much of a file as a page shows.
func shown(text string) string {
	cut := strings.ToValidUTF8(text[:min(len(text), maxBytes)], "\ufffd")
	lines := strings.SplitAfterN(cut, "\n", maxLines+1)
	if len(text) <= maxBytes && len(lines) <= maxLines {
		return cut
	}
	return strings.Join(lines[:min(len(lines), maxLines)], "") + "\n// The rest is too long to show.\n"
}

// A part is a declaration, with the comment above it.
type part struct {
	name        string // a method is "type.name"
	first, last int    // lines
	text        string
}

// parts splits a file at each line that starts a declaration.
func parts(text string) []part {
	var all []part
	var lines, comment []string // of the last part, and below those
	finish := func() {
		if len(all) > 0 {
			all[len(all)-1].text = strings.TrimSpace(strings.Join(lines, "")) + "\n"
		}
	}
	number := 0
	for line := range strings.Lines(shown(text)) {
		number++
		if strings.HasPrefix(line, "//") {
			comment = append(comment, line)
			continue
		}
		if name, ok := source.Begins(line); ok {
			finish()
			all = append(all, part{name: name, first: number})
			lines = nil
		}
		lines = append(append(lines, comment...), line)
		comment = nil
		if len(all) > 0 {
			all[len(all)-1].last = number
		}
	}
	finish()
	return all
}

// named returns the declaration of a name. A method's type may be left out.
func named(code source.Files, name string) (part, bool) {
	var method part
	for _, file := range code.Names() {
		if !strings.Contains(code[file], source.Short(name)) {
			continue
		}
		for _, p := range parts(code[file]) {
			if p.name == name {
				return p, true
			}
			if source.Short(p.name) == name && method.name == "" {
				method = p
			}
		}
	}
	return method, method.name != ""
}

// around returns the declaration that has a line, or else the top of the file.
func around(text string, line int) part {
	top := part{text: shown(text)}
	for i, p := range parts(text) {
		if p.first <= line && line <= p.last {
			return p
		}
		if i == 0 {
			top.text = strings.Join(strings.SplitAfter(top.text, "\n")[:p.first-1], "")
		}
	}
	return top
}

// withoutComments is for the projector, since a comment is where people write their names.
func withoutComments(code string) string {
	const mark = "\x00" // where a comment was
	file := token.NewFileSet().AddFile("", -1, len(code))
	var s scanner.Scanner
	s.Init(file, []byte(code), nil, scanner.ScanComments)
	var marked strings.Builder
	done := 0
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		if start := file.Offset(pos); tok == token.COMMENT && start >= done {
			marked.WriteString(code[done:start] + mark)
			done = min(start+len(text), len(code))
		}
	}
	var out strings.Builder
	for line := range strings.Lines(marked.String() + code[done:]) {
		rest := strings.ReplaceAll(line, mark, "")
		if rest == line || strings.TrimSpace(rest) != "" {
			out.WriteString(strings.TrimRight(rest, " \t\n") + "\n")
		}
	}
	return out.String()
}
