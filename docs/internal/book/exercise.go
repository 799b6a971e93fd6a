package book

import (
	"fmt"
	"strings"

	markdown "example.com/blockfall/docs/internal/page"
	"github.com/yuin/goldmark/ast"
)

// writeExercise gives an exercise's task the command that starts it, and then
// its hints and its answer, folded.
func (b *book) writeExercise(p *page, task document) (string, error) {
	for _, n := range markdown.Descendants(task.Root) {
		if n.Kind() == ast.KindList && strings.HasPrefix(task.Words(n), "Kind:") {
			n.SetAttributeString("class", "facts")
			if start := "go run ./exercises start " + p.ID + "\n"; !strings.Contains(string(task.Source), start) {
				wrap(n, "", figure("code copy", "", codeLines(start, false)))
			}
		}
	}
	body := b.render(p, task)
	if !p.item.HasAnswer() {
		return body, nil
	}
	body += fmt.Sprintf("<h2 id=%q>Hints and answer</h2>\n", p.addHeading(2, "Hints and answer"))
	body += b.renderPart(p, "hints.md") // each hint is folded already

	content, err := p.item.Content()
	if err != nil {
		return body, err
	}
	body += "<details class=\"answer\"><summary>The model answer</summary>\n"
	for _, l := range diffs(content.Starter, content.Solution) {
		body += l.figure
	}
	return body + b.renderPart(p, "solution.md") + "</details>\n", nil
}

// renderPart renders one of an exercise's Markdown files, without its title.
func (b *book) renderPart(p *page, file string) string {
	doc, _ := b.parse(p.item.Path + "/" + file) // "go run ./exercises verify" reports one that is missing
	if title, ok := doc.Root.FirstChild().(*ast.Heading); ok && title.Level == 1 {
		doc.Root.RemoveChild(doc.Root, title)
	}
	return b.render(p, doc)
}

// startedBy returns the page of the lesson or exercise that a command starts, or nil.
func (b *book) startedBy(command string) *page {
	id, found := strings.CutPrefix(strings.Join(strings.Fields(command), " "), "go run ./exercises start ")
	for _, p := range b.order {
		if found && p.ID == id {
			return p
		}
	}
	return nil
}
