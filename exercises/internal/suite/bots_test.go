package suite

import (
	"fmt"
	"testing"
)

func TestLongRemarksOnTheLineUnderTheGame(t *testing.T) {
	needLong(t)
	const swapped = "remark: *the wrong way round"
	lines := func(before, after string) string {
		return fmt.Sprintf(`player.go "b: let the %%v bot play" -> %q player.go "b: take over from the %%v bot" -> %q`, before, after)
	}
	try(t, []trial{
		{"10", `player.go "if p.auto {" -> "if !p.auto {"`, swapped},
		{"10", lines("Press B to stop %v", "Press B to start %v"), swapped},
		{"10", lines("b: turn the %v bot off", "b: turn the %v bot on"), swapped},
		{"10", lines("b: start %v", "b: stop %v"), works},
		{"10", lines("%v is off (b)", "%v is on (b)"), works},
		{"10", lines("b: stop playing, let the %v bot", "b: start to play, not %v"), works},
		{"10", lines("b: %v takes over from you", "b: let me play, not %v"), works},
		{"10", lines("%v: false", "%v: true"), "remark: *does not name the key"},
	})
}

func TestLongRemarksOnAWeakJudge(t *testing.T) {
	needLong(t)
	try(t, []trial{
		{"10", `judge.go "-4*holes - edges" -> "-holes"`, "remark: *careful bot lost 3 of 3 games"},
		{"10", `judge.go "-4*holes - edges" -> "cleared - 10*holes - edges"`, works},
	})
}
