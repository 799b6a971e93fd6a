package grade

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/workspace"
	"example.com/blockfall/steps/terminal/termtest"
)

// week is what each learner hands in: a lesson, and a write, a fix and a test exercise.
var week = []string{"6", "6.1", "6.2", "6.3"}

// BenchmarkClass gives the figures under "Grading" in docs/performance.md.
func BenchmarkClass(b *testing.B) {
	runner := filepath.Join(b.TempDir(), "runner")
	must(b, termtest.Build("../..", runner))
	grade := func(b *testing.B, learners, folders []string) {
		var out strings.Builder
		cmd := exec.Command(runner, append([]string{"grade", "-only", strings.Join(week, ",")}, learners...)...)
		cmd.Stdout = &out
		must(b, cmd.Run())
		if passes := strings.Count(out.String(), "+") - strings.Count(legend, "+"); passes != len(folders) {
			b.Fatalf("got:\n%s\nwant %d passes", &out, len(folders))
		}
		b.ReportMetric(largestMiB(cmd), "largest-MiB")
	}
	loop := func(b *testing.B, _, folders []string) {
		largest := 0.0
		for _, folder := range folders {
			cmd := exec.Command("go", "test", "-trimpath") // or each learner's libraries are compiled anew
			cmd.Dir = folder
			if out, err := cmd.CombinedOutput(); err != nil {
				b.Fatalf("%s: %v\n%s", folder, err, out)
			}
			largest = max(largest, largestMiB(cmd))
		}
		b.ReportMetric(largest, "largest-MiB")
	}
	for _, size := range []int{3, 30} {
		b.Run(fmt.Sprint("grade/", size), func(b *testing.B) { measure(b, size, grade) })
		b.Run(fmt.Sprint("loop/", size), func(b *testing.B) { measure(b, size, loop) })
	}
}

// measure times one way of grading a new class. A learner who is not timed goes
// first, so that the build cache has the libraries and the helper, as it does after week 1.
func measure(b *testing.B, size int, way func(b *testing.B, learners, folders []string)) {
	learners, folders := makeClass(b, 1)
	way(b, learners, folders)
	var cpu time.Duration
	for b.Loop() {
		b.StopTimer()
		learners, folders := makeClass(b, size)
		before := childrenCPU(b)
		b.StartTimer()
		way(b, learners, folders)
		cpu += childrenCPU(b) - before
	}
	b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s/op")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "wall-s/op")
	b.ReportMetric(0, "ns/op")
}

// makeClass makes workspaces in which the week's work is right. Each file of a
// learner's has a line of its own, so that no cache has seen it.
func makeClass(b *testing.B, size int) (learners, folders []string) {
	real := course.Open(os.DirFS("../../.."))
	for range size {
		ws := workspace.Workspace{Dir: b.TempDir()}
		must(b, ws.Prepare(b.Context()))
		for _, id := range week {
			it, err := real.Item(id)
			must(b, err)
			content, err := it.Content()
			must(b, err)
			own := source.Files{}
			for name, text := range content.Solution {
				own[name] = fmt.Sprintf("%s\nvar own%s int\n", text, rand.Text())
			}
			must(b, content.Given.With(own).Write(ws.Folder(it)))
			folders = append(folders, ws.Folder(it))
		}
		learners = append(learners, ws.Dir)
	}
	return learners, folders
}

func childrenCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// largestMiB returns the most memory that cmd, or any one process under it, used.
func largestMiB(cmd *exec.Cmd) float64 {
	return float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}
