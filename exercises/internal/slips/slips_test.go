package slips

import (
	"fmt"
	"go/ast"
	"go/types"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
)

// sampleSize is how many slips are tried when none are chosen.
const sampleSize = 16

// A slip is a step with one small mistake in it.
type slip struct {
	lesson   *course.Item
	file     string
	function string // a method is "type.name"
	what     string // the first line that differs, before and after. Edits elsewhere do not change it
	files    source.Files
}

func (s slip) String() string { return s.lesson.ID + " " + s.function + ": " + s.what }

// allSlips returns the slips that compile, in the functions that each lesson writes or changes.
func allSlips(t *testing.T) (all []slip) {
	c := course.Open(os.DirFS(top))
	lessons, err := c.Lessons()
	if err != nil {
		t.Fatal(err)
	}
	imports := libraries(t)
	var before source.Files
	for _, lesson := range lessons {
		step, err := c.Source(lesson.Step)
		if err != nil {
			t.Fatal(err)
		}
		step = step.Code()
		for _, dir := range step.Packages() {
			p, err := typeCheck(step, dir, imports)
			if err != nil {
				t.Fatal(err)
			}
			p.findTwins()
			for _, tree := range p.trees {
				for _, node := range tree.Decls {
					if f, ok := node.(*ast.FuncDecl); ok {
						all = append(all, slipsIn(lesson, before, p, f, imports)...)
					}
				}
			}
		}
		before = step
	}
	return all
}

// slipsIn returns the slips in f, unless the step before has the same function.
func slipsIn(lesson *course.Item, before source.Files, p *typed, f *ast.FuncDecl, imports types.Importer) (slips []slip) {
	file := p.places.File(f.Pos()).Name()
	d, _ := p.files.DeclAt(file, p.line(f.Pos()))
	if old, _ := before.Lookup(path.Dir(file), d.Name()); old.Tokens() == d.Tokens() {
		return nil
	}
	seen, times := map[string]bool{p.files[file]: true}, map[string]int{}
	for _, changes := range (&maker{typed: p, function: f}).makeAll() {
		changed := p.changed(changes)
		files, err := changed.Tidied(p.files, nil)
		if err != nil || seen[files[file]] {
			continue
		}
		seen[files[file]] = true
		if _, err := typeCheck(files, path.Dir(file), imports); err != nil {
			continue
		}
		what := describe(p.files[file], changed[file], changes[0].text == "", p.line(changes[0].from))
		if times[what]++; times[what] > 1 {
			what += fmt.Sprintf(" (%d)", times[what])
		}
		slips = append(slips, slip{lesson, file, d.Name(), what, files.MovedTo(lesson.Folder)})
	}
	return slips
}

func describe(before, after string, dropped bool, line int) string {
	code := func(text string) string {
		code, _, _ := strings.Cut(strings.Split(text, "\n")[line-1], " // ")
		return strings.TrimSpace(code)
	}
	if dropped {
		return "drop " + code(before)
	}
	return code(before) + " => " + code(after)
}

// chosen returns the slips that BLOCKFALL_SLIPS names, or else today's sample.
func chosen(t *testing.T, all []slip) (some []slip, isSample bool) {
	words := strings.Fields(os.Getenv("BLOCKFALL_SLIPS"))
	size := sampleSize
	if len(words) == 1 {
		fmt.Sscanf(words[0], "sample:%d", &size)
	}
	if len(words) == 0 || strings.HasPrefix(words[0], "sample:") {
		all = triedBefore(t, all)
		today := uint64(time.Now().Unix() / (24 * 60 * 60))
		for _, i := range rand.New(rand.NewPCG(today, 0)).Perm(len(all))[:min(size, len(all))] {
			some = append(some, all[i])
		}
		return some, true
	}
	for _, s := range all {
		names := []string{"all", s.lesson.ID, s.lesson.ID + ":" + source.Short(s.function)}
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) }) {
			some = append(some, s)
		}
	}
	return some, false
}

// triedBefore returns the slips of the lessons whose whole set has been tried as
// it is now, by tried.txt. So a sample cannot fail by chance, on a harmless slip
// that nobody has had the occasion to list.
func triedBefore(t *testing.T, all []slip) []slip {
	tried, err := os.ReadFile("tried.txt")
	if err != nil {
		t.Fatal(err)
	}
	byLesson := map[string]source.Files{}
	for _, s := range all {
		byLesson[s.lesson.ID] = byLesson[s.lesson.ID].With(source.Files{s.String(): ""})
	}
	for id, names := range byLesson {
		if line := id + " " + names.Fingerprint(); !slices.Contains(strings.Split(source.Text(tried), "\n"), line) {
			t.Logf("The slips of lesson %s have changed, so the sample has none. Run BLOCKFALL_SLIPS=%[1]s, and then write in tried.txt: %s", id, line)
			delete(byLesson, id)
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(s slip) bool { return byLesson[s.lesson.ID] == nil })
}

// harmlessSlips returns the slips in harmless.txt. There, an indented line is a slip after
// the lessons in which it is made, and the lines above it say why it passes.
func harmlessSlips(t *testing.T, all []slip) map[string]bool {
	const file = "harmless.txt"
	text, err := source.ReadText(os.DirFS("."), file)
	if err != nil {
		t.Fatal(err)
	}
	listed, hasReason := map[string]bool{}, false
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "\t") {
			hasReason = strings.TrimSpace(line) != ""
			continue
		}
		if !hasReason {
			t.Errorf("%s has no reason for %s", file, line)
		}
		lessons, what, _ := strings.Cut(strings.TrimSpace(line), " ")
		for lesson := range strings.SplitSeq(lessons, ",") {
			name := lesson + " " + what
			listed[name] = true
			if !slices.ContainsFunc(all, func(s slip) bool { return s.String() == name }) {
				t.Errorf("%s lists a slip that is no longer made: %s", file, name)
			}
		}
	}
	return listed
}

func TestLongSlips(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1")
	}
	all := allSlips(t)
	harmless := harmlessSlips(t, all)

	checker := check.Checker{Toolchain: toolchain.Local{Module: top}}
	some, isSample := chosen(t, all)
	tried, failed, named, remarked := 0, 0, 0, 0
	for _, s := range some {
		t.Run(s.String(), func(t *testing.T) {
			tried++
			v, err := checker.Check(t.Context(), s.lesson, check.Work{Files: s.files, Folder: s.lesson.Folder, FindCause: true})
			switch {
			case err != nil:
				t.Fatal(err)
			case v.Outcome == check.Passed && harmless[s.String()]:
			case v.Outcome == check.Passed && len(v.Remarks) > 0: // the game can be played, and the verdict says what is amiss
				remarked++
				t.Log(v.Remarks)
			case v.Outcome == check.Passed:
				t.Errorf("This slip passes. Make it fail, or say in harmless.txt why no player could notice it:\n\t%v", s)
			// A slip may undo an edit of the lesson, which the verdict then asks for.
			case v.Function == s.function || v.Function == "" && v.Next.Name == s.function:
				failed++
				named++
				t.Log(v.Summary)
			default:
				failed++
				t.Logf("The verdict names %q: %s", v.Function, v.Summary)
			}
		})
	}

	t.Logf("There are %d slips, of which %d are listed as harmless.", len(all), len(harmless))
	t.Logf("Of the %d tried, %d pass with a remark and %d fail. %d of those name the right function.", tried, remarked, failed, named)
	mostWrong := failed / 20
	if isSample {
		mostWrong += 3 // so few can be unlucky
	}
	if tried == 0 || failed-named > mostWrong {
		t.Errorf("want at least 95%% of the failures to name the right function")
	}
}
