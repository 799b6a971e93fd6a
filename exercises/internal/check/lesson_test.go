package check

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/halfway"
	"example.com/blockfall/exercises/course/source"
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
		{"3", `keys.go "// press does" -> "func (g *game) press(ev termbox.Event) {}\n// press does"`, Broken, "One is at @keys.go:5\nThe other is at @keys.go:8"},
		{"1", `draw.go "func drawWalls" -> "func drawwalls"`, Unfinished, "If your `drawwalls` is meant to be it"},
	})
}

// The learner deletes what the verdict points to, so it must never be their answer.
func TestOfTwoVersionsOnlyAnOldOneIsToBeDeleted(t *testing.T) {
	t.Parallel()
	it, content := item(t, "4")
	tried := 0
	for _, r := range it.Revisions() {
		var older []source.Decl
		if r.Verb() == "change" {
			older = append(older, r.Before)
		}
		if r.Edit.Turn != nil {
			if empty, found := r.Edit.Turn.Empty.Find(r.File, r.Name); found {
				older = append(older, empty)
			}
		}
		for _, d := range older {
			if strings.HasPrefix(d.Text, "func") || strings.Contains(d.Text, "\nfunc") {
				tried++
				expect(t, it, content.Solution.With(source.Files{"z.go": "package main\n" + d.Text}), Broken, "Delete the old one, at @z.go")
			}
		}
	}
	if tried == 0 {
		t.Error("lesson 4 has no function with an older version")
	}
	mine := source.Files{"z.go": "package main\nfunc clockwise(s shape) shape { return clockwise(s) }"}
	expect(t, it, content.Solution.With(mine), Broken, "Read both.")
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
	if err != nil || v.Next.Elsewhere != it.Before().Folder || !strings.Contains(v.Detail, first.File) {
		t.Errorf("got %v, %v, want to be told where %s is", v, err, first.File)
	}
}

