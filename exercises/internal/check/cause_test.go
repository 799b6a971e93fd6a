package check

import (
	"go/ast"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/source"
)

// inOwnWords returns code in which no function is the course's, to the token.
func inOwnWords(code source.Files) source.Files {
	var splices []source.Splice
	for _, d := range declsOf(code) {
		if f, ok := d.Node.(*ast.FuncDecl); ok {
			splices = append(splices, d.Splice(f.Body.Lbrace+1, f.Body.Lbrace+1, "_ = 0;"))
		}
	}
	return code.Spliced(splices)
}

// A fault is a change to a lesson's finished code, and the function that must be blamed for it.
type fault struct {
	id, change, function string
	want                 string // in the verdict
}

func tryFaults(t *testing.T, faults []fault) {
	for _, f := range faults {
		t.Run(f.id+" "+f.function, func(t *testing.T) {
			t.Parallel()
			it, content := item(t, f.id)
			content.Limit = 10 * time.Second // some never end
			files := inOwnWords(changed(t, content.Solution, f.change))
			v := judged(t, it, Work{Files: files, Folder: "mine", FindCause: true})
			if v.Function != f.function || !strings.Contains(v.String(), f.want) {
				t.Fatalf("got the cause %q in\n%v\nwant %q, and %q", v.Function, v, f.function, f.want)
			}
			if d, _ := files.DeclAt(v.Place.File, v.Place.Line); f.function != "" && !strings.Contains(d.Text, source.Short(f.function)) {
				t.Errorf("got the place %v, which has %s", v.Place, d.Text)
			}
		})
	}
}

func TestLongAFailureSaysWhatWentWrongFirst(t *testing.T) {
	needLong(t)
	tryFaults(t, []fault{
		{"7", `draw.go "drawRow(set, i, \"##\"" -> "drawRow(set, i, \"#\""`, "drawCurtain", "two columns wide"},
		{"9", `scores/file.go "%s: %w\", path, err" -> "%s: %w\", path, ErrDamaged"`, "Load", "without the reason that Read gave"},
		{"9", `records.go "scores.Save(r.path, r.top)" -> "scores.Save(r.path, nil)"`, "records.save", "Give r.top to scores.Save"},
		{"9", `records.go "r.top); err != nil {" -> "r.top); err != nil { err = errors.New(\"not saved\")"`, "records.save", "Return the error of scores.Save"},
		{"10", `plan.go "range -p.shift" -> "range min(p.shift, 0)"`, "plan.keys", "never runs"},
		{"12", `link.go "l.in <- msg" -> "l.out <- msg"`, "link.read", "want it on l.in"},
		{"5", `move.go "func (g *game) hardDrop() {" -> "func (g *game) hardDrop() { defer g.spawn()"`, "game.hardDrop", "inside other functions too"},
		{"10", `bot.go "return who.mark(b, option.landed, next)" -> "return max(0, who.mark(b, option.landed, next))"`, "choose", "may all be negative"},
		{"11", `bot.go "return f.then.mark(b, best.landed, empty)" -> "return max(0, f.then.mark(b, best.landed, empty))"`, "farsighted.mark", "only negative marks"},
		{"11", `think.go "startThinking() {" -> "startThinking() { defer p.thinkers.Wait()"`, "player.startThinking", "do not call Wait"},
		{"12", `match.go "case \"lost\":" -> "case \"lost\": m.result = \"YOU WIN!\""`, "match.receive", "as for a win"},
	})
}

func TestTheCauseMayBeInAnEarlierLesson(t *testing.T) {
	t.Parallel()
	it, content := item(t, "4")
	files := inOwnWords(changed(t, content.Solution, `move.go "func (g *game) try" -> "func (g game) try"`))
	v := judged(t, it, Work{Files: files, FindCause: true})
	if v.Function != "game.try" || v.Section.Lesson != "3" || !strings.HasPrefix(v.String(), "The cause is in `try`, at ./move.go:") {
		t.Errorf("got %q in %v:\n%v\nwant game.try, in lesson 3", v.Function, v.Section, v)
	}
}

func TestAFunctionsOwnTestIsShownFirst(t *testing.T) {
	t.Parallel()
	it, content := item(t, "4")
	files := changed(t, content.Solution, `rotate.go "t := clone(s)" -> "t := s"`)
	if v := judged(t, it, Work{Files: files}); !strings.HasPrefix(v.Test, "TestTransposed") {
		t.Errorf("got %v\nwant a failure of TestTransposed", v)
	}
}

func TestTheSectionToReadHasTheMissingLine(t *testing.T) {
	t.Parallel()
	it, content := item(t, "1")
	files := changed(t, content.Solution, `main.go "defer terminal.Close()" -> ""`)
	if v := judged(t, it, Work{Files: files, FindCause: true}); v.Section.Title != "Take over the terminal" {
		t.Errorf("got %v, want the section that has the defer", v.Section)
	}
}

