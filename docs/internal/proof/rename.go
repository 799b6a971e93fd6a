package proof

import (
	"cmp"
	"fmt"
	"go/parser"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/code"
	"example.com/blockfall/docs/internal/page"
	"github.com/aymanbagabas/go-udiff"
)

// followRenames finds the declarations that were renamed in the source, and
// renames them in the named pages too: in the lesson that introduces each one,
// in later lessons, and in the markers of other pages.
func (c *Course) followRenames(w io.Writer, names []string) {
	renames := map[string]string{}
	rewrite := func(name string, markersOnly bool) {
		if p := c.pages[name]; p != nil && len(renames) > 0 && slices.Contains(names, name) {
			c.pages[name] = page.Parse([]byte(renamed(p, renames, markersOnly)))
		}
	}
	for i := range c.steps {
		name := c.lessonPath(i + 1)
		if c.pages[name] == nil {
			continue
		}
		found := c.findRenames(i+1, renames)
		for _, old := range slices.Sorted(maps.Keys(found)) {
			fmt.Fprintf(w, "lesson %d: %s is now called %s; read the prose that speaks of it\n", i+1, old, found[old])
		}
		maps.Copy(renames, found)
		rewrite(name, false)
	}
	for _, name := range names {
		if c.lesson(name) == 0 {
			rewrite(name, true)
		}
	}
}

// findRenames pairs each declaration that lesson n leaves the reader with, but
// its step lacks, with the most similar one that only the step has.
func (c *Course) findRenames(n int, known map[string]string) map[string]string {
	typed, step := c.start(n), c.steps[n-1].Code
	for _, e := range edits(page.Parse([]byte(renamed(c.pages[c.lessonPath(n)], known, false))).Blocks) {
		typed, _ = typed.Apply(e) // a faulty edit is reported later
	}
	found := map[string]string{}
	keys := code.Differences(typed, step)
	for _, old := range keys {
		if step.Declares(old.Name) || c.start(n).Declares(old.Name) {
			continue
		}
		best := 0.6
		for _, k := range keys {
			from, to := bare(old.Name), bare(k.Name)
			if k.File != old.File || typed.Text(k) != "" || from == to {
				continue
			}
			if s := similarity(code.Rename(typed.Text(old), map[string]string{from: to}), step.Text(k)); s > best {
				best, found[from] = s, to
			}
		}
	}
	return found
}

// bare returns a name without its receiver.
func bare(name string) string { return name[strings.LastIndex(name, ".")+1:] }

var word = regexp.MustCompile(`\w+`)

// similarity returns the share of their words that a and b have in common.
func similarity(a, b string) float64 {
	as, bs := word.FindAllString(a, -1), word.FindAllString(b, -1)
	total, common := len(as)+len(bs), 0
	for _, w := range as {
		if i := slices.Index(bs, w); i >= 0 {
			bs, common = slices.Delete(bs, i, i+1), common+2
		}
	}
	return float64(common) / float64(total)
}

// A marker's Go is in quotes, or it is the names after a from: marker's file.
var inMarker = regexp.MustCompile(`(?s)^<!--\s*(?:from:\s*\S+|mistake:\s*\S+)(.*)-->`)

// renamed returns p with new names in its markers, Go blocks and inline Go.
func renamed(p *page.Page, names map[string]string, markersOnly bool) string {
	var patches []udiff.Edit
	patch := func(s page.Span, text string) {
		patches = append(patches, udiff.Edit{Start: s.Start, End: s.End, New: text})
	}
	for _, b := range p.Blocks {
		if m := inMarker.FindStringSubmatchIndex(p.Slice(b.Head)); m != nil {
			s := page.Span{Start: b.Head.Start + m[2], End: b.Head.Start + m[3]}
			patch(s, nameOrEscape.ReplaceAllStringFunc(p.Slice(s), func(w string) string { return cmp.Or(names[w], w) }))
		}
		if !markersOnly && (b.Lang == "go" || b.Lang == "go sketch") {
			patch(b.Body, code.Rename(p.Slice(b.Body), names))
		}
	}
	for _, s := range p.Spans {
		text := p.Slice(s)
		if _, err := parser.ParseExpr(text); err == nil && !markersOnly && !strings.HasSuffix(text, ".go") {
			patch(s, code.Rename(text, names))
		}
	}
	return patched(p, patches)
}

var nameOrEscape = regexp.MustCompile(`\\.|\w+`)
