package proof

import (
	"fmt"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// glossary is the page that explains each word of the course in a row.
const glossary = "docs/go-words.md"

var (
	// wordRow matches "| word, word | ... | [text](page#section) |".
	wordRow = regexp.MustCompile(`^\|([^|]+)\|.*\]\(([^#)]+)#[^)]+\) *\|\s*$`)
	bold    = regexp.MustCompile(`\*\*([^*]+)\*\*`)
	// term tells a new word in bold from a label or a sentence in bold.
	term = regexp.MustCompile(`^\S+( \S+){0,2}[^\s.:!?]$`)
)

// missingWords reports each word of a step or a lesson that has no row in the
// glossary, or whose row leads to a later lesson. It looks at every lesson if
// the glossary is among names, and otherwise at those that are.
func (c *Course) missingWords(names []string) []Problem {
	if c.pages[glossary] == nil {
		return nil
	}
	taught := map[string]int{} // the first lesson that a word's rows lead to
	for row := range strings.Lines(string(c.pages[glossary].Source)) {
		m := wordRow.FindStringSubmatch(row)
		if m == nil {
			continue
		}
		n := c.lesson(path.Join(path.Dir(glossary), m[2]))
		for word := range strings.SplitSeq(m[1], ",") {
			if word = plainWord(word); n > 0 && (taught[word] == 0 || n < taught[word]) {
				taught[word] = n
			}
		}
	}

	var problems []Problem
	seen := map[string]bool{}
	for i, s := range c.steps {
		lesson := c.lessonPath(i + 1)
		use := func(word, file string, line int) {
			first := !seen[word]
			seen[word] = true
			n := max(taught[word], taught[strings.TrimSuffix(word, "s")], taught[strings.TrimSuffix(word, "es")])
			if !first || n > 0 && n <= i+1 || !slices.Contains(names, glossary) && !slices.Contains(names, lesson) {
				return
			}
			what := fmt.Sprintf("%s has no row for %q that links to a lesson's section", glossary, word)
			if n > 0 {
				what = fmt.Sprintf("step %d uses %q, but %s links to lesson %d for it", i+1, word, glossary, n)
			}
			problems = append(problems, Problem{file, line, what, fmt.Sprintf("explain it by lesson %d, and link to that section from its row", i+1)})
		}
		code := s.files.Code()
		for _, name := range slices.Sorted(maps.Keys(code)) {
			if path.Ext(name) == ".go" {
				goWords(code[name], func(word string, line int) { use(word, s.Path+"/"+name, line) })
			}
		}
		text, _ := source.ReadText(c.files, lesson) // a missing lesson is reported elsewhere
		for _, at := range bold.FindAllStringSubmatchIndex(text, -1) {
			if word := plainWord(text[at[2]:at[3]]); term.MatchString(word) {
				use(word, lesson, 1+strings.Count(text[:at[0]], "\n"))
			}
		}
	}
	return problems
}

// plainWord takes away a word's backquotes, capitals and line breaks.
func plainWord(s string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(s, "`", "")), " "))
}

// goWords calls found for each keyword and each predeclared name in src.
func goWords(src string, found func(word string, line int)) {
	file := token.NewFileSet().AddFile("", -1, len(src))
	var s scanner.Scanner
	s.Init(file, []byte(src), nil, 0)
	for before := token.ILLEGAL; before != token.EOF; {
		pos, tok, word := s.Scan()
		if tok.IsKeyword() || tok == token.IDENT && before != token.PERIOD && types.Universe.Lookup(word) != nil {
			found(word, file.Line(pos))
		}
		before = tok
	}
}
