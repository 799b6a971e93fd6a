package workshop

import (
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"github.com/yuin/goldmark/ast"
)

// A learner who has only a browser must be able to go on at every command in the text. Either
// the page can run the command, or its section has a sentence that starts "In the workshop,".
func TestCommandsInTheTextAreNoDeadEnd(t *testing.T) {
	top := os.DirFS("../../..")
	items, err := course.Open(top).Items()
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]*course.Item{"steps/README.md": nil, "steps/your-own.md": nil, "docs/debugging.md": nil}
	for _, it := range items {
		pages[it.Path+"/README.md"] = it
		if it.Kind != course.Lesson {
			pages[it.Path+"/hints.md"] = it
			pages[it.Path+"/solution.md"] = it
			pages[path.Dir(it.Path)+"/README.md"] = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		text, err := source.ReadText(top, name)
		if err != nil {
			t.Fatal(err)
		}
		if found := deadEnds(text, pages[name]); len(found) > 0 {
			t.Errorf("%s: the workshop cannot run %q. In the section of each, say what to do: \"In the workshop, ...\"", name, found)
		}
	}
}

func TestCommandsThatLeadNowhereAreFound(t *testing.T) {
	const text = "Run `go test -race`, or `go vet`.\n\n" +
		"```sh\ngo run ./exercises check 3 # now\ngo run ./exercises check 4\ngo test -C workspace/03-move -run Wall\ncd ..\n```\n" +
		"## Next\n\nRun `go build -o game`. In the\nworkshop, skip that.\n" +
		"## Link\n\n`go run ./exercises start 3.1` and `go run ./exercises hint 3.1`\n" +
		"## Last\n\n`go run ./steps/03-move` and `go run ./exercises play 3 -host :1`\n"
	got := deadEnds(text, &course.Item{ID: "3", Folder: "03-move"})
	want := []string{"go test -race", "go run ./exercises check 4", "cd ..", "go run ./exercises play 3 -host :1"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var (
	inlineCommand = regexp.MustCompile(`^(go|git) \S+ \S`) // with fewer words, it is a command's name
	bookGame      = regexp.MustCompile(`^go run \./(steps/[\w-]+|final)$`)
	start         = regexp.MustCompile(`^go run \./exercises start ([\d.]+)$`) // the book links it to its page
	advice        = regexp.MustCompile(`In\s+the\s+workshop,`)
)

// deadEnds returns the commands that lead nowhere, on the page of an item or on one that has no workshop.
func deadEnds(text string, it *course.Item) (found []string) {
	doc := page.Parse(text)
	var inSection []string
	var linked *course.Item // to whose page the section has led
	advised := false
	endSection := func() {
		if !advised {
			found = append(found, inSection...)
		}
		inSection, linked, advised = nil, nil, false
	}
	for _, n := range page.Descendants(doc.Root) {
		var lines []string
		switch n := n.(type) {
		case *ast.Heading:
			endSection()
		case *ast.Paragraph, *ast.TextBlock:
			advised = advised || advice.MatchString(doc.Text(n))
		case *ast.CodeSpan:
			if inlineCommand.MatchString(doc.Words(n)) {
				lines = []string{doc.Words(n)}
			}
		case *ast.FencedCodeBlock:
			if string(n.Language(doc.Source)) == "sh" {
				lines = strings.Split(doc.Text(n), "\n")
			}
		}
		for _, line := range lines {
			line, _, _ = strings.Cut(" "+line, " #")
			line = strings.Join(strings.Fields(line), " ")
			if m := start.FindStringSubmatch(line); m != nil {
				linked = &course.Item{ID: m[1]}
			}
			if line != "" && !bookGame.MatchString(line) && !runs(line, it) && !runs(line, linked) {
				inSection = append(inSection, line)
			}
		}
	}
	endSection()
	return found
}

// patterns returns the regular expressions of assets/text.js that stand after a text.
func patterns(before string) (found []*regexp.Regexp) {
	script := Assets()[folder+"text.js"]
	for _, m := range regexp.MustCompile(`(?m)^ +`+before+` /(.*)/[,;]$`).FindAllSubmatch(script, -1) {
		found = append(found, regexp.MustCompile(string(m[1])))
	}
	return found
}

var commands, needsNetwork = patterns(`\w+:`), patterns(`const needsNetwork =`)[0]

// runs reports whether the page of an item gives a command a button.
func runs(line string, it *course.Item) bool {
	if it == nil {
		return false
	}
	for _, pattern := range commands {
		m := pattern.FindStringSubmatch(line)
		isOwn := func(group, own string) bool {
			i := pattern.SubexpIndex(group)
			return i < 0 || m[i] == "" || m[i] == own
		}
		if m != nil && !needsNetwork.MatchString(line) && isOwn("id", it.ID) && isOwn("folder", it.Folder) {
			return true
		}
	}
	return false
}
