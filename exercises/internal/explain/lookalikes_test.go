package explain

import (
	"testing"
)

// Each of these has the error of a more usual slip, whose advice would lead away from it.
func TestASlipIsNotTakenForItsLookalike(t *testing.T) {
	wants := map[string]string{
		"for y in range len(list) {\n}":      "`for y := range len(list) {`",
		"switch kind {\ncase ('a', 'b'):\n}": "leave out the brackets",
		"(n, ok) = (1, true)":                "leave out the brackets",
		"list += n":                          "`append(list, n)`",
		"for len(list) {\n}":                 "`for range`",
		"ok = !text":                         "`len(text) == 0`",
		"return false":                       "write only `return`",
		"lines = text.split()":               "`strings.Fields(text)`",

		"\nconst all = []int{1}":                       "write `var`",
		"\nsize struct {\nwidth int\n}":                "`func`, `type`",
		"\nif true {\n}":                               "outside every function",
		"\nfunc more(n int) int {\nn + 1\n}":           "put `return` before it",
		"\nfunc more(n int) int {\nn + 1\nreturn n\n}": "write `+=`",

		"\nfunc twice(double int) int { return double(2) }":                             "another name",
		"\ntype setCell func(x int)\nvar set setCell = double":                          "compare what the two take",
		"\nimport \"time\"\nfunc f(m time.Month) bool { return m == 5 || time.June }":   "`==` before `time.June`",
		"\ntype board [2]int\nfunc (b *board) wipe() {\nvar kept board\nb = kept\n}":    "`*b = kept`",
		"\nfunc put(x int, kind rune) {}\nfunc f(n int, kind rune) { put(kind, n) }":    "`put(x, kind)`",
		"\nfunc put(x int, kind rune) {}\nfunc f(n int, kind rune) { put(kind, kind) }": "`int(kind)`",
	}
	expectAdvice(t, wants)
}

func TestAStructIsNotTakenForAList(t *testing.T) {
	for example, e := range compile(t, []string{"n = g.size", "n = p.len()", "g.append(1)"}) {
		if note := Explain(e, filesOf(example)); note.Advice != "" {
			t.Errorf("%q: Go says %q, and the advice is %q", example, e.Message, note.Advice)
		}
	}
}
