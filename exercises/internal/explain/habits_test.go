package explain

import (
	"strings"
	"testing"
)

func TestOtherFormsOfAHabitGetItsAdvice(t *testing.T) {
	wants := map[string]string{
		"'''Move it.'''":                         "docstrings",
		"\"\"\"\nMove it and stop.\n\"\"\"":      "docstrings",
		"with open(text) as file:":               "`defer`",
		"yield n":                                "`append`",
		"\nfrom os import path":                  "whole package",
		"super().lock()":                         "embedded",
		`lines = [" "] * 3`:                      "cannot repeat",
		`lines = append(lines, ["a", "b"])`:      "[]string{",
		"g.rows = [[1, 2], [3, 4]]":              "[]int{",
		"if any(v > 0 for v in list) {\n}":       "`any` is a type",
		"list.sort(key=lambda v: v)":             "slices.SortFunc",
		"m := map[int]int{}\nm = m.copy()":       "maps.Clone(m)",
		"list = list.copy()":                     "slices.Clone(list)",
		"p = p.copy()":                           "`other := p`",
		"g = g.copy()":                           "`other := *g`",
		"c := make(chan int)\nc.put(1)":          "`c <- v`",
		"\ntype row []int\nvar a = row{}.sort()": "slices.Sort(",
		`n = float("-inf")`:                      "math.MinInt",
		"ok = p == termbox.ColorRed or ok":       "`||` for `or`",

		"\ntype board [3]int\nfunc (b *board) remove() { b.pop(1) }": "`b[i] = b[i-1]`",

		"\nimport \"math\"\nfunc f(n int) bool {\nbest := math.Inf(-1)\nreturn n > best\n}":                                 "math.MinInt",
		"\nimport \"slices\"\nfunc more(a, b int) int { return a > b }\nfunc f(list []int) { slices.SortFunc(list, more) }": "cmp.Compare(b, a)",
	}
	expectAdvice(t, wants)
}

func TestCodeThatOnlyLooksLikeAHabitGetsNoAdvice(t *testing.T) {
	examples := []string{
		"n = p.pop()",
		"\nfunc less(a, b int) int { return a < b }",
		`kind = "long"`,
		"_ = []*point{} 1",
		"from := 1 2",
	}
	for example, e := range compile(t, examples) {
		if note := Explain(e, filesOf(example)); note.Advice != "" {
			t.Errorf("%q: Go says %q, and the advice is %q", example, e.Message, note.Advice)
		}
	}
}

func TestSingleQuotesMayHoldANameOrText(t *testing.T) {
	expectAdvice(t, map[string]string{
		"n = 'p.x'":                   "the name `p.x`",
		"n = list['score']":           "the name `score`",
		"text = 'n rows'":             "A string needs double quotes",
		"text = 'pets.txt'":           "A string needs double quotes",
		"switch text {\ncase '+':\n}": "A string needs double quotes",
	})

	e := Error{"slip.go", 3, 8, "more than one character in rune literal"}
	if got := Explain(e, filesOf("\nimport 'fmt'\nvar _ = fmt.Sprint")).Advice; strings.Contains(got, "leave out") {
		t.Errorf("for an import: got %q, want it to keep its quotes", got)
	}
}

func TestTheOldRandIsNoSlipOfCapitals(t *testing.T) {
	expectAdvice(t, map[string]string{
		"\nimport \"math/rand\"\nfunc deal(r *rand.Rand) int { return r.IntN(7) }":    "math/rand/v2",
		"\nimport \"math/rand/v2\"\nfunc deal(r *rand.Rand) int { return r.Intn(7) }": "Capitals count",
	})
}