func TestASkippedChangeIsNamed(t *testing.T) {
	t.Parallel()
	it, content := item(t, "1")
	main, _ := content.Solution.Find("main.go", "main")
	files := changed(t, content.Solution, `main.go "\"fmt\"" -> "" main.go "\"os\"" -> ""`)
	files["main.go"] = strings.Replace(files["main.go"], main.Text, "func main() {\nterminal.Preview(24, 21, show)\n}", 1)
	v := judged(t, it, Work{Files: files, FindCause: true})
	for _, want := range []string{"still uses `terminal.Preview`", "The lesson changes `main`, and yours does not"} {
		if !strings.Contains(v.String(), want) {
			t.Errorf("got %v\nwant %q", v, want)
		}
	}
}

func TestUnusedImportsLeadToTheSkippedEdit(t *testing.T) {
	t.Parallel()
	it, content := item(t, "1")
	last, _ := content.Solution.Find("main.go", "main")
	files := content.Solution.With(nil)
	for _, r := range it.Revisions() {
		if r.Name == "main" && r.After.Tokens() == last.Tokens() {
			files["main.go"] = strings.Replace(files["main.go"], last.Text, r.Before.Text, 1)
		}
	}
	v := expect(t, it, files, Unfinished, "Next to change: `main`", `"fmt" imported and not used`)
	if v.Section.Title != "Take over the terminal" {
		t.Errorf("got %v, want the section that changes main", v.Section)
	}
}

func TestLongALineThatWasOnlyToTryLeadsToItsRemoval(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "11")
	files := changed(t, content.Solution, `
		judge.go "package main" -> "package main\nimport \"time\""
		judge.go "\tholes, edges :=" -> "time.Sleep(5 * time.Millisecond); holes, edges :="`)
	v := judged(t, it, Work{Files: files, FindCause: true})
	if want := (Section{"11", "Every core"}); v.Function != "judge" || v.Section != want {
		t.Errorf("got %q in %v, want judge in %v", v.Function, v.Section, want)
	}
}

func TestLongAFieldThatJSONCannotSeeIsNamed(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "9")
	files := changed(t, content.Solution, `
		scores/format.go "Version int" -> "version int"
		scores/format.go "Version: version" -> "version: version"
		scores/format.go "c.Version != version" -> "c.version != version"
		scores/format.go "c.Version, version" -> "c.version, version"`)
	if v := judged(t, it, Work{Files: files, FindCause: true}); !strings.Contains(v.String(), "rename it to `Version`") {
		t.Errorf("got %v, want advice to rename the field", v)
	}
}

func TestLongASlipIsPutIntoWords(t *testing.T) {
	needLong(t)
	tryFaults(t, []fault{
		{"2", `main.go "visible = show(g)" -> "show(g)"`, "run", "Nothing changes `visible`"},
		{"5", `game.go "func (g *game) spawn() {" -> "func (g *game) spawn() {\nif !g.board.fits(g.piece) { g.board = board{} }"`,
			"game.spawn", "spawn wiped the board"},
	})
}

func TestLongANewFieldIsNoMissedChange(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "7")
	files := changed(t, content.Solution, `main.go "g.press(ev)" -> "g.steer(ev)"`)
	if v := judged(t, it, Work{Files: files, FindCause: true}); v.Function != "play" || strings.Contains(v.String(), "changes `game`") {
		t.Errorf("got %v\nwant play as the cause, and nothing about the type game", v)
	}
}

func TestLongAVerdictNamesTheCause(t *testing.T) {
	needLong(t)
	tryFaults(t, []fault{
		{"3", `board.go "inside(c.x, c.y)" -> "inside(c.y, c.x)"`, "board.fits", "With the course's fits in its place"},
		{"3", `piece.go "p.x += dx" -> "p.x =+ dx"`, "piece.moved", "+="},
		{"3", `main.go "g.tick()" -> ""`, "play", "this does not happen"},
		{"4", `rotate.go "t := clone(s)" -> "t := s"`, "transposed", ""},
		{"5", `piece.go "p.y += dy" -> "p.y += dx"`, "piece.moved", ""},
		{"6", `game.go "\tg.board.clearLines()\n\tg.spawn()" -> "\tg.spawn()\n\tg.board.clearLines()"`, "game.endFlash", ""},
		{"6", `board.go "y > 0; y--" -> "y > 0; y = y + 0"`, "board.removeRow", "still running"},
		{"8", `score.go "500, 1000" -> "300, 1000"`, "linePoints", ""},
		{"8", `score.go "linesPerLevel = 10" -> "linesPerLevel = 1"`, "linesPerLevel", ""},
		{"9", `scores/format.go "Version: version" -> "Version: version + 1"`, "Write", ""},
		{"10", `bot.go "(hasty) mark(b board, p piece, next rune)" -> "(hasty) mark(_ board, p piece, _ rune)" bot.go "depth += c.y" -> "depth += c.x"`, "hasty.mark", ""},

		// Two faults that one test meets.
		{"6", `game.go "\tg.board.clearLines()\n" -> "" game.go "if g.board.full(y)" -> "if y > 0 && g.board.full(y)"`, "game.flashing", ""},
		{"3", `piece.go "p.x += dx" -> "p.x -= dx" move.go "g.piece = p\n" -> ""`, "piece.moved", ""},

		// The fault is in a helper of the learner's own.
		{"6", `board.go "b[y][x] == empty" -> "isFree(b, x, y)" board.go "// full reports" -> "func isFree(b *board, x, y int) bool { return x > 0 && b[y][x] == empty }\n// full reports"`,
			"board.full", "`isFree`"},

		// This learner's lock leaves spawning to its callers, so neither is right among the course's.
		{"5", `game.go "\tg.board.place(g.piece)\n\tg.spawn()" -> "\tg.board.place(g.piece)"
			move.go "\t\tg.lock()\n" -> "g.lock(); g.spawn()\n" move.go "\t}\n\tg.lock()\n" -> "}\ng.lock(); g.spawn()\n"
			game.go "g.board = board{}" -> "_ = board{}"`, "game.spawn", ""},
	})
}

