package book

import (
	"fmt"
	"html"
	"io/fs"
	"maps"
	"path"
	"slices"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
)

// filePage shows one file, with numbered lines.
func (b *book) filePage(name string) *page {
	return b.add(&page{URL: pageURL(name), Title: name, Wide: true, name: name, write: b.writeCode})
}

func (b *book) writeCode(p *page) (string, error) {
	code, err := source.ReadText(b.course, p.name)
	if err != nil {
		return "", err
	}
	if !utf8.ValidString(code) {
		return b.pathHeading(p) + "<p>This file is not UTF-8 text.</p>\n", nil
	}
	lines := codeLines(code, path.Ext(p.name) == ".go")
	for i := range lines {
		lines[i].id = fmt.Sprint("L", i+1)
	}
	return b.pathHeading(p) + figure("code copy numbered", fileCaption(path.Base(p.name)), lines), nil
}

// folderPage lists the files in a folder and in the folders below it.
func (b *book) folderPage(dir string) *page {
	return b.add(&page{URL: siteURL(path.Join(dir, "files.html")), Title: dir, name: dir, write: b.writeFolder})
}

func (b *book) writeFolder(p *page) (string, error) {
	lists := map[string]string{} // by folder
	err := fs.WalkDir(b.course, p.name, func(name string, e fs.DirEntry, err error) error {
		if err != nil || name == p.name {
			return err
		}
		if e.Name() == "testdata" {
			return fs.SkipDir
		}
		if e.IsDir() {
			return nil
		}
		to, err := b.include(name)
		lists[path.Dir(name)] += "<li>" + anchor(p.URL, to, e.Name()) + "</li>\n"
		return err
	})
	body := b.pathHeading(p)
	for _, dir := range slices.Sorted(maps.Keys(lists)) {
		if dir != p.name {
			body += pathTitle("h2", dir)
		}
		body += "<ul class=\"files\" translate=\"no\">\n" + lists[dir] + "</ul>\n"
	}
	return body, err
}

// pathHeading titles a file or folder, and puts it under the page of the program
// that it is a part of, if there is one.
func (b *book) pathHeading(p *page) string {
	for dir := p.name; dir != "." && p.Parent == nil; dir = path.Dir(dir) {
		if owner := b.byURL[pageURL(dir+"/README.md")]; owner != nil {
			p.Parent, p.Tabs = owner, owner.Tabs
		}
	}
	return pathTitle("h1", p.name)
}

func pathTitle(tag, name string) string {
	return fmt.Sprintf("<%s class=\"path\" translate=\"no\">%s</%[1]s>\n", tag, html.EscapeString(name))
}

func fileCaption(name string) string {
	return `<b translate="no">` + html.EscapeString(name) + "</b>"
}
