package page

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/course/publish"
	"example.com/blockfall/exercises/course/source"
)

// A Link is a link or an image.
type Link struct {
	Line  int
	Dest  string
	NoAlt bool // an image without alternative text
}

// Anchors is the ids of a page's headings.
type Anchors map[string]bool

// Add returns the id that code hosts give to the next heading.
func (a Anchors) Add(heading string) string {
	slug := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
	id := slug
	for n := 1; a[id]; n++ {
		id = fmt.Sprintf("%s-%d", slug, n)
	}
	a[id] = true
	return id
}

// A Resolver follows links among the files of a project.
type Resolver struct {
	files   fs.FS
	anchors map[string]Anchors // of the pages that it has read
}

// NewResolver returns a Resolver for files that will not change.
func NewResolver(files fs.FS) Resolver { return Resolver{files, map[string]Anchors{}} }

var lineAnchor = regexp.MustCompile(`^(L\d+)(?:-L\d+)?$`)

// Resolve returns the file or folder to which a link in the page from leads, and
// the heading or the first line that it names. A link to another site has no target.
func (r Resolver) Resolve(from, dest string) (target, id string, err error) {
	target, fragment, err := publish.Target(from, dest)
	if target == "" {
		return "", "", err
	}
	if _, err := fs.Stat(r.files, path.Join(target, "README.md")); err == nil {
		target = path.Join(target, "README.md")
	} else if _, err := fs.Stat(r.files, target); err != nil {
		return "", "", fmt.Errorf("the course has no %s", target)
	}
	if fragment == "" || r.anchors[target][fragment] {
		return target, fragment, nil
	}
	text, _ := source.ReadText(r.files, target) // a folder has no headings and no lines
	if path.Ext(target) == ".md" {
		if r.anchors[target] = Parse(text).anchors; r.anchors[target][fragment] {
			return target, fragment, nil
		}
	} else if m := lineAnchor.FindStringSubmatch(fragment); m != nil {
		last, err := strconv.Atoi(m[0][strings.LastIndex(m[0], "L")+1:])
		if err == nil && last > 0 && last <= strings.Count(text, "\n") {
			return target, m[1], nil
		}
	}
	return "", "", fmt.Errorf("%s has no #%s", target, fragment)
}
