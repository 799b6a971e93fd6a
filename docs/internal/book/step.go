package book

import (
	"errors"
	"fmt"
	"html"
	"slices"

	"example.com/blockfall/exercises/course/source"
)

// addTabs gives the page of a program the other views of it: a step has its whole source and its diff.
func (b *book) addTabs(p *page) {
	if p.name == "final/README.md" {
		p.Tabs = []link{{p.URL, "Guide"}, {b.folderPage("final").URL, "Source"}}
	}
	if !p.isLesson() {
		return
	}
	dir := p.item.Path
	whole := b.add(&page{URL: dir + "/source.html", Title: p.Title + " (source)", name: dir, write: b.writeSource})
	diff := b.add(&page{URL: dir + "/changes.html", Title: p.Title + " (changes)", name: dir, write: b.writeChanges})
	p.Tabs = []link{{p.URL, "Lesson"}, {whole.URL, "Source"}, {diff.URL, "Changes"}}
	if len(p.Children) > 0 {
		p.Tabs = append(p.Tabs, link{p.Children[0].URL, "Exercises"})
	}
	for _, child := range p.Children {
		if child.Tabs = p.Tabs; child.item != nil { // the step's source is not the exercise's, and gives a bug away
			child.Tabs = []link{p.Tabs[0], p.Tabs[3]}
		}
	}
	for _, view := range []*page{whole, diff} {
		view.Tabs, view.Parent, view.Wide = p.Tabs, p, true
	}
}

// A listing is a file's part of a page that shows several.
type listing struct{ file, figure string }

func testsLast(files source.Files) []string {
	return slices.Concat(files.Code().Names(), files.Tests().Names())
}

func (b *book) writeSource(p *page) (string, error) {
	files, err := b.model.Source(p.Parent.item.Step)
	var all []listing
	for _, file := range testsLast(files) {
		all = append(all, listing{file, figure("code copy numbered", fileCaption(file), codeLines(files[file], true))})
	}
	return writeListings(p, "The program at the end of this lesson, and its tests."+spoiler, all, "main.go"), err
}

func (b *book) writeChanges(p *page) (string, error) {
	lesson := p.Parent.item
	before, oldErr := b.model.Source(lesson.Step - 1)
	after, newErr := b.model.Source(lesson.Step)
	all := diffs(before.MovedTo(lesson.Path), after)
	return writeListings(p, "What this lesson adds (+) and takes away (−)."+spoiler, all, ""), errors.Join(oldErr, newErr)
}

// diffs shows how two programs differ, file by file.
func diffs(before, after source.Files) (all []listing) {
	for _, file := range testsLast(before.With(after)) {
		caption := fileCaption(file)
		if before[file] == "" {
			caption += ", a new file"
		} else if after[file] == "" {
			caption += ", deleted"
		}
		if before[file] != after[file] {
			all = append(all, listing{file, figure("code diff", caption, diffLines(before[file], after[file]))})
		}
	}
	return all
}

const spoiler = " <b>It shows the answers</b> to the lesson's turns, and to the exercises in which you find a bug."

// writeListings shows one file at a time, or all of them. It opens with the file
// called first, or with all if there is none.
func writeListings(p *page, introduction string, all []listing, first string) string {
	var index, figures string
	for _, l := range all {
		file, class := html.EscapeString(l.file), ""
		if l.file == first {
			class = ` class="first"`
		}
		index += fmt.Sprintf("<li><a href=\"#%s\"%s translate=\"no\">%[1]s</a></li>\n", file, class)
		figures += fmt.Sprintf("<section id=\"%s\"%s>%s</section>\n", file, class, l.figure)
	}
	return fmt.Sprintf("<h1>%s</h1>\n<p>%s</p>\n<div class=\"listings\" id=\"all\">\n<ul class=\"files\">\n"+
		"<li><a href=\"#all\">All files</a></li>\n%s</ul>\n%s</div>\n", html.EscapeString(p.Title), introduction, index, figures)
}
