package suite

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
)

// An Ending is the way in which a run ended.
type Ending int

// The endings. Each but the first is about Result.Test.
const (
	Passed Ending = iota
	Failed
	Skipped
	NotRun
	Panicked
	Exited
	OutOfStack
	OutOfTime
	OutOfMemory
	TooMuchOutput
)

// A Result is what came of running tests or scenes. A run stops at the first that does not pass.
type Result struct {
	Ending   Ending
	Test     string    // with its subtest; empty if all passed, or if none had begun
	Scene    bool      // Test is the name of a scene
	Messages []Message // of that test. A scene's first says what the player did and saw
	Reason   string    // the first line of a panic
	Frames   []Frame   // where a run that was cut short was, from the innermost call
	Printed  []string  // the lines that the code printed: in Test if it failed or panicked, and else in all
	Count    int       // how many tests passed
	Figure   string    // what they scored
	Remarks  []string  // from scenes that passed
}

// A Message is what a test has said.
type Message struct {
	File string // its name in Job.Files; empty for a scene
	Line int
	Text string
}

// A Frame is a call in the game or its tests.
type Frame struct {
	File     string
	Line     int
	Function string // a method is "type.name"
}

// An ended is one run of a program.
type ended struct {
	toolchain.Log
	receipt guard.Receipt // there is none after a crash
	err     error         // from Run
	out     toolchain.Output
}

// cutShort returns the result of a run that did not reach its end, if it did not.
func (e ended) cutShort() (Result, bool) {
	kind, reason := e.receipt.Kind, e.Crash.Reason
	r := Result{Test: e.Last, Reason: reason, Printed: e.Printed(), Frames: Frames(e.Crash.Trace)}
	if kind == guard.OutOfTime || kind == guard.OutOfMemory {
		r.Frames = Frames(e.receipt.Texts[0])
	}
	switch {
	case e.err == toolchain.ErrOutput:
		r.Ending = TooMuchOutput
	case kind == guard.OutOfTime || e.err == errTime:
		r.Ending = OutOfTime
	case kind == guard.OutOfMemory || strings.HasPrefix(reason, "fatal error: ") && strings.Contains(reason, "out of memory"):
		r.Ending = OutOfMemory
	case kind != "":
		return Result{}, false
	case reason == "fatal error: stack overflow":
		r.Ending = OutOfStack
	case reason == "" || strings.Contains(reason, "os.Exit(0)"):
		r.Ending = Exited
	default:
		r.Ending = Panicked
		r.Printed, _ = e.Output(e.Last)
	}
	return r, true
}

// ofTests returns the result of running the named tests of the package in dir.
func (e ended) ofTests(dir string, names []string) Result {
	if r, short := e.cutShort(); short {
		return r
	}
	if name := e.FirstFailure(); name != "" {
		return e.about(Failed, dir, name)
	}
	if len(e.Skipped) > 0 {
		return e.about(Skipped, dir, e.Skipped[0])
	}
	for _, name := range names {
		if !slices.Contains(e.Passed, name) && !strings.HasPrefix(name, "Example") { // one with no output is only compiled
			return Result{Ending: NotRun, Test: name}
		}
	}
	return Result{Printed: e.Printed(), Count: len(names), Figure: e.receipt.Texts[0]}
}

func (e ended) about(ending Ending, dir, test string) Result {
	printed, messages := e.Output(test)
	r := Result{Ending: ending, Test: test, Printed: printed}
	for _, m := range messages {
		r.Messages = append(r.Messages, Message{path.Join(dir, m.File), m.Line, m.Text})
	}
	return r
}

// ofScene returns the result of playing a scene.
func (e ended) ofScene(name string) Result {
	r, short := e.cutShort()
	switch texts := e.receipt.Texts; {
	case short:
	case e.receipt.Kind != guard.ScenePlayed:
		r.Ending = NotRun
	case texts[0] == "":
		return Result{Printed: e.Printed(), Remarks: texts[1:]}
	default:
		r = Result{Ending: Failed, Messages: []Message{{Text: texts[0]}}, Printed: e.Printed()}
	}
	r.Test, r.Scene = name, true
	return r
}

var stackFrame = regexp.MustCompile(`(?m)^(?:.*/)?[^./\s]+\.(.+)\(.*\)\r?\n\t.*` + toolchain.Scratch + `/(.+\.go):(\d+)`)

// plainName makes "(*board).fits" into "board.fits". It also drops what package
// check puts before a name of the tests' that the learner has used too.
var plainName = strings.NewReplacer("(*", "", ")", "", "tests_", "")

// Frames picks the learner's functions, and the test's, out of a stack trace.
// It takes the first goroutine that was running them, or else the last that
// waited: one that a test has started is nearer to the fault than the test.
func Frames(trace string) (best []Frame) {
	for stack := range strings.SplitSeq(trace, "\n\n") {
		var found []Frame
		for _, m := range stackFrame.FindAllStringSubmatch(stack, -1) {
			line, _ := strconv.Atoi(m[3])
			f := Frame{m[2], line, plainName.Replace(m[1])}
			if !Added(f.File) && !slices.Contains(found, f) {
				found = append(found, f)
			}
		}
		if len(found) == 0 || strings.Contains(stack, "\ntesting.(*T).Run(") { // a test that only waits for its subtest
			continue
		}
		best = found
		if strings.Contains(stack, " [run") {
			break
		}
	}
	return best
}
