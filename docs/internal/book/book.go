// Package book presents the course's Markdown as a web site, in which each
// step's program can be played. docs/book.md is its manual.
package book

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"
	"testing/fstest"

	markdown "example.com/blockfall/docs/internal/page"
	"example.com/blockfall/docs/internal/workshop"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/publish"
)

//go:embed assets/*.html assets/*.css assets/*.js assets/*.svg
var embedded embed.FS

// A book is the whole site, but for the games, which take time to compile.
// A "name" is a path in the course and a "url" is a path in the site. Both
// start at the root and use slashes.
type book struct {
	course   fstest.MapFS // all that may be published
	model    *course.Course
	links    markdown.Resolver
	sections []section
	order    []*page           // the pages of the sections, in reading order
	passages []*passage        // what a search can find
	pages    []*page           // the contents, then whatever they link to
	byURL    map[string]*page  // the same pages
	files    map[string][]byte // by url
	games    map[string]string // the folder of each program, by the url of its WebAssembly
	problems []error           // dead links, and pages that could not be written
}

// A page is one HTML file. Its exported fields are for the template.
type page struct {
	URL        string
	ID         string // of its lesson or exercise
	Title      string
	Body       template.HTML
	Part       template.HTML // the body, as a part of the whole course
	Headings   []link
	Tabs       []link // other views of the same program
	Children   []*page
	Parent     *page
	Prev, Next *page
	Wide       bool // code, not prose
	HasGame    bool

	inOrder bool // it is in the contents
	inWhole bool // it is being written as a Part
	name    string
	item    *course.Item // the lesson or exercise that it shows, if any
	ids     markdown.Anchors
	write   func(*page) (string, error) // gives the body
}

type link struct{ URL, Text string }

// load reads the course in top, and writes every page.
func load(top fs.FS, noAnswers bool) (*book, error) {
	files, err := publish.Read(top, noAnswers)
	if err != nil {
		return nil, err
	}
	return write(files)
}

// write writes every page of a copy of the course.
func write(top fstest.MapFS) (*book, error) {
	b := &book{
		course: top,
		model:  course.Open(top),
		links:  markdown.NewResolver(top),
		byURL:  map[string]*page{},
		files:  map[string][]byte{},
		games:  map[string]string{},
	}
	b.findContents()
	// Writing a page adds the pages that it links to, so the list grows.
	for i := 0; i < len(b.pages); i++ {
		p := b.pages[i]
		body, err := p.write(p)
		if err != nil {
			b.problems = append(b.problems, fmt.Errorf("%s: %w", p.name, err))
			body += figure("code output", "The rest of this page could not be made", codeLines(err.Error(), false))
		}
		p.Body = template.HTML(body)
	}
	b.writeWhole()
	b.addIndex()
	b.addAssets()
	return b, b.layOut()
}

// add puts p in the book, unless its url is taken, and returns the page at that url.
func (b *book) add(p *page) *page {
	if b.byURL[p.URL] == nil {
		b.byURL[p.URL], p.ids = p, markdown.Anchors{}
		b.pages = append(b.pages, p)
	}
	return b.byURL[p.URL]
}

func (b *book) exists(name string) bool {
	_, err := fs.Stat(b.course, name)
	return err == nil
}

// missingURL is where static hosts look for the page that answers a wrong address.
const missingURL = "404.html"

// addAssets publishes the style sheet, the scripts, the icon, and the page for a wrong address.
func (b *book) addAssets() {
	names, _ := fs.Glob(embedded, "assets/*") // what is embedded can be read
	for _, name := range names {
		if path.Ext(name) != ".html" {
			b.files[name], _ = embedded.ReadFile(name)
		}
	}
	maps.Copy(b.files, workshop.Assets())
	b.files["class/v1"] = []byte(`{"class":false}`) // a class answers there itself: see assets/class.js
	b.files[missingURL], _ = embedded.ReadFile("assets/404.html")
}

// A view is what the template sees.
type view struct {
	*page
	Sections []section
}

// To returns the way from the page to url.
func (v view) To(url string) string { return relative(v.URL, url) }

// Kept reports whether the page is a place in the course, to which a reader may want to return.
func (v view) Kept() bool {
	return v.inOrder && v.URL != "index.html" && !slices.Contains(v.Sections[len(v.Sections)-1].Pages, v.page)
}

// Item returns the lesson or exercise that the page's workshop is for.
func (v view) Item() *course.Item { return v.item }

// Within reports whether the page is p or lies under p.
func (v view) Within(p *page) bool {
	for q := v.page; q != nil; q = q.Parent {
		if q == p {
			return true
		}
	}
	return false
}

// layOut puts the contents and the other furniture round every page's body.
func (b *book) layOut() error {
	layout, err := template.New("page.html").Funcs(template.FuncMap{"untranslated": untranslated}).
		ParseFS(embedded, "assets/page.html", "assets/workshop.html", "assets/class.html", "assets/match.html", "assets/whole.html")
	if err != nil {
		return err
	}
	for _, p := range b.pages {
		var out bytes.Buffer
		if err := layout.Execute(&out, view{p, b.sections}); err != nil {
			return fmt.Errorf("%s: %w", p.URL, err)
		}
		b.files[p.URL] = out.Bytes()
	}
	return b.layOutWhole(layout)
}
