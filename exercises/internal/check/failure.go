package check

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
)

// This file puts into words how a run went wrong.

// finished is the verdict on the tests of the package in dir, which ran to their end.
func (t trial) finished(l toolchain.Log, dir string, names []string) Verdict {
	if name := l.FirstFailure(); name != "" {
		return Verdict{Outcome: Failed, Summary: name + " fails.", Detail: t.message(l, dir, name)}
	}
	if len(l.Skipped) > 0 {
		name := l.Skipped[0]
		return Verdict{Outcome: Skipped, Summary: name + " was skipped.", Detail: paragraphs(t.message(l, dir, name), "A test that is skipped has not passed.")}
	}
	for _, name := range names {
		if !slices.Contains(l.Passed, name) && !strings.HasPrefix(name, "Example") { // one with no output is only compiled
			return Verdict{Outcome: Skipped, Summary: name + " did not run.", Detail: "Look for an init function that changes the flags or os.Stdout."}
		}
	}
	return Verdict{Outcome: Passed}
}

// message returns a test's first message, after the last few lines that the
// learner's code printed before it. A picture keeps the one line that the test
// ends with, which is its hint. A learner's own test shows all its messages.
func (t trial) message(l toolchain.Log, dir, test string) string {
	printed, messages := l.Output(test)
	lines := printed[max(0, len(printed)-mostPrinted):]
	for i, text := range messages {
		hint := i == len(messages)-1 && !strings.Contains(text, "\n") && strings.Contains(messages[0], "\n")
		if name, rest, _ := strings.Cut(text, ":"); i == 0 || hint || t.item.Kind == course.Test {
			lines = append(lines, t.path(path.Join(dir, name))+":"+rest)
		}
	}
	return clip(strings.Join(lines, "\n"))
}

// cutShort is the verdict on a run that did not reach its end. For one that
// did, it has no Outcome. subject is what was running.
func (t trial) cutShort(r result, subject string) Verdict {
	reason := r.Reason()
	switch printed := r.Printed(); {
	case r.err == toolchain.ErrOutput:
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s printed more than %d MiB, which is the limit.", subject, toolchain.MaxOutput>>20),
			Detail: fmt.Sprintf("A print in your code ran very often: there were %d lines. Take it out. If you do not expect it to run that often, look for a loop that never stops. One of the last lines was:\n\n%s",
				len(printed), clip(strings.Join(printed[max(0, len(printed)-2):max(0, len(printed)-1)], "")))}
	case r.word == guard.Time || r.err == errTime:
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s was still running after %g seconds.", subject, t.content.Limit.Seconds()),
			Detail: "Look for a loop that never stops, or a wait that never ends." + t.frames(r.rest), Printed: firstLines(printed)}
	case r.word == guard.Memory || strings.Contains(r.Crash, "out of memory"):
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s used more than %d MiB of memory.", subject, guard.MaxMemory>>20),
			Detail: "Look for a loop that appends and never stops." + t.frames(r.rest+r.Crash)}
	case r.word == guard.Finished:
		return Verdict{}
	case strings.Contains(reason, "stack exceeds"):
		return Verdict{Outcome: Crashed, Summary: subject + " ran out of stack.", Detail: "Look for a function that calls itself without end." + t.frames(r.Crash)}
	case reason == "" || strings.Contains(reason, "os.Exit(0)"):
		return Verdict{Outcome: Crashed, Summary: subject + " ended the program.",
			Detail: "The tests could not finish. Look for os.Exit or log.Fatal, and use return instead." + t.frames(r.Crash), Printed: firstLines(printed)}
	}
	last, _ := r.Output(r.Last)
	return Verdict{Outcome: Crashed, Summary: strings.Replace(subject+" panics.", "it panics", "it panicked", 1), Detail: clip(reason) + t.frames(r.Crash), Printed: firstLines(last[max(0, len(last)-mostPrinted):])}
}

// mostPrinted is how many of the lines that the learner's code printed are shown.
const mostPrinted = 8

func firstLines(lines []string) string {
	if more := len(lines) - mostPrinted; more > 0 {
		lines = append(lines[:mostPrinted:mostPrinted], fmt.Sprintf("(and %d more lines)", more))
	}
	return clip(strings.Join(lines, "\n"))
}

var stackFrame = regexp.MustCompile(`(?m)^(?:.*/)?[^./\s]+\.(.+)\(.*\)\r?\n\t.*` + toolchain.Scratch + `/(.+\.go):(\d+)`)

// frames picks the learner's functions, and the test's, out of a stack trace.
// It takes the first goroutine that was running them, or else the last that
// waited: one that a test has started is nearer to the fault than the test.
func (t trial) frames(trace string) (text string) {
	for stack := range strings.SplitSeq(trace, "\n\n") {
		var lines []string
		for _, m := range stackFrame.FindAllStringSubmatch(stack, -1) {
			line := t.path(m[2]) + ":" + m[3] + ": in " + unrigged.Replace(strings.NewReplacer("(*", "", ")", "").Replace(m[1]))
			if !added(m[2]) && !slices.Contains(lines, line) && len(lines) < 6 {
				lines = append(lines, line)
			}
		}
		if len(lines) == 0 || strings.Contains(stack, "\ntesting.(*T).Run(") { // a test that only waits for its subtest
			continue
		}
		text = "\n\nIt was here, and each line was called from the one below:\n" + strings.Join(lines, "\n")
		if strings.Contains(stack, " [run") {
			break
		}
	}
	return text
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

// printable removes the control characters, which a terminal would obey.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
