package proof

import (
	"slices"
	"strings"
	"testing"
)

func TestGoWordsAreKeywordsAndPredeclaredNames(t *testing.T) {
	var got []string
	goWords(`func f(s []int) { b.len("if"); return max(x, nil) } // for`, func(word string, _ int) { got = append(got, word) })
	if want := []string{"func", "int", "return", "max", "nil"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWordNeedsARowThatLeadsToItsLesson(t *testing.T) {
	const (
		first  = "[1](../" + lesson1 + "#a)"
		second = "[2](../" + lesson2 + "#a)"
		known  = "| `package`, `import`, `func`, `return`, `string`, `const`, `if` | x | " + first + " |\n"
	)
	tests := []struct {
		name, code, lesson, rows, page string
		want                           string // a part of the one problem
	}{
		{"all is there", "var _ = 1", "**Aliases** and **`a.B`**", "| `var`, alias, a.b | x | " + first + " |", glossary, ""},
		{"a keyword", "var _ = 1", "", "", glossary, `extra.go:2: docs/go-words.md has no row for "var"`},
		{"a built-in", "const _ = min(1, 2)", "", "", lesson1, `no row for "min"`},
		{"a term on two lines", "", "\nA **data\nrace**.", "", glossary, `README.md:2: docs/go-words.md has no row for "data race"`},
		{"labels are no terms", "", "**Your turn.** **Add to `a.go`:** **Do this and that** now", "", glossary, ""},
		{"taught too late", "var _ = 1", "", "| `var` | x | " + second + " |", glossary, `step 1 uses "var", but docs/go-words.md links to lesson 2`},
		{"the earlier of two rows", "var _ = 1", "", "| `var` | x | " + first + " |\n| `var` | y | " + second + " |", glossary, ""},
		{"a link to no lesson", "var _ = 1", "", "| `var` | x | [1](notes.md#a) |", glossary, `no row for "var"`},
		{"another lesson is checked", "var _ = 1", "", "", lesson2, ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			d := newDraft(t)
			d.write("steps/01-greet/extra.go", "package main\n"+test.code+"\n")
			d.write("steps/01-greet/extra_test.go", "package main\ntype onlyInATest chan bool\n")
			d.write(lesson1, test.lesson)
			d.write(lesson2, "")
			d.write(glossary, known+test.rows)
			c, names := d.load([]string{test.page})
			got := c.missingWords(names)
			if len(got) != min(len(test.want), 1) || len(got) == 1 && !strings.Contains(got[0].String(), test.want) {
				t.Errorf("got the problems %v, want %q", got, test.want)
			}
		})
	}
}