// changed returns files after changes in the form that Substitute takes.
func changed(t *testing.T, files source.Files, changes string) source.Files {
	t.Helper()
	files, err := files.Substitute(changes)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// typedUpTo returns the code of a reader who is about to make the first edit of a name.
func typedUpTo(t *testing.T, it *course.Item, content *course.Content, name string) source.Files {
	t.Helper()
	code := content.Starter
	for _, r := range it.Revisions() {
		if r.Name == name {
			return code
		}
		code = r.Edit.After
	}
	t.Fatalf("lesson %s has no edit of %s", it.ID, name)
	return nil
}

func judged(t *testing.T, it *course.Item, work Work) Verdict {
	t.Helper()
	v, err := checker.Check(t.Context(), it, work)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestHalfWay(t *testing.T) {
	t.Parallel()
	it, content := item(t, "6")
	v := expect(t, it, content.Starter, Unfinished, "Next to write: `full`")
	if v.Next != (Edit{Verb: "write", Name: "board.full", File: "board.go", Turn: true}) || v.Section.Lesson != "6" {
		t.Errorf("got %+v in %v, want the turn to write board.full", v.Next, v.Section)
	}
	full := func(body string) source.Files {
		return content.Starter.With(source.Files{"board.go": content.Starter["board.go"] + "func (b *board) full(y int) bool {" + body + "}"})
	}
	if wrong := expect(t, it, full("return b[y][0] != empty"), Failed, "@clear_test.go"); wrong.Section != v.Section {
		t.Errorf("got the section %v, want %v", wrong.Section, v.Section)
	}
	right := expect(t, it, full("println(`mine`); return !slices0(b[y][:]) }; func slices0(row []rune) bool { for _, c := range row { if c == 0 { return true } }; return false"), Unfinished, soFar)
	if right.Next.Name == "board.full" || !strings.Contains(right.Printed, "mine") {
		t.Errorf("got %+v and the prints %q, want a later edit and mine", right.Next, right.Printed)
	}
	expect(t, it, full("return b[y].full"), Broken, "@board.go:")
}

func TestHalfWaySaysWhenTheGameCannotBePlayed(t *testing.T) {
	t.Parallel()
	it, content := item(t, "3")
	files := typedUpTo(t, it, content, "game.try")
	if v := expect(t, it, files, Unfinished, soFar); len(v.Remarks) > 0 {
		t.Errorf("got %q for a game that compiles", v.Remarks)
	}
	ahead := files.With(source.Files{"mine.go": "package main\nfunc (g *game) sink() { g.fall() }"})
	expect(t, it, ahead, Unfinished, soFar, "You cannot play yet", "g.fall undefined")
}

func TestOwnWordsAreNoTryAtALaterTurn(t *testing.T) {
	t.Parallel()
	it, content := item(t, "5")
	const rename = `board.go "_, c := range p.cells()" -> "_, cell := range p.cells()" board.go "inside(c.x, c.y)" -> "inside(cell.x, cell.y)"`
	brought := changed(t, content.Starter, rename)
	expect(t, it, brought, Unfinished, "Next to write: `place`")

	old, _ := content.Starter.Find("board.go", "board.fits")
	own, _ := brought.Find("board.go", "board.fits")
	atTheTurn := typedUpTo(t, it, content, "board.fits").With(nil)
	atTheTurn["board.go"] = strings.Replace(atTheTurn["board.go"], old.Text, own.Text, 1)
	v := judged(t, it, Work{Files: atTheTurn, Handed: it.Handout(content, brought)})
	if v.Outcome != Unfinished || v.Next.Name != "board.fits" || v.Test == "" {
		t.Errorf("got %s: %v, want the turn to change fits, with its test", v.Outcome, v)
	}
}

func TestLongHalfWayKeepsTheLearnersFieldsAndPrints(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "8")
	files := changed(t, content.Starter, `
		game.go "type game struct {" -> "type game struct {\n\tpaused bool\n"
		game.go "// deal picks" -> "func (g *game) pause() { g.paused = true }\n// deal picks"
		game.go "endFlash() {" -> "endFlash() {\n\tmine := g.paused\n\tprintln(\"paused is\", mine)"`)
	if v := expect(t, it, files, Unfinished, soFar, "Next to change: `game`"); !strings.Contains(v.Printed, "paused is false") {
		t.Errorf("got the prints %q, want those of endFlash", v.Printed)
	}
}

// Lesson 7 renames press, and then asks for a new one.
func TestLongAFunctionThatTheLessonRenames(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "7")
	keys := content.Starter["keys.go"]
	expect(t, it, content.Starter.With(source.Files{"keys.go": keys + "func (g *game) press(ev termbox.Event) {}"}), Broken, "Rename the old one to `steer`")

	edits := it.Edits(content.Starter)
	renamed := edits[slices.IndexFunc(edits, func(e course.Edit) bool { return e.Name == "press" })].After
	expect(t, it, renamed, Unfinished, "Next to write: `press`", "your turn")
	expect(t, it, changed(t, content.Solution, `keys.go "\t\tg.answer(ev)\n" -> ""`), Failed, "@over_test.go")
}

func TestLongSlipsInNames(t *testing.T) {
	needLong(t)
	trySlips(t, []slip{
		{"6", `board.go "func (b *board) full(y int)" -> "func full(b *board, y int)"`, Unfinished, "You have a `full`, but it must begin with `func (b *board) full`."},
		{"10", `bot.go "func (careful) String" -> "func (careful) string"`, Unfinished, "If your `string` is meant to be it"},
		{"12", `garbage.go "[gap] = empty" -> "[gap] = '.'"`, Failed, "got '.', want empty"},
		{"3", `board.go "func inside(x, y int) bool" -> "func inside(x, y, z int) bool"`, Broken, "inside"},
	})
}

func TestLongAnEditThatNoTestNeedsIsStillNamed(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, content := item(t, "7")
	edits := it.Edits(content.Starter) // the last one adds the goodbye
	files := edits[len(edits)-2].After.With(source.Files{"mine.go": "package main\nfunc init() { println(`mine`) }"})
	if v := expect(t, it, files, Unfinished, "Next to change: `main`", "All the tests pass already."); !strings.Contains(v.Printed, "mine") {
		t.Errorf("got the prints %q, want mine", v.Printed)
	}
}

func TestLongEveryEditOfEveryLesson(t *testing.T) {
	needLong(t)
	lessons, err := (&course.Course{Steps: os.DirFS("../../../steps")}).Lessons()
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range lessons {
		if ids := strings.Fields(os.Getenv("BLOCKFALL_LESSONS")); len(ids) > 0 && !slices.Contains(ids, lesson.ID) {
			continue
		}
		it, content := item(t, lesson.ID)
		edits := it.Edits(content.Starter)
		for _, state := range halfway.States(it, edits) {
			t.Run(it.ID+" line "+strconv.Itoa(state.Line), func(t *testing.T) {
				t.Parallel()
				expectOnTheWay(t, it, state)
				if state.Turn != nil {
					expectTheFailureShown(t, it, content, edits, state.Edit)
				}
			})
		}
	}
}

