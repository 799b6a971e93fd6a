package main

import (
	"os"
	"runtime"
	"testing"
	"time"
)

func TestMedian(t *testing.T) {
	if odd, even := median([]float64{9, 1, 2}), median([]float64{9, 1, 2, 4}); odd != 2 || even != 3 {
		t.Errorf("got the medians %v and %v, want 2 and 3", odd, even)
	}
}

func TestTheTableSaysWhichTargetsAreMet(t *testing.T) {
	measured := func(delay, bytes float64) *game {
		return &game{figures: figures{delays: []float64{delay}, bytes: bytes, wakeUps: 9}}
	}
	var b bench
	b.reportPlay([]*game{measured(0.2, 75), measured(0.3, 150), measured(0.2, 18), measured(0.16, 100)})
	want := `| Key to first byte, against bare termbox | 1.50 × | at most 1.2 × | **no** |
| Key to first byte, against the fastest | 1.88 × | at most 2 × | yes |
| Bytes a move, classic, against the leanest other game | 0.75 × | at most 1 × | yes |
| Wake-ups a second, level 1, no keys | 9.0 | at most 15 | yes |
| Wake-ups a second, paused | 0.0, and 0 bytes | 0, and no output | yes |
`
	if b.targets != want {
		t.Errorf("got:\n%s\nwant:\n%s", b.targets, want)
	}
}

func TestReadingAProcess(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark needs Linux")
	}
	if mib, err := peakMemory(os.Getpid()); err != nil || mib < 1 || mib > 1000 {
		t.Errorf("peakMemory = %v MiB, %v", mib, err)
	}
	before := sleeps(os.Getpid())
	time.Sleep(20 * time.Millisecond)
	if after := sleeps(os.Getpid()); after <= before {
		t.Errorf("a sleep took the count from %v to %v", before, after)
	}
}
