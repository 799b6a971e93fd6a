package suite

// These tests are about games that a player would call broken.

import (
	"testing"
	"time"
)

const beside = "fails: I played your game beside the course's, and "

func TestADifferenceIsShownWithItsKeys(t *testing.T) {
	t.Parallel()
	s := built(t, "8", `move.go "\t} else {\n\t\tg.lock()" -> "} else { g.board.place(g.piece); g.spawn()"`, nil)
	got := played(t, s)
	expect(t, got, beside+"after Down *Then came: ")
	expect(t, got, "*before        want          got")
}

func TestLongSlipsInTheRules(t *testing.T) {
	needLong(t)
	const shortDrop = `move.go "for g.move(0, 1) {" -> "for range boardWidth { if !g.move(0, 1) { break }"`
	try(t, []trial{
		{"5", shortDrop, beside + "after Space the well is different"},
		{"6", shortDrop, beside + "after Space the well is different"},
		{"7", shortDrop, beside + "after Space the well is different"},
		{"8", shortDrop, beside + "after Space the well is different"},
		{"8", `panel.go "SCORE %6d" -> "SCORE %6s"`, beside + "*%!s(int=     0)"},
		{"8", `draw.go "g.score, g.lines" -> "g.lines, g.score"`, beside + "*the panel shows a wrong number"},
		{"8", `game.go "g.lines += cleared" -> "g.lines = cleared"`, beside + "after the flash the number of lines is wrong"},
		{"8", `score.go "linesPerLevel = 10" -> "linesPerLevel = 11"`, beside + "*the level is wrong"},
		{"6", `move.go "if !g.move(0, 1) {\n\t\tg.lock()" -> "if !g.move(0, 1) { g.board.place(g.piece); g.spawn()"`, beside + "after Down"},
		{"6", `draw.go "\tdrawFlash(set, g.board)\n" -> ""`, beside + "*the well is drawn wrongly"},
		{"7", `keys.go "g.random.Uint64()" -> "1"`, beside + "after y"},
		{"5", `rotate.go "return []int{0, +1, -1}" -> "return []int{0}"`, beside + "*the well is different"},
		{"5", `draw.go "colors[b[y][x]]|solid" -> "solid"`, "fails: *it changed its colour"},
		{"5", `draw.go "colors[p.kind]|solid" -> "colors[p.kind]"`, "fails: *`solid` only before that"},
		{"2", `draw.go "drawNext(set, g.next)" -> "drawNext(set, g.piece.kind)"`, beside + "at the start the NEXT box is drawn wrongly"},
	})
}

