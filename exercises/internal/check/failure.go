package check

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/explain"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/suite"
)

// How much of a failure is shown.
const (
	mostPrinted = 8 // lines that the learner's code printed
	mostFrames  = 6
)

// verdict says what the result of a run means for the learner.
func (t trial) verdict(r suite.Result) Verdict {
	v := Verdict{Test: r.Test, Scene: r.Scene, Printed: firstLines(r.Printed)}
	subject := r.Test
	if r.Scene {
		subject = r.Did() + ", and it"
	} else if subject == "" {
		subject = "Before the first test, your code"
	}

	switch r.Ending {
	case suite.Passed:
		v.Outcome, v.Figure, v.Remarks = Passed, r.Figure, r.Remarks
		v.Summary = fmt.Sprintf("All %d tests pass.", r.Count)
		if r.Count == 1 {
			v.Summary = "The test passes."
		}
	case suite.Failed:
		v.Outcome = Failed
		if r.Scene {
			summary, detail, _ := strings.Cut(r.Messages[0].Text, "\n")
			v.Summary, v.Detail = summary, clip(strings.TrimLeft(detail, "\n"))
		} else {
			v.Summary, v.Detail, v.Printed = subject+" fails.", t.messages(r), ""
		}
	case suite.Skipped:
		v.Outcome, v.Summary, v.Printed = Skipped, subject+" was skipped.", ""
		v.Detail = paragraphs(t.messages(r), "A test that is skipped has not passed.")
	case suite.NotRun:
		v.Outcome, v.Summary = Skipped, subject+" did not run."
		v.Detail = "Look for an init function that changes the flags or os.Stdout."
	case suite.Panicked:
		v.Outcome, v.Summary = Crashed, subject+" panics."
		v.Detail, v.Printed = clip(r.Reason), firstLines(lastLines(r.Printed))
		if advice := t.panicAdvice(r); advice != "" {
			v.Detail += "\n" + advice
		}
	case suite.Exited:
		v.Outcome, v.Summary = Crashed, subject+" ended the program."
		v.Detail = "The tests could not finish. Look for os.Exit or log.Fatal, and use return instead."
		if r.Scene && slices.ContainsFunc(t.mine, callsPreview) {
			v.Summary = "I started the game, and it still uses `terminal.Preview`."
			v.Detail = "`main` must call your own `run` in its place."
		}
	case suite.OutOfStack:
		v.Outcome, v.Summary, v.Printed = Crashed, subject+" ran out of stack.", ""
		v.Detail = "Look for a function that calls itself without end."
	case suite.OutOfTime:
		v.Outcome = Runaway
		v.Summary = fmt.Sprintf("%s was still running after %g seconds.", subject, t.content.Limit.Seconds())
		v.Detail = "Look for a loop that never stops, or a wait that never ends."
	case suite.OutOfMemory:
		v.Outcome, v.Printed = Runaway, ""
		v.Summary = fmt.Sprintf("%s used more than %d MiB of memory.", subject, guard.MaxMemory>>20)
		v.Detail = "Look for a loop that appends and never stops."
	case suite.TooMuchOutput:
		v.Outcome, v.Printed = Runaway, ""
		v.Summary = fmt.Sprintf("%s printed more than %d MiB, which is the limit.", subject, toolchain.MaxOutput>>20)
		v.Detail = tooManyLines(r.Printed)
	}
	stuckHere := r.Ending == suite.OutOfTime && len(r.Frames) == 1 // among many calls, the innermost is chance
	v.Detail = paragraphs(v.Detail, t.frames(r.Frames, r.Ending == suite.Panicked || stuckHere))
	return v
}

// panicAdvice explains a panic by its reason, and by the line at which it began.
func (t trial) panicAdvice(r suite.Result) string {
	e := explain.Error{Message: r.Reason}
	if len(r.Frames) > 0 {
		e.File, e.Line, e.Column = r.Frames[0].File, r.Frames[0].Line, 1
	}
	return explain.Panic(e, t.Files.Code())
}

// callsPreview reports whether d calls terminal.Preview, whose exit no scene can catch.
func callsPreview(d source.Decl) bool { return slices.Contains(calledBy(d), "Preview") }

// messages returns a test's first message, after the last few lines that the
// learner's code printed before it. A picture keeps the one line that the test
// ends with, which is its hint. A learner's own test shows all its messages.
func (t trial) messages(r suite.Result) string {
	lines := lastLines(r.Printed)
	for i, m := range r.Messages {
		isHint := i == len(r.Messages)-1 && !strings.Contains(m.Text, "\n") && strings.Contains(r.Messages[0].Text, "\n")
		if i == 0 || isHint || t.item.Kind == course.Test {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", t.path(m.File), m.Line, m.Text))
		}
	}
	return clip(strings.Join(lines, "\n"))
}

// frames lists the calls. With quote, the first that is the learner's shows its code.
func (t trial) frames(frames []suite.Frame, quote bool) string {
	if len(frames) == 0 {
		return ""
	}
	lines := []string{"It was here, and each line was called from the one below:"}
	for i, f := range frames[:min(len(frames), mostFrames)] {
		if i > 0 && f.File == "helpers_test.go" { // these only pass the test's keys on
			continue
		}
		lines = append(lines, fmt.Sprintf("%s:%d: in %s", t.path(f.File), f.Line, f.Function))
		if code := explain.Line(t.Files.Code()[f.File], f.Line); quote && strings.TrimSpace(code) != "" {
			lines = append(lines, marked(Place{Line: f.Line}, code)[0])
			quote = false
		}
	}
	return strings.Join(lines, "\n")
}

func tooManyLines(printed []string) string {
	text := fmt.Sprintf("A print in your code ran very often: there were %d lines. Take it out. ", len(printed)) +
		"If you do not expect it to run that often, look for a loop that never stops."
	if len(printed) < 2 {
		return text
	}
	return text + " One of the last lines was:\n\n" + clip(printed[len(printed)-2]) // the very last is cut off
}

func firstLines(lines []string) string {
	if more := len(lines) - mostPrinted; more > 0 {
		lines = append(lines[:mostPrinted:mostPrinted], fmt.Sprintf("(and %d more lines)", more))
	}
	return clip(strings.Join(lines, "\n"))
}

func lastLines(lines []string) []string {
	return lines[max(0, len(lines)-mostPrinted):len(lines):len(lines)]
}

// clip shortens text to what a person will read.
func clip(text string) string {
	const maxLines, maxLine = 40, 400
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if more := len(lines) - maxLines; more > 0 {
		lines = append(lines[:maxLines], fmt.Sprintf("(and %d more lines)", more))
	}
	for i, line := range lines {
		if len(line) > maxLine {
			lines[i] = strings.ToValidUTF8(line[:maxLine], "") + "..."
		}
	}
	return strings.Join(lines, "\n")
}
