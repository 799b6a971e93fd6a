package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

// A player plays the game in a pseudo-terminal, in a folder of its own.
type player struct {
	*termtest.Term
	t *testing.T
}

// sitDown starts the game in dir, with the high scores there too.
func sitDown(t *testing.T, dir, args string, env ...string) player {
	t.Helper()
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminals")
	}
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	term, err := termtest.Start(program, termtest.Options{
		Dir: dir, Args: strings.Fields("-scores scores.json " + args), Env: append(env, gameEnv...),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	return player{term, t}
}

func (p player) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// press types keys, and waits until text is on the screen.
func (p player) press(keys, text string) termtest.Screen {
	p.t.Helper()
	p.check(p.Send(keys))
	screen, err := p.WaitForText(text)
	p.check(err)
	return screen
}

// leave types keys that end the program, and checks that it ends well.
func (p player) leave(keys string) {
	p.t.Helper()
	p.press(keys, "Thanks for playing!")
	status, err := p.Wait()
	p.check(err)
	p.check(p.Restored())
	if status != 0 {
		p.t.Errorf("got %d, want status 0", status)
	}
}

// rings counts the bells, without those that only end a window's title.
func (p player) rings() int {
	return bytes.Count(regexp.MustCompile("\x1b][^\a\x1b]*\a").ReplaceAll(p.Output(), nil), []byte("\a"))
}

func TestTwoWholeGamesAndTheirScores(t *testing.T) {
	t.Parallel()
	dir, drops := t.TempDir(), strings.Repeat(" .", 20) // with no key between them, they would be one held key
	p := sitDown(t, dir, "-height 6 -seed 7")
	p.press("", "Press any key to start")
	p.press(termtest.Enter+drops, "High score no. 1")
	p.press("y", "BEST")
	p.press(drops, "Play again? (y/n)")
	p.leave("n")
	if p.rings() != 0 || !bytes.Contains(p.Output(), []byte("\x1b]0;Blockfall")) {
		t.Errorf("got %d bells, want a title and no bell", p.rings())
	}

	p = sitDown(t, dir, "-height 6")
	p.press("", " 2. ")
	p.press(termtest.Right, "No best scores yet")
	p.leave("q")
}

func TestOwnKeysBesideTheScoresAndAHeldKey(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "keys.txt"), []byte("left: q\nquit: Esc\ndelay: 10\nrepeat: 10"), 0o666); err != nil {
		t.Fatal(err)
	}
	p := sitDown(t, dir, "")
	p.press("", "Esc quits")
	// As the kitty protocol has them: Enter goes down and up, and q goes down.
	p.press("\x1b[13u\x1b[13;1:3u\x1b[113u", "##[]")
	p.leave("\x1b[27u\x1b[?62;c") // Esc, and the terminal's answer on the way out
}

func TestTheBotWinsASprintWithSoundAndNoColor(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "game.txt"), []byte("lines: 39\nwidth: 4\nqueue: I"), 0o666); err != nil {
		t.Fatal(err)
	}
	p := sitDown(t, dir, "-load game.txt -mode sprint -height 6 -bot -sound", "NO_COLOR=1")
	p.press("", "YOU WIN")
	p.leave(termtest.CtrlC)
	if colors := regexp.MustCompile(`\x1b\[([34][0-8]|9[0-7]|10[0-7])[;0-9]*m`).FindAll(p.Output(), 1); colors != nil || p.rings() == 0 {
		t.Errorf("got %q and %d, want no colour and a bell", colors, p.rings())
	}
	if _, err := os.Stat(filepath.Join(dir, "scores.json")); err == nil {
		t.Error("the game was ranked")
	}
}

func TestASmallWindowPausesAndCtrlCStillRecords(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := sitDown(t, dir, "-record game.txt -seed 7 -mode endless")
	p.press("", "Press any key to start")
	p.press(termtest.Enter+termtest.Left+" c", "HOLD")
	_, err := p.WaitFor(func(s termtest.Screen) bool { // for something in the HOLD box
		return regexp.MustCompile(`(?m)^ *\| +\[\]`).MatchString(s.String())
	})
	p.check(err)
	p.check(p.Resize(40, 10))
	p.press("", "64x23")
	p.check(p.Resize(64, 23))
	p.press("", "Press p to go on")
	screen := p.press("", "quit")
	p.leave(termtest.CtrlC)

	s, _ := stateAfter(t, "", "-load", filepath.Join(dir, "game.txt"))
	score := regexp.MustCompile(`SCORE +(\d+)`).FindStringSubmatch(screen.String())
	if s.State != "paused" || s.Pieces == 0 || score == nil || score[1] != strconv.Itoa(s.Score) {
		t.Errorf("the recording gives %+v, but the screen was:\n%s", s, screen)
	}
	if text := textOf(t, filepath.Join(dir, "scores.json")); !strings.Contains(text, `"score": `+strconv.Itoa(s.Score)) {
		t.Errorf("got %s, want the score %d to be kept", text, s.Score)
	}
}
