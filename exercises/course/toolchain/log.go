package toolchain

import (
	"regexp"
	"strings"
)

// TestFlags make a program of tests print what ReadLog reads.
var TestFlags = []string{"-test.v=test2json", "-test.failfast", "-test.paniconexit0"}

// A Log is what a run of tests printed.
type Log struct {
	Passed, Failed, Skipped []string // a subtest comes before its parent
	Last                    string   // the test that began last
	Crash                   string   // from the start of a panic to the end
	output                  map[string]string
	names                   []string // of output, in order
}

var (
	frameLine    = regexp.MustCompile(`^(?:=== (RUN|NAME|CONT) +|\s*--- (PASS|FAIL|SKIP): )(\S*)`)
	crashStart   = regexp.MustCompile(`(?m)^(?:panic: |fatal error: |runtime: goroutine stack exceeds)`)
	messageStart = regexp.MustCompile(`^(.*?) {4}(\S+\.go:\d+:.*)`)
)

// ReadLog reads output in which the testing package has started each line of its own with Ctrl-V.
func ReadLog(out string) Log {
	l := Log{output: map[string]string{}}
	// From Go 1.27 on, the message of a failure stands between Ctrl-O and Ctrl-N.
	out = strings.NewReplacer("\r\n", "\n", "\x0f", "", "\x0e", "").Replace(out)
	if at := crashStart.FindStringIndex(out); at != nil {
		out, l.Crash = out[:at[0]], out[at[0]:]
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
				l.Last = current
			case "PASS":
				l.Passed = append(l.Passed, current)
			case "FAIL":
				l.Failed = append(l.Failed, current)
			case "SKIP":
				l.Skipped = append(l.Skipped, current)
			}
		}
		if _, seen := l.output[current]; !seen {
			l.names = append(l.names, current)
		}
		l.output[current] += part
	}
	return l
}

// FirstFailure returns the name of the innermost test of the first that failed, if any did.
func (l Log) FirstFailure() (name string) {
	for _, other := range l.Failed {
		if name == "" || strings.HasPrefix(other, name+"/") {
			name = other
		}
	}
	return name
}

// Reason returns the first line of the crash.
func (l Log) Reason() string {
	reason, _, _ := strings.Cut(l.Crash, "\n")
	reason, _, _ = strings.Cut(reason, " [recovered")
	return reason
}

// Output returns the lines that the code printed in a test before its first
// message, and its messages, each of which starts with a file's name.
func (l Log) Output(test string) (printed, messages []string) {
	inMessage := false
	for line := range strings.Lines(l.output[test]) {
		line = strings.TrimSuffix(line, "\n")
		m := messageStart.FindStringSubmatch(line)
		if m != nil {
			line = strings.TrimSpace(m[1])
		}
		switch {
		case m == nil && inMessage && strings.HasPrefix(line, "    "):
			messages[len(messages)-1] += "\n" + line[4:]
			continue
		case len(messages) == 0 && (m == nil || line != ""):
			printed = append(printed, line)
		}
		if inMessage = m != nil; inMessage {
			messages = append(messages, m[2])
		}
	}
	return printed, messages
}

// Printed returns the lines that the code printed, in any test or outside them.
func (l Log) Printed() (lines []string) {
	for _, name := range l.names {
		printed, _ := l.Output(name)
		lines = append(lines, printed...)
	}
	return lines
}
