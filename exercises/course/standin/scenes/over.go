package scenes

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
	"github.com/nsf/termbox-go"
)

const lost = "I lost the game"

// scoresFile returns a path for the high scores, and the flags that give it
// to main. Before lesson 9 there are none.
func scoresFile(p *player.Player, name string) (path string, flags []string) {
	if p.Program.Step < 9 {
		return "", nil
	}
	path = filepath.Join(os.TempDir(), name) // in the check's own folder
	return path, []string{"-scores", path}
}

// GameOver loses, plays again, loses again and answers no.
func GameOver(p *player.Player) {
	scores, flags := scoresFile(p, "scene.json")
	f := start(p, flags...)
	if given := flag.Lookup("scores"); given != nil && given.DefValue != "" && given.DefValue != p.Program.UsualPath() {
		p.Remark(fmt.Sprintf("Without -scores, your game keeps the scores in %q, and not where `usualPath` says.", given.DefValue))
	}
	f.dropUntilOver()
	if scores != "" && f.Twin.Phase() == player.Closing {
		remarkOnEarlyTable(p, scores)
	}
	afterKey := f.Lose()
	expectScores(p, scores, 1)
	switch p.Program.Step {
	case 7:
		curtainStyle(p, f.Twin)
	case 9:
		remarkOnWideTable(p, scores)
	}
	f.PlayAgain()
	pace := f.pace("I played again")
	if p.Program.Step < 12 {
		f.fallUntilOver()
	}
	if afterTick := f.Lose(); p.Program.Step < 12 && afterKey > afterTick+pace/2 {
		p.Remark("I lost with Space, and the curtain waited for the next slow tick. The loop must look at `g.interval()` after a key too, as the lesson's does before the `select`.")
	}
	expectScores(p, scores, 2)

	p.Quit("n", "The loop in `play` must end when the state is `finished`.")
	words, whole := p.LastWords()
	if p.Silent() {
		p.Remark("When your game has ended, it does not say goodbye, as the lesson's does.")
	} else if whole && !strings.Contains(words, scores) {
		p.Remark("When your game has ended, it does not say where the high scores are. Call `report` in `main`, after `run` has closed the terminal.")
	} else if whole && p.Program.Step >= 12 && !strings.Contains(strings.ReplaceAll(words, scores, ""), "2") {
		p.Remark("I lost 2 rounds and quit, and your game did not print that number. The lesson's `main` prints the wins and losses after any round.")
	}
}

// QuitAtTheCurtain quits while the curtain closes. The game is over by then, so its score counts.
func QuitAtTheCurtain(p *player.Player) {
	const did = "I pressed q while the curtain was closing"
	scores, flags := scoresFile(p, "curtain.json")
	start(p, flags...).dropUntilOver()
	p.Press("q")
	p.MustQuit(did, quitAdvice)
	if scores == "" {
		return
	}
	if count, _, err := p.Program.LoadScores(scores); err == nil && count == 0 {
		p.Complain(did+", and my score was not saved.", "Each round of the loop must call `r.note`, in every state.")
	}
}

// QuitAtTheQuestion answers where the question cannot be seen, and then quits.
func QuitAtTheQuestion(p *player.Player) {
	f := start(p)
	f.Lose()
	f.hide("I answered y", func() { p.Press("y") })
	p.Press("q")
	p.MustQuit("I pressed q at the question", quitAdvice)
}

const quitAdvice = "The loop in `play` must ask `terminal.IsQuit` first, in every state."

// remarkOnEarlyTable looks for the high scores while the curtain is still closing.
func remarkOnEarlyTable(p *player.Player, path string) {
	if _, draw, err := p.Program.LoadScores(path); err == nil && p.Sees(0, draw) {
		p.Remark("Your table of high scores comes before the question. The lesson's `show` draws it only if the state is `asking`.")
	}
}

// remarkOnWideTable looks for a table of high scores that covers some of the help.
func remarkOnWideTable(p *player.Player, path string) {
	const lessonsWidth = 20 // beside a narrower well, the lesson's own table covers the help
	_, draw, err := p.Program.LoadScores(path)
	if err != nil || p.Program.PanelCol < lessonsWidth {
		return
	}
	help, covered := player.Drawn(p.Program.DrawHelp), false
	draw(func(col, row int, ch rune, _, _ termbox.Attribute) {
		if row >= 0 && row < len(help) && col >= 0 && col < len(help[row]) && help[row][col] > ' ' && help[row][col] != ch {
			covered = true
		}
	})
	if covered {
		p.Remark("Your table of high scores covers a part of the list of keys. Make its lines shorter, or start them further left, in `draw` in `records.go`.")
	}
}

// dropUntilOver drops pieces until the curtain starts to close.
func (f *Follower) dropUntilOver() {
	for n := 0; f.Twin.Phase() == player.Playing && n < f.p.Program.Height; n++ {
		f.Press("Space")
	}
}

// fallUntilOver is dropUntilOver, but lets a tick lock the last piece.
func (f *Follower) fallUntilOver() {
	for n := 0; f.Twin.Phase() == player.Playing && n < 2*f.p.Program.Height; n++ {
		if f.replay(append(slices.Clone(f.moves), "Space")).Phase() == player.Playing {
			f.Press("Space")
		} else {
			changed := f.p.Remember()
			f.falls()
			f.p.Within(player.Patience, changed) // falls does not wait for a tick that ends the game
		}
	}
}

// Lose drops pieces until the game is over, and returns how long it then waited for the question.
func (f *Follower) Lose() time.Duration {
	f.dropUntilOver()
	began, want := time.Now(), time.Duration(0)
	for n := 0; f.Twin.Phase() == player.Closing && n < f.p.Program.Height; n++ {
		want += f.Twin.Interval()
		f.apply(tick)
	}
	if !f.sees(time.Minute) {
		f.p.Fail(lost, "was never asked whether to play again")
	}
	took := time.Since(began)
	if took > 2*want+time.Second {
		f.p.Fail(lost, fmt.Sprintf("the curtain took %v to close, while `interval` gives it %v", took, want), resetAdvice)
	}
	return took
}

// PlayAgain answers yes to the question.
func (f *Follower) PlayAgain() {
	if f.p.Program.Step < 12 {
		f.Press("y")
		return
	}
	f.restart(f.seed + 1)
	f.p.Press("y")
	if !f.sees(player.Patience) { // the opponent's curtain may have to close first
		f.p.Fail("I pressed y", "the next round did not start")
	}
}

// expectScores looks for the scores in their file, if there is one, and on the screen.
func expectScores(p *player.Player, path string, want int) {
	if path == "" {
		return
	}
	p.Wait(player.Moment)
	count, draw, err := p.Program.LoadScores(path)
	switch {
	case err != nil: // the tests of package scores pass, so this computer has no place for a file
	case count != want:
		p.Fail(lost+" with -scores", fmt.Sprintf("that file then had %d scores, where it should have %d", count, want),
			"Each round of the loop must call `r.note`, on the one `r` that has the path from -scores.")
	case !p.Sees(0, draw):
		p.Fail(lost, "did not see my score in the table of high scores",
			"When the state is `asking`, `show` must call `r.draw`, after `g.draw`.",
			"It must be the same `r` as in `r.note`, made once, before the loop.")
	}
}
