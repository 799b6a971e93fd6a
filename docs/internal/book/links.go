package book

import (
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/publish"
	"github.com/yuin/goldmark/util"
)

// siteURL returns the url for a name. Static hosts hide files and folders that
// start with "." or "_", so those get a letter in front.
func siteURL(name string) string {
	parts := strings.Split(path.Clean(name), "/")
	for i, part := range parts {
		if part[0] == '.' || part[0] == '_' {
			parts[i] = "x" + part
		}
	}
	return strings.Join(parts, "/")
}

// pageURL returns the url of the page that shows the named file.
func pageURL(name string) string {
	if path.Base(name) == "README.md" {
		name = path.Join(path.Dir(name), "index")
	}
	return siteURL(strings.TrimSuffix(name, ".md")) + ".html"
}

// relative returns the way from one url to another. The book has no other kind
// of link, so it works under any path.
func relative(from, to string) string {
	here, there := strings.Split(from, "/"), strings.Split(to, "/")
	for len(here) > 1 && len(there) > 1 && here[0] == there[0] {
		here, there = here[1:], there[1:]
	}
	way := url.URL{Path: strings.Repeat("../", len(here)-1) + strings.Join(there, "/")}
	return way.String()
}

// anchor returns a link, for the page at from.
func anchor(from, to, text string) string {
	return fmt.Sprintf(`<a href="%s">%s</a>`, html.EscapeString(relative(from, to)), html.EscapeString(text))
}

// include adds the named file or folder to the book, and returns its url.
func (b *book) include(name string) (string, error) {
	info, err := fs.Stat(b.course, name)
	switch {
	case err != nil:
		return "", fmt.Errorf("the course has no %s", name)
	case info.IsDir():
		return b.folderPage(name).URL, nil
	case path.Ext(name) == ".md":
		return b.markdownPage(name).URL, nil
	case slices.Contains([]string{".svg", ".png", ".jpg", ".gif"}, path.Ext(name)):
		b.files[siteURL(name)], err = fs.ReadFile(b.course, name)
		return siteURL(name), err
	}
	return b.filePage(name).URL, nil
}

// link turns a link in the named Markdown file into a link for p. It is empty
// if there is nothing to lead to.
func (b *book) link(p *page, name string, destination []byte, picture bool) []byte {
	written := string(util.URLEscape(destination, true))
	to, err := b.resolve(p, name, written, picture)
	if err != nil {
		b.problems = append(b.problems, fmt.Errorf("%s: link to %s: %w", name, written, err))
	}
	return []byte(to)
}

// withheld reports whether a link in the named page leads to what -no-answers leaves out.
func withheld(name, written string) bool {
	target, _, _ := publish.Target(name, written)
	return publish.Withheld(target)
}

func (b *book) resolve(p *page, name, written string, picture bool) (string, error) {
	target, id, err := b.links.Resolve(name, written)
	switch {
	case err != nil && withheld(name, written):
		return "", nil
	case err != nil:
		return "", err
	case target == "" && picture:
		return "", errors.New("the book loads nothing from the network")
	case target == "":
		return written, nil
	}
	to, way := p.URL, ""
	if written[0] != '#' {
		if to, err = b.include(target); err != nil {
			return "", err
		}
		way = relative(p.URL, to)
	}
	if p.inWhole {
		return b.wayInWhole(to, id, picture), nil
	}
	return strings.TrimSuffix(way+"#"+url.PathEscape(id), "#"), nil
}
