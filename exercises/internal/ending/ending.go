// Package ending prepares what a learner's game has printed for the learner to
// read. A terminal and a page both use it, so they say the same.
package ending

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// MostShown is how many bytes of each stream are shown. A game may print at every tick.
const MostShown = 64 << 10

// Tail returns the end of what a game has printed, with a note if there was more.
func Tail(printed string) string {
	if len(printed) <= MostShown {
		return printed
	}
	end := strings.ToValidUTF8(printed[len(printed)-MostShown:], "")
	return fmt.Sprintf("%s\n(That is the last %d KiB of what your game printed.)\n", strings.TrimSuffix(end, "\n"), MostShown>>10)
}

const overflowStart = "runtime: goroutine stack exceeds"

var (
	scratchPath = regexp.MustCompile(`(?m)^\t.*` + toolchain.Scratch + `/`)
	address     = regexp.MustCompile(`(?m)^(\t.*:\d+) \+0x[\da-f]+.*$`)
)

// Split parts the standard error of a program that has failed into its own
// prints, and Go's report of a crash, if there is one.
func Split(stderr string) (printed, crash string) {
	at := strings.LastIndex(stderr, overflowStart)
	if at < 0 {
		at = max(strings.LastIndex(stderr, "panic: "), strings.LastIndex(stderr, "fatal error: "))
	}
	if at < 0 {
		return stderr, ""
	}
	return stderr[:at], stderr[at:]
}

// Crash returns Go's report with the paths of the learner's folder in it. For
// a stack overflow, whose report is hundreds of lines, it returns two sentences.
func Crash(report, folder string) string {
	if !strings.HasPrefix(report, overflowStart) {
		report = scratchPath.ReplaceAllLiteralString(report, "\t"+filepath.ToSlash(folder)+"/")
		return address.ReplaceAllString(report, "$1")
	}
	where := ""
	if frames := suite.Frames(report); len(frames) > 0 {
		where = ", in " + source.Short(frames[0].Function)
	}
	return "Your game ran out of stack" + where + ".\nLook for a function that calls itself without end.\n"
}
