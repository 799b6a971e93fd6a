//go:build unix

package steps_test

import (
	"bytes"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

func TestNoTerminal(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		var stderr bytes.Buffer
		cmd := exec.Command(shipped.path(t, p), arguments(t, p)...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "TERM=xterm"), &stderr
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // a new session has no terminal
		out, _ := cmd.Output()
		if status := cmd.ProcessState.ExitCode(); status != 1 || len(out) > 0 {
			t.Errorf("status %d and the output %q, want status 1 and only an error", status, out)
		}
		expectSentence(t, stderr.Bytes(), "run this in a terminal")
	})
}
