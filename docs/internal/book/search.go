package book

import (
	"encoding/json"
	"slices"
	"strings"

	markdown "example.com/blockfall/docs/internal/page"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

// A passage is the text under one heading, for assets/search.js.
type passage struct {
	URL     string `json:"url"`
	Page    string `json:"page"`
	Heading string `json:"heading"`
	Prose   string `json:"prose"`
	Code    string `json:"code"`
	Lesson  bool   `json:"lesson"`
	ID      string `json:"id,omitempty"` // of a lesson or an exercise, on its first passage
}

// index notes the passages of p, whose headings have their ids. What is folded
// is left out, so that a search never shows an answer.
func (b *book) index(p *page, doc document) {
	var at *passage
	folded := 0
	for _, n := range markdown.Descendants(doc.Root) {
		switch n := n.(type) {
		case *ast.Heading:
			if folded > 0 {
				continue
			}
			at = &passage{URL: relative("", p.URL), Page: p.Title, Lesson: p.isLesson()}
			if id, _ := n.AttributeString("id"); n.Level > 1 {
				at.URL, at.Heading = at.URL+"#"+id.(string), doc.Words(n)
			} else {
				at.ID = p.ID
			}
			b.passages = append(b.passages, at)
		case *ast.HTMLBlock, *ast.RawHTML:
			folded += strings.Count(doc.Text(n), "<details") - strings.Count(doc.Text(n), "</details")
		case *ast.Paragraph, *ast.TextBlock, *tables.TableCell:
			if at != nil && folded <= 0 && !opensFold(doc, n) {
				at.Prose += doc.Words(n) + " "
			}
		case *ast.FencedCodeBlock:
			if at != nil && folded <= 0 {
				at.Code += strings.Join(strings.Fields(doc.Text(n)), " ") + " "
			}
		}
	}
}

// opensFold reports whether a fold begins inside a paragraph.
func opensFold(doc document, paragraph ast.Node) bool {
	return slices.ContainsFunc(markdown.Descendants(paragraph), func(n ast.Node) bool {
		return strings.HasPrefix(doc.Text(n), "<details")
	})
}

// addIndex publishes the passages as a script, which a browser loads even from a disk.
func (b *book) addIndex() {
	data, _ := json.Marshal(b.passages) // strings and bools cannot fail
	b.files["assets/sections.js"] = []byte("Blockfall.sections = " + string(data) + ";\n")
}
