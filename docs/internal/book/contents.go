package book

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
)

// A section is a part of the contents.
type section struct {
	Title string
	Pages []*page
}

// reference orders the pages of docs. Any other page there follows them.
var reference = []string{
	"docs/playing.md", "docs/game-files.md", "docs/teaching.md", "docs/grading.md", "docs/troubleshooting.md",
	"docs/writing-exercises.md", "docs/maintaining.md", "docs/book.md",
	"docs/architecture.md", "docs/performance.md",
}

// findContents adds the pages that are read in order, and links each to the next.
func (b *book) findContents() {
	start := b.chapters("README.md", "docs/setup.md", "steps/README.md", "exercises/README.md")

	var lessons []*page
	further := b.chapters("final/README.md")
	for _, id := range b.model.IDs() {
		it, err := b.model.Item(id)
		if err != nil {
			b.problems = append(b.problems, err)
			continue
		}
		list := b.chapters(path.Dir(it.Path) + "/README.md") // of its chapter, the first time
		p := b.markdownPage(it.Path + "/README.md")
		switch p.item = it; {
		case it.Kind == course.Lesson:
			lessons = append(lessons, p)
		case strings.HasPrefix(id, fmt.Sprint(it.Step, ".")) && len(lessons) > 0:
			lessons[len(lessons)-1].adopt(append(list, p))
		case len(further)+len(list) > 0: // a chapter with no lesson of its own
			further = append(further, list...)
			further[len(further)-1].adopt([]*page{p})
		}
	}
	others, _ := fs.Glob(b.course, "docs/[^._]*.md") // the only error is a bad pattern

	b.sections = slices.DeleteFunc([]section{
		{"Start", start},
		{"Lessons", lessons},
		{"Going further", further},
		{"Reference", b.chapters(slices.Concat(reference, others)...)},
	}, func(s section) bool { return len(s.Pages) == 0 })

	var last *page
	for _, s := range b.sections {
		for _, top := range s.Pages {
			for _, p := range append([]*page{top}, top.Children...) {
				if last != nil {
					last.Next, p.Prev = p, last
				}
				last = p
			}
		}
	}
	// The template writes this page.
	b.add(&page{URL: "contents.html", Title: "Contents", write: func(*page) (string, error) { return "", nil }})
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
