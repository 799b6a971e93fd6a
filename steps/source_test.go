package steps_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const termbox = "github.com/nsf/termbox-go"

// list returns the words that "go list" prints for a system.
func list(t *testing.T, system string, args ...string) []string {
	t.Helper()
	out, err := goCommand([]string{"GOOS=" + system, "GOARCH=amd64"}, append([]string{"list", "-buildvcs=false"}, args...)...)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(out)
}

// allSteps returns a pattern for each step's folder and the packages in it.
func allSteps(t *testing.T) []string {
	t.Helper()
	folders, err := filepath.Glob("[0-9][0-9]-*")
	if err != nil || len(folders) < 8 {
		t.Fatalf("found the steps %v, and the error %v", folders, err)
	}
	for i, folder := range folders {
		folders[i] = "./" + folder + "/..."
	}
	return folders
}

var systems = []string{"linux", "darwin", "windows"}

func TestStepsImportOnlyTermboxTerminalAndTheirOwnPackages(t *testing.T) {
	terminal := list(t, "linux", "./terminal")[0]
	// Each word is a package, a > and what it imports.
	const format = `{{range .Imports}}{{$.ImportPath}}>{{.}} {{end}}{{range .TestImports}}{{$.ImportPath}}>{{.}} {{end}}` +
		`{{range .XTestImports}}{{$.ImportPath}}>{{.}} {{end}}`
	stepOf := regexp.MustCompile(`^.*/steps/\d\d-[^/]+`).FindString
	for _, system := range systems {
		pairs := list(t, system, append([]string{"-f", format}, allSteps(t)...)...)
		if !slices.ContainsFunc(pairs, func(pair string) bool { return strings.HasSuffix(pair, ">"+terminal) }) {
			t.Fatalf("no step imports %s: they import %v", terminal, pairs)
		}
		for _, pair := range pairs {
			from, path, _ := strings.Cut(pair, ">")
			first, _, _ := strings.Cut(path, "/")
			if standard := !strings.Contains(first, "."); !standard && path != termbox && path != terminal && stepOf(path) != stepOf(from) {
				t.Errorf("on %s, %s imports %s", system, from, path)
			}
		}
	}
}

func TestTheGamesNeedLittleMoreThanTermbox(t *testing.T) {
	modules := []string{"-deps", "-f", `{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}`}
	for _, system := range systems {
		allowed := list(t, system, append(modules, termbox)...)
		for _, module := range list(t, system, slices.Concat(modules, allSteps(t))...) {
			if !slices.Contains(allowed, module) {
				t.Errorf("on %s a step needs %s, and termbox does not", system, module)
			}
		}
		allowed = append(allowed, "golang.org/x/text") // for files saved as UTF-16
		for _, module := range list(t, system, append(modules, final.dir())...) {
			if !slices.Contains(allowed, module) {
				t.Errorf("on %s final needs %s, want only %v", system, module, allowed)
			}
		}
	}
}

func TestFinalAndTerminalImportNoOtherPartOfTheCourse(t *testing.T) {
	for _, dir := range []string{"./terminal", final.dir()} {
		allowed := list(t, "linux", "./terminal", dir+"/...")
		for _, path := range list(t, "linux", "-deps", "-f", `{{with .Module}}{{if .Main}}{{$.ImportPath}}{{end}}{{end}}`, dir) {
			if !slices.Contains(allowed, path) {
				t.Errorf("%s imports %s", dir, path)
			}
		}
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
	testWithSize(t, []program{1, 8}, 6, 12) // lesson 1 suggests this size
	testWithSize(t, []program{8}, 13, 25)
}

func TestLongTestsSurviveManySizes(t *testing.T) {
	needLong(t)
	for _, size := range [][2]int{{6, 8}, {9, 21}, {40, 60}} { // the lessons promise 6x8 and up
		testWithSize(t, append(steps(1, 8), versus), size[0], size[1])
	}
}
