package suite

import (
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
)

func TestFramesLeaveOutAWaitingTest(t *testing.T) {
	got := Frames(`goroutine 7 [chan receive]:
testing.(*T).Run(0x1)
	/go/testing.go:9
example.com/blockfall/_scratch.TestA(0x1)
	/tmp/_scratch/a_test.go:27 +0x1

goroutine 8 [runnable]:
example.com/blockfall/_scratch.(*board).removeRow(0x1)
	/tmp/_scratch/board.go:50 +0x1
created by testing.(*T).Run in goroutine 7
`)
	if len(got) != 1 || got[0] != (Frame{"board.go", 50, "board.removeRow"}) {
		t.Errorf("got %v", got)
	}
}

func TestASceneSaysHowItStartedTheGame(t *testing.T) {
	for name, want := range map[string]string{
		"NobodyHosts": "I started the game with -join, when nobody was hosting",
		"Keys":        "I played your game",
	} {
		if got := (ended{}).ofScene(name).Did(); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	for name := range sceneStarts {
		if !slices.ContainsFunc(lessonScenes, func(s scene) bool { return s.name() == name }) {
			t.Errorf("sceneStarts has %s, which is no scene", name)
		}
	}
}

func FuzzReadLog(f *testing.F) {
	f.Add("\x16=== RUN   TestA\n    a_test.go:3: no\n\x16--- FAIL: TestA (0.00s)\npanic: x\n")
	f.Fuzz(func(t *testing.T, out string) {
		l, names := toolchain.ReadLog(out, toolchain.ExitError(2)), []string{"TestA"}
		ran := guard.Receipt{Kind: guard.TestsRan, Texts: []string{""}}
		if r := (ended{Log: l, receipt: ran}).ofTests(".", names); r.Ending == Passed && !strings.Contains(out, "--- PASS: TestA") {
			t.Errorf("%q passes", out)
		}
		if r := (ended{Log: l}).ofTests(".", names); r.Ending < Panicked {
			t.Errorf("%q, with no receipt, gives %#v", out, r)
		}
	})
}

func TestAProgramThatReadsOnAndOnDoesNotWait(t *testing.T) {
	const stack = "]:\nmain.main()\n\t/tmp/_scratch/main.go:5 +0x1\n"
	for state, want := range map[string]int{"select": 1, "runnable": 0, "syscall": 0} {
		if got := waits("goroutine 1 [" + state + stack); len(got) != want {
			t.Errorf("%s: got %v, want %d waits", state, got, want)
		}
	}
}
