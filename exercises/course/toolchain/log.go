package toolchain

import (
	"regexp"
	"strconv"
	"strings"
)

// TestFlags make a program of tests print what ReadLog reads.
var TestFlags = []string{"-test.v=test2json", "-test.failfast", "-test.paniconexit0"}

// A Log is what a run of tests printed.
type Log struct {
	Passed, Failed, Skipped []string // a subtest comes before its parent
	Last                    string   // the test that began last
	Crash                   Crash

	output map[string]string // by test; "" is outside them
	names  []string          // of output, in order
}

// A Crash is what Go prints when a program panics, or cannot go on.
type Crash struct {
	Reason string // its first line; empty if there was no crash
	Trace  string // all of it
}

// crashStatus is the exit status of a Go program that has crashed.
const crashStatus = ExitError(2)

var (
	statusLine = regexp.MustCompile(`^(?:=== (RUN|NAME|CONT|PAUSE) +|\s*--- (PASS|FAIL|SKIP): )(\S*)`)
	// A second panic, during the first, is indented.
	crashStart = regexp.MustCompile(`(?:^|[^\t ])(panic: |fatal error: )`)
	// What the code has printed with no line end may stand before a message.
	messageStart = regexp.MustCompile(`^(.*?) {4}(\S+_test\.go):(\d+): ?(.*)`)
)

// ReadLog reads the output of a program, and the error from running it. The
// testing package has started each line of its own with Ctrl-V.
func ReadLog(out string, ended error) Log {
	l := Log{output: map[string]string{}}
	// From Go 1.27 on, the message of a failure stands between Ctrl-O and Ctrl-N.
	out = strings.NewReplacer("\r\n", "\n", "\x0f", "", "\x0e", "").Replace(out)
	if ended == crashStatus {
		out, l.Crash = cutCrash(out)
	}
	parts := strings.Split(out, "\x16")
	test := ""
	l.add(test, parts[0])
	for _, part := range parts[1:] {
		line, rest, _ := strings.Cut(part, "\n")
		if m := statusLine.FindStringSubmatch(line); m != nil {
			test = m[3]
			l.note(m[1]+m[2], test)
		} else if line != "PASS" && line != "FAIL" {
			rest = part // the code has printed that Ctrl-V
		}
		l.add(test, rest)
	}
	return l
}

// cutCrash takes the last thing that looks like a crash, since the program may have printed such words itself.
func cutCrash(out string) (before string, c Crash) {
	starts := crashStart.FindAllStringSubmatchIndex(out, -1)
	if len(starts) == 0 {
		return out, Crash{}
	}
	at := starts[len(starts)-1][2]
	if !strings.Contains(out[at:], "\ngoroutine ") && !strings.HasPrefix(out[at:], "fatal error: ") {
		return out, Crash{}
	}
	c.Trace = out[at:]
	c.Reason, _, _ = strings.Cut(c.Trace, "\n")
	c.Reason, _, _ = strings.Cut(c.Reason, " [recovered")
	return out[:at], c
}

func (l *Log) note(status, test string) {
	switch status {
	case "RUN", "CONT":
		l.Last = test
	case "PASS":
		l.Passed = append(l.Passed, test)
	case "FAIL":
		l.Failed = append(l.Failed, test)
	case "SKIP":
		l.Skipped = append(l.Skipped, test)
	}
}

func (l *Log) add(test, text string) {
	if _, seen := l.output[test]; !seen {
		l.names = append(l.names, test)
	}
	l.output[test] += text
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

// Output returns the lines that the code printed in a test before its first
// message, and its messages. Their files have no folder, and their texts no place.
func (l Log) Output(test string) (printed []string, messages []Message) {
	inMessage := false
	for line := range strings.Lines(l.output[test]) {
		line = strings.TrimSuffix(line, "\n")
		m := messageStart.FindStringSubmatch(line)
		switch {
		case m != nil:
			if before := strings.TrimSpace(m[1]); before != "" && len(messages) == 0 {
				printed = append(printed, before)
			}
			number, _ := strconv.Atoi(m[3]) // they are digits
			messages = append(messages, Message{File: m[2], Line: number, Text: m[4]})
			inMessage = true
		case inMessage && strings.HasPrefix(line, "    "):
			messages[len(messages)-1].Text += "\n" + line[4:]
		case len(messages) == 0:
			printed = append(printed, line)
		default:
			inMessage = false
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
