package standin

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

const sample = `package main; import ("os"; clock "time")
func main() { for range 3 { defer os.Exit(int(clock.Since(clock.Now()))) }
	g := newGame(1); g.Exit(); clock.Sleep(1) }`

func TestOnlyTheListedCallsAreHooked(t *testing.T) {
	files := source.Files{"main.go": sample, "main_test.go": sample}
	got := WithHooks(files)
	for _, name := range []string{"os.Exit", "time.Since", "time.Now", "newGame"} {
		if want := fmt.Sprintf("%s.Of(%q", Hook, name); !strings.Contains(got["main.go"], want) {
			t.Errorf("want %s in\n%s", want, got["main.go"])
		}
	}
	if n := strings.Count(got["main.go"], Hook+".Of("); n != 4 || got["main_test.go"] != sample {
		t.Errorf("got %d hooks and the test\n%s\nwant 4, and the test as it was", n, got["main_test.go"])
	}
}

// names returns each name in a file, with its line and column.
func names(text string) (list []string, err error) {
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, "main.go", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for n := range ast.Preorder(file) {
		if id, ok := n.(*ast.Ident); ok {
			at := places.Position(id.Pos())
			list = append(list, fmt.Sprint(id.Name, " ", at.Line, " ", at.Column))
		}
	}
	return list, nil
}

func FuzzEveryNameKeepsItsPlace(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		before, err := names(text)
		if err != nil || strings.Contains(text, "line ") { // a directive of its own may drop the columns
			return
		}
		rewritten := WithYields(WithHooks(source.Files{"main.go": text}), false)["main.go"]
		after, err := names(rewritten)
		for _, name := range before {
			if !slices.Contains(after, name) {
				t.Fatalf("%s has moved, with the error %v, in\n%s", name, err, rewritten)
			}
		}
	})
}