// expectOnTheWay checks the code of a reader who has just made an edit. The verdict must name the next one.
func expectOnTheWay(t *testing.T, it *course.Item, state halfway.State) {
	v := judged(t, it, Work{Files: state.After})
	switch {
	case state.Next == "" && v.Outcome != Passed:
		t.Errorf("at the end, got %s: %v", v.Outcome, v)
	case state.Next != "" && (v.Outcome != Unfinished || v.Next.Name != state.Next):
		t.Errorf("got %s: %v\nwant %s to be next", v.Outcome, v, state.Next)
	}
}

// expectTheFailureShown checks a turn's empty version. The lesson shows that very failure.
func expectTheFailureShown(t *testing.T, it *course.Item, content *course.Content, edits []course.Edit, answer course.Edit) {
	empty, err := course.Emptied(content.Starter, edits, answer.Turn)
	if err != nil {
		t.Fatal(err)
	}
	v := judged(t, it, Work{Files: empty})
	shown := strings.Join(strings.Split(it.Text, "\n")[answer.Turn.Line:answer.Line], "\n")
	if v.Outcome != Unfinished || !strings.Contains(shown, "--- FAIL: "+v.Test+"\n") {
		t.Errorf("with the turn left empty, got %s: %v", v.Outcome, v)
	}
}

func TestNobodyIsAskedToChangeWhatTheyHaveNotWritten(t *testing.T) {
	it, content := item(t, "1")
	tr := trial{item: it, content: content}.parsed(nil)
	p := tr.progress()
	i := slices.IndexFunc(p.revisions, func(r course.Revision) bool { return r.Name == "run" && r.Verb() == "change" })
	if got := tr.next(p, i, "").Summary; got != "Next to write: `run`" {
		t.Errorf("got %q, want to be sent to the edit that writes run", got)
	}
}

func TestASkippedChangeThatNoTestSeesGetsARemark(t *testing.T) {
	t.Parallel()
	it, content := item(t, "5")
	for help, want := range map[string]int{"Space       new piece": 1, "Space       drop": 0, "Espacio     caer": 0} {
		v := expect(t, it, changed(t, content.Solution, `panel.go "Space       drop" -> `+strconv.Quote(help)), Passed)
		if got := strings.Count(strings.Join(v.Remarks, "\n"), "changes `drawHelp`, in \"Hard drop\""); got != want {
			t.Errorf("with the help %q: got the remarks %q, want %d about drawHelp", help, v.Remarks, want)
		}
	}
}

func TestTextOfTheLearnersOwnMustBeReadable(t *testing.T) {
	const draw = `drawText(set, 0, screenHeight, text, plain)`
	first := func(text string) string {
		return `player.go "` + draw + `" -> ` + strconv.Quote(`drawText(set, 0, screenHeight, `+text+`, plain); `+draw)
	}
	trySlips(t, []slip{
		{"9", `records.go "{\"    BEST      LINES \"}" -> "{}"`, Failed, "want a heading above it"},
		{"10", `player.go "fmt.Sprintf(\"b: let the %v bot play\", p.bot)" -> "\"b: let {p.bot} play\""`, Failed, "Go does not fill in"},
		{"10", `player.go "fmt.Sprintf(\"b: let the %v bot play\", p.bot)" -> "\"b: let the bot play\""`, Passed, "tests pass"},
		{"10", `player.go "fmt.Sprintf(\"b: let the %v bot play\", p.bot)" -> "\"b: let hasty play\""`, Failed, "a bot called sleepy"},
		{"10", first(`"press b, and a very clever bot will play"`), Failed, "the end of an earlier text"},
		{"10", first(`"b: a bot"`), Passed, "tests pass"},
	})
}

func TestLongAFlagThatIsStillToComeIsNoPrintOfTheLearners(t *testing.T) {
	needLong(t)
	t.Parallel()
	it, _ := item(t, "10")
	var files source.Files
	for _, r := range it.Revisions() {
		if r.Name == "findBot" {
			files = r.Edit.After
		}
	}
	if v := expect(t, it, files, Unfinished, soFar, "Next to change: `main`"); v.Printed != "" {
		t.Errorf("got the prints %q, want none", v.Printed)
	}
}
