package book

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

var exerciseName = regexp.MustCompile(`^exercises/0*(\d+)-[^/]+/(\d+)-[^/]+/README\.md$`)

// addFacts gives an exercise's task the command that starts it, and returns its ID.
func addFacts(doc document) string {
	m := exerciseName.FindStringSubmatch(doc.name)
	if m == nil {
		return ""
	}
	id := m[1] + "." + m[2]
	for _, n := range descendants(doc.Node) {
		if n.Kind() == ast.KindList && strings.HasPrefix(doc.words(n), "Kind:") {
			n.SetAttributeString("class", "facts")
			wrap(n, "", fence{language: "sh", code: "go run ./exercises start " + id}.html(nil))
		}
	}
	return id
}

// writeHelp shows the hints and the answer of an exercise, folded.
func (b *book) writeHelp(p *page, id string) (string, error) {
	dir := path.Dir(p.name)
	hints, err := b.renderPart(p, dir+"/hints.md")
	if err != nil {
		return "", err
	}
	why, err := b.renderPart(p, dir+"/solution.md")
	if err != nil {
		return "", err
	}
	diff, err := b.answerDiff(dir)
	if err != nil {
		return "", err
	}
	if diff != "" {
		diff += fmt.Sprintf("<p class=\"note\">Changes to imports are left out. <code>go run ./exercises solution %s</code> shows those too.</p>\n", id)
	}
	help := hints // each hint is folded already
	if why+diff != "" {
		help += "<details class=\"answer\"><summary>The model answer</summary>\n" + diff + why + "</details>\n"
	}
	if help == "" {
		return "", nil
	}
	return fmt.Sprintf("<h2 id=%q>Hints and answer</h2>\n", p.addHeading(2, "Hints and answer")) + help, nil
}

// renderPart renders a Markdown file, if it exists, without its title.
func (b *book) renderPart(p *page, name string) (string, error) {
	if !b.exists(name) {
		return "", nil
	}
	doc, err := b.parse(name)
	if title, ok := doc.FirstChild().(*ast.Heading); ok && title.Level == 1 {
		doc.RemoveChild(doc.Node, title)
	}
	return b.render(p, doc), err
}
