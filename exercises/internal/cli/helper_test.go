package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// Every learner waits for the runner to compile, before their first lesson.
func TestTheRunnerImportsNothingThatOnlyAHelperNeeds(t *testing.T) {
	heavy := []string{
		"net", "os/user", "archive", "compress", "encoding/csv", "golang.org/x/text",
		"github.com/tetratelabs/wazero", "github.com/creack/pty", "github.com/hinshun/vt10x",
		source.Module + "/steps/terminal/termtest",
		source.Module + "/exercises/internal/export",
		source.Module + "/exercises/internal/grade",
		source.Module + "/exercises/internal/kit",
		source.Module + "/exercises/internal/verify",
	}
	list := toolchain.Go("../..", "list", "-deps")
	list.Env = append(list.Env, "GOOS=linux", "GOARCH=amd64") // on Windows, x/sys brings net with it
	out, err := list.Run(t.Context())
	if err != nil || !strings.Contains(out, "/internal/cli") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for imported := range strings.FieldsSeq(out) {
		for _, path := range heavy {
			if strings.HasPrefix(imported+"/", path+"/") {
				t.Errorf("the runner imports %s", imported)
			}
		}
	}
}

// ownCache gives a test a cache folder of its own, but leaves Go's where it is.
func ownCache(t *testing.T) {
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		value, err := toolchain.Go(".", "env", name).Run(t.Context())
		must(t, err)
		t.Setenv(name, strings.TrimSpace(value))
	}
	variable := map[string]string{"windows": "LocalAppData", "darwin": "HOME"}[runtime.GOOS]
	if variable == "" {
		variable = "XDG_CACHE_HOME"
	}
	t.Setenv(variable, t.TempDir())
}

// smallHelper makes a course that holds only a helper, with this main.go.
func smallHelper(t *testing.T, top, main string) helper {
	must(t, source.Files{"go.mod": "module small\ngo 1.25\n", "exercises/internal/small/main.go": main}.Write(top))
	return helper{"small", "the small commands"}
}

func TestAHelperIsBuiltOnlyWhenItHasChanged(t *testing.T) {
	ownCache(t)
	top := t.TempDir()
	for _, step := range []struct {
		body  string
		built bool
	}{{"print(1)", true}, {"print(1)", false}, {"print(2)", true}} {
		built := false
		exe, err := smallHelper(t, top, "package main\nfunc main() { "+step.body+" }").build(t.Context(), top, func() { built = true })
		must(t, err)
		out, err := toolchain.Command{Args: []string{exe}}.Run(t.Context())
		if err != nil || built != step.built || "print("+out+")" != step.body {
			t.Errorf("%s: got %q and %v, and built is %v, want %v", step.body, out, err, built, step.built)
		}
	}
	_, err := smallHelper(t, top, "package main\nimport _ \"no/such\"").build(t.Context(), top, func() {})
	if err == nil || !strings.Contains(err.Error(), "cannot build the small commands") {
		t.Errorf("got %v, want the reason for a build that failed", err)
	}
}

func TestLongAHelperGivesItsStatusAndStops(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	ownCache(t)
	run(t, "verify 77", 2, "Building the commands for teachers", `"77"`, program()+" help")
	if out := run(t, "grade -h", 0, "-roster"); strings.Contains(out, "Building") {
		t.Errorf("the helper was built again:\n%s", out)
	}
	run(t, "grade "+filepath.Join(t.TempDir(), "nothing"), 1, "no folder or file")
	if runtime.GOOS == "windows" {
		return // there, only a console can send Ctrl-C
	}

	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	go func() {
		bufio.NewReader(printed).ReadString('\n') // the helper is at work
		interrupt()
		io.Copy(io.Discard, printed)
	}()
	var errOut strings.Builder
	status := Run(ctx, testCourse, []string{"verify"}, out, &errOut)
	out.Close()
	if status != 1 || strings.Count(errOut.String(), "Stopped.") != 1 {
		t.Errorf("got status %d and %q, want 1 and one word of stopping", status, &errOut)
	}
}
