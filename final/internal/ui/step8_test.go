package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/final/internal/bot"
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal/termtest"
)

// TestClassicPlaysAsStep8 gives both programs the same seeds, keys and ticks,
// and compares them after each one.
func TestClassicPlaysAsStep8(t *testing.T) {
	var words, states []string
	topLevel, restarts := 0, 0
	for game := range uint64(12) {
		random := rand.New(rand.NewPCG(game, 0))
		seed := fmt.Sprint(random.Uint64())
		a := started(t, "rules: classic\nseed: "+seed)
		words, states = append(words, seed), append(states, trace(a))
		for end := len(words) + 1500; len(words) < end; {
			for _, word := range someKeys(a, random, game%3 == 0) {
				if word == "y" && a.state == asking {
					restarts++
				}
				if word != "tick" {
					a.guard = guard{} // step 8 has none
					a.do(word)
				} else if moment := a.nextChange(); moment != never {
					a.advanceTo(moment)
				}
				if a.state == flashing {
					a.advanceTo(a.stillUntil)
				}
				words, states = append(words, word), append(states, trace(a))
				topLevel = max(topLevel, a.game.Level())
			}
		}
	}
	if topLevel < 10 || restarts < 10 {
		t.Errorf("level %d and %d restarts are too few to prove much", topLevel, restarts)
	}

	want := runStep8(t, words)
	for i := range words {
		if states[i] != want[i] {
			t.Fatalf("after %v,\nstep 8 has %s\nfinal has  %s", words[max(i-10, 0):i+1], want[i], states[i])
		}
	}
}

// someKeys returns a random key. A skilled player mostly does as the bot would,
// since random keys seldom clear a line.
func someKeys(a *app, random *rand.Rand, skilled bool) (words []string) {
	if !skilled || a.state != playing || random.IntN(10) == 0 {
		all := strings.Fields("left left left right right right down down tick tick tick up x z space y c")
		return []string{all[random.IntN(len(all))]}
	}
	for _, action := range bot.Plan(nil, a.game) {
		words = append(words, map[rules.Action]string{
			rules.Left: "left", rules.Right: "right", rules.Clockwise: "up", rules.CounterClockwise: "z", rules.Drop: "space",
		}[action])
	}
	return words
}

// trace describes a as testdata/trace.go describes step 8.
func trace(a *app) string {
	g := a.game
	return strings.TrimSpace(fmt.Sprintln(g.Board().Rows(), g.Piece().Kind, g.Piece().Cells(), g.Next()[0],
		g.Score(), g.Lines(), g.Level(), g.Interval(), a.curtain, a.state == playing, a.state == asking))
}

// runStep8 builds step 8 with another main.go, and returns its state after each word.
func runStep8(t *testing.T, words []string) []string {
	// The go command runs a test again if files that it has looked at change.
	sources, _ := filepath.Glob("../../../steps/08-score/*.go")
	for _, name := range append(sources, "testdata/trace.go") {
		os.Stat(name)
	}
	dir := t.TempDir()
	overlay, program := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "step8.exe")
	replace := []byte(`{"Replace": {"main.go": "../../final/internal/ui/testdata/trace.go"}}`)
	if err := os.WriteFile(overlay, replace, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := termtest.Build("../../../steps/08-score", program, "-overlay", overlay); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program)
	cmd.Stdin = strings.NewReader(strings.Join(words, "\n"))
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out[max(len(out)-2000, 0):])
	}
	return strings.Split(string(out), "\n")
}
