package book

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/code"
)

var titleLine = regexp.MustCompile(`^\s*# .*\n`)

// writeHelp shows the hints and the answer of the exercise in dir, folded.
func (b *book) writeHelp(p *page, dir string) (string, error) {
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

// answerDiff shows what the model answer changes in the starter, file by file.
func (b *book) answerDiff(dir string) (string, error) {
	// An exercise builds on the step with its number, and a project on the last.
	step := ""
	for _, s := range b.steps() {
		if path.Base(s)[:2] <= path.Base(path.Dir(dir))[:2] {
			step = s
		}
	}
	game := b.readProgram(step)
	if _, err := b.overlay(game, dir+"/_starter"); err != nil {
		return "", err
	}
	starter := maps.Clone(game)
	changed, err := b.overlay(game, dir+"/_solution")
	if err != nil {
		return "", err
	}
	before, after := map[string]string{}, map[string]string{}
	for _, key := range changed {
		if starter[key] != game[key] {
			before[key.File] = joinDeclarations(before[key.File], starter[key])
			after[key.File] = joinDeclarations(after[key.File], game[key])
		}
	}
	var out strings.Builder
	for _, file := range slices.Sorted(maps.Keys(after)) {
		out.WriteString(figure("code diff", fileCaption(file), diffLines(endLine(before[file]), endLine(after[file]), true)))
	}
	return out.String(), nil
}

func joinDeclarations(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n\n" + second
}

func endLine(text string) string {
	if text == "" {
		return ""
	}
	return text + "\n"
}

var deleteLine = regexp.MustCompile(`(?m)^//blockfall:delete (.*)\n?`)

// overlay lays the partial Go files in dir over game, as docs/writing-exercises.md
// describes, and returns the declarations that they touch. It leaves out imports.
func (b *book) overlay(game program, dir string) ([]code.Key, error) {
	var touched []code.Key
	for _, file := range b.goFiles(dir) {
		source, err := b.read(dir + "/" + file)
		if err != nil {
			return nil, err
		}
		edits := declarations(deleteLine.ReplaceAllString(source, ""))
		for _, m := range deleteLine.FindAllStringSubmatch(source, -1) {
			for _, name := range strings.Fields(m[1]) {
				edits = append(edits, code.Decl{Name: name})
			}
		}
		for _, d := range edits {
			if d.Name == code.Package || d.Name == code.Import {
				continue
			}
			key := code.Key{File: file, Name: d.Name}
			for other := range game {
				if other.Name == d.Name {
					key = other
				}
			}
			game[key] = d.Text
			touched = append(touched, key)
		}
	}
	return touched, nil
}
