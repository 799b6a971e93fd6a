package book

import (
	"fmt"
	"html"
	"path"
	"regexp"
	"strings"

	anchors "example.com/blockfall/docs/internal/page"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList))

func (b *book) markdownPage(name string) *page {
	return b.add(&page{URL: pageURL(name), name: name, write: b.writeMarkdown})
}

func (b *book) writeMarkdown(p *page) (string, error) {
	source, err := b.read(p.name)
	if err != nil {
		return "", err
	}
	body, err := b.render(p, p.name, source)
	if err != nil {
		return "", err
	}
	if body, err = b.addExercise(p, body); err != nil {
		return "", err
	}
	body = nameHeadings(p, body)
	if p.Title == "" {
		p.Title = p.name
	}
	return b.addProgram(p, body), nil
}

// render turns source, which is the named file or a part of it, into HTML for p.
func (b *book) render(p *page, name, source string) (string, error) {
	src := []byte(source)
	doc := markdown.Parser().Parse(text.NewReader(src))
	known := b.readProgram(b.previousStep(path.Dir(name))) // what the reader has typed so far

	// Nodes are replaced after the walk, since a fence looks at the node before it.
	replacements := map[ast.Node]string{}
	err := ast.Walk(doc, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.FencedCodeBlock:
			f := fence{language: string(n.Language(src)), code: blockText(n, src)}
			if before := n.PreviousSibling(); before != nil && f.readLabel(blockText(before, src)) {
				replacements[before] = ""
			}
			replacements[n] = f.html(known)
		case *ast.CodeBlock:
			replacements[n] = fence{code: blockText(n, src)}.html(known)
		case *ast.HTMLBlock:
			replacements[n] = cleanHTML(blockText(n, src))
		case *ast.RawHTML:
			replacements[n] = cleanHTML(string(n.Segments.Value(src)))
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		return "", err
	}
	for n, markup := range replacements {
		raw := ast.NewString([]byte(markup))
		raw.SetCode(true) // written as it is
		n.Parent().ReplaceChild(n.Parent(), n, raw)
	}

	var out strings.Builder
	if err := markdown.Renderer().Render(&out, src, doc); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return b.rewriteLinks(p, name, scrollingTables.Replace(out.String())), nil
}

var scrollingTables = strings.NewReplacer("<table>", `<div class="table"><table>`, "</table>", "</table></div>")

func blockText(n ast.Node, src []byte) string {
	lines := string(n.Lines().Value(src))
	if block, ok := n.(*ast.HTMLBlock); ok && block.HasClosure() {
		lines += string(block.ClosureLine.Value(src))
	}
	return lines
}

var (
	htmlToken  = regexp.MustCompile(`(?s)<!--.*?-->|<[^<>]*>?`)
	allowedTag = regexp.MustCompile(`^</?(a|b|br|code|details|div|em|i|img|kbd|p|strong|sub|summary|sup)` +
		`(\s+(open|(align|alt|height|id|title|width)="[^"]*"|(href|src)="(https?://[^"]*|[^":&]*)"))*\s*/?>$`)
)

// cleanHTML drops comments, keeps harmless tags, and shows any other tag as text.
func cleanHTML(markup string) string {
	return htmlToken.ReplaceAllStringFunc(markup, func(tag string) string {
		switch {
		case strings.HasPrefix(tag, "<!--") && strings.HasSuffix(tag, "-->"):
			return ""
		case allowedTag.MatchString(tag):
			return tag
		}
		return html.EscapeString(tag)
	})
}

var (
	heading = regexp.MustCompile(`(?s)<h([1-6])>(.*?)</h[1-6]>`)
	anyTag  = regexp.MustCompile(`<[^>]*>`)
)

// nameHeadings gives each heading the id that it has on GitHub, and notes the
// page's title and main headings.
func nameHeadings(p *page, body string) string {
	used := map[string]bool{}
	return replaceAll(heading, body, func(m []string) string {
		level, inner := m[1], m[2]
		words := html.UnescapeString(anyTag.ReplaceAllString(inner, ""))
		id := anchors.Slug(words)
		for n := 1; used[id]; n++ {
			id = fmt.Sprintf("%s-%d", anchors.Slug(words), n)
		}
		used[id] = true
		if level == "1" && p.Title == "" {
			p.Title = words
		} else if level == "2" {
			p.Headings = append(p.Headings, link{"#" + id, words})
		}
		return fmt.Sprintf(`<h%s id="%s">%s</h%[1]s>`, level, id, inner)
	})
}
