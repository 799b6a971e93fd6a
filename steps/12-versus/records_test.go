package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"example.com/blockfall/steps/12-versus/scores"
	"github.com/nsf/termbox-go"
)

// newRecords returns records whose file does not exist yet.
func newRecords(t *testing.T) *records {
	return &records{path: filepath.Join(t.TempDir(), "best.json")}
}

// lostWith returns a game that has just ended with this score.
func lostWith(score int) *game {
	g := lostGame()
	g.score = score
	return g
}

// expectScores checks the scores of a list.
func expectScores(t *testing.T, what string, l scores.List, want ...int) {
	t.Helper()
	var got []int
	for _, e := range l {
		got = append(got, e.Score)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: got the scores %v, want %v", what, got, want)
	}
}

// expectSaved checks the scores in the table and in the file.
func expectSaved(t *testing.T, r *records, want ...int) {
	t.Helper()
	saved, _ := scores.Load(r.path)
	expectScores(t, "the table", r.top, want...)
	expectScores(t, "the file", saved, want...)
}

// expectNothingUnsaved checks r after a save that has worked.
func expectNothingUnsaved(t *testing.T, r *records) {
	t.Helper()
	if len(r.unsaved) > 0 && r.unsaved[0] == (scores.Entry{}) {
		t.Fatalf("after saving: got %v in r.unsaved, want nothing.\n"+
			"A slice of zeros is not empty, and clear only writes zeros. Set r.unsaved to nil", r.unsaved)
	}
	if len(r.unsaved) > 0 {
		t.Fatalf("after saving: got %v in r.unsaved, want nothing.\n"+
			"Empty r.unsaved when the saving has worked, or the next save adds these again", r.unsaved)
	}
}

func TestSaveAddsToTheFile(t *testing.T) {
	r := newRecords(t)
	for _, score := range []int{100, 300} {
		r.unsaved = append(r.unsaved, scores.Entry{Score: score})
		if err := r.save(); err != nil {
			t.Fatalf("got the error %v, want none", err)
		}
		if saved, _ := scores.Load(r.path); len(saved) < len(r.top) && len(r.top) <= 2 {
			t.Fatalf("after saving %d: got %v in r.top, but %v in the file.\n"+
				"Give r.top to scores.Save, if Load returns no error or fs.ErrNotExist", score, r.top, saved)
		}
		expectNothingUnsaved(t, r)
	}
	if len(r.top) > 2 {
		t.Fatalf("after saving 100 and then 300: got %d scores in r.top, want 2.\n%s", len(r.top), makeTheTableAgain)
	}
	expectSaved(t, r, 300, 100)
}

// makeTheTableAgain is the hint for a table that has a score twice, or has lost one.
const makeTheTableAgain = "Each time, make r.top from the list that Load returns, and r.unsaved.\n" +
	"Do not add to the old r.top"

func TestSaveKeepsTheScoresOfEarlierGames(t *testing.T) {
	r := newRecords(t)
	if err := scores.Save(r.path, scores.List{{Score: 300, Lines: 3}}); err != nil {
		t.Fatal(err)
	}
	r.unsaved = []scores.Entry{{Score: 100, Lines: 1}}
	if err := r.save(); err != nil {
		t.Fatalf("got the error %v, want none", err)
	}
	if len(r.top) != 2 {
		t.Fatalf("300 is in the file, and 100 in r.unsaved: got len(r.top) = %d, want 2.\n%s", len(r.top), makeTheTableAgain)
	}
	expectSaved(t, r, 300, 100)
	if !t.Failed() && (r.top[0].Lines != 3 || r.top[1].Lines != 1) {
		t.Fatalf("got %v in r.top, want [{300 3} {100 1}]. Keep each whole entry, with its Lines", r.top)
	}

	r = &records{path: r.path}
	r.save()
	expectScores(t, "r.top, after a save with nothing in r.unsaved", r.top, 300, 100)
}

func TestSaveDoesNotWriteOverADamagedFile(t *testing.T) {
	r := newRecords(t)
	if err := os.WriteFile(r.path, []byte("Dear diary"), 0o644); err != nil {
		t.Fatal(err)
	}
	r.unsaved = []scores.Entry{{Score: 100}}
	err := r.save()

	if got, _ := os.ReadFile(r.path); string(got) != "Dear diary" {
		t.Fatal("the file is damaged: got new text in the file, want the old text")
	}
	if !errors.Is(err, scores.ErrDamaged) {
		t.Fatalf("the file is damaged: got the error %v, want ErrDamaged", err)
	}
	expectScores(t, "the table", r.top, 100)
	expectScores(t, "r.unsaved", r.unsaved, 100)
}

