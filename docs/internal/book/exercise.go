package book

import (
	"fmt"
	"path"
	"regexp"
)

var (
	exerciseName = regexp.MustCompile(`^exercises/0*(\d+)-[^/]+/(\d+)-[^/]+/README\.md$`)
	factList     = regexp.MustCompile(`(?s)<ul>(\s*<li>Kind:.*?</ul>\n)`)
	titleLine    = regexp.MustCompile(`^\s*# .*\n`)
)

// addExercise gives a page that is an exercise's task the command that starts
// it, its hints and its answer.
func (b *book) addExercise(p *page, body string) (string, error) {
	m := exerciseName.FindStringSubmatch(p.name)
	if m == nil {
		return body, nil
	}
	id := m[1] + "." + m[2]
	body = replaceAll(factList, body, func(m []string) string {
		return `<ul class="facts">` + m[1] + fence{language: "sh", code: "go run ./exercises start " + id}.html(nil)
	})
	help, err := b.writeHelp(p, id)
	return body + help, err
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
	return "<h2>Hints and answer</h2>\n" + help, nil
}

// renderPart renders a Markdown file, if it exists, without its title.
func (b *book) renderPart(p *page, name string) (string, error) {
	if !b.exists(name) {
		return "", nil
	}
	source, err := b.read(name)
	if err != nil {
		return "", err
	}
	return b.render(p, name, titleLine.ReplaceAllString(source, ""))
}
