package explain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// playFile plays an example, and prints its panic with the calls that led to it.
const playFile = `package game

import (
	"fmt"
	"runtime/debug"
)

func Play() {
	defer func() { fmt.Printf("%v\n%s\f", recover(), debug.Stack()) }()
	new(game).play(0, false, "", 0, point{}, nil, nil)
}
`

var panicLine = regexp.MustCompile(`slip\.go:(\d+)`)

// panicsOf returns the panic of each example. One program runs them all.
func panicsOf(t *testing.T, examples []string) (errs []Error) {
	t.Helper()
	module := source.Files{"go.mod": "module slips\ngo 1.25\n"}
	imports, calls := "", ""
	for i, example := range examples {
		for name, text := range filesOf(example).With(source.Files{"play.go": playFile}) {
			module[fmt.Sprintf("%d/%s", i, name)] = text
		}
		imports += fmt.Sprintf("import slip%d \"slips/%[1]d\"\n", i)
		calls += fmt.Sprintf("slip%d.Play()\n", i)
	}
	module["main.go"] = "package main\n" + imports + "func main() {\n" + calls + "}\n"
	dir := t.TempDir()
	if err := module.Write(dir); err != nil {
		t.Fatal(err)
	}
	out, err := toolchain.Go(dir, "run", ".").Run(t.Context())
	if err != nil {
		t.Fatal(err, out)
	}
	for i, report := range strings.Split(out, "\f")[:len(examples)] {
		at := panicLine.FindStringSubmatch(report)
		if at == nil {
			t.Fatalf("%q does not panic", examples[i])
		}
		line, _ := strconv.Atoi(at[1])
		errs = append(errs, Error{"slip.go", line, 1, Line(report, 1)})
	}
	return errs
}

func TestEachRuleExplainsItsPanic(t *testing.T) {
	var examples, wants []string
	for _, r := range panics {
		examples, wants = append(examples, r.example), append(wants, r.example)
	}
	const anyEmptySlice = "n = list[0]"
	const noRows = "var rows [][]int\nrows[0][0] = 1"
	withGrid := func(making string) string {
		return "\ntype grid [][]int\nfunc (g *game) play(...any) {\n" + making + "\nt[0][0] = 1\n}"
	}
	for example, want := range map[string]string{
		"var row []int\nrow[0] = 1":                                    "row := make([]int, 0, 2)\nrow[0] = 1",
		"row := []int{}\nrow[0] = 1":                                   "row := make([]int, 0, 2)\nrow[0] = 1",
		"rows := make([][]int, 2)\nrows[0] = []int{1}\nrows[1][0] = 1": anyEmptySlice,
		"row := []int{}\nrow = append(row, 1)\nrow[0] = list[0]":       anyEmptySlice,
		"rows := make([][]int, 0, 2)\nrows[0][0] = 1":                  noRows,

		withGrid("var t grid"):         noRows,
		withGrid("t := grid{}"):        noRows,
		withGrid("t := make(grid, 2)"): "rows := make([][]int, 2)\nrows[1][0] = 1",
		withGrid("t := grid{nil}"):     anyEmptySlice,

		"\nconst most = 5\nfunc (g *game) play(...any) {\ng.rows = g.rows[:most]\n}": "list = list[:3]",
		"n = 2\nlist = list[:n]": "",
	} {
		examples, wants = append(examples, example), append(wants, want)
	}
	for i, e := range panicsOf(t, examples) {
		note, got := firstOf(panics, e, filesOf(examples[i]))
		if got.example != wants[i] || strings.Contains(note.Advice, "$") {
			t.Errorf("%q: Go says %v\ngot %q, want the advice for %q", examples[i], e, note.Advice, wants[i])
		}
	}
}
