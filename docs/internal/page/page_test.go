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

| [in a table](b.md) | <img src="c.svg"> <a id="here"></a> |
|---|---|
`, "'", "`")

func TestParse(t *testing.T) {
	p := Parse([]byte(sample))
	var blocks []Block
	for _, b := range p.Blocks {
		b.Head, b.Body, b.indent = Span{}, Span{}, ""
		blocks = append(blocks, b)
	}
	if want := []Block{
		{Line: 3, Kind: "edit", Directive: "**Add to `a.go`:**", Lang: "go", Text: "var a int\n"},
		{Line: 9, Kind: "screen", Directive: "-seed 7", Lang: "text", Text: "old\n"},
		{Line: 14, Kind: "picture", Directive: "|", Image: "a.svg"},
		{Line: 17, Lang: "md", Text: "<!-- screen: not a marker --> [not](a-link)\n"},
	}; !slices.Equal(blocks, want) {
		t.Errorf("want %+v\ngot  %+v", want, blocks)
	}
	if want := []Link{{15, "a.svg", false}, {23, "b.md", false}, {23, "c.svg", true}}; !slices.Equal(p.Links, want) {
		t.Errorf("want %v, got %v", want, p.Links)
	}
	for _, id := range []string{"one-and-two", "one-and-two-1", "here"} {
		if !p.Anchors[id] {
			t.Errorf("no #%s in %v", id, p.Anchors)
		}
	}
}

func TestAFenceInAQuotationCanBeRewritten(t *testing.T) {
	b := Parse([]byte(sample)).Blocks[1]
	got := sample[:b.Body.Start] + b.Indented("new\n\nlines\n") + sample[b.Body.End:]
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
		p := Parse([]byte(src))
		var spans []Span
		for _, b := range p.Blocks {
			spans = append(spans, b.Body)
			if b.Kind != "edit" { // a label holds inline code, and is never patched
				spans = append(spans, b.Head)
			}
		}
		slices.SortStableFunc(spans, func(a, b Span) int { return a.Start - b.Start })
		done := 0
		for _, s := range slices.DeleteFunc(spans, func(s Span) bool { return s == Span{} }) {
			if s.Start < done || s.End < s.Start || s.End > len(src) {
				t.Fatalf("%v is out of place in %v", s, spans)
			}
			done = s.End
		}
	})
}