func TestSaveStopsAtAnyOtherErrorOfLoading(t *testing.T) {
	r := &records{path: t.TempDir(), unsaved: []scores.Entry{{Score: 100}}}
	_, loading := scores.Load(r.path) // a folder is neither missing nor damaged
	saving := scores.Save(r.path, nil)
	if loading == nil || saving == nil {
		return // this system cannot show the difference
	}
	if err := r.save(); err == nil || strings.Contains(err.Error(), saving.Error()) {
		t.Error("scores.Load cannot read the file, and save did not return that error.\n" +
			"Save only after no error, or after fs.ErrNotExist")
	}
}

// unsavablePath returns a path at which there is no file, and none can be made.
func unsavablePath(t *testing.T) string {
	return filepath.Join(t.TempDir(), "folder") + "/"
}

func TestSaveReturnsTheErrorOfSaving(t *testing.T) {
	r := &records{path: unsavablePath(t), unsaved: []scores.Entry{{Score: 100}}}
	err := r.save()
	if err == nil {
		t.Fatal("scores.Save fails: got no error from save, want that error")
	}
	var reason syscall.Errno
	if errors.As(scores.Save(unsavablePath(t), nil), &reason) && !errors.Is(err, reason) && !strings.Contains(err.Error(), reason.Error()) {
		t.Fatalf("scores.Save fails: got the error %q.\nReturn the error of scores.Save, which tells the player why", err)
	}
	expectScores(t, "r.unsaved, after scores.Save has failed", r.unsaved, 100)
}

func TestADamagedFileIsLeftAlone(t *testing.T) {
	r := newRecords(t)
	if err := os.WriteFile(r.path, []byte("Dear diary"), 0o644); err != nil {
		t.Fatal(err)
	}
	r.note(lostWith(100))
	r.note(lostWith(300))

	if got, _ := os.ReadFile(r.path); string(got) != "Dear diary" {
		t.Fatal("the file is damaged: got new text in the file, want the old text")
	}
	if !errors.Is(r.err, scores.ErrDamaged) {
		t.Errorf("got the error %v, want ErrDamaged", r.err)
	}
	if len(r.top) > 2 {
		t.Fatalf("two games with a damaged file: got %d scores in r.top, want 2.\n%s", len(r.top), makeTheTableAgain)
	}
	expectScores(t, "the table", r.top, 300, 100)

	// The player takes the file away, and no score has been lost.
	if err := os.Remove(r.path); err != nil {
		t.Fatal(err)
	}
	r.note(lostWith(200))
	expectSaved(t, r, 300, 200, 100)
	expectNothingUnsaved(t, r)
	if r.err != nil {
		t.Error("the saving works again: got the old error in r.err, want nil. Set r.err after every save")
	}
}

func TestAGameIsNotedOnceWhenItIsOver(t *testing.T) {
	r := newRecords(t)
	r.note(newGame(1))
	expectSaved(t, r)

	g := lostWith(100)
	g.lines = 7
	r.note(g)
	expectSaved(t, r, 100)
	if !t.Failed() && r.top[0].Lines != 7 {
		t.Fatalf("a game with 7 lines: got %d in the entry's Lines, want 7, from g.lines", r.top[0].Lines)
	}
	waitForCurtain(g)
	r.note(g)
	expectSaved(t, r, 100)
}

func TestTwoProgramsShareTheFile(t *testing.T) {
	first := newRecords(t)
	second := &records{path: first.path}
	first.note(lostWith(100))
	second.note(lostWith(300))
	first.note(lostWith(200))
	expectSaved(t, first, 300, 200, 100)
}

func TestWithNoFileTheTableStillWorks(t *testing.T) {
	paths := map[string]string{"a bad path": unsavablePath(t), "no path": ""}
	for _, name := range []string{"a bad path", "no path"} {
		r := &records{path: paths[name]}
		r.note(lostWith(100))
		r.note(lostWith(300))
		if r.err == nil {
			t.Fatalf("%s: got no error, want one, since nothing can be saved", name)
		}
		expectScores(t, name, r.top, 300, 100)
	}
}