// Each of these functions passed an earlier lesson, by repeating what another function did then.
func TestLongAMissingCallIsNamed(t *testing.T) {
	needLong(t)
	const oldLock = "g.board.place(g.piece); g.spawn()"
	const oldSpawn = "g.piece = newPiece(g.next); g.next = g.deal(); if !g.board.fits(g.piece) { g.board = board{} }"
	const oldFits = "slices.ContainsFunc(p.cells(), func(c point) bool { return !inside(c.x, c.y) })"
	tryFaults(t, []fault{
		{"6", `move.go "\t}\n\tg.lock()" -> "}; ` + oldLock + `"`, "game.hardDrop", "Make `hardDrop` call `lock`."},
		{"6", `move.go "\t\tg.lock()" -> "` + oldLock + `"`, "game.fall", "Make `fall` call `lock`."},
		{"7", `game.go "clearLines()\n\tg.spawn()" -> "clearLines(); ` + oldSpawn + `"`, "game.endFlash", "Make `endFlash` call `spawn`."},
		{"7", `game.go "\t\tg.spawn()" -> "` + oldSpawn + `"`, "game.lock", "Make `lock` call `spawn`."},
		{"5", `move.go "!g.board.fits(p)" -> "` + oldFits + `" move.go "package main" -> "package main; import \"slices\""`, "game.try", "Make `try` call `fits`."},
		{"5", `game.go "g.fall()" -> "g.move(0, 1)"`, "game.tick", "Make `tick` call `fall`."},
		{"5", `keys.go "g.fall()" -> "g.move(0, 1)"`, "game.press", "Make `press` call `fall`."},
		{"8", `keys.go "g.hardDrop()" -> "for g.move(0, 1) {}; g.lock()"`, "game.steer", "Make `steer` call `hardDrop`."},
		{"8", `keys.go "*g = *newGame(g.random.Uint64())" -> "g.board, g.state, g.curtain = board{}, playing, 0; g.spawn()"`, "game.answer", "Make `answer` call `newGame`."},
		{"8", `main.go "g.endFlash()" -> "g.board.clearLines(); g.spawn()"`, "play", "Make `play` call `endFlash`."},
		{"6", `main.go "g.draw(termbox.SetCell)" -> "s := termbox.SetCell; drawWalls(s); drawBoard(s, g.board); drawPiece(s, g.piece); drawNext(s, g.next); drawHelp(s)"`, "show", "Make `show` call `draw`."},
	})
}

func TestLongNoMethodIsToldToCallItself(t *testing.T) {
	needLong(t)
	it, content := item(t, "10")
	files := inOwnWords(changed(t, content.Solution, `player.go "\tp.game.draw(set)\n" -> ""`))
	v := judged(t, it, Work{Files: files, FindCause: true})
	if v.Function != "player.draw" || strings.Contains(v.String(), "Make `draw` call") {
		t.Errorf("got the cause %q in\n%v\nwant player.draw, and no advice to call `draw`", v.Function, v)
	}
}

func TestLongANewFunctionHasMissedNoChange(t *testing.T) {
	needLong(t)
	it, content := item(t, "7")
	byHand := `keys.go "*g = *newGame(g.random.Uint64())" -> "g.board, g.state, g.curtain = board{}, playing, 0"`
	v := judged(t, it, Work{Files: changed(t, content.Solution, byHand), FindCause: true})
	got := v.String()
	if strings.Contains(got, "misses the change") || !strings.Contains(got, "y must replace the whole game") {
		t.Errorf("got\n%s\nwant what y must do, and no change that is missed", got)
	}
}

func TestLongALinkThatIsNotOpenedOrClosedIsNamed(t *testing.T) {
	needLong(t)
	tryFaults(t, []fault{
		{"12", `main.go "\tl.open()\n" -> ""`, "play", "l.open"},
		{"12", `main.go "\tdefer l.close()\n" -> ""`, "play", "l.close"},
	})
}
