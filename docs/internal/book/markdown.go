package book

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	anchors "example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList))

// A document is a Markdown file as a tree, which the book changes before it is rendered.
type document struct {
	ast.Node
	name string
	src  []byte
}

func (b *book) parse(name string) (document, error) {
	src, err := source.ReadText(b.course, name)
	return document{markdown.Parser().Parse(text.NewReader([]byte(src))), name, []byte(src)}, err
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
	replacements := map[ast.Node]string{} // made last, since a fence looks at the node before it
	for _, n := range descendants(doc.Node) {
		switch n := n.(type) {
		case *ast.Heading:
			n.SetAttributeString("id", p.addHeading(n.Level, doc.words(n)))
		case *ast.Link:
			n.Destination = b.link(p, doc.name, n.Destination, false)
		case *ast.CodeSpan:
			if to := b.startedBy(doc.words(n)); to != nil && to.ID != p.ID && n.Parent().Kind() != ast.KindLink {
				way := b.link(p, doc.name, []byte("/"+to.name), false)
				wrap(n, `<a href="`+html.EscapeString(string(way))+`">`, "</a>")
			}
		case *ast.Image:
			// The renderer refuses an SVG picture that is inside the page.
			replacements[n] = fmt.Sprintf(`<img src="%s" alt="%s">`,
				html.EscapeString(string(b.link(p, doc.name, n.Destination, true))), html.EscapeString(doc.words(n)))
		case *tables.Table:
			wrap(n, `<div class="table">`, "</div>")
		case *tables.TableCell: // a narrow screen shows each cell under the name of its column
			if row := n.Parent(); row.Kind() == tables.KindTableRow {
				column := slices.Index(children(row), ast.Node(n))
				n.SetAttributeString("data-column", doc.words(children(row.Parent().FirstChild())[column]))
			}
		case *ast.FencedCodeBlock:
			f := fence{language: string(n.Language(doc.src)), code: doc.text(n)}
			if before := n.PreviousSibling(); before != nil {
				f.before = strings.TrimSpace(doc.text(before))
			}
			replacements[n] = f.html(typed)
			if e := f.edit(); e.File != "" {
				replacements[n.PreviousSibling()] = "" // it is now the caption
				typed, _ = typed.Apply(e)
			}
		case *ast.CodeBlock:
			replacements[n] = fence{code: doc.text(n)}.html(nil)
		case *ast.HTMLBlock, *ast.RawHTML:
			replacements[n] = cleanHTML(doc.text(n))
		}
	}
	if doc.name == p.name && !p.inWhole {
		b.index(p, doc)
	}
	for n, markup := range replacements {
		n.Parent().ReplaceChild(n.Parent(), n, raw(markup))
	}
	var out strings.Builder
	_ = markdown.Renderer().Render(&out, doc.src, doc.Node) // only the writer could fail
	return out.String()
}

func children(n ast.Node) (all []ast.Node) {
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		all = append(all, c)
	}
	return all
}

// descendants lists the nodes below n, in reading order.
func descendants(n ast.Node) (all []ast.Node) {
	for _, c := range children(n) {
		all = append(append(all, c), descendants(c)...)
	}
	return all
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

// text returns the source of a block, or of a piece of HTML.
func (d document) text(n ast.Node) string {
	if tag, ok := n.(*ast.RawHTML); ok {
		return string(tag.Segments.Value(d.src))
	} else if n.Type() != ast.TypeBlock {
		return ""
	}
	lines := string(n.Lines().Value(d.src))
	if block, ok := n.(*ast.HTMLBlock); ok && block.HasClosure() {
		lines += string(block.ClosureLine.Value(d.src))
	}
	return lines
}

// words returns the text of n, without its markup.
func (d document) words(n ast.Node) (words string) {
	for _, c := range descendants(n) {
		t, ok := c.(*ast.Text)
		if !ok {
			continue
		}
		text := t.Value(d.src)
		if !t.IsRaw() {
			text = util.ResolveEntityNames(util.UnescapePunctuations(text))
		}
		if words += string(text); t.SoftLineBreak() {
			words += " "
		}
	}
	return words
}

// addHeading notes a heading of the page, and returns the id that code hosts give it.
func (p *page) addHeading(level int, words string) string {
	id := anchors.Slug(words)
	for n := 1; p.ids[id]; n++ {
		id = fmt.Sprintf("%s-%d", anchors.Slug(words), n)
	}
	p.ids[id] = true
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