func TestTheTableWarnsOnlyOnce(t *testing.T) {
	letters := func(entries int, err error) string {
		r, s := &records{top: make(scores.List, entries), err: err}, screen{}
		r.draw(s.set)
		return strings.Join(regexp.MustCompile(`\pL`).FindAllString(s.String(), -1), "")
	}
	warning := func(entries int) int {
		return len(letters(entries, scores.ErrDamaged)) - len(letters(entries, nil))
	}
	if warning(3) > warning(2) && warning(2) > warning(1) {
		t.Error("got more of the warning with each entry, want it once.\n" +
			"Look at r.err after the loop over r.top, and not inside it")
	}
}

// The words of the table are yours to choose, so this looks only for numbers.
func TestTheTableIsDrawnWithTheQuestion(t *testing.T) {
	r := &records{err: scores.ErrDamaged}
	r.top = scores.List{{Score: 54321, Lines: 98}, {Score: 4000, Lines: 76}, {Score: 3000}, {Score: 2000}, {Score: 1234}}
	s := screen{}
	r.draw(s.set)
	text := strings.Join(strings.Fields(s.String()), " ")
	if len(s) == 0 {
		t.Fatal("got nothing on the screen, want the table. Draw it with set, as drawLines does")
	}
	for at := range s {
		if at[1] >= screenHeight {
			t.Fatalf("the end of the table is below the screen, which shows only %q", text)
		}
	}
	if !regexp.MustCompile(`(54321.*98|98.*54321).*1234`).MatchString(text) {
		t.Fatalf("got the words %q, want the best score 54321, its 98 lines, and later the fifth score, 1234", text)
	}
	if brokenPattern.MatchString(text) {
		t.Fatalf("got the words %q, in which a pattern does not fit its values.\n"+
			"fmt.Sprintf needs one %%d for each number, and one %%s for each string", text)
	}
	if fString.MatchString(text) {
		t.Fatalf("got the words %q. Go does not fill in { }: write a few plain words, or use fmt.Sprintf", text)
	}
	if strings.Contains(text, "{54321 98}") {
		t.Fatalf("got the words %q, with a whole entry in { }. Print its fields, Score and Lines, one by one", text)
	}
	if regexp.MustCompile(`154321|5432198|9854321`).MatchString(text) {
		t.Fatalf("got the words %q, in which the score 54321 touches another number. Put a space between them", text)
	}
	if regexp.MustCompile(`(?i)(best|score|points).*line.*98.*54321`).MatchString(text) {
		t.Fatalf("got the words %q, want the score 54321 before its 98 lines, as in the heading", text)
	}
	if strings.Contains(text, "BEST LINES 54321 1 98") {
		t.Fatalf("got the words %q, want the rank 1 before the score 54321", text)
	}
	if !strings.Contains(text, "4000") || !strings.Contains(text, "76") {
		t.Fatalf("got the words %q, want the second score too, 4000, with its own 76 lines", text)
	}
	if !strings.Contains(text, "3000") || !strings.Contains(text, "2000") {
		t.Fatalf("got the words %q, want all five scores, with 3000 and 2000", text)
	}
	expectOnScreen(t, s)
	expectTheLowerHalf(t, s)
	expectAHeading(t, &records{top: r.top})
	expectNoCoveredLetter(t, r)

	question := screen{}
	drawQuestion(question.set)
	drawQuestion(s.set)
	r.draw(s.set)
	if !s.shows(question) {
		t.Errorf("the table covers the question. Start it at row %d (boardHeight/2 + 2), and go down", boardHeight/2+2)
	}
	expectTheHelpIsLeft(t, r)
}

// expectAHeading fails a table that has the best score in its first line.
func expectAHeading(t *testing.T, r *records) {
	t.Helper()
	table := screen{}
	r.draw(table.set)
	first, _, _ := strings.Cut(strings.TrimSpace(table.String()), "\n")
	if strings.Contains(first, "54321") {
		t.Fatalf("the first line: got %q, want a heading above it.\n"+
			"Draw the first entry one row below the heading, so that both show", strings.TrimSpace(first))
	}
}

// expectNoCoveredLetter fails a table that draws one of its texts over another.
func expectNoCoveredLetter(t *testing.T, r *records) {
	t.Helper()
	s := screen{}
	r.draw(s.set)
	r.draw(func(col, row int, ch rune, _, _ termbox.Attribute) {
		if unicode.IsLetter(ch) && s.at(col, row).Ch != ch {
			t.Fatalf("row %d: got %q, where one text covers another.\n"+
				"Give the heading, each entry and the warning a row of its own", row, strings.TrimSpace(s.text(0, row, screenWidth, 1)[0]))
		}
	})
}

