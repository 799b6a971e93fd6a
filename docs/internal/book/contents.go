package book

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	markdown "example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

// A section is a part of the contents.
type section struct {
	Title string
	Pages []*page
}

// findContents adds the pages that are read in order.
func (b *book) findContents() {
	start := b.chapters("README.md", "docs/setup.md", "steps/README.md", "exercises/README.md")

	var lessons []*page
	further := b.chapters("steps/your-own.md")
	for _, id := range b.model.IDs() {
		it, err := b.model.Item(id)
		if err != nil {
			b.problems = append(b.problems, err)
			continue
		}
		list := b.chapters(path.Dir(it.Path) + "/README.md") // of its chapter, the first time
		p := b.markdownPage(it.Path + "/README.md")
		switch p.item, p.ID = it, id; {
		case it.Kind == course.Lesson:
			lessons = append(lessons, p)
		case strings.HasPrefix(id, fmt.Sprint(it.Step, ".")) && len(lessons) > 0:
			lessons[len(lessons)-1].adopt(append(list, p))
		case len(further)+len(list) > 0: // a chapter with no lesson of its own
			further = append(further, list...)
			further[len(further)-1].adopt([]*page{p})
		}
	}

	split := min(course.PartOne, len(lessons))
	b.sections = slices.DeleteFunc([]section{
		{"Start", start},
		{"Lessons", lessons[:split]},
		{"On your own", further},
		{"Part two", lessons[split:]},
		{"The last chapter", b.chapters("final/README.md")},
		{"Reference", b.chapters(b.reference()...)},
	}, func(s section) bool { return len(s.Pages) == 0 })
	b.chain()

	// The template writes these.
	for _, p := range []*page{{URL: "contents.html", Title: "Contents"}, {URL: "search.html", Title: "Search"}} {
		b.add(p).write = func(*page) (string, error) { return "", nil }
	}
}

// reference returns the pages of docs: first those in the README's tables, in that order.
func (b *book) reference() (names []string) {
	others, _ := fs.Glob(b.course, "docs/*.md") // the only error is a bad pattern
	readme, _ := b.parse("README.md")           // its own page reports the error
	for _, n := range markdown.Descendants(readme.Root) {
		if to, ok := n.(*ast.Link); ok && n.Parent().Kind() == tables.KindTableCell && slices.Contains(others, string(to.Destination)) {
			names = append(names, string(to.Destination))
		}
	}
	return append(names, others...)
}

// chain links each page of the contents to the next. A lesson leads to the next
// lesson, and so does the last of its exercises.
func (b *book) chain() {
	var waiting []*page // for their next page; the first is that page's previous one
	for _, s := range b.sections {
		for _, top := range s.Pages {
			for _, p := range append([]*page{top}, top.Children...) {
				for _, before := range waiting {
					before.Next, p.Prev = p, waiting[0]
				}
				waiting, b.order, p.inOrder = []*page{p}, append(b.order, p), true
			}
			if top.isLesson() {
				waiting = append([]*page{top}, waiting...)
			}
		}
	}
}

// chapters adds those of the named pages that exist and are not yet in the book.
func (b *book) chapters(names ...string) []*page {
	var pages []*page
	for _, name := range names {
		if b.exists(name) && b.byURL[pageURL(name)] == nil {
			pages = append(pages, b.markdownPage(name))
		}
	}
	return pages
}

func (p *page) adopt(children []*page) {
	for _, child := range children {
		child.Parent, p.Children = p, append(p.Children, child)
	}
}