func TestLongSlipsInMain(t *testing.T) {
	needLong(t)
	const keys, ticks = `main.go "if visible {\n\t\t\t\tg.press"`, `main.go "if visible {\n\t\t\t\tg.tick"`
	const flashAfterKeys = `main.go "if g.flashing() {" -> "if false {" ` +
		`main.go "g.press(ev)" -> "g.press(ev); if g.flashing() { show(g); time.Sleep(flashTime); g.endFlash() }"`
	const flashAfterTicks = `main.go "if g.flashing() {" -> "if false {" ` +
		`main.go "g.tick()" -> "g.tick(); if g.flashing() { show(g); time.Sleep(flashTime); g.endFlash() }"`
	const resetAfterKeys = `main.go "if g.interval() != interval {" -> "if false {" ` +
		`main.go "g.press(ev)" -> "g.press(ev); if g.interval() != interval { interval = g.interval(); ticker.Reset(interval) }"`
	const flashBeforeTicks = `main.go "if g.flashing() {" -> "if false {" ` +
		`main.go "case <-ticker.C:" -> "case <-ticker.C: if g.flashing() { time.Sleep(flashTime); g.endFlash(); continue }"`
	const resetAfterTicks = `main.go "if g.interval() != interval {" -> "if false {" ` +
		`main.go "g.tick()" -> "g.tick(); if g.interval() != interval { interval = g.interval(); ticker.Reset(interval) }"`
	const ticker = "ticker := time.NewTicker(g.interval())"
	try(t, []trial{
		{"1", `main.go "defer terminal.Close()" -> ""`, "fails: *left the terminal unusable"},
		{"1", `main.go "if terminal.IsQuit" -> "if !terminal.IsQuit"`, "fails: I started the game, and the game ended."},
		{"1", `main.go "\t\t\tbreak" -> "continue"`, "fails: I pressed q, and the game did not quit."},
		{"1", `main.go "\t\tshow()\n" -> "" main.go "\tfor ev" -> "show()\nfor ev"`, "fails: *small and then large again, and the screen stayed blank"},
		{"1", `main.go "drawHelp(termbox.SetCell)" -> ""`, "fails: *saw no help"},
		{"1", `main.go "drawBoard(termbox.SetCell, b)" -> "_ = b"`, "fails: *saw no board"},
		{"1", `main.go "fmt.Fprintln(os.Stderr, err)" -> ""`, "fails: *ended without saying why"},
		{"1", `main.go "\t\treturn err" -> ""`, "fails: *Look at the error from terminal.Open"},
		{"2", `main.go "newGame(*seed)" -> "newGame(*seed + 1)"`, "fails: *must come from that seed"},
		{"2", `main.go "visible := false" -> "g = newGame(7); visible := false"`, "fails: *not from a fixed number"},
		{"3", `main.go "\tplay(g, events)" -> "play(newGame(7), events)"`, "fails: *not from a fixed number"},
		{"11", `main.go "\tplay(g, r, events)" -> "g.game = newGame(7); play(g, r, events)"`, "fails: *not from a fixed number"},
		{"2", `main.go "g.draw(termbox.SetCell)" -> "drawWalls(termbox.SetCell)"`, "fails: *The seed is right"},
		{"8", `main.go "g.draw(termbox.SetCell)" -> "g.draw(termbox.SetCell); drawBoard(termbox.SetCell, board{})"`, "fails: *The seed is right"},
		{"12", `main.go "g.draw(termbox.SetCell)" -> "drawWalls(termbox.SetCell)"`, "fails: *The seed is right"},
		{"2", `main.go "\"seed\"" -> "\"sead\""`, "fails: *does not take that"},
		{"2", `main.go "\tflag.Parse()\n" -> ""`, "fails: *with -seed 7, and did not see"},
		{"2", `main.go "visible = show(g)" -> "show(g)"`, "fails: I pressed Space, and nothing moved."},
		{"2", `main.go "screenWidth, screenHeight" -> "screenHeight, screenWidth"`, "fails: *the wrong way round"},
		{"2", `main.go "g.draw(termbox.SetCell)" -> "g.draw(termbox.SetCell); drawPiece(termbox.SetCell, newPiece('T'))"`, "fails: *blocks that `draw` did not draw"},
		{"2", `main.go "flag.Parse()" -> "flag.Parse(); if flag.Lookup(\"test.run\") == nil { return }"`, "fails: *ended without opening the terminal"},
		{"2", `main.go "rand.Uint64()" -> "42"`, "fails: *the same pieces every time"},
		{"3", `main.go "g.tick()" -> ""`, "fails: *the piece did not fall"},
		{"3", `main.go "g.press(ev)" -> "g.press(ev); g.press(ev)"`, "fails: *one call of `press`"},
		{"3", `main.go "g.press(ev)" -> "g.press(ev); g.tick()"`, "fails: I pressed Down"},
		{"3", `main.go "NewTicker(g.interval())" -> "NewTicker(900)"`, "fails: *while `interval` says 900ms"},
		{"3", `main.go "NewTicker(g.interval())" -> "NewTicker(0)"`, "panics: *non-positive interval"},
		{"3", keys + ` -> "{g.press"`, "fails: I pressed Left while the window was too small"},
		{"3", ticks + ` -> "{g.tick"`, "fails: I waited while the window was too small"},
		{"3", `main.go "terminal.IsQuit(ev)" -> "visible && terminal.IsQuit(ev)"`, "fails: I pressed q while the window was too small"},
		{"3", `main.go "` + ticker + `\n\tfor {" -> "for { ` + ticker + `"`, "fails: I held Left down, and the piece stopped falling."},
		{"3", `main.go "<-ticker.C" -> "<-time.After(g.interval())" main.go "` + ticker + `" -> ""`, "fails: I held Left down"},
		{"6", `main.go "time.Sleep(flashTime)" -> ""`, "fails: *did not see it light up"},
		{"6", `main.go "\t\t\tcontinue\n" -> ""`, "fails: *stayed lit after `endFlash`"},
		{"8", `main.go "\t\t\tcontinue\n" -> ""`, "fails: *stayed lit after `endFlash`"},
		{"6", `main.go "g.endFlash()" -> ""`, "fails: *must wait a moment"},
		{"6", flashAfterKeys, "fails: I pressed no key while a piece fell and filled a row, and it stayed lit"},
		{"7", `main.go "\t\t\tticker.Reset(interval)\n\t\t}" -> "}; ticker.Reset(interval)"`, "fails: I held Left down*Call its `Reset` only when"},
		{"6", flashAfterTicks, "remark: *stayed lit until after the next tick"},
		{"8", flashAfterTicks, "remark: *stayed lit until after the next tick"},
		{"6", flashBeforeTicks, "remark: *stayed lit until after the next tick"},
		{"10", flashBeforeTicks, "remark: *stayed lit until after the next tick"},
		{"7", resetAfterTicks, "remark: *the curtain waited for the next slow tick"},
		{"9", resetAfterTicks, "remark: *the curtain waited for the next slow tick"},
		{"7", resetAfterKeys, "fails: I lost the game, and the curtain took"},
		{"7", `main.go "for g.state != finished" -> "for"`, "fails: I pressed n, and the game did not quit.*when the state is `finished`"},
		{"7", `main.go "\t\t\tinterval = g.interval()\n" -> "interval = min(interval, g.interval())\n"`, "fails: I played again, and the piece fell a row every 80ms"},
		{"7", `main.go "\t\t\tinterval = g.interval()\n" -> "interval := g.interval()\n"`, "fails: I played again"},
		{"7", `main.go "interval = g.interval()\n\t\t\tticker.Reset(interval)" -> "ticker.Reset(g.interval())"`, "fails: I played again*store each new value"},
		{"7", `main.go "terminal.IsQuit(ev)" -> "g.state != closing && terminal.IsQuit(ev)"`, "fails: I pressed q while the curtain was closing"},
		{"7", `main.go "terminal.IsQuit(ev)" -> "g.state != asking && terminal.IsQuit(ev)"`, "fails: I pressed q at the question"},
		{"7", keys + ` -> "if visible || g.state == asking {g.press"`, "fails: I answered y while the window was too small"},
		{"7", `main.go "ticker.Reset(interval)" -> ""`, "fails: I lost the game, and the curtain took*gives its `Reset` the new value"},
		{"8", `main.go "if g.interval() != interval" -> "if g.interval() != interval && (g.state != playing || g.lines == 0)"`, "fails: I reached the next level"},
	})
}

