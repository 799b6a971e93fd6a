package proof

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course/toolchain"
)

// quotedGo is the release whose compiler the lessons quote word for word.
const quotedGo = "go1.26"

// mistake makes the mistake that a marker describes, and proves what it gives.
func (p *prover) mistake(b page.Block) error {
	if err := needFence(b, "text"); err != nil {
		return err
	}
	n, change := p.n, b.Directive
	for i, step := range p.steps {
		if rest, ok := strings.CutPrefix(change, step.Path+"/"); ok {
			n, change = i+1, rest
		}
	}
	if n == 0 {
		return errors.New("outside a lesson, name the file from the root, as in steps/03-move/game.go")
	}
	files, err := p.steps[n-1].files.Substitute(change)
	if err != nil {
		return err
	}
	p.later(b, tested(files), func(v *version) error {
		got, err := failure(v, "")
		if err != nil || !strings.HasPrefix(runtime.Version(), quotedGo) && sameErrors(b.Text, got) {
			return err
		}
		if unprintable.MatchString(got) {
			return fmt.Errorf("a page cannot show the control characters in this failure; let the test print with %%q:\n%q", got)
		}
		p.expect(b, "this mistake gives something else", got)
		return nil
	})
	return nil
}

// failure returns the compiler's errors for a version, or else the first
// failure among the tests that match a pattern.
func failure(v *version, pattern string) (string, error) {
	if errors.As(v.err, new(toolchain.CompileError)) {
		return line(v.err.Error()), nil
	} else if v.err != nil {
		return "", v.err
	}
	for _, start := range v.starts {
		args := append([]string{"-test.timeout=1m", "-test.run=" + pattern}, toolchain.TestFlags...)
		out, err := v.program.Run(context.Background(), toolchain.Input{Args: args, Env: choose(start)})
		log := toolchain.ReadLog(realNames.Replace(out.Text), err)
		// A crash before any test may be another version's.
		if text := firstFailure(log); text != "" && log.Last != "" && !strings.Contains(text, "test timed out") {
			return text, nil
		} else if err != nil {
			return "", fmt.Errorf("with this code the tests give no failure to quote: %w\n%.1000s", err, log.Crash.Trace)
		}
	}
	return "", errors.New("this code still compiles, and passes the tests")
}

var (
	unprintable = regexp.MustCompile(`[^\PC\t\n]`)
	position    = regexp.MustCompile(`(?m)^\./[\w/]+\.go:\d+:`)
)

// firstFailure returns the first test that failed, and its first message or its
// panic, as "go test" prints them.
func firstFailure(log toolchain.Log) (text string) {
	name, indent := log.FirstFailure(), ""
	for i, ch := range name + "/" {
		if ch == '/' && name != "" {
			text, indent = text+indent+"--- FAIL: "+name[:i]+"\n", indent+"    "
		}
	}
	if _, messages := log.Output(name); len(messages) > 0 {
		first := messages[0]
		for l := range strings.SplitSeq(fmt.Sprintf("%s:%d: %s", first.File, first.Line, first.Text), "\n") {
			text += strings.TrimRight(indent+l, " ") + "\n"
		}
		return line(strings.TrimRight(text, "\n"))
	}
	return text + line(log.Crash.Reason)
}

// sameErrors reports whether a and b are compiler errors on the same lines,
// which is all that can be asked of two releases of Go.
func sameErrors(a, b string) bool {
	lines := func(s string) []string { return slices.Compact(position.FindAllString(s, -1)) }
	return lines(a) != nil && slices.Equal(lines(a), lines(b))
}