// expectTheLowerHalf fails a table that starts above the middle of the well.
func expectTheLowerHalf(t *testing.T, table screen) {
	t.Helper()
	top := screenHeight
	for at := range table {
		top = min(top, at[1])
	}
	if top < boardHeight/2 {
		t.Fatalf("the table starts in row %d, want row %d, under the question.\n"+
			"drawText and drawLines take the column first, and then the row", top, boardHeight/2+2)
	}
}

// expectTheHelpIsLeft fails a table that stands in the panel, over the help.
// One that starts in the well may reach the panel, when its numbers are long.
func expectTheHelpIsLeft(t *testing.T, r *records) {
	t.Helper()
	help, s := screen{}, screen{}
	r.draw(s.set)
	for at := range s {
		if at[0] < wellCols {
			return
		}
	}
	drawHelp(help.set)
	drawHelp(s.set)
	r.draw(s.set)
	if !s.shows(help) {
		t.Error("the table covers the list of keys. Start it in the well, under the question")
	}
}

func TestTheUsualPathIsTheSameFromEveryFolder(t *testing.T) {
	got := usualPath()
	folder, err := os.UserConfigDir()
	if err != nil && got == "" {
		return // this computer has no folder for settings
	}
	if got == folder {
		t.Errorf("got the folder %q, want the path of a file in it", got)
	}
	if !filepath.IsAbs(got) {
		t.Errorf("got the path %q, want a whole path, from the top folder of the disk", got)
	}
}

func TestTheUsualPathWithNoFolderForSettings(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "") // os.UserConfigDir looks at these
	}
	if got := usualPath(); !filepath.IsAbs(got) && filepath.Dir(got) != "." {
		t.Errorf(`os.UserConfigDir fails: got %q, which is a new folder wherever the game starts, want ""`, got)
	}
}

func TestTheTableWarnsIfItIsNotSaved(t *testing.T) {
	table := func(err error) string {
		r, s := &records{top: scores.List{{Score: 100}}, err: err}, screen{}
		r.draw(s.set)
		return strings.Join(strings.Fields(s.String()), " ")
	}
	saved := table(nil)
	if !strings.Contains(saved, "100") {
		t.Fatalf("with no error: got %q, want the table with its score, 100", saved)
	}
	for _, err := range []error{scores.ErrDamaged, errors.New("no room")} {
		if unsaved := table(err); len(unsaved) <= len(saved) {
			t.Fatalf("with the error %q: got %q, want more than\n%q: keep the whole table, and add a warning", err, unsaved, saved)
		}
	}
}

func TestALongErrorGivesAShortWarning(t *testing.T) {
	r := &records{err: errors.New("/home/ann/.config/blockfall/best.json: not a list of scores: unexpected EOF")}
	s := screen{}
	r.draw(s.set)
	for at := range s {
		if at[0] >= screenWidth {
			t.Fatalf("with the error %q: got a warning that is wider than the screen, want a few words of your own", r.err)
		}
	}
}

// brokenPattern finds what Sprintf leaves if its values do not fit the
// pattern, and a pattern that was given to Sprint, which does not fill it in.
var brokenPattern = regexp.MustCompile(`%(!|-?[0-9]*[dsv])`)

// fString finds a variable in { }, which Python fills in and Go does not.
var fString = regexp.MustCompile(`\{([a-z]+\.[\w.()]+|name|err)\}`)

// printedBy returns what f prints. It puts a file in the terminal's place.
func printedBy(t *testing.T, f func()) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "printed.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	stdout, stderr := os.Stdout, os.Stderr
	defer func() { os.Stdout, os.Stderr = stdout, stderr }()
	os.Stdout, os.Stderr = file, file
	f()
	text, _ := os.ReadFile(file.Name())
	return string(text)
}

func TestReportSaysWhatBecameOfTheScores(t *testing.T) {
	r := &records{path: "best.json"}
	if got := printedBy(t, r.report); got != "" {
		t.Errorf("with no scores: got %q, want nothing", got)
	}
	r.top = scores.List{{Score: 100}}
	if got := printedBy(t, r.report); !strings.Contains(got, r.path) {
		t.Errorf("with a score: got %q, want %q in it", got, r.path)
	}
	r.err = errors.New("no room")
	if got := printedBy(t, r.report); !strings.Contains(got, "no room") {
		t.Errorf("with an error: got %q, want %q in it", got, r.err)
	}
}
