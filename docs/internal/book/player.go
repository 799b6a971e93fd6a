package book

import (
	"fmt"
	"html"
	"path"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// The pages that open with the finished game.
var finalPages = []string{"README.md", "final/README.md", "docs/playing.md"}

// addPlayer gives a page that is about a program its game. The picture that opens
// the page stands in for the game until it is started. With no such picture, the
// game comes before the first section.
func (b *book) addPlayer(p *page, doc document) {
	dir, title := "final", "Blockfall"
	if p.isLesson() {
		dir, title = p.item.Path, "step "+p.item.ID
	} else if !slices.Contains(finalPages, p.name) || !b.exists("final/main.go") {
		return
	}
	url := "games/" + path.Base(dir) + ".wasm"
	b.games[url], p.HasGame = dir, true
	player := fmt.Sprintf(`<figure class="player" data-game="%s" data-title="%s" data-folder="%s" data-step="%s">`,
		html.EscapeString(relative(p.URL, url)), title, html.EscapeString(dir), p.ID)
	n := doc.Root.FirstChild()
	for ; n != nil && (n.Kind() != ast.KindHeading || n.(*ast.Heading).Level == 1); n = n.NextSibling() {
		if picture, ok := n.FirstChild().(*ast.Image); ok && n.ChildCount() == 1 {
			doc.Root.ReplaceChild(doc.Root, n, picture)
			wrap(picture, player, "</figure>\n")
			return
		}
	}
	doc.Root.InsertBefore(doc.Root, n, raw(player+"</figure>\n"))
}
