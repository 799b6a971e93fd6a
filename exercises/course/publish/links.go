package publish

import (
	"errors"
	"net/url"
	"path"

	"example.com/blockfall/exercises/course/source"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Markdown is the dialect in which the pages are written.
var Markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList))

// Target returns the path to which a link in the page from leads, and what
// follows its #. A link to another site has no target.
func Target(from, link string) (target, fragment string, err error) {
	u, err := url.Parse(link)
	switch {
	case err != nil || link == "":
		return "", "", errors.New("it is not a valid address")
	case u.Scheme != "" || u.Host != "":
		return "", "", nil
	case u.Path == "":
		return from, u.Fragment, nil
	case path.IsAbs(u.Path):
		return path.Join(".", u.Path), u.Fragment, nil
	}
	return path.Join(path.Dir(from), u.Path), u.Fragment, nil
}

// takeWithLinks takes a file and, if it is a page, all that it leads to. A link
// to a folder leads only to its README.md, since a folder may hold anything.
func (r *reader) takeWithLinks(name string) {
	if !r.take(name) || path.Ext(name) != ".md" {
		return
	}
	for _, link := range links(source.Text(r.files[name].Data)) {
		if target, _, _ := Target(name, link); target != "" {
			r.takeWithLinks(target)
			r.takeWithLinks(path.Join(target, "README.md"))
		}
	}
}

// links returns the addresses of a page's links and pictures.
func links(page string) []string {
	var all []string
	root := Markdown.Parser().Parse(text.NewReader([]byte(page)))
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // only this function could fail
		if link, ok := n.(*ast.Link); ok && entering {
			all = append(all, string(util.URLEscape(link.Destination, true)))
		}
		if picture, ok := n.(*ast.Image); ok && entering {
			all = append(all, string(util.URLEscape(picture.Destination, true)))
		}
		return ast.WalkContinue, nil
	})
	return all
}
