package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/player"
)

// guarded is package guard, as it is built into a program.
var guarded = standin.Package{Name: "guard", Files: source.Files{"guard.go": guard.Source}}

// Build builds a game without its tests. If it does not compile, there is no
// program, and problems says why.
func (c Checker) Build(ctx context.Context, files source.Files, folder string) (program toolchain.Program, problems string, err error) {
	files = buildable(files).Used(nil)
	t := trial{Checker: c, Work: Work{Folder: folder}, item: &course.Item{Folder: filepath.Base(folder)}, content: &course.Content{}}
	if len(files) == 0 {
		return nil, "There is no code yet. Start with " + t.path("main.go") + ".", nil
	}
	if v, found := t.parsed(files).spoiled(files); found {
		return nil, printable(v.String()), nil
	}
	files[standin.Prefix+"runner.go"] = "package main\n\n" + strings.Replace(guarded.Import(), standin.Prefix+"guard ", "_ ", 1)
	program, err = c.Toolchain.Build(ctx, toolchain.Job{Files: standin.Rig(files, nil, guarded), Inline: true, Folder: folder})
	if errs, ok := err.(toolchain.CompileError); ok {
		return nil, printable(errs[:min(len(errs), 5)].Error()), nil
	}
	return program, "", err
}

// The harness is added to the tests of each package. It leaves a receipt when
// they have run to their end, which an exit or a print in the learner's code does not do.
const (
	harnessFile = standin.Prefix + "runner_test.go"
	harness     = `%s

import zz_flag "flag"
import zz_testing "testing"
%s

func TestMain(m *zz_testing.M) {
	runnerPlay()
	zz_flag.Parse()
	for _, tests := range zz_flag.Args() {
		zz_flag.Set("test.run", tests)
		if m.Run() != 0 {
			break
		}
	}
	zz_guard.Finish(%s)
}
`
	// The top package has these too.
	topHarness = `
var _ func() = main
var _ zz_time.Duration
var runnerArrange func(any)

// runnerArranged is given the result of each call of a function that the script watches.
func runnerArranged[G any](g G) G {
	if arrange := runnerArrange; arrange != nil {
		runnerArrange = nil
		arrange(g)
	}
	return g
}

func runnerPlay() {
	if zz_player.Scene != "" {
		zz_guard.Finish(zz_player.Play(runnerScenes[zz_player.Scene]))
	}
}
` + mixSupport
)

// A suite is the tests of a program, built.
type suite struct {
	parts  []part // the top package comes last
	scenes []string
	errs   toolchain.CompileError // if there are any, there is nothing to run
}

// A part is the tests of one package.
type part struct {
	dir     string
	files   source.Files
	program toolchain.Program
}

func (s suite) close() {
	for _, p := range s.parts {
		if p.program != nil {
			p.program.Close()
		}
	}
}

// build builds the tests of each package that has some. The caller closes the suite.
func (t trial) build(ctx context.Context, files source.Files) (s suite, err error) {
	script, err := player.ScriptFor(t.item.Step, t.item.Kind != course.Lesson)
	if err != nil {
		return s, err
	}
	if t.item.Kind != course.Test { // there, the game is the course's
		s.scenes = script.Scenes
	}
	rigged := standin.Rig(files, script.Watched, guarded, standin.Clock, player.Package)
	for _, dir := range slices.Backward(files.Tests().Packages()) {
		s.parts = append(s.parts, part{dir: dir, files: files.In(dir).Tests()})
		head, imports, figure, more := "package "+path.Base(dir), guarded.Import(), `""`, "func runnerPlay() {}\n"
		if dir == "." {
			head, more = "package main", topHarness+script.Code
			imports += "\nimport zz_time \"time\"\n" + player.Package.Import()
			if _, found := t.content.Given.Tests().Lookup(".", "figure"); found {
				figure = "figure"
			}
		}
		rigged[path.Join(dir, harnessFile)] = fmt.Sprintf(harness, head, imports, figure) + more
	}
	if len(s.parts) == 0 {
		return s, errors.New("the course has no tests for this")
	}
	errs := sideBySide(len(s.parts), func(i int) (err error) {
		job := toolchain.Job{Files: rigged, Package: s.parts[i].dir, Test: true, Inline: t.content.Limit > course.DefaultLimit, Folder: t.Folder}
		s.parts[i].program, err = t.Toolchain.Build(ctx, job)
		return err
	})
	if err = cmp.Or(errs...); !errors.As(err, &s.errs) {
		return s, err
	}
	for i, e := range s.errs {
		s.errs[i].Text = unrigged.Replace(e.Text)
	}
	return s, nil
}

// unrigged turns the names of the stand-ins back into those that the learner typed.
var unrigged = strings.NewReplacer("zz_clock.", "time.", "clock.Ti", "time.Ti", "zz_player.Open", "terminal.Open", "zz_player.Close", "terminal.Close",
	"zz_player.Show", "terminal.Show", "zz_player.Exit", "os.Exit", "zz_player.Fatal", "log.Fatal", "zz_player.", "termbox.", "tests_", "", "runnerArranged", "")

// sideBySide calls do for each number below n, all at once.
func sideBySide[T any](n int, do func(i int) T) []T {
	results := make([]T, n)
	var running sync.WaitGroup
	for i := range n {
		running.Add(1)
		go func() {
			defer running.Done()
			results[i] = do(i)
		}()
	}
	running.Wait()
	return results
}

// broken is the verdict on code that does not compile. It shows the first few
// errors in the learner's own files, since the cause is not always the very
// first, or else the first that the tests meet.
func (t trial) broken(errs toolchain.CompileError) Verdict {
	v := Verdict{Outcome: Broken, Summary: "Your code does not compile."}
	if own := t.inOwnFiles(errs); len(own) > 0 {
		if v.Detail = clip(own[:min(len(own), 3)].Error()); strings.Contains(v.Detail, "imports must appear before") {
			v.Detail += "\n\nThe imports go under the `package` line. A block marked \"Replace in\" takes the place of the old imports, and of the old functions with the same names: delete those."
		}
		return v
	}
	for _, e := range errs {
		if !added(e.File) {
			v.Summary = "Your code does not compile with the tests."
			v.Detail = clip(e.Text) + "\n\nCompare your names and types with the ones that this line uses."
			return v
		}
	}
	v.Detail = "The game needs a `func main`, and must leave to the runner the name TestMain and those that start with `runner`."
	return v
}

func (t trial) inOwnFiles(errs toolchain.CompileError) toolchain.CompileError {
	return slices.DeleteFunc(slices.Clone(errs), func(e toolchain.Message) bool {
		_, given := t.content.Given[e.File]
		return given || added(e.File)
	})
}

// added reports whether a file is one that the runner has put in.
func added(file string) bool { return strings.Contains("/"+file, "/"+standin.Prefix) }