func TestLongSlipsInPartTwo(t *testing.T) {
	needLong(t)
	const meet = "\\tif err != nil {\\n\\t\\tfmt.Fprintln(os.Stderr, err)\\n\\t\\tos.Exit(1)\\n\\t}\\n\\n\\tr := "
	try(t, []trial{
		{"9", `main.go "r.note(g)" -> ""`, "fails: *had 0 scores"},
		{"9", `main.go "r.note(g)" -> ""`, "fails: *must call `r.note`"},
		{"9", `main.go "r.note(g)" -> "if g.state == asking { r.note(g) }"`, "fails: *my score was not saved"},
		{"9", `main.go "r.note(g)" -> "r = &records{path: r.path}; r.note(g)"`, "fails: *made once, before the loop"},
		{"9", `main.go "r.draw(termbox.SetCell)" -> ""`, "fails: *table of high scores"},
		{"9", `main.go "r.draw(termbox.SetCell)" -> "r.draw(termbox.SetCell); g.draw(termbox.SetCell)"`, "fails: *`r.draw`, after `g.draw`"},
		{"9", `main.go "g.state == asking" -> "g.state != playing"`, "remark: *comes before the question"},
		{"12", `main.go "g.wins+g.losses > 0" -> "g.wins > 0 && g.losses > 0"`, "remark: *I lost 2 rounds"},
		{"9", `main.go "path: *path" -> "path: usualPath()" main.go "path := flag" -> "_ = flag"`, "fails: *had 0 scores"},
		{"9", `scores/file.go "defer os.Remove(f.Name())" -> ""`, "fails: *a second file was left"},
		{"9", `scores/file.go "f.Close()); err != nil" -> "f.Close()); false"`, "fails: *the old scores were lost"},
		{"9", `scores/file.go "!old.Mode().IsRegular()" -> "old.IsDir()"`, "fails: *a new file took its place"},
		{"10", `main.go "bot: who" -> "bot: bots[0]" main.go "who, err :=" -> "_, err :="`, "fails: *the line that offers that bot"},
		{"10", `main.go "who, err := findBot(*name)" -> "who, _ := findBot(*name); var err error"`, "fails: *with -bot nobody"},
		{"12", `meet.go "conn.Close()\n\t\treturn nil, err" -> "conn.Close()"`, "fails: *another size, and the match began"},
		{"11", `main.go "g.follow(best)" -> "_ = best"`, "fails: I pressed b"},
		{"11", `main.go "g.update()" -> ""`, "fails: I pressed b"},
		{"11", `main.go "keys = nil //" -> "//"`, "fails: *A key must wait until the flash is over"},
		{"10", `main.go "bot: who" -> "bot: hasty{}" main.go "who, err :=" -> "_, err :="`, "fails: *with -bot careful"},
		{"11", `main.go "if flashEnd == nil {" -> "{"`, "fails: *the flash started again"},
		{"12", `main.go "if flashEnd == nil {" -> "{"`, "fails: *the flash started again"},
		{"11", `judge.go "package main" -> "package main\nimport \"time\"" judge.go "\tholes, edges :=" -> "time.Sleep(5 * time.Millisecond); holes, edges :="`, "fails: *it sleeps while it thinks"},
		{"11", `main.go "flashEnd = nil\n" -> "\n"`, "fails: *sets it to nil"},
		{"10", `main.go "g.draw(termbox" -> "g.game.draw(termbox"`, "fails: *`show` must call `g.draw`"},
		{"12", `main.go "err = run(" -> "g.takeGarbage(0); err = run("`, "fails: *garbage that nobody had sent"},
		{"12", `main.go "newMatch(l.seed" -> "newMatch(*seed"`, "fails: *that link's seed"},
		{"12", `main.go "g.receive(msg)" -> "_ = msg"`, "fails: *my opponent's well"},
		{"12", `main.go "if err := g.beat(); err != nil {" -> "if err := g.beat(); false {"`, "fails: *fell silent"},
		{"12", `main.go "` + meet + `" -> "r := "`, "panics: *nil pointer"},
		{"12", `meet.go "l := newLink(conn, seed)" -> "defer conn.Close(); l := newLink(conn, seed)"`, "fails: I hosted a match for the course's game"},
		{"12", `meet.go "2 * time.Second))\n\tdefer l.conn.SetDeadline(time.Time{})" -> "2 * time.Second))"`, "fails: I hosted a match for the course's game, played for 2 seconds"},
		{"12", `meet.go "10 * time.Second))\n\tdefer l.conn.SetDeadline(time.Time{})" -> "10 * time.Second))"`, "fails: I joined the course's game, played for 10 seconds"},
		{"12", `meet.go "l.conn.SetDeadline(time.Now().Add(2 * time.Second))" -> ""`, "fails: *the match did not begin"},
		{"12", `meet.go "defer listener.Close()" -> ""`, "fails: *a third player called"},
		{"12", `meet.go ".IsUnspecified()" -> ".IsMulticast()"`, "fails: *told my friend to use -join [::]:4000"},
		{"12", `meet.go "no game answers at %s" -> "no game answers at %d"`, "fails: *%!d(string="},
		{"12", `link.go "lines.Split(wholeLines)" -> ""`, "remark: *in the middle of a line"},
		{"12", `link.go "m.auto = true" -> ""`, "fails: *did not see the bot play"},
		{"12", `link.go "m.agree() //" -> "//"`, "fails: *the next round did not start"},
	})
}

