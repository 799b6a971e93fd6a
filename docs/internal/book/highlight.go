package book

import (
	"fmt"
	"go/scanner"
	"go/token"
	"go/types"
	"html"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// A line is one line of code, as HTML.
type line struct {
	html  string
	class string // "added", "removed", "gap", "cut" (lines were removed above it) or none
	id    string
}

// figure shows lines of code under a caption, which is HTML.
func figure(class, caption string, lines []line) string {
	var out strings.Builder
	fmt.Fprintf(&out, `<figure class="%s">`, class)
	if caption != "" {
		fmt.Fprintf(&out, "<figcaption>%s</figcaption>", caption)
	}
	out.WriteString("<pre><code>")
	for _, l := range lines {
		tag := "span"
		switch l.class {
		case "added":
			tag = "ins"
		case "removed":
			tag = "del"
		}
		out.WriteString("<" + tag)
		if l.class != "" {
			fmt.Fprintf(&out, ` class="%s"`, l.class)
		}
		if l.id != "" {
			fmt.Fprintf(&out, ` id="%s"`, l.id)
		}
		fmt.Fprintf(&out, ">%s\n</%s>", l.html, tag)
	}
	return out.String() + "</code></pre></figure>\n"
}

// codeLines splits code into lines, and colours them if they are Go.
func codeLines(code string, isGo bool) []line {
	markup := html.EscapeString(code)
	if isGo {
		markup = highlight(code)
	}
	var lines []line
	for l := range strings.Lines(markup) {
		lines = append(lines, line{html: strings.TrimSuffix(l, "\n")})
	}
	return lines
}

// highlight returns Go code as HTML, in which no element spans two lines.
// The code need not compile.
func highlight(code string) string {
	file := token.NewFileSet().AddFile("", -1, len(code))
	var s scanner.Scanner
	s.Init(file, []byte(code), nil, scanner.ScanComments)

	var out strings.Builder
	done := 0
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		class, start := tokenClass(tok, text), file.Offset(pos)
		// The scanner drops carriage returns from a token, which then stays plain.
		if class == "" || start < done || !strings.HasPrefix(code[start:], text) {
			continue
		}
		out.WriteString(html.EscapeString(code[done:start]))
		for l := range strings.Lines(text) {
			words := strings.TrimSuffix(l, "\n")
			fmt.Fprintf(&out, `<span class="%s">%s</span>%s`, class, html.EscapeString(words), l[len(words):])
		}
		done = start + len(text)
	}
	return out.String() + html.EscapeString(code[done:])
}

func tokenClass(tok token.Token, text string) string {
	switch {
	case tok == token.COMMENT:
		return "comment"
	case tok == token.STRING || tok == token.CHAR:
		return "string"
	case tok == token.INT || tok == token.FLOAT || tok == token.IMAG:
		return "number"
	case tok.IsKeyword():
		return "keyword"
	case tok == token.IDENT && types.Universe.Lookup(text) != nil:
		return "builtin"
	}
	return ""
}

// changes returns what becomes of each line on the way from before to after:
// one entry for each line that is kept, removed or added.
func changes(before, after string) []udiff.OpKind {
	var kinds []udiff.OpKind
	keep := func(text string) { kinds = append(kinds, repeatFor(text, udiff.Equal)...) }
	done := 0
	for _, e := range udiff.Lines(before, after) {
		keep(before[done:e.Start])
		kinds = append(kinds, repeatFor(before[e.Start:e.End], udiff.Delete)...)
		kinds = append(kinds, repeatFor(e.New, udiff.Insert)...)
		done = e.End
	}
	keep(before[done:])
	return kinds
}

// repeatFor returns kind once for each line of text.
func repeatFor(text string, kind udiff.OpKind) (kinds []udiff.OpKind) {
	for range strings.Lines(text) {
		kinds = append(kinds, kind)
	}
	return kinds
}

// markChanges marks those of lines, which show after, that differ from before.
// A line that gofmt has only lined up afresh is the same line.
func markChanges(lines []line, before, after string) {
	squeeze := func(code string) string {
		var out strings.Builder
		for l := range strings.Lines(code) {
			out.WriteString(strings.Join(strings.Fields(l), " ") + "\n")
		}
		return out.String()
	}
	i, previous := 0, udiff.Equal
	for _, kind := range changes(squeeze(before), squeeze(after)) {
		if kind == udiff.Insert {
			lines[i].class = "added"
		} else if kind == udiff.Equal && previous == udiff.Delete {
			lines[i].class = "cut"
		}
		if kind != udiff.Delete {
			i++
		}
		previous = kind
	}
}

// diffLines returns the lines that differ between two versions of a file, with a few round them.
func diffLines(before, after string, isGo bool) []line {
	const context = 4
	old, now := codeLines(before, isGo), codeLines(after, isGo)
	var all []line
	for _, kind := range changes(before, after) {
		switch kind {
		case udiff.Delete:
			all, old = append(all, line{html: old[0].html, class: "removed"}), old[1:]
		case udiff.Insert:
			all, now = append(all, line{html: now[0].html, class: "added"}), now[1:]
		case udiff.Equal:
			all, old, now = append(all, now[0]), old[1:], now[1:]
		}
	}
	var shown []line
	gap := line{class: "gap"}
	for i, l := range all {
		near := all[max(i-context, 0):min(i+context+1, len(all))]
		if slices.ContainsFunc(near, func(l line) bool { return l.class != "" }) {
			shown = append(shown, l)
		} else if len(shown) == 0 || shown[len(shown)-1] != gap {
			shown = append(shown, gap)
		}
	}
	return shown
}
