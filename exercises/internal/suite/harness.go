package suite

import (
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/internal/guard"
)

// guarded is package guard, as it is built into a program.
var guarded = standin.Package{Name: "guard", Files: source.Files{"guard.go": guard.Source}}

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
`
)

// unrigged turns the names of the stand-ins back into those that the learner typed.
var unrigged = strings.NewReplacer("zz_clock.", "time.", "clock.Ti", "time.Ti", "zz_player.Open", "terminal.Open", "zz_player.Close", "terminal.Close",
	"zz_player.Show", "terminal.Show", "zz_player.Exit", "os.Exit", "zz_player.Fatal", "log.Fatal", "zz_player.", "termbox.", "tests_", "", "runnerArranged", "")

// Added reports whether a file is one that the runner has put into a program.
func Added(file string) bool { return strings.Contains("/"+file, "/"+standin.Prefix) }
