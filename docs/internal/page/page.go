// Package page finds the parts of a Markdown page that can be proved: fenced
// blocks with their labels and markers, links and anchors.
package page

import (
	"bytes"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// A Page is a parsed Markdown file.
type Page struct {
	Source  []byte
	Blocks  []Block
	Links   []Link
	Anchors map[string]bool
}

// A Span is a range of bytes in a page's source.
type Span struct{ Start, End int }

// A Block is a fenced block, a directive, or a directive and what it governs.
type Block struct {
	Line int

	Kind      string // a marker's name, "edit" for a label, or "" for a bare fence
	Directive string // what follows the marker's colon, or the label
	Head      Span   // where the marker or label is

	Lang  string // the fence's info string
	Text  string // the fence's content
	Body  Span   // where the content is
	Image string // the destination of an image that follows a marker

	indent string
}

var (
	marker    = regexp.MustCompile(`(?s)^<!--\s*([a-z]+):(.*?)-->$`)
	anyMarker = regexp.MustCompile(`<!--\s*(screen|picture|animation|mistake|commands|from|yours|fails):`)
)

// Misplaced is the Kind of a marker that shares its block with other text.
const Misplaced = "misplaced"

// Parse reads a page. Any text is Markdown, so it cannot fail.
func Parse(markdown []byte) *Page {
	p := &Page{Source: markdown, Anchors: map[string]bool{}}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	var governed ast.Node
	_ = ast.Walk(parser.Parse(text.NewReader(markdown)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		p.addLinks(n)
		if b, ok := p.directive(n); ok {
			governed = n.NextSibling()
			p.fill(&b, governed)
			p.Blocks = append(p.Blocks, b)
		} else if n.Kind() == ast.KindFencedCodeBlock && n != governed {
			b := Block{Line: p.line(n.Pos())}
			p.fill(&b, n)
			p.Blocks = append(p.Blocks, b)
		}
		return ast.WalkContinue, nil
	})
	return p
}

// directive reports whether n is a marker or an edit's label.
func (p *Page) directive(n ast.Node) (Block, bool) {
	head, ok := extent(n)
	if !ok {
		return Block{}, false
	}
	b := Block{Line: p.line(head.Start), Head: head}
	raw := strings.TrimSpace(p.Slice(head))
	if e, _ := source.ParseEdit(raw, ""); e.Verb != "" {
		b.Kind, b.Directive = "edit", raw
	} else if n.Kind() == ast.KindParagraph {
		return b, false
	} else if m := marker.FindStringSubmatch(raw); m != nil && n.Kind() == ast.KindHTMLBlock {
		b.Kind, b.Directive = m[1], strings.TrimSpace(m[2])
	} else if anyMarker.MatchString(raw) {
		b.Kind = Misplaced
	}
	return b, b.Kind != ""
}

// extent returns where a paragraph or a piece of HTML is.
func extent(n ast.Node) (Span, bool) {
	var lines *text.Segments
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock, *ast.HTMLBlock:
		lines = n.Lines()
	case *ast.RawHTML:
		lines = n.Segments
	}
	if lines == nil || lines.Len() == 0 {
		return Span{}, false
	}
	s := Span{lines.At(0).Start, lines.At(lines.Len() - 1).Stop}
	if html, ok := n.(*ast.HTMLBlock); ok && html.HasClosure() {
		s.End = html.ClosureLine.Stop
	}
	return s, true
}

// fill records the fence or the image that n is, if it is one.
func (p *Page) fill(b *Block, n ast.Node) {
	if n == nil {
		return
	}
	if image, ok := n.FirstChild().(*ast.Image); ok {
		b.Image = string(image.Destination)
	}
	fence, ok := n.(*ast.FencedCodeBlock)
	if !ok || fence.Info == nil {
		return
	}
	info := fence.Info.Segment
	b.Lang = strings.Join(strings.Fields(string(info.Value(p.Source))), " ")
	opening := string(p.Source[bytes.LastIndexByte(p.Source[:info.Start], '\n')+1 : info.Start])
	b.indent = opening[:len(opening)-len(strings.TrimLeft(opening, " \t>"))]
	start := min(info.Stop+bytes.IndexByte(p.Source[info.Stop:], '\n')+1, len(p.Source))
	b.Body = Span{start, start}
	for i := range fence.Lines().Len() {
		line := fence.Lines().At(i)
		b.Text += string(line.Value(p.Source))
		b.Body.End = line.Stop
	}
}

func (p *Page) line(offset int) int {
	return 1 + bytes.Count(p.Source[:max(offset, 0)], []byte("\n"))
}

// Slice returns the source in s.
func (p *Page) Slice(s Span) string { return string(p.Source[s.Start:s.End]) }

// Indented returns content as it must be written in b's fence, which may be
// inside a list or a quotation.
func (b Block) Indented(content string) string {
	var out strings.Builder
	for line := range strings.Lines(content) {
		if line == "\n" {
			out.WriteString(strings.TrimRight(b.indent, " \t") + line)
		} else {
			out.WriteString(b.indent + line)
		}
	}
	return out.String()
}
