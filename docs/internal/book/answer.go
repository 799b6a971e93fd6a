package book

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/code"
)

// answerDiff shows what the model answer in dir changes in the starter, file by file.
func (b *book) answerDiff(dir string) (string, error) {
	before, game, err := b.answer(dir)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for _, file := range slices.Sorted(maps.Keys(game)) {
		if after := game[file].String(); after != before[file] {
			out.WriteString(figure("code diff", fileCaption(file), diffLines(before[file], after, true)))
		}
	}
	return out.String(), nil
}

// answer returns the starter of the exercise in dir, and the game with its model answer.
func (b *book) answer(dir string) (starter map[string]string, game code.Program, err error) {
	// An exercise builds on the step with its number, and a project on the last.
	step := ""
	for _, s := range b.steps() {
		if path.Base(s)[:2] <= path.Base(path.Dir(dir))[:2] {
			step = s
		}
	}
	game = code.Program{}
	if err := b.overlay(game, step); err != nil {
		return nil, nil, err
	}
	maps.DeleteFunc(game, func(file string, _ code.File) bool { return strings.HasSuffix(file, "_test.go") })
	if err := b.overlay(game, dir+"/_starter"); err != nil {
		return nil, nil, err
	}
	starter = game.Sources()
	return starter, game, b.overlay(game, dir+"/_solution")
}

var deleteLine = regexp.MustCompile(`(?m)^// ?blockfall:delete\b(.*)\n?`)

// overlay lays the partial Go files in dir over game, as docs/writing-exercises.md
// describes. It leaves out imports.
func (b *book) overlay(game code.Program, dir string) error {
	parts := code.Program{}
	for _, file := range b.goFiles(dir) {
		source, err := b.read(dir + "/" + file)
		if err != nil {
			return err
		}
		for _, m := range deleteLine.FindAllStringSubmatch(source, -1) {
			replace(game, strings.Fields(m[1]), nil)
		}
		if parts[file], err = code.Parse(deleteLine.ReplaceAllString(source, "")); err != nil {
			return fmt.Errorf("%s/%s:%w", dir, file, err)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(parts)) {
		for _, d := range parts[file] {
			switch {
			case d.Name == code.Import:
			case d.Name == code.Package && game[file] != nil:
			case d.Name == code.Package || !replace(game, names(d), code.File{d}):
				game[file] = append(game[file], d)
			}
		}
	}
	return nil
}

// replace removes every declaration that has one of the names, puts with in
// the place of the first, and reports whether there was one.
func replace(game code.Program, wanted []string, with code.File) (found bool) {
	for _, file := range slices.Sorted(maps.Keys(game)) {
		var kept code.File
		for _, d := range game[file] {
			if !slices.ContainsFunc(names(d), func(name string) bool { return slices.Contains(wanted, name) }) {
				kept = append(kept, d)
			} else if !found {
				kept, found = append(kept, with...), true
			}
		}
		game[file] = kept
	}
	return found
}

// names returns all that d declares. Only a group has more than one name.
func names(d code.Decl) []string {
	all := []string{d.Name}
	if !strings.Contains(d.Text, "const (") && !strings.Contains(d.Text, "var (") {
		return all
	}
	// The text has been parsed once already.
	file, _ := parser.ParseFile(token.NewFileSet(), "", "package p\n"+d.Text, parser.SkipObjectResolution)
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok {
			for _, spec := range group.Specs {
				if values, ok := spec.(*ast.ValueSpec); ok {
					for _, name := range values.Names {
						all = append(all, name.Name)
					}
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(name string) bool { return name == "_" })
}
