package page

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// A Link is a link or an image, in Markdown or in HTML.
type Link struct {
	Line  int
	Dest  string
	NoAlt bool // an image without alternative text
}

var (
	htmlTag  = regexp.MustCompile(`<([a-zA-Z]\w*)\s[^>]*>`)
	htmlAttr = regexp.MustCompile(`\s(href|src|id|name|alt)=(?:"([^"]*)"|'([^']*)')`)
)

// addLinks records the links and anchors that n itself makes.
func (p *Page) addLinks(n ast.Node) {
	switch n := n.(type) {
	case *ast.Link:
		p.Links = append(p.Links, Link{Line: p.line(n.Pos()), Dest: string(n.Destination)})
	case *ast.Image:
		p.Links = append(p.Links, Link{p.line(n.Pos()), string(n.Destination), strings.TrimSpace(p.plain(n)) == ""})
	case *ast.Heading:
		base := Slug(p.plain(n))
		id := base
		for i := 1; p.Anchors[id]; i++ {
			id = fmt.Sprintf("%s-%d", base, i)
		}
		p.Anchors[id] = true
	case *ast.HTMLBlock, *ast.RawHTML:
		if s, ok := extent(n); ok && !strings.HasPrefix(p.Slice(s), "<!--") {
			p.addHTML(s)
		}
	}
}

func (p *Page) addHTML(s Span) {
	html := p.Slice(s)
	for _, at := range htmlTag.FindAllStringSubmatchIndex(html, -1) {
		attr := map[string]string{}
		for _, m := range htmlAttr.FindAllStringSubmatch(html[at[0]:at[1]], -1) {
			attr[m[1]] = m[2] + m[3]
		}
		p.Anchors[attr["id"]], p.Anchors[attr["name"]] = true, true
		if dest := attr["href"] + attr["src"]; dest != "" {
			noAlt := html[at[2]:at[3]] == "img" && attr["alt"] == ""
			p.Links = append(p.Links, Link{p.line(s.Start + at[0]), dest, noAlt})
		}
	}
}

// plain returns the text of n without its markup.
func (p *Page) plain(n ast.Node) string {
	if t, ok := n.(*ast.Text); ok {
		return string(t.Segment.Value(p.Source))
	}
	var s string
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		s += p.plain(c)
	}
	return s
}

// Slug returns the anchor that code hosts give to a heading.
func Slug(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}
