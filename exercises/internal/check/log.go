package check

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A log is what a run of tests printed.
type log struct {
	output                  map[string]string // by test
	passed, failed, skipped []string          // a subtest comes before its parent
	last                    string            // the test that began last
	crash                   string            // from the start of a panic to the end
}

var (
	frameLine  = regexp.MustCompile(`^(?:=== (RUN|NAME|CONT) +|\s*--- (PASS|FAIL|SKIP): )(\S*)`)
	crashStart = regexp.MustCompile(`(?m)^(?:panic: |fatal error: |runtime: goroutine stack exceeds)`)
)

// readLog reads the output of -test.v=test2json, in which the testing package
// starts each line of its own with Ctrl-V.
func readLog(out string) log {
	l := log{output: map[string]string{}}
	if at := crashStart.FindStringIndex(out); at != nil {
		l.crash = out[at[0]:]
	}
	current := ""
	for i, part := range strings.Split(out, "\x16") {
		if i > 0 {
			var line string
			line, part, _ = strings.Cut(part, "\n")
			m := frameLine.FindStringSubmatch(line)
			if m == nil {
				continue
			}
			current = m[3]
			switch m[1] + m[2] {
			case "RUN", "CONT":
				l.last = current
			case "PASS":
				l.passed = append(l.passed, current)
			case "FAIL":
				l.failed = append(l.failed, current)
			case "SKIP":
				l.skipped = append(l.skipped, current)
			}
		}
		l.output[current] += part
	}
	return l
}

// subject names what was running when the run ended.
func (l log) subject() string {
	if l.last == "" {
		return "Before the first test, your code"
	}
	return l.last
}

// finished is the verdict on tests that ran to their end.
func (t trial) finished(l log, names []string) Verdict {
	if len(l.failed) > 0 {
		name := l.failed[0]
		for _, other := range l.failed {
			if strings.HasPrefix(other, name+"/") {
				name = other
			}
		}
		return Verdict{Outcome: Failed, Summary: name + " fails.", Detail: t.message(l.output[name])}
	}
	if len(l.skipped) > 0 {
		name := l.skipped[0]
		advice := "A test that is skipped has not passed."
		if strings.Contains(l.output[name], "well is too small") {
			advice = "Set boardWidth back to 10 and boardHeight to 20, in " + t.path("board.go") + "."
		}
		return Verdict{Outcome: Skipped, Summary: name + " was skipped.", Detail: strings.TrimSpace(t.message(l.output[name]) + "\n\n" + advice)}
	}
	for _, name := range names {
		if !slices.Contains(l.passed, name) {
			return Verdict{Outcome: Skipped, Summary: name + " did not run.", Detail: "Look for an init function that changes the flags or os.Stdout."}
		}
	}
	return Verdict{Outcome: Passed}
}

var messageStart = regexp.MustCompile(`^(.*?) {4}(\S+\.go)(:\d+:.*)`)

// message returns a test's first message, after the last few lines that the
// learner's code printed before it. A learner's own test shows all its messages.
func (t trial) message(output string) string {
	var lines []string
	started := false
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		m := messageStart.FindStringSubmatch(line)
		switch {
		case started && !t.learnersTest && (m != nil || !strings.HasPrefix(line, "    ")):
			return clip(strings.Join(lines, "\n"))
		case m != nil:
			if m[1] = strings.TrimSpace(m[1]); m[1] != "" {
				lines = append(lines, m[1])
			}
			if !started {
				lines = lines[max(0, len(lines)-8):]
			}
			lines, started = append(lines, t.path(m[2])+m[3]), true
		case started:
			lines = append(lines, strings.TrimPrefix(line, "    "))
		default:
			lines = append(lines, line)
		}
	}
	return clip(strings.Join(lines, "\n"))
}

// crashed is the verdict on tests that did not reach their end.
func (t trial) crashed(l log) Verdict {
	v := Verdict{Outcome: Crashed}
	reason, _, _ := strings.Cut(l.crash, "\n")
	reason, _, _ = strings.Cut(reason, " [recovered")
	switch {
	case strings.Contains(reason, "stack exceeds"):
		v.Summary, v.Detail = l.subject()+" ran out of stack.", "Look for a function that calls itself without end."
	case reason == "" || strings.Contains(reason, "os.Exit(0)"):
		v.Summary, v.Detail = l.subject()+" ended the program.", "The tests could not finish. Look for os.Exit or log.Fatal, and use return instead."
	default:
		v.Summary, v.Detail = l.subject()+" panics.", clip(reason)
	}
	v.Detail += t.frames(l.crash)
	return v
}

var stackFrame = regexp.MustCompile(`(?m)^command-line-arguments\.(.+)\(.*\)\r?\n\t(.+\.go)(:\d+)`)

// frames picks the learner's functions, and the test's, out of a stack trace.
func (t trial) frames(trace string) string {
	// A test that is only waiting for its subtest has a stack of its own.
	stacks := slices.DeleteFunc(strings.Split(trace, "\n\n"), func(stack string) bool {
		return strings.Contains(stack, "\ntesting.(*T).Run(")
	})
	var lines []string
	for _, m := range stackFrame.FindAllStringSubmatch(strings.Join(stacks, "\n"), -1) {
		name := strings.NewReplacer("(*", "", ")", "").Replace(m[1])
		line := t.path(path.Base(m[2])) + m[3] + ": in " + name
		if path.Base(m[2]) != harnessFile && !slices.Contains(lines, line) && len(lines) < 6 {
			lines = append(lines, line)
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
