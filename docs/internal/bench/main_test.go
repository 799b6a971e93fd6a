package main

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestChoose(t *testing.T) {
	if chosen, err := choose([]string{"bot", "play"}); err != nil || len(chosen) != 2 || chosen[0].name != "bot" {
		t.Errorf("choose(bot, play) = %v, %v", chosen, err)
	}
	if chosen, _ := choose(nil); len(chosen) != len(parts) {
		t.Errorf("no names choose %d parts, want all %d", len(chosen), len(parts))
	}
	if _, err := choose([]string{"plya"}); err == nil || !strings.Contains(err.Error(), "play, memory") {
		t.Errorf("choose(plya) gives %v, want an error that lists the parts", err)
	}
}

func TestAverages(t *testing.T) {
	odd, even := []float64{9, 1, 2}, []float64{9, 1, 2, 4}
	if got, want := [3]float64{median(odd), median(even), mean(even)}, [3]float64{2, 3, 4}; got != want {
		t.Errorf("two medians and a mean are %v, want %v", got, want)
	}
}

func TestTheTableSaysWhichTargetsAreMet(t *testing.T) {
	measured := func(delay, bytes float64) figures {
		return figures{
			delays: []float64{delay}, bytes: []float64{bytes}, memory: []float64{4},
			playing: []float64{9}, paused: []float64{0}, pausedOutput: []float64{0},
		}
	}
	var b bench
	b.reportPlay(make([]game, 4), []figures{measured(0.2, 75), measured(0.3, 150), measured(0.2, 18), measured(0.16, 100)})
	var got strings.Builder
	printTable(&got, b.targets, "A", "B", "C", "D")
	want := `
| A | B | C | D |
|---|---|---|---|
| Key to first byte, against bare termbox | 1.50 × | at most 1.2 × | **no** |
| Key to first byte, against the fastest | 1.88 × | at most 2 × | yes |
| Bytes a move, classic, against the leanest other game | 0.75 × | at most 1 × | yes |
| Wake-ups a second, level 1, no keys | 9.0 | at most 15 | yes |
| Wake-ups a second, paused | 0.0, and 0 bytes | 0, and no output | yes |
`
	if got.String() != want {
		t.Errorf("got:%s\nwant:%s", &got, want)
	}
}

func TestReadingAProcess(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark needs Linux")
	}
	if mib, err := peakMemory(os.Getpid()); err != nil || mib < 1 || mib > 1000 {
		t.Errorf("peakMemory = %v MiB, %v", mib, err)
	}
	before, _ := sleeps(os.Getpid())
	time.Sleep(20 * time.Millisecond)
	if after, err := sleeps(os.Getpid()); err != nil || after <= before {
		t.Errorf("a sleep took the count from %v to %v, %v", before, after, err)
	}
}
