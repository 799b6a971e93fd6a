package book

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"html/template"
	"path"
	"slices"
	"strings"

	markdown "example.com/blockfall/docs/internal/page"
)

// wholeURL is the whole course as one file, with its pictures and its style inside it.
const wholeURL = "whole.html"

// Anchor returns the id at which p starts in the whole course.
func (p *page) Anchor() string {
	return strings.NewReplacer("/", "-", " ", "-").Replace(strings.TrimSuffix(strings.TrimSuffix(p.URL, ".html"), "/index"))
}

// writeWhole writes each page of the contents again, as a part of the whole course.
func (b *book) writeWhole() {
	problems := b.problems // these pages have reported theirs
	for _, p := range b.order {
		part := *p
		part.inWhole, part.ids, part.Headings = true, markdown.Anchors{}, nil
		body, _ := b.writeMarkdown(&part)
		p.Part = template.HTML(body)
	}
	b.problems = problems
}

// wayInWhole returns the way from the whole course to a place in the book. There is
// none to a place outside that page, which has to work alone once it is saved.
func (b *book) wayInWhole(url, id string, picture bool) string {
	if kind := contentTypes[path.Ext(url)]; picture {
		return "data:" + cmp.Or(kind, "image/png") + ";base64," + base64.StdEncoding.EncodeToString(b.files[url])
	} else if p := b.byURL[url]; p != nil && p.inOrder {
		return "#" + strings.TrimSuffix(p.Anchor()+"."+id, ".")
	}
	return ""
}

// layOutWhole joins the parts, with the style sheets and the one script that they need.
func (b *book) layOutWhole(layout *template.Template) error {
	style := slices.Concat(b.files["assets/book.css"], b.files["assets/code.css"])
	var out bytes.Buffer
	err := layout.ExecuteTemplate(&out, "whole.html", struct {
		Style    template.CSS
		Script   template.JS
		Sections []section
		Pages    []*page
	}{template.CSS(style), template.JS(b.files["assets/fit.js"]), b.sections, b.order})
	b.files[wholeURL] = out.Bytes()
	return err
}
