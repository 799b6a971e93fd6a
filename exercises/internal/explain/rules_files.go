package explain

import (
	"go/build"
	"io"
	"io/fs"
	"path"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// unusable has the files that Go reads, and cannot use.
var unusable = []rule{
	{
		example: "tempCodeRunnerFile.go",
		file:    func(name, _ string) ([]string, bool) { return nil, path.Base(name) == "tempCodeRunnerFile.go" },
		advice:  "The editor's Code Runner made this file from some selected text: delete it.",
	},
}

// passedOver has the files with Go code in them that Go does not read.
var passedOver = []rule{
	{
		example: "score.go.txt",
		file:    wrongEnding,
		advice:  "Go reads only names that end in `.go`: rename it to `$1`.",
	},
	{
		example: "_score.go",
		file:    hiddenName,
		advice:  "Go passes over a name that starts with `$1`: rename it.",
	},
	{
		example: "my_test.go",
		file:    testWithoutTests,
		advice:  "A name that ends in `_test.go` is for tests, and is no part of the game: rename it.",
	},
	{
		example: "draw_js.go",
		file:    otherSystem,
		advice:  "Go keeps a name that ends in `$1` for another kind of computer: rename it.",
	},
}

// Foreign returns the advice for a Go file that the learner did not make, or else "".
func Foreign(name string) string { return aboutFile(unusable, name, "") }

// PassedOver returns a note for each file at the top of a folder that has Go
// code in it, and that is no part of the program because of its name.
func PassedOver(folder fs.FS) (notes []Note) {
	entries, _ := fs.ReadDir(folder, ".") // the check reports a folder that cannot be read
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxFile {
			continue
		}
		text, err := source.ReadText(folder, entry.Name())
		if err != nil || !source.HasPackage(text) {
			continue
		}
		if advice := aboutFile(passedOver, entry.Name(), text); advice != "" {
			notes = append(notes, Note{File: entry.Name(), Advice: advice})
		}
	}
	return notes
}

func aboutFile(rules []rule, name, text string) string {
	for _, r := range rules {
		if found, ok := r.file(name, text); ok {
			return r.words(found)
		}
	}
	return ""
}

// wrongEnding finds the endings that come by mistake. Any other is likely to be an editor's backup.
func wrongEnding(name, _ string) ([]string, bool) {
	stem, _, _ := strings.Cut(name, ".")
	ending := path.Ext(name)
	wrong := ending == "" || ending == ".txt" || ending == ".py" || ending == ".js" || ending != ".go" && strings.EqualFold(ending, ".go")
	return []string{stem + ".go"}, wrong
}

func hiddenName(name, _ string) ([]string, bool) {
	return []string{name[:1]}, path.Ext(name) == ".go" && source.Ignored(name)
}

func testWithoutTests(name, text string) ([]string, bool) {
	tests, _ := source.Files{name: text}.TestNames()
	return nil, strings.HasSuffix(name, "_test.go") && len(tests) == 0 && source.Imports(text)["testing"] == ""
}

func otherSystem(name, _ string) ([]string, bool) {
	here := build.Default
	here.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("package main")), nil }
	match, err := here.MatchFile("", name)
	return []string{name[max(0, strings.LastIndex(name, "_")):]}, err == nil && !match && path.Ext(name) == ".go"
}
