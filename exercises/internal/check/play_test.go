package check

import (
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestSlipsWithTheKeys(t *testing.T) {
	t.Parallel()
	it, content := item(t, "3")
	files, err := content.Solution.Substitute(`
		main.go "if visible {\n\t\t\t\tg.press" -> "if visible != (os.Getenv(\"SLIP\") == \"not\") { g.press"
		main.go "\t\t\t\treturn\n" -> "if os.Getenv(\"SLIP\") == \"break\" { break }; return\n"
		move.go "// try makes" -> "func check() {}\ntype screen int\n// try makes"`)
	if err != nil {
		t.Fatal(err)
	}
	Checker{variant("not")}.expect(t, it, files, Failed, "I pressed Left, and nothing moved.")
	Checker{variant("break")}.expect(t, it, files, Failed, "I pressed q, and the game did not quit.")
	Checker{variant("")}.expect(t, it, files, Passed, "and it works.", "until you rename yours")
}

func TestLongSlipsInMain(t *testing.T) {
	needLong(t)
	const keys, ticks = "if visible {\\n\\t\\t\\t\\tg.press", "if visible {\\n\\t\\t\\t\\tg.tick"
	trySlips(t, []slip{
		{"1", `main.go "defer terminal.Close()" -> ""`, Failed, "left the terminal unusable"},
		{"1", `main.go "if terminal.IsQuit" -> "if !terminal.IsQuit"`, Failed, "I started the game, and the game ended."},
		{"1", `main.go "\t\t\tbreak" -> "continue"`, Failed, "did not quit"},
		{"1", `main.go "\t\tshow()\n" -> "" main.go "\tfor ev" -> "show()\nfor ev"`, Failed, "small and then large again, and the screen stayed blank"},
		{"1", `main.go "drawHelp(termbox.SetCell)" -> ""`, Failed, "saw no help"},
		{"1", `main.go "drawBoard(termbox.SetCell, b)" -> "_ = b"`, Failed, "saw no board"},
		{"1", `main.go "fmt.Fprintln(os.Stderr, err)" -> ""`, Failed, "ended without saying why"},
		{"1", `main.go "\t\treturn err" -> ""`, Failed, "Look at the error from terminal.Open"},
		{"1", `main.go "os.Exit(1)" -> ""`, Passed, "ends with status 0"},
		{"2", `main.go "newGame(*seed)" -> "newGame(*seed + 1)"`, Failed, "with -seed 7, and did not see"},
		{"2", `main.go "\"seed\"" -> "\"sead\""`, Failed, "does not take that"},
		{"2", `main.go "visible = show(g)" -> "show(g)"`, Failed, "I pressed Space, and nothing moved."},
		{"2", `main.go "rand.Uint64()" -> "42"`, Passed, "the same pieces every time"},
		{"2", `main.go "flag.NArg() > 0" -> "false"`, Passed, "did not tell me that this is wrong"},
		{"3", `main.go "g.tick()" -> ""`, Failed, "the piece did not fall"},
		{"3", `main.go "g.press(ev)" -> "g.press(ev); g.press(ev)"`, Failed, "one call of `press`"},
		{"3", `main.go "NewTicker(g.interval())" -> "NewTicker(900)"`, Failed, "while `interval` says 900ms"},
		{"3", `main.go "` + keys + `" -> "{g.press"`, Failed, "I pressed Left while the window was too small"},
		{"3", `main.go "` + ticks + `" -> "{g.tick"`, Failed, "I waited while the window was too small"},
		{"3", `main.go "case <-ticker.C" -> "case ticker.C"`, Broken, "select case must be"},
		{"3", `main.go "NewTicker(g.interval())" -> "NewTicker(\"a\")"`, Broken, "in argument to time.NewTicker"},
		{"3", `main.go "NewTicker(g.interval())" -> "NewTicker(0)"`, Crashed, "I played your game, and it panicked."},
		{"6", `main.go "time.Sleep(flashTime)" -> ""`, Failed, "did not see it light up"},
		{"3", `main.go "terminal.IsQuit(ev)" -> "visible && terminal.IsQuit(ev)"`, Passed, "too small, q does not quit"},
		{"3", `main.go "screenWidth, screenHeight" -> "boardWidth, boardHeight"`, Passed, "a small window cuts it off"},
		{"3", `main.go "<-ticker.C" -> "<-time.After(g.interval())" main.go "ticker := time.NewTicker(g.interval())" -> ""`, Passed, "would keep its own time."},
		{"6", `main.go "\t\t\tcontinue\n" -> ""`, Failed, "stayed lit after `endFlash`"},
		{"8", `main.go "\t\t\tcontinue\n" -> ""`, Failed, "stayed lit after `endFlash`"},
		{"6", `main.go "g.endFlash()" -> ""`, Failed, "it stayed lit"},
		{"7", `main.go "for g.state != finished" -> "for"`, Failed, "I pressed n, and the game did not quit."},
		{"7", `main.go "\t\t\tinterval = g.interval()\n" -> "interval = min(interval, g.interval())\n"`, Failed, "I played again, and the piece fell a row every 80ms"},
		{"7", `main.go "fmt.Println(\"Thanks for playing!\")" -> "_ = 0"`, Passed, "does not say goodbye"},
		{"7", `main.go "ticker.Reset(interval)" -> ""`, Failed, "I lost the game, and the curtain took 9s"},
		{"8", `main.go "if g.interval() != interval" -> "if g.interval() != interval && (g.state != playing || g.lines == 0)"`, Failed, "I reached the next level"},
	})
}

func TestLongMainsThatAreRight(t *testing.T) {
	needLong(t)
	const works, play = "and it works.", `main.go "\tplay(g, events)" -> `
	trySlips(t, []slip{
		{"1", `main.go "fmt.Fprintln(os.Stderr, err)" -> "panic(err)"`, Passed, works},
		{"1", `main.go "fmt.Fprintln(os.Stderr, err)" -> "println(err.Error())"`, Passed, works},
		{"3", `main.go "case <-ticker.C" -> "default: time.Sleep(50 * time.Millisecond)\ncase <-ticker.C"`, Passed, works},
		{"3", play + `"termbox.SetInputMode(termbox.InputEsc); termbox.SetOutputMode(termbox.Output256); termbox.HideCursor(); termbox.Sync(); play(g, events)"`, Passed, works},
		{"3", `main.go "\terr := run(" -> "defer time.Sleep(2 * time.Second); time.Sleep(time.Second); err := run("`, Passed, works},
		{"8", play + `"go func() { for { time.Sleep(time.Second) } }(); play(g, events)"`, Passed, works},
		{"8", play + `"terminal.Show(1, 1, func() { termbox.SetChar(0, 0, '3') }); time.Sleep(3 * time.Second); play(g, events)"`, Passed, works},
		{"8", play + `"for (<-events).Type != termbox.EventKey { terminal.Show(1, 1, func() { termbox.SetChar(0, 0, '?') }) }; play(g, events)"`, Passed, works},
		{"3", `main.go "\tfor {\n\t\tvisible := show(g)\n" -> "for last := time.Now(); ; { visible := show(g); for len(events) == 0 && time.Since(last) < g.interval() {}\n"
			main.go "case <-ticker.C:" -> "default: last = time.Now()" main.go "ticker := time.NewTicker(g.interval())" -> ""`, Passed, works},
	})
}

func TestLongSlipsInPartTwo(t *testing.T) {
	needLong(t)
	trySlips(t, []slip{
		{"8", `main.go "err := run(newGame(*seed))" -> "g := newGame(*seed)\ng.piece = newPiece('I').moved(0, 5)\nerr := run(g)"`, Passed, "sets up a position of its own"},
		{"9", `records.go "/09-high-scores/" -> "/steps/09-high-scores/"`, Broken, `"example.com/blockfall/09-high-scores/scores"`},
		{"12", `main.go "newMatch(l.seed" -> "newMatch(*seed"`, Failed, "must use the link's seed"},
		{"12", `player.go "b: let the" -> "Press the key b, lean back, and watch what the very clever"`, Passed, "it works"},
	})
	it, content := item(t, "9")
	expect(t, it, content.Starter.With(source.Files{"scores.go": content.Solution["scores/scores.go"]}), Broken, "scores.go is in the wrong folder.")
}

// loops are other ways to write the loop of step 8, for variant.
const loops = `package main
import "log"
func run(g *game) error {
	events, err := terminal.Open()
	if err != nil { log.Fatal(err) }
	defer terminal.Close()
	switch os.Getenv("SLIP") {
	case "short sleeps":
		for last := time.Now(); g.state != finished; time.Sleep(16 * time.Millisecond) {
			visible := show(g)
			if g.flashing() { time.Sleep(flashTime); g.endFlash() }
			select {
			case ev := <-events:
				if terminal.IsQuit(ev) { terminal.Close(); os.Exit(0) }
				if visible { g.press(ev) }
			default:
			}
			if time.Since(last) >= g.interval() { if last = time.Now(); visible { g.tick() } }
		}
	case "a margin, and a new wait each time":
		for g.state != finished {
			visible := terminal.Show(screenWidth+4, screenHeight, func() {
				g.draw(func(col, row int, ch rune, fg, bg termbox.Attribute) { termbox.SetCell(col+4, row, ch, fg, bg) })
			})
			if g.flashing() { <-time.After(flashTime); g.endFlash(); continue }
			select {
			case ev := <-events:
				if terminal.IsQuit(ev) { return nil }
				if visible { g.press(ev) }
			case <-time.After(g.interval()):
				if visible { g.tick() }
			}
		}
	case "no wait":
		for last := time.Now(); g.state != finished; {
			visible := show(g)
			if g.flashing() { time.Sleep(flashTime); g.endFlash() }
			if len(events) > 0 {
				if ev := <-events; terminal.IsQuit(ev) { return nil } else if visible { g.press(ev) }
			}
			if time.Since(last) >= g.interval() { if last = time.Now(); visible { g.tick() } }
		}
	default:
		play(g, events)
	}
	return nil
}
//blockfall:change main.go "ticker.Reset(interval)" -> ""
`

func TestALoopIsJudgedByHowItPlays(t *testing.T) {
	t.Parallel()
	it, content := item(t, "8")
	files, err := content.Solution.Overlay(source.Files{"main.go": loops})
	if err != nil {
		t.Fatal(err)
	}
	for _, loop := range []variant{"short sleeps", "a margin, and a new wait each time", "no wait"} {
		t.Run(string(loop), func(t *testing.T) { Checker{loop}.expect(t, it, files, Passed) })
	}
	Checker{variant("no Reset")}.expect(t, it, files, Failed, "I reached the next level, and the piece fell a row every 200ms")
}
