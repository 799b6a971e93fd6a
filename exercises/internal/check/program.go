package check

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/explain"
	"example.com/blockfall/exercises/internal/suite"
)

// program is the verdict on a program exercise. It runs the task's examples, and
// then the stored cases, which begin with the smallest. It stops at the first failure.
func (t trial) program(ctx context.Context, own source.Files) (Verdict, error) {
	if len(own.In(".")) == 0 {
		return Verdict{Outcome: Unfinished, Summary: "There is no code yet.", Detail: "Make the file " + t.path("main.go") + ", and write your program in it."}, nil
	}
	program, err := suite.BuildGame(ctx, t.Toolchain, own.With(t.content.Driver), t.Folder)
	var errs toolchain.CompileError
	if errors.As(err, &errs) {
		return t.brokenProgram(errs), nil
	} else if err != nil {
		return Verdict{}, err
	}
	defer program.Close()

	examples := len(t.content.Examples)
	cases := slices.Concat(t.content.Examples, t.content.Cases)
	var remarks []string
	for i, c := range cases {
		ran, err := suite.RunProgram(ctx, program, toolchain.Input{Args: c.Args, Stdin: c.Input, Files: c.Files}, t.content.Limit)
		if err != nil {
			return Verdict{}, err
		}
		v := t.judgeRun(c, ran)
		if v.Outcome == Passed {
			if stray := strayMessage(cases, c, ran); stray != "" && remarks == nil {
				remarks = []string{stray}
			}
			continue
		}
		if i < examples {
			v.Test = fmt.Sprintf("example %d", i+1)
			v.Summary = "In " + v.Test + ", " + v.Summary
		} else {
			v.Test = fmt.Sprintf("case %d", i+1-examples)
			v.Summary = "The examples pass. In another case, " + v.Summary
		}
		v.Detail = paragraphs(describeInput(c), v.Detail)
		if t.FindCause { // no experiment can name a function here
			v.Remarks = t.suspectsIn(declsOf(own), suspectsFor(ran))
		}
		return v, nil
	}
	summary := fmt.Sprintf("Your program passes the %d examples, and %d more cases.", examples, len(t.content.Cases))
	return Verdict{Outcome: Passed, Summary: summary, Remarks: remarks}, nil
}

var digits = regexp.MustCompile(`\d+`)

// strayMessage tells of a line in the error output that this case does not want, but another does,
// numbers apart. Any extra text is allowed there, but such a line is hardly there to look at a value.
func strayMessage(cases []course.Case, c course.Case, ran suite.Ran) string {
	for _, line := range linesOf(ran.Stderr) {
		isAlike := func(message string) bool {
			return digits.ReplaceAllString(message, "0") == digits.ReplaceAllString(line, "0")
		}
		wantsIt := func(other course.Case) bool { return slices.ContainsFunc(linesOf(other.Errors), isAlike) }
		hasWords := strings.ContainsFunc(line, unicode.IsLetter)
		belongsHere := strings.Contains(c.Errors, line)
		if hasWords && !belongsHere && slices.ContainsFunc(cases, wantsIt) {
			return paragraphs(
				"But in one case, it also prints a message that does not belong there.",
				describeInput(c),
				titled("The task does not want this line in the error output:", line))
		}
	}
	return ""
}

// suspectsFor returns the search for slips that may explain a run. Where a program
// only waits, those are the slips on a line such as it waits at: it may wait at
// one mu.Lock() because of another.
func suspectsFor(ran suite.Ran) func(source.Decl, source.Files) []explain.Note {
	if len(ran.Waits) == 0 {
		return explain.SuspectsAnywhere
	}
	return func(d source.Decl, files source.Files) []explain.Note {
		code := func(file string, line int) string { return strings.TrimSpace(explain.Line(files[file], line)) }
		return slices.DeleteFunc(explain.SuspectsAnywhere(d, files), func(note explain.Note) bool {
			isAlike := func(f suite.Frame) bool { return code(f.File, f.Line) == code(note.File, note.Line) }
			return !slices.ContainsFunc(ran.Waits, isAlike)
		})
	}
}

// brokenProgram is the verdict on a program that does not compile.
func (t trial) brokenProgram(errs toolchain.CompileError) Verdict {
	inDriver := func(e toolchain.Message) bool { return t.content.Driver[e.File] != "" }
	if own := slices.DeleteFunc(slices.Clone(errs), inDriver); len(own) > 0 {
		return t.broken(own)
	}
	_, message, _ := strings.Cut(strings.TrimPrefix(errs[0].Text, t.path(errs[0].File)), ": ")
	return Verdict{
		Outcome: Broken,
		Summary: "The check cannot call the function that the task names.",
		Detail:  paragraphs(clip(message), "Compare its name, its parameters and its result with the task."),
	}
}

