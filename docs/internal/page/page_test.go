package page

import (
	"slices"
	"strings"
	"testing"
)

var sample = strings.ReplaceAll(`# One *and* 'two'!

**Add to 'a.go':**

'''go
var a int
'''

> <!-- screen: -seed 7 -->
> '''text
> old
> '''

<!-- picture: | -->
![alt](a.svg)

''''md
<!-- screen: not a marker --> [not](a-link)
''''

# One and two

| [in a table](b.md) | ![](c.svg) |
|---|---|
`, "'", "`")

func TestParse(t *testing.T) {
	p := Parse(sample)
	var blocks []Block
	for _, b := range p.Blocks {
		b.Node, b.Start, b.End, b.indent = nil, 0, 0, ""
		blocks = append(blocks, b)
	}
	if want := []Block{
		{Line: 3, Kind: "edit", Directive: "**Add to `a.go`:**", Lang: "go", Text: "var a int\n"},
		{Line: 9, Kind: "screen", Directive: "-seed 7", Lang: "text", Text: "old\n"},
		{Line: 14, Kind: "picture", Directive: "|", Image: "a.svg"},
		{Line: 17, Lang: "md", Text: "<!-- screen: not a marker --> [not](a-link)\n"},
	}; !slices.Equal(blocks, want) {
		t.Errorf("got  %+v\nwant %+v", blocks, want)
	}
	if want := []Link{{15, "a.svg", false}, {23, "b.md", false}, {23, "c.svg", true}}; !slices.Equal(p.Links, want) {
		t.Errorf("got %v, want %v", p.Links, want)
	}
	for _, id := range []string{"one-and-two", "one-and-two-1"} {
		if !p.anchors[id] {
			t.Errorf("no #%s in %v", id, p.anchors)
		}
	}
}

func TestAFenceInAQuotationCanBeRewritten(t *testing.T) {
	b := Parse(sample).Blocks[1]
	got := sample[:b.Start] + b.Indented("new\n\nlines\n") + sample[b.End:]
	if want := strings.Replace(sample, "> old\n", "> new\n>\n> lines\n", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}

// Sync patches these spans, so they must lie in the page, and never overlap.
func FuzzSpansAreInOrder(f *testing.F) {
	for _, src := range []string{sample, "```go", "- ```go\n\ta\n", "<!-- from: a -->\n```go", "a <!-- from: b --> `c`"} {
		f.Add(src)
	}
	f.Fuzz(func(t *testing.T, src string) {
		done := 0
		for _, b := range Parse(src).Blocks {
			if b.Lang == "" {
				continue
			}
			if b.Start < done || b.End < b.Start || b.End > len(src) {
				t.Fatalf("the block at %d to %d is out of place", b.Start, b.End)
			}
			done = b.End
		}
	})
}
