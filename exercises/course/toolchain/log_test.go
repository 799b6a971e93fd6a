package toolchain

import (
	"slices"
	"strings"
	"testing"
)

func TestTheMarksOfGo127AreNotPrints(t *testing.T) {
	printed, messages := ReadLog("\x16=== RUN   TestA\n\x0f    a_test.go:3: no\n        more\x0e\n\x16--- FAIL: TestA (0.00s)\n", nil).Output("TestA")
	if len(printed) > 0 || len(messages) != 1 || messages[0] != (Message{File: "a_test.go", Line: 3, Text: "no\n    more"}) {
		t.Errorf("got the prints %q and the messages %v", printed, messages)
	}
}

func TestAPrintIsNotTakenForSomethingElse(t *testing.T) {
	const trace = "\n\ngoroutine 7 [running]:\nmain.f()\n"
	tests := []struct {
		printed, then string
		ended         error
		reason        string
	}{
		{"panic: about to move", "^--- PASS: TestA\n^PASS\n", nil, ""},
		{"fatal error: no", "^--- FAIL: TestA\n^FAIL\n", ExitError(1), ""},
		{"panic: about to exit", "", ExitError(2), ""},
		{"panic: about to move", "^--- FAIL: TestA\npanic: real [recovered]\n\tpanic: again" + trace, ExitError(2), "panic: real"},
		{"    move.go:3: as package log writes", "^--- PASS: TestA\n", nil, ""},
		{"--- FAIL: TestA", "^--- PASS: TestA\n", nil, ""},
	}
	for _, test := range tests {
		out := strings.ReplaceAll("^=== RUN   TestA\n"+test.printed+"\n"+test.then, "^", "\x16")
		log := ReadLog(out, test.ended)
		if got := log.Printed(); !slices.Equal(got, []string{test.printed}) || log.Crash.Reason != test.reason {
			t.Errorf("%q: got the prints %q and the crash %q, want that print and %q", out, got, log.Crash.Reason, test.reason)
		}
	}
}
