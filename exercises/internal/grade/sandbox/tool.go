package sandbox

// A few lines of Go can make the compiler take all of a computer's memory, or
// fill the build cache. So the go command starts each of its tools through this
// program, which sets limits on them.

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
)

// The limits of a build. Its time is the caller's.
const (
	maxToolMemory = 1 << 30  // for the compiler, and for the linker
	maxBuilt      = 64 << 20 // bytes that they write for a job, in all
)

// toolVariable, in the environment, makes any program that imports this package
// run its arguments as a tool of the go command.
const toolVariable = "BLOCKFALL_SANDBOX_TOOL"

func init() {
	if os.Getenv(toolVariable) == "" {
		return
	}
	if err := runTool(os.Args[1], os.Args[2:]); err != nil {
		if !errors.As(err, new(*exec.ExitError)) { // then the tool has said why
			fmt.Fprintln(os.Stderr, "fatal error:", err)
		}
		os.Exit(1)
	}
	os.Exit(0)
}

// withLimits returns tools whose builds have the limits. self is this program's file.
func withLimits(tools toolchain.Local, self string) toolchain.Local {
	quote := `"` // the go command takes either kind, and no escapes
	if strings.Contains(self, quote) {
		quote = "'"
	}
	// One tool runs at a time, or a job with many packages would multiply the limit.
	tools.Flags = append(tools.Flags, "-p=1", "-toolexec="+quote+self+quote)
	// Near its limit, a tool collects its garbage more often.
	tools.Env = append(tools.Env, toolVariable+"=1", fmt.Sprint("GOMEMLIMIT=", maxToolMemory*3/4))
	return tools
}

// runTool runs a tool, with limits if it is working on the job and not on a library.
func runTool(tool string, args []string) error {
	cmd := exec.Command(tool, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if !strings.Contains(os.Getenv("TOOLEXEC_IMPORTPATH"), "/"+toolchain.Scratch) {
		return cmd.Run()
	}
	if err := runLimited(cmd); err != nil {
		return err
	}
	if i := slices.Index(args, "-o"); i >= 0 {
		return countBuilt(args[i+1])
	}
	return nil
}

// countBuilt adds a file that a tool has written to the job's total. After an
// error, the go command deletes the file, and does not put it in its cache.
func countBuilt(file string) error {
	built, err := os.Stat(file)
	if err != nil {
		return err
	}
	// Each tool is a new process, so the total is in the job's temporary folder.
	totalFile := filepath.Join(os.Getenv("GOTMPDIR"), "built.total")
	var total int64
	if text, err := os.ReadFile(totalFile); err == nil { // the first tool finds none
		fmt.Sscan(string(text), &total)
	}
	total += built.Size()
	if total > maxBuilt {
		return errors.New("out of room")
	}
	return os.WriteFile(totalFile, fmt.Append(nil, total), 0o600)
}

// These match the output of a build that has reached a limit. A compile error
// cannot pass for one, since its lines start with a file's name or a tab.
var (
	outOfMemory = regexp.MustCompile(`(?m)^fatal error: .*(out of memory|cannot allocate memory)`)
	outOfRoom   = regexp.MustCompile(`(?m)^fatal error: out of room`)
)

// nameLimit returns the error of a build, in plain words if it has reached a limit.
func nameLimit(err error) error {
	switch {
	case outOfMemory.MatchString(err.Error()):
		return fmt.Errorf("compiling it takes over %d GiB of memory", maxToolMemory>>30)
	case outOfRoom.MatchString(err.Error()):
		return fmt.Errorf("compiling it takes over %d MiB of disk", maxBuilt>>20)
	}
	return err
}
