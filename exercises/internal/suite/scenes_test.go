package suite

import (
	"go/ast"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

func TestEverySceneIsInTheList(t *testing.T) {
	listed := map[string]bool{}
	for _, s := range append(exerciseScenes, lessonScenes...) {
		listed[s.name()] = true
	}
	decls, err := standin.Packages().Decls()
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range decls {
		if isScene := strings.Contains(d.Text, "func "+d.Name()+"(p *player.Player) {"); isScene && ast.IsExported(d.Name()) {
			if !listed[d.Name()] {
				t.Errorf("%s, in %s, is never played", d.Name(), d.File)
			}
			delete(listed, d.Name())
		}
	}
	if len(listed) > 0 {
		t.Errorf("these are listed, but are not scenes: %v", listed)
	}
}

func TestTheSizeOfAWell(t *testing.T) {
	for text, want := range map[string]int{
		"const boardWidth = 1_2":                          12,
		"const boardWidth, other int = 0x8, 3":            8,
		"const (half = 4; boardWidth = (half+1)*2 - 6/3)": 8,
		"const boardWidth = boardWidth":                   0,
		"const boardWidth = 1 / 0":                        0,
		"const boardWidth = 1e1":                          0,
		"var boardWidth = 10":                             0,
	} {
		code := source.Files{"board.go": "package main\n" + text}
		if got, known := constantsOf(code).value(ast.NewIdent("boardWidth"), 0); got != want || known != (want > 0) {
			t.Errorf("%s: got %d and %t, want %d", text, got, known, want)
		}
	}
}

func TestObstacles(t *testing.T) {
	for text, want := range map[string]string{
		"func f() { make(chan int); time.NewTicker(1); time.Sleep(1) }": "",
		"var seen = make([]int, 3)":                                     "",
		"var mu sync.Mutex":                                             "",
		"var quit = make(chan bool)":                                    "`quit`",
		"func init() { ticker = time.NewTicker(1) }":                    "`init`",
		"var mu sync.Mutex\nfunc f() { time.Sleep(1) }":                 "mutex",
		"func f() { signal.Notify(c) }":                                 "signals",
		"func f() { net.ListenTCP() }":                                  "net.ListenTCP",
	} {
		got := obstacle(source.Files{"main.go": `package main; import ("net"; "os/signal"; "sync"; "time")` + "\n" + text})
		if (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
