package book

import (
	"fmt"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The pages that open with the finished game.
var finalPages = []string{"README.md", "final/README.md", "docs/playing.md"}

// addProgram gives a page that is about a program its game and its tabs.
func (b *book) addProgram(p *page, body string) string {
	dir := path.Dir(p.name)
	switch {
	case path.Base(p.name) == "README.md" && slices.Contains(b.steps(), dir):
		b.addStepPages(p, dir)
		number := strings.TrimPrefix(path.Base(dir)[:2], "0")
		return b.addPlayer(p, body, dir, "step "+number)
	case slices.Contains(finalPages, p.name) && b.exists("final/main.go"):
		if dir == "final" {
			p.Tabs = []link{{p.URL, "Guide"}, {b.folderPage(dir).URL, "Source"}}
		}
		return b.addPlayer(p, body, "final", "Blockfall")
	}
	return body
}

var pictureParagraph = regexp.MustCompile(`<p>(<img [^>]*>)</p>`)

// addPlayer puts the program in dir on the page. The picture that opens the
// page stands in for it until it is started. With no such picture, the game
// comes before the first section.
func (b *book) addPlayer(p *page, body, dir, title string) string {
	url := "games/" + path.Base(dir) + ".wasm"
	b.games[url] = dir
	p.HasGame = true

	opening, _, _ := strings.Cut(body, "<h2")
	start, end, poster := len(opening), len(opening), ""
	if m := pictureParagraph.FindStringSubmatchIndex(opening); m != nil {
		start, end, poster = m[0], m[1], opening[m[2]:m[3]]
	}
	player := fmt.Sprintf("<figure class=\"player\" data-game=\"%s\" data-title=\"%s\" data-folder=\"%s\">%s</figure>\n",
		html.EscapeString(relative(p.URL, url)), html.EscapeString(title), html.EscapeString(dir), poster)
	return body[:start] + player + body[end:]
}
