package book

import (
	"fmt"
	"html"
	"path"
	"slices"
	"strings"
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
	for _, lesson := range b.glob("steps/[0-9][0-9]-*/README.md") {
		p := b.markdownPage(lesson)
		number := path.Base(path.Dir(lesson))[:2]
		for _, set := range b.glob("exercises/" + number + "-*") {
			b.addExercises(p, set)
		}
		lessons = append(lessons, p)
	}

	further := b.chapters("final/README.md")
	for _, p := range b.chapters(b.glob("exercises/[0-9][0-9]-*/README.md")...) {
		b.addExercises(p, path.Dir(p.name))
		further = append(further, p)
	}

	b.sections = slices.DeleteFunc([]section{
		{"Start", start},
		{"Lessons", lessons},
		{"Going further", further},
		{"Reference", b.chapters(slices.Concat(reference, b.glob("docs/*.md"))...)},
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
	b.add(&page{URL: "contents.html", Title: "Contents", write: b.writeContents})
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

// addExercises puts a folder's list of exercises, and each exercise, under parent.
func (b *book) addExercises(parent *page, dir string) {
	for _, p := range b.chapters(append([]string{dir + "/README.md"}, b.glob(dir+"/[0-9]*/README.md")...)...) {
		p.Parent = parent
		parent.Children = append(parent.Children, p)
	}
}

// writeContents lists every page. It comes after them, so their titles are known.
func (b *book) writeContents(*page) (string, error) {
	var out strings.Builder
	var list func(pages []*page)
	list = func(pages []*page) {
		if len(pages) == 0 {
			return
		}
		out.WriteString("<ul>\n")
		for _, p := range pages {
			fmt.Fprintf(&out, "<li>%s", anchor("contents.html", p.URL, p.Title))
			list(p.Children)
			out.WriteString("</li>\n")
		}
		out.WriteString("</ul>\n")
	}
	out.WriteString("<h1>Contents</h1>\n<div class=\"contents\">\n")
	for _, s := range b.sections {
		fmt.Fprintf(&out, "<h2>%s</h2>\n", html.EscapeString(s.Title))
		list(s.Pages)
	}
	return out.String() + "</div>\n", nil
}
