package book

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// filePage shows one file, with numbered lines.
func (b *book) filePage(name string) *page {
	return b.add(&page{URL: pageURL(name), Title: name, Wide: true, name: name, write: b.writeCode})
}

func (b *book) writeCode(p *page) (string, error) {
	code, err := b.read(p.name)
	if err != nil {
		return "", err
	}
	if !utf8.ValidString(code) {
		return b.pathHeading(p) + "<p>This file is not UTF-8 text.</p>\n", nil
	}
	lines := codeLines(code, path.Ext(p.name) == ".go")
	for i := range lines {
		lines[i].id = fmt.Sprint("L", i+1)
		p.ids[lines[i].id] = true
	}
	return b.pathHeading(p) + figure("code copy numbered", fileCaption(p.name), lines), nil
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
		hidden := strings.HasPrefix(e.Name(), ".")
		if e.IsDir() && (hidden || e.Name() == "testdata" || b.exists(path.Join(name, manifestName))) {
			return fs.SkipDir
		}
		if hidden || !e.Type().IsRegular() {
			return nil
		}
		to, err := b.publish(name)
		lists[path.Dir(name)] += "<li>" + anchor(p.URL, to, e.Name()) + "</li>\n"
		return err
	})
	body := b.pathHeading(p)
	for _, dir := range slices.Sorted(maps.Keys(lists)) {
		if dir != p.name {
			body += pathTitle("h2", dir)
		}
		body += "<ul class=\"files\">\n" + lists[dir] + "</ul>\n"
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
	return fmt.Sprintf("<%s class=\"path\">%s</%[1]s>\n", tag, html.EscapeString(name))
}

func fileCaption(name string) string {
	return "<b>" + html.EscapeString(path.Base(name)) + "</b>"
}

// steps returns the steps' folders, in order.
func (b *book) steps() []string { return b.glob("steps/[0-9][0-9]-*") }

// previousStep returns the folder of the step before dir, or "".
func (b *book) previousStep(dir string) string {
	if i := slices.Index(b.steps(), dir); i > 0 {
		return b.steps()[i-1]
	}
	return ""
}

// addTabs gives the page of a program the other views of it: a step has its whole source and its diff.
func (b *book) addTabs(lesson *page) {
	dir := strings.TrimSuffix(lesson.name, "/README.md")
	if dir == "final" {
		lesson.Tabs = []link{{lesson.URL, "Guide"}, {b.folderPage(dir).URL, "Source"}}
	}
	if !slices.Contains(b.steps(), dir) {
		return
	}
	source := b.add(&page{URL: dir + "/source.html", Title: lesson.Title + " (source)", name: dir, write: b.writeSource})
	diff := b.add(&page{URL: dir + "/changes.html", Title: lesson.Title + " (changes)", name: dir, write: b.writeChanges})
	lesson.Tabs = []link{{lesson.URL, "Lesson"}, {source.URL, "Source"}, {diff.URL, "Changes"}}
	if len(lesson.Children) > 0 {
		lesson.Tabs = append(lesson.Tabs, link{lesson.Children[0].URL, "Exercises"})
	}
	for _, p := range lesson.Children {
		p.Tabs = lesson.Tabs
	}
	for _, p := range []*page{source, diff} {
		p.Tabs, p.Parent, p.Wide = lesson.Tabs, lesson, true
	}
}

// goFiles returns the base names of the Go files in some folders, tests last.
func (b *book) goFiles(dirs ...string) []string {
	var files []string
	for _, dir := range dirs {
		for _, name := range b.glob(dir + "/*.go") {
			files = append(files, path.Base(name))
		}
	}
	rank := func(file string) int { return strings.Count(file, "_test.go") }
	slices.SortFunc(files, func(x, y string) int { return cmp.Or(rank(x)-rank(y), strings.Compare(x, y)) })
	return slices.Compact(files)
}

// A listing is a file's part of a page that shows several.
type listing struct{ file, figure string }

func (b *book) writeSource(p *page) (string, error) {
	var all []listing
	for _, file := range b.goFiles(p.name) {
		code, err := b.read(path.Join(p.name, file))
		if err != nil {
			return "", err
		}
		all = append(all, listing{file, figure("code copy numbered", fileCaption(file), codeLines(code, true))})
	}
	return writeListings(p, "The whole program at the end of this lesson, and then its tests.", all), nil
}

func (b *book) writeChanges(p *page) (string, error) {
	var all []listing
	previous := b.previousStep(p.name)
	for _, file := range b.goFiles(previous, p.name) {
		diff, err := b.diff(path.Join(previous, file), path.Join(p.name, file))
		if err != nil {
			return "", err
		}
		if diff != "" {
			all = append(all, listing{file, diff})
		}
	}
	return writeListings(p, "What this lesson adds (+) and takes away (−).", all), nil
}

// diff shows how two files differ, or is empty if they do not. Either may be missing.
func (b *book) diff(oldName, newName string) (string, error) {
	before, oldErr := b.read(oldName)
	after, newErr := b.read(newName)
	for _, err := range []error{oldErr, newErr} {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if before == after {
		return "", nil
	}
	caption := fileCaption(newName)
	if oldErr != nil {
		caption += ", a new file"
	} else if newErr != nil {
		caption += ", deleted"
	}
	return figure("code diff", caption, diffLines(before, after, path.Ext(newName) == ".go")), nil
}

func writeListings(p *page, introduction string, all []listing) string {
	var index, figures strings.Builder
	for _, l := range all {
		file := html.EscapeString(l.file)
		fmt.Fprintf(&index, "<li><a href=\"#%s\">%[1]s</a></li>\n", file)
		fmt.Fprintf(&figures, "<section id=\"%s\">%s</section>\n", file, l.figure)
	}
	return fmt.Sprintf("<h1>%s</h1>\n<p>%s</p>\n<ul class=\"files\">\n%s</ul>\n%s",
		html.EscapeString(p.Title), introduction, &index, &figures)
}
