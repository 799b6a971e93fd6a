package book

import (
	"fmt"
	"go/scanner"
	"go/token"
	"go/types"
	"html"
	"strings"
)

// A line is one line of code, as HTML.
type line struct {
	html  string
	class string // "added", "removed", "gap" or none
	id    string
}

// figure shows lines of code under a caption, which is HTML.
func figure(class, caption string, lines []line) string {
	return figureWith(`class="`+class+`"`, caption, lines)
}

func figureWith(attributes, caption string, lines []line) string {
	var out strings.Builder
	fmt.Fprintf(&out, "<figure %s>", attributes)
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
		if depth := len(l.html) - len(strings.TrimLeft(l.html, "\t")); depth > 0 {
			fmt.Fprintf(&out, ` style="--depth:%d"`, depth) // a line that wraps stays indented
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
