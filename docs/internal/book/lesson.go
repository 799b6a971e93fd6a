package book

import (
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// frameTurns puts a frame round each "Your turn", as far as the end of its folded answer.
func frameTurns(doc document) {
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		if !strings.HasPrefix(doc.Text(n), "**Your turn.**") {
			continue
		}
		last := n
		for next := n; next != nil && next.Kind() != ast.KindHeading && last == n; next = next.NextSibling() {
			if next.Kind() == ast.KindHTMLBlock && strings.Contains(doc.Text(next), "</details>") {
				last = next
			}
		}
		doc.Root.InsertBefore(doc.Root, n, raw(`<section class="yours">`))
		doc.Root.InsertAfter(doc.Root, last, raw("</section>\n"))
		n = last
	}
}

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
