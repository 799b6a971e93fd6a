package check

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/steps"
)

// A slip is a change to a lesson's finished code, and what the learner must be told.
type slip struct {
	id, change string
	outcome    Outcome
	want       string
}

func trySlips(t *testing.T, slips []slip) {
	for _, s := range slips {
		t.Run(s.id+" "+s.want, func(t *testing.T) {
			t.Parallel()
			it, content := item(t, s.id)
			files, err := content.Solution.Substitute(s.change)
			if err == nil {
				files, err = files.Tidied(content.Solution, source.Files{"a.go": `package main; import "log"`})
			}
			if err != nil {
				t.Fatal(err)
			}
			expect(t, it, files, s.outcome, s.want)
		})
	}
}

func needLong(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
}

func TestSlipsInALesson(t *testing.T) {
	trySlips(t, []slip{
		{"1", `main.go "defer terminal.Close()" -> "terminal.Close()"`, Failed, "I started the game, and the screen stayed blank. The terminal was closed"},
		{"3", `keys.go "// press does" -> "func (g *game) press(ev termbox.Event) {}\n// press does"`, Broken, "There are two of `press`.\n\nDelete the old one, at @keys.go:5"},
		{"1", `draw.go "func drawWalls" -> "func drawwalls"`, Unfinished, "If your `drawwalls` is meant to be it"},
	})
}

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

func TestLongAVerdictNamesTheCause(t *testing.T) {
	needLong(t)
	trySlips(t, []slip{
		{"4", `rotate.go "t := clone(s)" -> "t := s"`, Failed, "change only a copy"},
		{"6", `board.go "func (b *board) full(y int)" -> "func full(b *board, y int)"`, Unfinished, "You have a `full`, but"},
	})
}

func TestLongAnEarlierFaultIsShownByItsOwnTest(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "5")
	content.Limit = course.DefaultLimit // hardDrop hangs for this long
	files, err := content.Solution.Substitute(`piece.go "p.y += dy" -> "p.y += dx"`)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, it, files, Failed, "@move_test.go")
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

func TestFilesInTheWrongPlace(t *testing.T) {
	t.Parallel()
	it, content := item(t, "2")
	expect(t, it, content.Solution.With(source.Files{"draw (1).go": content.Starter["draw.go"]}), Broken, "draw (1).go is a copy of draw.go.")
	expect(t, it, content.Solution.With(source.Files{"Copy of board_test.go.go": content.Given["board_test.go"]}), Broken, "is a copy of board_test.go.")

	expect(t, it, content.Solution.With(source.Files{"mydraw.go": "package main\nfunc drawWalls() {}"}), Broken, "There are two of `drawWalls`.")
	expect(t, it, content.Solution.With(source.Files{"main.go": content.Solution["main.go"] + `import "os"`}), Broken, "takes the place of the old imports")

	first := it.Edits(content.Starter)[0]
	v, err := checker.Check(t.Context(), it, Work{Files: content.Starter, Folder: it.Folder, Before: first.After})
	if err != nil || !strings.Contains(v.Detail, "in the folder of lesson 1") || !strings.Contains(v.Detail, first.File) {
		t.Errorf("got %v, %v, want to be told where %s is", v, err, first.File)
	}
}

// follow types a lesson, and checks it after each edit that keep accepts.
func follow(t *testing.T, id string, keep func(course.Edit) bool) {
	it, content := item(t, id)
	edits := it.Edits(content.Starter)
	for i, e := range edits {
		if !keep(e) || e.Turn != nil && i+1 < len(edits) && edits[i+1].Turn == e.Turn {
			continue
		}
		t.Run(id+" "+e.File, func(t *testing.T) {
			t.Parallel()
			v, err := checker.Check(t.Context(), it, Work{Files: e.After, Before: content.Starter})
			if sound := v.Outcome == Unfinished && !strings.Contains(v.Detail, "could not") || v.Outcome == Passed; err != nil || !sound {
				// Only an import may come after the code that needs it.
				if next := edits[min(i+1, len(edits)-1)]; v.Outcome != Broken || next.Name != source.Import && !next.Top {
					t.Errorf("after the edit on line %d, got %s: %v, %v", e.Line, v.Outcome, v, err)
				}
			}
			if e.Turn == nil {
				return
			}
			empty, err := course.Emptied(e.After, content.Starter, edits, e.Turn)
			if err == nil {
				v, err = checker.Check(t.Context(), it, Work{Files: empty, Before: content.Starter})
			}
			// The lesson shows this very failure.
			failed := failingTest.FindStringSubmatch(v.String())
			shown := strings.Join(strings.Split(it.Text, "\n")[e.Turn.Line:e.Line], "\n")
			if err != nil || failed == nil || !strings.Contains(shown, "--- FAIL: "+failed[1]+"\n") {
				t.Errorf("with the turn on line %d left empty, got %v, %v", e.Turn.Line, v, err)
			}
		})
	}
}

var failingTest = regexp.MustCompile(`(\S+) fails\.`)

