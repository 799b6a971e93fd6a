package proof

import (
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/docs/internal/film"
	"example.com/blockfall/docs/internal/page"
)

// quotedGo is the release whose compiler the lessons quote word for word.
const quotedGo = "go1.26"

var mistakeMarker = regexp.MustCompile(`^(?:(\S+)/)?(\w+\.go)\s+("(?:[^"\\]|\\.)*")\s*->\s*("(?:[^"\\]|\\.)*")$`)

// mistake makes the mistake that a marker describes, and proves what it gives.
func (p *prover) mistake(b page.Block) error {
	m := mistakeMarker.FindStringSubmatch(b.Directive)
	if m == nil {
		return errors.New(`want mistake: FILE "old text" -> "new text"`)
	}
	from, err1 := strconv.Unquote(m[3])
	to, err2 := strconv.Unquote(m[4])
	if err := errors.Join(err1, err2); err != nil {
		return fmt.Errorf("the texts must be quoted as in Go: %w", err)
	}
	if err := needFence(b, "text"); err != nil {
		return err
	}
	n, file := p.n, m[2]
	if m[1] != "" {
		n = p.lesson(m[1] + "/README.md")
	}
	if n == 0 {
		return errors.New("outside a lesson, name the file from the root, as in steps/03-move/game.go")
	}
	files := maps.Clone(p.steps[n-1].Sources)
	if count := strings.Count(files[file], from); count != 1 {
		return fmt.Errorf("%s/%s must hold %s once, but holds it %d times", p.steps[n-1].Dir, file, m[3], count)
	}
	files[file] = strings.Replace(files[file], from, to, 1)

	got, err := p.failure(files)
	if err != nil || !strings.HasPrefix(runtime.Version(), quotedGo) && sameErrors(b.Text, got) {
		return err
	}
	if unprintable.MatchString(got) {
		return fmt.Errorf("a page cannot show the control characters in this failure; let the test print with %%q:\n%q", got)
	}
	p.expect(b, "this mistake gives something else", got)
	return nil
}

// failure returns the compiler's errors for a step, or else its first failing test.
func (p *prover) failure(files map[string]string) (string, error) {
	exe, err := p.build.Tests(film.Scratch, files)
	if err != nil {
		// The reader builds the program first, and sees no errors in its tests.
		if programErr := p.build.Compile(film.Scratch, files); programErr != nil {
			err = programErr
		}
		if text := film.CompileError(""); errors.As(err, &text) && position.MatchString(string(text)) {
			return line(string(text)), nil
		}
		return "", err
	}
	out, err := exec.Command(exe, "-test.failfast", "-test.timeout=1m").CombinedOutput()
	if err == nil {
		return "", errors.New("with this mistake the step still compiles and passes its tests")
	}
	if first := firstFailure(string(out)); first != "" && !strings.Contains(first, "test timed out") {
		return first, nil
	}
	return "", fmt.Errorf("with this mistake the tests give no failure to quote: %w", err)
}

var (
	unprintable = regexp.MustCompile(`[^\PC\t\n]`)
	position    = regexp.MustCompile(`(?m)^\./\w+\.go:\d+:`)
	message     = regexp.MustCompile(`^ +\w+\.go:\d+:`)
	noise       = regexp.MustCompile(` \(\d+\.\d+s\)$| \[recovered.*\]$`)
)

// firstFailure cuts a test run's output down to the names of the first test
// that failed, and its first message or its panic.
func firstFailure(out string) string {
	var text string
	inMessage := false
	for l := range strings.Lines(out) {
		l = noise.ReplaceAllString(strings.TrimRight(l, " \r\n"), "")
		isName := strings.HasPrefix(strings.TrimSpace(l), "--- FAIL")
		isPanic := strings.HasPrefix(l, "panic: ") || strings.HasPrefix(l, "fatal error: ")
		if l == "FAIL" || inMessage && (isName || isPanic || message.MatchString(l)) {
			break
		}
		if inMessage = inMessage || message.MatchString(l); isName || isPanic || inMessage {
			text += l + "\n"
		}
		if isPanic {
			break
		}
	}
	return line(strings.TrimRight(text, "\n"))
}

// sameErrors reports whether a and b are compiler errors on the same lines,
// which is all that can be asked of two releases of Go.
func sameErrors(a, b string) bool {
	lines := func(s string) []string { return slices.Compact(position.FindAllString(s, -1)) }
	return lines(a) != nil && slices.Equal(lines(a), lines(b))
}
