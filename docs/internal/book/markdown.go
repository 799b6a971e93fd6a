package book

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	markdown "example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

// A document is a Markdown file, whose tree the book changes before it is rendered.
type document struct {
	*markdown.Page
	name string
}

func (b *book) parse(name string) (document, error) {
	src, err := source.ReadText(b.course, name)
	return document{markdown.Parse(src), name}, err
}

func (b *book) markdownPage(name string) *page {
	return b.add(&page{URL: pageURL(name), name: name, write: b.writeMarkdown})
}

func (b *book) writeMarkdown(p *page) (string, error) {
	doc, err := b.parse(p.name)
	frameTurns(doc)
	keepOneNext(p, doc)
	if p.item != nil && !p.isLesson() {
		return b.writeExercise(p, doc)
	} else if p.inWhole {
		return b.render(p, doc), err
	}
	b.addPlayer(p, doc)
	body := b.render(p, doc)
	p.Title = cmp.Or(p.Title, p.name)
	b.addTabs(p)
	return body, err
}

func (p *page) isLesson() bool { return p.item != nil && p.item.Kind == course.Lesson }

// render turns doc into HTML for p.
func (b *book) render(p *page, doc document) string {
	var typed source.Files // the reader's code so far
	if p.isLesson() {
		typed, _ = b.model.Source(p.item.Step - 1) // that step's own pages report the error
	}
	replacements := map[ast.Node]string{} // made last, since the index reads the nodes
	for _, n := range markdown.Descendants(doc.Root) {
		switch n := n.(type) {
		case *ast.Heading:
			n.SetAttributeString("id", p.addHeading(n.Level, doc.Words(n)))
		case *ast.Link:
			if n.Destination = b.link(p, doc.name, n.Destination, false); len(n.Destination) == 0 {
				unlink(n)
			}
		case *ast.CodeSpan:
			if to := b.startedBy(doc.Words(n)); to != nil && to.ID != p.ID && n.Parent().Kind() != ast.KindLink {
				way := b.link(p, doc.name, []byte("/"+to.name), false)
				wrap(n, `<a href="`+html.EscapeString(string(way))+`">`, "</a>")
			}
		case *ast.Image:
			// The renderer refuses an SVG picture that is inside the page.
			replacements[n] = fmt.Sprintf(`<img src="%s" alt="%s">`,
				html.EscapeString(string(b.link(p, doc.name, n.Destination, true))), html.EscapeString(doc.Words(n)))
		case *tables.Table:
			wrap(n, `<div class="table">`, "</div>")
		case *tables.TableCell: // a narrow screen shows each cell under the name of its column
			if row := n.Parent(); row.Kind() == tables.KindTableRow {
				column := slices.Index(children(row), ast.Node(n))
				n.SetAttributeString("data-column", doc.Words(children(row.Parent().FirstChild())[column]))
			}
		case *ast.CodeBlock:
			replacements[n] = fenceHTML(markdown.Block{Text: doc.Text(n)}, nil)
		case *ast.HTMLBlock, *ast.RawHTML:
			replacements[n] = cleanHTML(doc.Text(n))
		}
	}
	for _, block := range doc.Blocks {
		if _, ok := block.Node.(*ast.FencedCodeBlock); ok {
			replacements[block.Node] = fenceHTML(block, typed)
			if e := edit(block); e.File != "" {
				replacements[block.Node.PreviousSibling()] = "" // it is now the caption
				typed, _ = typed.Apply(e)
			}
		}
	}
	if doc.name == p.name && !p.inWhole {
		b.index(p, doc)
	}
	for n, markup := range replacements {
		n.Parent().ReplaceChild(n.Parent(), n, raw(markup))
	}
	return doc.HTML()
}

func children(n ast.Node) (all []ast.Node) {
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		all = append(all, c)
	}
	return all
}

// unlink leaves the words of a link in its place.
func unlink(link ast.Node) {
	parent := link.Parent()
	for _, child := range children(link) {
		parent.InsertBefore(parent, link, child)
	}
	parent.RemoveChild(parent, link)
}

// raw returns a node that is written as it is.
func raw(markup string) ast.Node {
	n := ast.NewString([]byte(markup))
	n.SetCode(true)
	return n
}

// wrap puts markup on both sides of n.
func wrap(n ast.Node, before, after string) {
	n.Parent().InsertBefore(n.Parent(), n, raw(before))
	n.Parent().InsertAfter(n.Parent(), n, raw(after))
}

// addHeading notes a heading of the page, and returns the id that code hosts give it.
func (p *page) addHeading(level int, words string) string {
	id := p.ids.Add(words)
	if p.inWhole {
		return p.Anchor() + "." + id
	} else if level == 1 {
		p.Title = cmp.Or(p.Title, words)
	} else if level == 2 {
		p.Headings = append(p.Headings, link{"#" + id, words})
	}
	return id
}

var (
	htmlToken  = regexp.MustCompile(`(?s)<!--.*?-->|<[^<>]*>?`)
	allowedTag = regexp.MustCompile(`^</?(b|br|code|details|div|em|i|kbd|p|strong|sub|summary|sup)(\s+(open|(align|title)="[^"]*"))*\s*/?>$`)
)

// cleanHTML drops an author's comments, keeps harmless tags, and shows any other tag as text.
func cleanHTML(markup string) string {
	return htmlToken.ReplaceAllStringFunc(markup, func(tag string) string {
		switch {
		case strings.HasPrefix(tag, "<!--") && strings.HasSuffix(tag, "-->"):
			return ""
		case allowedTag.MatchString(tag):
			return tag
		}
		return html.EscapeString(tag)
	})
}
