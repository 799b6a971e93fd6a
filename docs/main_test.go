package main

import (
	"strings"
	"testing"
)

// TestThePagesAreTrue is "go run ./docs check".
func TestThePagesAreTrue(t *testing.T) {
	var out strings.Builder
	if run([]string{"check"}, &out, &out) != 0 {
		t.Errorf("go run ./docs check\n%s", &out)
	}
}

func TestCommandLine(t *testing.T) {
	tests := []struct {
		args   string
		status int
		says   string
	}{
		{"help", 0, "usage:"},
		{"sync -h", 0, "usage:"},
		{"diff 4", 0, "+++ steps/04-rotate/rotate.go"},
		{"check docs/maintaining.md", 0, "pages proved: 1"},
		{"chek", 2, `there is no command "chek"`},
		{"check 99", 2, `"99" is not a lesson`},
		{"diff", 2, "diff needs one step"},
		{"diff 0", 2, "diff needs one step"},
		{"diff 1 2", 2, "diff needs one step"},
		{"carry 99", 2, "carry needs one step"},
		{"-addr", 2, "-addr needs one HOST:PORT"},
		{"-addr 8420", 2, "-addr needs one HOST:PORT"},
		{"-addr=127.0.0.1:99999", 1, "invalid port"},
		{"-no-answers check", 2, `"check" cannot follow these flags`},
		{"build site -no-anwsers", 2, "not defined: -no-anwsers"},
		{"build -no-answers", 2, "build needs one folder"},
		{"class -names a.txt", 2, "class needs one folder"},
		{"-names a.txt", 2, "-names is only for class"},
		{"class myclass", 1, "is inside the course"},
		{"class -names missing.txt ../../year9", 1, "the list of names missing.txt"},
		{"build", 2, "build needs one folder"},
	}
	for _, test := range tests {
		var stdout, stderr strings.Builder
		status := run(strings.Fields(test.args), &stdout, &stderr)
		said := stderr.String()
		if test.status == 0 {
			said = stdout.String()
		}
		if status != test.status || !strings.Contains(said, test.says) {
			t.Errorf("docs %s: got status %d and:\n%s%s\nwant %d and %q", test.args, status, &stdout, &stderr, test.status, test.says)
		}
	}
}

func TestOutsideTheCourse(t *testing.T) {
	t.Chdir(t.TempDir())
	var out strings.Builder
	if status := run([]string{"check"}, &out, &out); status != 1 || !strings.Contains(out.String(), "inside the course's folder") {
		t.Errorf("got status %d and %q", status, &out)
	}
}