// judgeRun compares a run with its case. The summary of a failure is the end of a sentence.
func (t trial) judgeRun(c course.Case, ran suite.Ran) Verdict {
	if ran.Ending != suite.Exited {
		ran.Test = "your program"
		progress := ""
		if ran.Ending == suite.OutOfTime && len(t.content.Driver) == 0 { // a driver prints only at its end
			progress = rightSoFar(c.Output, ran.Stdout)
		}
		if progress == "" {
			ran.Printed = append(linesOf(ran.Stdout), ran.Printed...) // which had only the error output
		}
		v := t.verdict(ran.Result)
		if len(ran.Waits) > 0 {
			v.Detail = t.waits(ran.Waits)
		}
		v.Detail = paragraphs(progress, v.Detail)
		if ran.Ending == suite.TooMuchOutput {
			v.Detail = "Look for a loop that never stops. Does your program notice that its input has ended?"
			v.Printed = firstLines(ran.Printed)
		}
		return v
	}
	if c.Late != "" && compareLines(c.Late, ran.Stdout) == "" {
		c.Output = c.Late
	}
	summary, detail := firstDifference(c, ran)
	if summary == "" {
		return Verdict{Outcome: Passed}
	}
	if errorOutput := linesOf(ran.Stderr); len(errorOutput) > 0 {
		detail = paragraphs(detail, titled("Your error output, from os.Stderr or a println with no fmt:", firstLines(errorOutput)))
	}
	return Verdict{Outcome: Failed, Summary: summary, Detail: detail}
}

// waits lists the lines at which a program waits.
func (t trial) waits(frames []suite.Frame) string {
	var lines []string
	advice := ""
	for _, f := range frames[:min(len(frames), mostFrames)] {
		code := strings.TrimSpace(explain.Line(t.Files[f.File], f.Line))
		lines = append(lines, fmt.Sprintf("%s:%d | %s", f.File, f.Line, code))
		if strings.HasSuffix(code, ".Lock()") {
			advice = "\n" + heldMutex
		}
	}
	return titled("Look for a wait or a loop that never ends. Your program waited here:", strings.Join(lines, "\n")) + advice
}

const heldMutex = "At every `Lock`, look for a `return` or a wait before its `Unlock`."

const anotherOrder = "Look at the order in which you print or sort. If that is right, look for a variable that changes too early, too late or never."

// firstDifference says what a run did wrong, if anything.
func firstDifference(c course.Case, ran suite.Ran) (summary, detail string) {
	messages := slices.DeleteFunc(linesOf(c.Errors), func(line string) bool { return line == "" })
	if table := compareLines(c.Output, ran.Stdout); table != "" {
		for _, line := range messages {
			if strings.Contains(ran.Stdout, line) && !strings.Contains(c.Output, line) {
				return "a message is in the wrong output.", titled("Print this line to the error output (os.Stderr), and only there:", line)
			}
		}
		detail = titled("Output:", table)
		if c.Output == "" && c.Errors != "" {
			detail = paragraphs(detail, titled("Here the task wants only this, in the error output (os.Stderr):", c.Errors))
		}
		if sameInAnotherOrder(c.Output, ran.Stdout) && !repeatsALine(c.Output) {
			return "the right lines come in another order.", paragraphs(detail, anotherOrder)
		}
		return "the output is wrong.", detail
	}
	for i, line := range messages {
		if !strings.Contains(ran.Stderr, line) {
			return "a message is missing from the error output.", titled("The error output (os.Stderr) must have this line:", line)
		}
		if i > 0 && strings.Contains(ran.Stderr, messages[i-1]+line) {
			return "two messages are on one line.", `End each message with \n.`
		}
	}
	files := c.Files.With(c.Written)
	for _, name := range files.Names() {
		got, found := ran.Files[name]
		if !found {
			return name + " is missing afterwards.", titled("File "+name+" must be there afterwards, and hold:", clip(files[name]))
		}
		if table := compareLines(files[name], got); table != "" {
			return name + " is wrong afterwards.", titled("File "+name+" afterwards:", table)
		}
	}
	if ran.Status != c.Status {
		return "the exit status is wrong.", fmt.Sprintf("Exit status: want %d, got %d.", c.Status, ran.Status)
	}
	return "", ""
}

// describeInput shows what a program was given, with the labels that a task uses.
func describeInput(c course.Case) string {
	var parts []string
	if len(c.Args) > 0 {
		parts = append(parts, "Arguments: "+strings.Join(c.Args, " "))
	}
	for _, name := range c.Files.Names() {
		if c.Files[name] == "" {
			parts = append(parts, "File "+name+" is empty.")
		} else {
			parts = append(parts, titled("File "+name+":", c.Files[name]))
		}
	}
	if c.Input == "\n" {
		parts = append(parts, "The input is one empty line.")
	} else if c.Input != "" {
		parts = append(parts, titled("Input:", c.Input))
	}
	if len(parts) == 0 {
		return "The program got no arguments, and no input."
	}
	return paragraphs(parts...)
}

// titled indents text under a title.
func titled(title, text string) string {
	return title + "\n    " + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n    ")
}