func TestHalfWay(t *testing.T) {
	t.Parallel()
	it, content := item(t, "6")
	expect(t, it, content.Starter, Unfinished, "next to write: `full`")
	full := func(body string) source.Files {
		return content.Starter.With(source.Files{"board.go": content.Starter["board.go"] + "func (b *board) full(y int) bool {" + body + "}"})
	}
	expect(t, it, full("return b[y][0] != empty"), Failed, "@clear_test.go")
	expect(t, it, full("n := 0; for _, c := range b[y] { if c != empty { n++ } }; return n == boardWidth"), Unfinished, "so far passes", "next to write: `")
	expect(t, it, full("return b[y].full"), Broken, "@board.go:")
}

// Lesson 7 renames press, and then asks for a new one.
func TestANewFunctionWithAnOldNameIsTested(t *testing.T) {
	trySlips(t, []slip{{"7", `keys.go "\t\tg.answer(ev)\n" -> ""`, Failed, "@over_test.go"}})
}

func TestAFunctionThatTheLessonRenames(t *testing.T) {
	t.Parallel()
	it, content := item(t, "7")
	keys := content.Starter["keys.go"]
	expect(t, it, content.Starter.With(source.Files{"keys.go": keys + "func (g *game) press(ev termbox.Event) {}"}), Broken, "Rename the old one to `steer`, at @keys.go:6")

	edits := it.Edits(content.Starter)
	renamed := edits[slices.IndexFunc(edits, func(e course.Edit) bool { return e.Name == "press" })].After
	v, err := checker.Check(t.Context(), it, Work{Files: renamed, Before: content.Starter})
	if err != nil || v.Summary != "next to write: `press`" || !strings.Contains(v.Detail, "your turn") {
		t.Errorf("got %v, %v, want the turn to write the new press", v, err)
	}
}

func TestHalfWayKeepsTheLearnersFieldsAndPrints(t *testing.T) {
	t.Parallel()
	it, content := item(t, "8")
	files, err := content.Starter.Substitute(`
		game.go "type game struct {" -> "type game struct {\n\tpaused bool\n"
		game.go "// deal picks" -> "func (g *game) pause() { g.paused = true }\n// deal picks"
		game.go "endFlash() {" -> "endFlash() {\n\tprintln(\"paused is\", g.paused)"`)
	if err != nil {
		t.Fatal(err)
	}
	if v := expect(t, it, files, Unfinished, "so far passes"); !strings.Contains(v.Printed, "paused is false") {
		t.Errorf("got the prints %q, want those of endFlash", v.Printed)
	}
}

func TestAPrintKeepsItsPlace(t *testing.T) {
	const before, after = "func f() {\nn := a()\nb(n)\nc()\n}", "// f is new.\nfunc f(m int) {\nn := a()\nc()\nfmt.Println(m)\n}"
	changes := []change{{before: source.Tokens(before), after: source.Tokens(after)}}
	mine := source.Decl{Text: strings.NewReplacer("{", "{\nprintln(1)", "b(n)", "b(n)\nfmt.Println(n) // why?").Replace(before)}
	want := strings.NewReplacer("{", "{\nprintln(1)", "a()", "a()\nfmt.Println(n) // why?").Replace(after)
	if got := withAsides(after, mine, changes); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := (trial{}).made(changes, mine); got != 0 {
		t.Errorf("got %d changes made, want 0, since a print is no try at one", got)
	}
}

func TestLongAPrintThatDoesNotFitTheCoursesCodeIsLeftOut(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "8")
	files, err := content.Starter.Substitute(`game.go "endFlash() {" -> "endFlash() {\n\tmine := 1\n\tprintln(mine)"`)
	if err != nil {
		t.Fatal(err)
	}
	if v, err := checker.Check(t.Context(), it, Work{Files: files, Before: files}); err != nil || !strings.Contains(v.Detail, soFar) {
		t.Errorf("got %v, %v, want %q", v, err, soFar)
	}
}

func TestLongAPrintThatCrashesInTheCoursesCodeIsLeftOut(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "8")
	files, err := content.Starter.Substitute(`game.go "endFlash() {" -> "endFlash() {\n\tif len(seen) > 0 {\n\t\tprintln(seen[0])\n\t}"`)
	if err != nil {
		t.Fatal(err)
	}
	files["mine.go"] = "package main\nvar seen []int\n"
	if v, err := checker.Check(t.Context(), it, Work{Files: files, Before: files}); err != nil || !strings.Contains(v.Detail, soFar) {
		t.Errorf("got %v, %v, want %q", v, err, soFar)
	}
}

func TestLongAnEditThatNoTestNeedsIsStillNamed(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "7")
	edits := it.Edits(content.Starter) // the last one adds the goodbye
	files := edits[len(edits)-2].After.With(source.Files{"mine.go": "package main\nfunc init() { println(`mine`) }"})
	if v := expect(t, it, files, Unfinished, "next to change: `main`", "All the tests pass already."); !strings.Contains(v.Printed, "mine") {
		t.Errorf("got the prints %q, want mine", v.Printed)
	}
}

func TestLongEveryEditOfEveryLesson(t *testing.T) {
	needLong(t)
	lessons, err := (&course.Course{Steps: steps.Files}).Lessons()
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range lessons {
		if ids := strings.Fields(os.Getenv("BLOCKFALL_LESSONS")); len(ids) == 0 || slices.Contains(ids, lesson.ID) {
			follow(t, lesson.ID, func(course.Edit) bool { return true })
		}
	}
}
