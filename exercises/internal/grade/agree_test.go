package grade

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/sandbox"
)

// A sample is a starter, a model answer or a wrong answer.
type sample struct {
	item  *course.Item
	name  string
	files source.Files
}

func allSamples(t *testing.T) (samples []sample) {
	items, err := course.Open(os.DirFS("../../..")).Items()
	must(t, err)
	for _, it := range items {
		c, err := it.Content()
		must(t, err)
		samples = append(samples, sample{it, "starter", c.Starter}, sample{it, "answer", c.Solution})
		for i, wrong := range c.Wrong {
			files, err := wrong.Apply(c.Solution)
			must(t, err)
			samples = append(samples, sample{it, fmt.Sprint("wrong ", i+1), files})
		}
	}
	return samples
}

// TestLongTheSandboxAgreesWithCheck takes a sample that changes each day.
// BLOCKFALL_SANDBOX may be "all", IDs such as "9 9.2", or a day's "seed=N".
func TestLongTheSandboxAgreesWithCheck(t *testing.T) {
	needLong(t)
	samples := allSamples(t)
	choice := os.Getenv("BLOCKFALL_SANDBOX")
	if choice == "" {
		choice = fmt.Sprint("seed=", time.Now().Unix()/(24*60*60))
	}
	t.Log("BLOCKFALL_SANDBOX=" + choice)
	if text, isSeed := strings.CutPrefix(choice, "seed="); isSeed {
		seed, err := strconv.ParseUint(text, 10, 64)
		must(t, err)
		rand.New(rand.NewPCG(seed, 1)).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		samples = samples[:10]
	} else if choice != "all" {
		samples = slices.DeleteFunc(samples, func(s sample) bool { return !slices.Contains(strings.Fields(choice), s.item.ID) })
	}

	box, err := sandbox.New(t.Context())
	must(t, err)
	t.Cleanup(func() { box.Close() })
	for _, s := range samples {
		t.Run(s.item.ID+" "+s.name, func(t *testing.T) {
			t.Parallel()
			work := check.Work{Files: s.files, Folder: s.item.Folder}
			want, err := check.Checker{Toolchain: toolchain.Local{Module: "../../.."}}.Check(t.Context(), s.item, work)
			must(t, err)
			got, err := check.Checker{Toolchain: box}.Check(t.Context(), s.item, work)
			must(t, err)
			if got.Outcome != want.Outcome || got.Test != want.Test || got.Next != want.Next || got.Figure != want.Figure {
				t.Errorf("the sandbox says %s %s:\n%s\n\ncheck says %s %s:\n%s", got.Outcome, got.Figure, got, want.Outcome, want.Figure, want)
			}
		})
	}
}
