package check

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/course/toolchain"
)

// subject names what was running when the run ended.
func subject(l toolchain.Log) string { return cmp.Or(l.Last, "Before the first test, your code") }

// finished is the verdict on the tests of the package in dir, which ran to their end.
func (t trial) finished(l toolchain.Log, dir string, names []string) Verdict {
	if name := l.FirstFailure(); name != "" {
		return Verdict{Outcome: Failed, Summary: name + " fails.", Detail: t.message(l, dir, name)}
	}
	if len(l.Skipped) > 0 {
		name := l.Skipped[0]
		why, advice := t.message(l, dir, name), "A test that is skipped has not passed."
		if strings.Contains(why, "well is too small") {
			advice = "Set boardWidth back to 10 and boardHeight to 20, in " + t.path("board.go") + "."
		}
		return Verdict{Outcome: Skipped, Summary: name + " was skipped.", Detail: strings.TrimSpace(why + "\n\n" + advice)}
	}
	for _, name := range names {
		if !slices.Contains(l.Passed, name) {
			return Verdict{Outcome: Skipped, Summary: name + " did not run.", Detail: "Look for an init function that changes the flags or os.Stdout."}
		}
	}
	return Verdict{Outcome: Passed}
}

// message returns a test's first message, after the last few lines that the
// learner's code printed before it. A learner's own test shows all its messages.
func (t trial) message(l toolchain.Log, dir, test string) string {
	printed, messages := l.Output(test)
	lines := printed[max(0, len(printed)-8):]
	for i, text := range messages {
		if name, rest, _ := strings.Cut(text, ":"); i == 0 || t.learnersTest {
			lines = append(lines, t.path(path.Join(dir, name))+":"+rest)
		}
	}
	return clip(strings.Join(lines, "\n"))
}

// crashed is the verdict on tests that did not reach their end.
func (t trial) crashed(l toolchain.Log) Verdict {
	v := Verdict{Outcome: Crashed}
	switch reason := l.Reason(); {
	case strings.Contains(reason, "stack exceeds"):
		v.Summary, v.Detail = subject(l)+" ran out of stack.", "Look for a function that calls itself without end."
	case reason == "" || strings.Contains(reason, "os.Exit(0)"):
		v.Summary, v.Detail = subject(l)+" ended the program.", "The tests could not finish. Look for os.Exit or log.Fatal, and use return instead."
	default:
		v.Summary, v.Detail = subject(l)+" panics.", clip(reason)
	}
	v.Detail += t.frames(l.Crash)
	return v
}

// frames picks the learner's functions, and the test's, out of a stack trace.
func (t trial) frames(trace string) string {
	var lines []string
	for _, f := range toolchain.Frames(trace) {
		if path.Base(f.File) != harnessFile && len(lines) < 6 {
			lines = append(lines, t.path(f.File)+":"+f.Line+": in "+f.Func)
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return "\n\nIt was here, and each line was called from the one below:\n" + strings.Join(lines, "\n")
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
