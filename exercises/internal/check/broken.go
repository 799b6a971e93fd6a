package check

import (
	"fmt"
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/explain"
	"example.com/blockfall/exercises/internal/suite"
)

// A verdict has at most mostProblems, and its words show as many as fit on one screen.
const mostProblems, shownProblems = 10, 2

// broken is the verdict on code that does not compile. It has the errors in the
// learner's own files, or else the first that the tests meet.
func (t trial) broken(errs toolchain.CompileError) Verdict {
	v := Verdict{Outcome: Broken, Summary: "Your code does not compile."}
	inTests := slices.IndexFunc(errs, func(e toolchain.Message) bool { return !suite.Added(e.File) })
	if own := t.inOwnFiles(errs); len(own) > 0 {
		v.Problems = t.problems(own)
	} else if inTests >= 0 {
		v.Summary = "Your code does not compile with the tests."
		v.Problems = t.problems(errs[inTests : inTests+1])
		v.Problems[0].Advice = t.whatTestsNeed(v.Problems[0])
	} else {
		v.Detail = "The game needs a `func main`, and must leave to the runner the name TestMain and those that start with `runner`."
		return v
	}

	for _, p := range v.Problems[:min(len(v.Problems), shownProblems)] {
		v.Detail = paragraphs(v.Detail, p.String())
	}
	if more := len(v.Problems) - shownProblems; more > 0 {
		v.Detail = paragraphs(v.Detail, "There are more errors. Fix these first, since the rest may follow from them.")
	}
	return v
}

func (t trial) inOwnFiles(errs toolchain.CompileError) toolchain.CompileError {
	return slices.DeleteFunc(slices.Clone(errs), func(e toolchain.Message) bool {
		_, given := t.content.Given[e.File]
		return given || suite.Added(e.File)
	})
}

// afterPath matches the rest of the place that starts a message.
var afterPath = regexp.MustCompile(`\.go:\d+(?::(\d+))?: `)

// problems explains the compiler's messages.
func (t trial) problems(messages toolchain.CompileError) (problems []Problem) {
	var errs []explain.Error
	whole := map[explain.Error]string{}
	for _, m := range messages {
		e := explain.Error{File: m.File, Line: m.Line, Message: m.Text}
		if place := afterPath.FindStringSubmatch(m.Text); place != nil {
			e.Column, _ = strconv.Atoi(place[1]) // 0 if there is none
			_, e.Message, _ = strings.Cut(m.Text, place[0])
		}
		errs = append(errs, e)
		whole[e] = m.Text
	}

	files := buildable(t.Files) // also a package that nothing imports, which may be the slip
	if len(t.content.Only) > 0 {
		files = t.content.Starter.With(Own(t.content, t.Files))
	}
	files = files.With(t.content.Given)
	errs = explain.Worthwhile(errs)
	for _, e := range errs[:min(len(errs), mostProblems)] {
		note := explain.Explain(e, files)
		problems = append(problems, Problem{
			Place:   Place{File: note.File, Path: t.path(note.File), Line: note.Line, Column: note.Column},
			Message: clip(whole[e]),
			Line:    explain.Line(files[note.File], note.Line),
			Advice:  note.Advice,
		})
	}
	return problems
}

// whatTestsNeed is the advice for an error in a test, which is not the learner's to change.
func (t trial) whatTestsNeed(p Problem) string {
	_, message, _ := strings.Cut(p.Message, p.Place.Path)
	model, _ := t.content.Solution.In(path.Dir(p.Place.File)).Decls() // the course's code parses
	for _, d := range model {
		f, isFunction := d.Node.(*ast.FuncDecl)
		name := source.Short(d.Name())
		if !isFunction || source.Mentions(p.Line, name) == 0 {
			continue
		}
		head := d.Part(f.Pos(), f.Type.End())
		mine, found := t.Files.Code().Lookup(path.Dir(d.File), d.Name())
		if found && mine.Signature() != d.Signature() {
			return fmt.Sprintf("The tests need `%s`, and yours is different, at %s:%d.", head, t.path(mine.File), t.Files.Line(mine))
		}
		if !found && strings.Contains(message, name) {
			return fmt.Sprintf("The tests need `%s`, spelt just so.", head)
		}
	}
	return "Compare your names and types with the ones that this line uses."
}

// String shows Go's message, the line with a mark under the place, and the advice.
func (p Problem) String() string {
	lines := []string{p.Message}
	if strings.TrimSpace(p.Line) != "" {
		lines = append(lines, marked(p.Place, p.Line)...)
	}
	if p.Advice != "" {
		lines = append(lines, p.Advice)
	}
	return strings.Join(lines, "\n")
}

// marked returns a line of code after its number, and under it a mark at the place's column.
// Of a line that is too long for the screen, it keeps the part around the mark.
func marked(at Place, line string) []string {
	const width, lead = 68, 50
	line = strings.ReplaceAll(line, "\t", " ")
	split := min(max(at.Column-1, 0), len(line))
	before := []rune(strings.TrimLeft(line[:split], " "))
	after := []rune(strings.TrimRight(line[split:], " "))
	if len(before) == 0 {
		after = []rune(strings.TrimSpace(line))
	}
	if len(before)+len(after) > width && len(before) > lead {
		before = append([]rune("..."), before[len(before)-lead+3:]...)
	}
	if len(before)+len(after) > width {
		after = append(after[:width-len(before)-3], []rune("...")...)
	}
	lines := []string{fmt.Sprintf("%6d | %s%s", at.Line, string(before), string(after))}
	if at.Column > 0 {
		lines = append(lines, fmt.Sprintf("%6s | %*s^", "", len(before), ""))
	}
	return lines
}
