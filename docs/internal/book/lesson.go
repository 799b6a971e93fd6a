package book

import (
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// frameTurns puts a frame round each "Your turn", as far as the end of its folded answer.
func frameTurns(doc document) {
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		if !strings.HasPrefix(doc.Text(n), "**Your turn.**") {
			continue
		}
		last := endOfTurn(doc, n)
		doc.Root.InsertBefore(doc.Root, n, raw(`<section class="yours">`))
		doc.Root.InsertAfter(doc.Root, last, raw("</section>\n"))
		n = last
	}
}

// endOfTurn returns the block that closes a turn's answer, which is its first fold that is not a hint.
func endOfTurn(doc document, turn ast.Node) ast.Node {
	inHint := false
	for n := turn; n != nil && n.Kind() != ast.KindHeading; n = n.NextSibling() {
		if n.Kind() != ast.KindHTMLBlock {
			continue
		}
		for _, m := range foldTag.FindAllString(doc.Text(n), -1) {
			if m == "</details>" && !inHint {
				return n
			}
			inHint = m == "<summary>Hint"
		}
	}
	return turn
}

var foldTag = regexp.MustCompile(`<summary>Hint|</details>`)

// keepOneNext leaves a page one way on. A last line that only links to the next
// page gives way to the book's own link, and one that says more takes its place.
func keepOneNext(p *page, doc document) {
	last := doc.Root.LastChild()
	if last == nil || !strings.HasPrefix(doc.Words(last), "Next:") {
		return
	}
	to, ok := last.FirstChild().NextSibling().(*ast.Link)
	if ok && p.Next != nil && path.Join(path.Dir(p.name), string(to.Destination)) == p.Next.name &&
		strings.TrimSuffix(doc.Words(last), ".") == "Next: "+doc.Words(to) {
		doc.Root.RemoveChild(doc.Root, last)
	} else {
		p.Next = nil
	}
}
