package explain

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestAnUnusedVariableIsSentOnlyToAFieldThatCanHoldIt(t *testing.T) {
	wants := map[string]bool{
		"score := g.score + n":   true,
		"score := double(n)":     true,
		"score := len(list)":     true,
		"at := p":                true,
		"rows := [][]int{{1}}":   true,
		"score := fmt.Sprint(n)": false,
		`score := "none"`:        false,
		"score := g.over()":      false,
		"rows := len(list)":      false,
		"rows := make(chan int)": false,

		"\nfunc (g *game) wait(events <-chan int) {\nrows := events\n}": false,
	}
	for example, e := range compile(t, slices.Collect(maps.Keys(wants))) {
		advice := Explain(e, filesOf(example)).Advice
		if strings.Contains(advice, "the field") != wants[example] {
			t.Errorf("%q: got %q, want the field named: %v", example, advice, wants[example])
		}
		if !strings.Contains(advice, "write the line that uses it") {
			t.Errorf("%q: got %q, want advice to use the variable", example, advice)
		}
	}
}
