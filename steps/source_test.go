package steps_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

const termbox = "github.com/nsf/termbox-go"

// A goPackage is what "go list" says of a package.
type goPackage struct {
	ImportPath                         string
	Imports, TestImports, XTestImports []string
	Deps                               []string // all that it needs, directly or not
	Module                             struct{ Path string }
}

// list returns the packages of the games on a system, and all that they need.
func list(t *testing.T, system string) map[string]goPackage {
	t.Helper()
	out, err := goCommand([]string{"GOOS=" + system, "GOARCH=amd64"}, "list", "-buildvcs=false", "-deps",
		"-json=ImportPath,Imports,TestImports,XTestImports,Deps,Module", "./...", final.dir())
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string]goPackage{}
	for decoder := json.NewDecoder(strings.NewReader(out)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages[p.ImportPath] = p
	}
	return packages
}

// stepOf returns the step that a package is a part of, or "".
var stepOf = regexp.MustCompile(`^.*/steps/\d\d-[^/]+`).FindString

func TestWhatTheGamesImport(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		t.Run(system, func(t *testing.T) {
			packages := list(t, system)
			course, _, _ := strings.Cut(reflect.TypeFor[termtest.Term]().PkgPath(), "/steps/")
			terminal, finalGame := course+"/steps/terminal", course+"/final"
			if !slices.Contains(packages[course+"/steps/08-score"].Imports, terminal) || packages[finalGame].Deps == nil {
				t.Fatal("go list did not describe the games")
			}
			modules := []string{"", course, termbox} // the standard library has no module
			for _, path := range packages[termbox].Deps {
				modules = append(modules, packages[path].Module.Path)
			}

			for from, p := range packages {
				if stepOf(from) == "" {
					continue
				}
				for _, path := range slices.Concat(p.Imports, p.TestImports, p.XTestImports) {
					first, _, _ := strings.Cut(path, "/")
					if standard := !strings.Contains(first, "."); !standard && path != termbox && path != terminal && stepOf(path) != stepOf(from) {
						t.Errorf("%s imports %s", from, path)
					}
				}
			}
			for _, path := range packages[terminal].Deps {
				if module := packages[path].Module.Path; module == course || !slices.Contains(modules, module) {
					t.Errorf("terminal needs %s, and termbox does not", path)
				}
			}
			modules = append(modules, "golang.org/x/text") // for files saved as UTF-16
			for _, path := range packages[finalGame].Deps {
				module := packages[path].Module.Path
				if !slices.Contains(modules, module) || module == course && path != terminal && !strings.HasPrefix(path, finalGame+"/") {
					t.Errorf("final needs %s", path)
				}
			}
		})
	}
}

var sizeConstants = regexp.MustCompile(`boardWidth += \d+\s+boardHeight += \d+`)

// testWithSize runs the programs' own tests with another size of well.
func testWithSize(t *testing.T, programs []program, width, height int) {
	t.Helper()
	flag, err := overlay(programs, "board.go", func(text string) string {
		return sizeConstants.ReplaceAllString(text, fmt.Sprintf("boardWidth = %d; boardHeight = %d", width, height))
	})
	if err == nil {
		_, err = goCommand(nil, append([]string{"test", "-buildvcs=false", "-vet=off", "-ldflags=-w", flag}, dirs(programs)...)...)
	}
	if err != nil {
		t.Errorf("with a %dx%d well: %v", width, height, err)
	}
}

func TestTestsSurviveAnotherSize(t *testing.T) {
	testWithSize(t, []program{8}, 6, 12) // lesson 1 suggests this size, and step 8 has its tests
}

func TestLongTestsSurviveManySizes(t *testing.T) {
	needLong(t)
	for _, size := range [][2]int{{6, 8}, {9, 21}, {40, 60}} { // the lessons promise 6x8 and up
		testWithSize(t, append(steps(1, 8), versus), size[0], size[1])
	}
}

// Under a picture, check shows a test's last message only if that is one line.
func TestAHintUnderAPictureIsOneLine(t *testing.T) {
	breaksLine := regexp.MustCompile(`t\.Logf?\((?:.*[+,]\n)*.*\\n`)
	files, _ := filepath.Glob("[01]*/*_test.go")
	if len(files) == 0 {
		t.Fatal("found no tests of the steps")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if hint := breaksLine.Find(text); hint != nil {
			t.Errorf("%s: check would leave out this hint: %s", file, hint)
		}
	}
}
