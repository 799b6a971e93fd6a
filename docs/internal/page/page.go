// Package page reads a Markdown page, for the book and for the proof alike: its
// tree, its fenced blocks with their labels and markers, and its links.
package page

import (
	"bytes"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/publish"
	"example.com/blockfall/exercises/course/source"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Page is a parsed Markdown file.
type Page struct {
	Root    ast.Node
	Source  []byte
	Blocks  []Block
	Links   []Link
	anchors Anchors
}

// A Block is a fenced block, a directive, or a directive and what it governs.
type Block struct {
	Line int

	Kind      string // a marker's name, "edit" for a label, or "" for a bare fence
	Directive string // what follows the marker's colon, or the label

	Node       ast.Node // the fence, or whatever else follows the directive
	Lang       string   // the fence's info string
	Text       string   // the fence's content
	Start, End int      // where the content is in the page's source, if there is a Lang
	Image      string   // the destination of an image that follows a marker

	indent string
}

var (
	marker    = regexp.MustCompile(`(?s)^<!--\s*([a-z]+):(.*?)-->$`)
	anyMarker = regexp.MustCompile(`<!--\s*(screen|picture|animation|mistake|commands|from|yours|fails):`)
)

// Misplaced is the Kind of a marker that shares its block with other text.
const Misplaced = "misplaced"

// Parse reads a page. Any text is Markdown, so it cannot fail.
func Parse(src string) *Page {
	p := &Page{Source: []byte(src), anchors: Anchors{}}
	p.Root = publish.Markdown.Parser().Parse(text.NewReader(p.Source))
	var governed ast.Node
	for _, n := range Descendants(p.Root) {
		switch n := n.(type) {
		case *ast.Link:
			p.Links = append(p.Links, Link{p.line(n), string(n.Destination), false})
		case *ast.Image:
			p.Links = append(p.Links, Link{p.line(n), string(n.Destination), strings.TrimSpace(p.Words(n)) == ""})
		case *ast.Heading:
			p.anchors.Add(p.Words(n))
		case *ast.FencedCodeBlock:
			if n != governed {
				p.add(Block{Line: p.line(n), Node: n})
			}
		case *ast.Paragraph, *ast.TextBlock, *ast.HTMLBlock, *ast.RawHTML:
			if kind, directive := p.directive(n); kind != "" {
				governed = n.NextSibling()
				p.add(Block{Line: p.line(n), Kind: kind, Directive: directive, Node: governed})
			}
		}
	}
	return p
}

// directive reads n as a marker or an edit's label. If it is neither, the kind is empty.
func (p *Page) directive(n ast.Node) (kind, directive string) {
	raw := strings.TrimSpace(p.Text(n))
	if e, _ := source.ParseEdit(raw, ""); e.Verb != "" {
		return "edit", raw
	} else if m := marker.FindStringSubmatch(raw); m != nil && n.Kind() == ast.KindHTMLBlock {
		if m[1] == "passes" { // it governs nothing, and package course reads it
			return "", ""
		}
		return m[1], strings.TrimSpace(m[2])
	} else if (n.Kind() == ast.KindHTMLBlock || n.Kind() == ast.KindRawHTML) && anyMarker.MatchString(raw) {
		return Misplaced, ""
	}
	return "", ""
}

// add records a block, with the fence or the image that its node is.
func (p *Page) add(b Block) {
	switch n := b.Node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		if image, ok := n.FirstChild().(*ast.Image); ok {
			b.Image = string(image.Destination)
		}
	case *ast.FencedCodeBlock:
		if b.Text = p.Text(n); n.Info == nil {
			break
		}
		info := n.Info.Segment
		b.Lang = strings.Join(strings.Fields(string(info.Value(p.Source))), " ")
		opening := string(p.Source[bytes.LastIndexByte(p.Source[:info.Start], '\n')+1 : info.Start])
		b.indent = opening[:len(opening)-len(strings.TrimLeft(opening, " \t>"))]
		b.Start = min(info.Stop+bytes.IndexByte(p.Source[info.Stop:], '\n')+1, len(p.Source))
		if b.End = b.Start; n.Lines().Len() > 0 {
			b.End = n.Lines().At(n.Lines().Len() - 1).Stop
		}
	}
	p.Blocks = append(p.Blocks, b)
}

func (p *Page) line(n ast.Node) int {
	return 1 + bytes.Count(p.Source[:max(n.Pos(), 0)], []byte("\n"))
}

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

// Descendants lists the nodes below n, in reading order.
func Descendants(n ast.Node) (all []ast.Node) {
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		all = append(append(all, c), Descendants(c)...)
	}
	return all
}

// Text returns the source of a block, or of a piece of HTML.
func (p *Page) Text(n ast.Node) string {
	if tag, ok := n.(*ast.RawHTML); ok {
		return string(tag.Segments.Value(p.Source))
	} else if n.Type() != ast.TypeBlock {
		return ""
	}
	lines := string(n.Lines().Value(p.Source))
	if block, ok := n.(*ast.HTMLBlock); ok && block.HasClosure() {
		lines += string(block.ClosureLine.Value(p.Source))
	}
	return lines
}

// Words returns the text of n, without its markup.
func (p *Page) Words(n ast.Node) (words string) {
	for _, c := range Descendants(n) {
		t, ok := c.(*ast.Text)
		if !ok {
			continue
		}
		text := t.Value(p.Source)
		if !t.IsRaw() {
			text = util.ResolveEntityNames(util.UnescapePunctuations(text))
		}
		if words += string(text); t.SoftLineBreak() {
			words += " "
		}
	}
	return words
}

// HTML renders the tree, with any changes that have been made to it.
func (p *Page) HTML() string {
	var out strings.Builder
	_ = publish.Markdown.Renderer().Render(&out, p.Source, p.Root) // only the writer could fail
	return out.String()
}
