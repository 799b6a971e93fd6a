package ending

import (
	"strings"
	"testing"
)

func TestACrashIsToldFromPrintsAndLeadsToTheLearnersFile(t *testing.T) {
	for _, c := range []struct{ stderr, printed, crash string }{
		{"no such flag\n", "no such flag\n", ""},
		{
			"panic: not yet\nx=1panic: oh dear\n\ngoroutine 1 [running]:\nmain.fits(0x1)\n\t/my work/_scratch/move.go:7 +0x1d\n",
			"panic: not yet\nx=1",
			"panic: oh dear\n\ngoroutine 1 [running]:\nmain.fits(0x1)\n\tworkspace/05-collide/move.go:7\n",
		},
		{
			"deep\nruntime: goroutine stack exceeds 1-byte limit\nfatal error: stack overflow\n\nruntime.throw({0x1})\n\t/go/panic.go:1\n" +
				"main.(*game).again(0x1)\n\t_scratch/game.go:3 +0x2 fp=0x1\n",
			"deep\n",
			"Your game ran out of stack, in again.\nLook for a function that calls itself without end.\n",
		},
		{
			"runtime: goroutine stack exceeds the limit\nfatal error: stack overflow\n",
			"",
			"Your game ran out of stack.\nLook for a function that calls itself without end.\n",
		},
	} {
		printed, report := Split(c.stderr)
		if crash := Crash(report, "workspace/05-collide"); printed != c.printed || crash != c.crash {
			t.Errorf("%q gives %q and %q, want %q and %q", c.stderr, printed, crash, c.printed, c.crash)
		}
	}
}

func TestTheEndOfLongPrintsIsKept(t *testing.T) {
	got := Tail("first\n" + strings.Repeat("한", MostShown) + "last\n")
	if !strings.HasPrefix(got, "한") || !strings.HasSuffix(got, "한last\n(That is the last 64 KiB of what your game printed.)\n") {
		t.Errorf("got %.20q ... %q", got, got[len(got)-80:])
	}
	if got := Tail("short"); got != "short" {
		t.Errorf("got %q, want it unchanged", got)
	}
}
