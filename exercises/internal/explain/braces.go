package explain

import (
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Go notices a missing } only in the next function, or at the end of the file.
// This file finds the declaration that lacks it, by counting in each one.

// A stretch is the lines of one declaration, up to the next that starts at the left edge.
type stretch struct {
	name  string
	first int // the number of its first line
	lines []string
}

func (s *site) stretches() (all []stretch) {
	for i, line := range strings.Split(s.code, "\n") {
		if name, _ := source.Begins(line); name != "" {
			all = append(all, stretch{name: source.Short(name), first: i + 1})
		}
		if len(all) > 0 {
			last := &all[len(all)-1]
			last.lines = append(last.lines, line)
		}
	}
	return all
}

// open returns how many more { than } some code has.
func open(code string) int { return strings.Count(code, "{") - strings.Count(code, "}") }

func (d stretch) open() int { return open(strings.Join(d.lines, "\n")) }

// unbalanced returns the first declaration whose braces do not pair up, if it
// begins before the error, and the file as a whole is out of balance in the same way.
func (s *site) unbalanced() (stretch, bool) {
	for _, d := range s.stretches() {
		if d.open() != 0 {
			return d, d.first <= s.Line && d.open()*open(s.code) > 0
		}
	}
	return stretch{}, false
}

// missingBrace is the condition that a declaration lacks a }. The site moves to
// the { that the indentation shows to be open, or else to the declaration's first.
func missingBrace(s *site) ([]string, bool) {
	d, found := s.unbalanced()
	if !found || d.open() < 0 {
		return nil, false
	}
	i := d.unclosed()
	s.Line, s.Column = d.first+i, strings.LastIndex(d.lines[i], "{")+1
	return []string{d.name}, true
}

// unclosed returns the index of the last line that opens a block after which
// the code steps back to the left with no } to match.
func (d stretch) unclosed() int {
	for i := len(d.lines) - 1; i > 0; i-- {
		if strings.HasSuffix(strings.TrimSpace(d.lines[i]), "{") && !d.closes(i) {
			return i
		}
	}
	return 0
}

// closes reports whether the block that line i opens ends with a } under the start of that line.
func (d stretch) closes(i int) bool {
	for _, line := range d.lines[i+1:] {
		code := strings.TrimSpace(line)
		isCase := strings.HasPrefix(code, "case ") || strings.HasPrefix(code, "default:")
		if code != "" && !isCase && indentation(line) <= indentation(d.lines[i]) {
			return code[0] == '}' && indentation(line) == indentation(d.lines[i])
		}
	}
	return false
}

func indentation(line string) int {
	line = strings.ReplaceAll(line, "\t", "    ")
	return len(line) - len(strings.TrimLeft(line, " "))
}

// spareBrace is the condition that a declaration has more } than {.
func spareBrace(s *site) ([]string, bool) {
	d, found := s.unbalanced()
	return []string{d.name}, found && d.open() < 0
}

// inAnother is the condition that the error's line is between the braces of a declaration above it.
func inAnother(s *site) ([]string, bool) {
	for _, d := range slices.Backward(s.stretches()) {
		if d.first < s.Line {
			above := d.lines[:min(len(d.lines), s.Line-d.first)]
			return []string{d.name}, open(strings.Join(above, "\n")) > 0
		}
	}
	return nil, false
}