func TestLongAGameThatIgnoresTheNamedBot(t *testing.T) {
	needLong(t)
	const (
		// This line names the bot only while it plays, which is all that the lesson asks.
		shy   = `player.go "fmt.Sprintf(\"b: let the %v bot play\", p.bot)" -> "\"b: bot\""`
		noWho = shy + ` main.go "who, err :=" -> "_, err :="`
	)
	try(t, []trial{
		{"10", shy, works},
		{"12", shy, works},
		{"10", noWho + ` main.go "bot: who" -> "bot: hasty{}"`, "fails: *-bot careful, pressed b, and the screen named the hasty bot"},
		{"10", noWho + ` main.go "bot: who" -> "bot: bots[0]"`, "fails: *-bot hasty, pressed b, and the screen named the careful bot"},
		{"11", noWho + ` main.go "bot: who" -> "bot: hasty{}"`, "fails: *the bot that `findBot(*name)` returns"},
		{"12", shy + ` main.go "newMatch(l.seed, who)" -> "newMatch(l.seed, hasty{})"`, "fails: *named the hasty bot"},
		{"12", `main.go "challenge(who," -> "challenge(hasty{},"`, "remark: Your opponent is not the bot that -bot names"},
	})
}

func TestLongALostPlanGetsTheAdviceForItsCause(t *testing.T) {
	needLong(t)
	for change, want := range map[string]string{
		`think.go "answer := make" -> "defer cancel(); answer := make"`: "*must not call cancel",
		`think.go "p.thinkers.Go(" -> "new(sync.WaitGroup).Go("`:        "*Start the goroutine with p.thinkers.Go",
	} {
		s := built(t, "11", change, nil)
		r, err := s.Run(t.Context(), Plan{Tests: [][]string{{"TestStartThinking"}}, Limit: time.Minute})
		if err != nil || len(r.Messages) == 0 {
			t.Fatalf("%s: got %+v and %v, want a failure", change, r, err)
		}
		expect(t, r.Messages[0].Text, want)
	}
}

func TestLongABotThatHangsIsFound(t *testing.T) {
	needLong(t)
	s := built(t, "11", `think.go "plans[i].landed, next)" -> "plans[i].landed, empty)"`, nil)
	r, err := s.Run(t.Context(), Plan{Scenes: []string{"UsualBot"}, Limit: 2 * time.Second})
	if err != nil || r.Ending != OutOfTime && r.Ending != OutOfMemory || len(r.Frames) == 0 {
		t.Errorf("got %+v and %v, want it stopped, with the place", r, err)
	}
}
