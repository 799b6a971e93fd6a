package browsertest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/halfway"
	"example.com/blockfall/exercises/course/source"
)

// A verdict is the page's answer to Check.
type verdict struct{ Word, Title, Text string }

// Where an endless loop was when it was stopped is chance, and a page has only one core.
var chance = regexp.MustCompile(`(?s)(still running after[^\n]*\n\n[^\n]*).*|\d+( more goroutines)`)

// checkBoth checks an item in the page, and in a terminal in dir. The verdicts must be the same.
func (b *tab) checkBoth(dir, id string) verdict {
	b.t.Helper()
	b.limit.Reset(5 * patience)
	var reply struct {
		Notice string
		Answer verdict
	}
	text := b.MustEval(`async (id) => JSON.stringify(await Blockfall.runner.ask({ id, command: "check" }))`, id).Str()
	if err := json.Unmarshal([]byte(text), &reply); err != nil {
		b.t.Fatal(err)
	}
	v := reply.Answer
	got := chance.ReplaceAllString(v.Word+"  "+v.Title+"\n\n"+v.Text, "$1$2")
	want := chance.ReplaceAllString(inTerminal(b.t, dir, "check", id), "$1$2")
	if v.Word == "" || !strings.HasPrefix(want+"\n", got+"\n") {
		b.t.Errorf("for %s the page says\n%s\n%s\nand the terminal\n%s", id, got, reply.Notice, want)
	}
	return v
}

// startBoth gives an item the course's start, in the page and in a terminal in dir.
func (b *tab) startBoth(dir, id string) {
	b.MustEval(`async (id) => { await Blockfall.runner.ask({ id, command: "reset", from: "course" }) }`, id)
	inTerminal(b.t, dir, "reset", "-course", id)
}

// sample returns n of the names at random, or all of them in a long run. A variable of the
// environment can name them instead, and the log says how, so that a failure can be repeated.
func sample(t *testing.T, variable string, names []string, n int) []string {
	t.Helper()
	chosen := strings.Fields(os.Getenv(variable))
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			t.Fatalf("%s has %s, which is not one of %s", variable, name, names)
		}
	}
	if len(chosen) > 0 {
		return chosen
	}
	if os.Getenv("BLOCKFALL_LONG") != "" {
		return names
	}
	for _, i := range rand.Perm(len(names))[:n] {
		chosen = append(chosen, names[i])
	}
	t.Logf("to repeat this sample, set %s=%q", variable, strings.Join(chosen, " "))
	return chosen
}

func TestWorkshopVerdictsAreTheTerminals(t *testing.T) {
	t.Parallel()
	ids := sample(t, "BLOCKFALL_IDS", course.Open(os.DirFS(root)).IDs(), 8)
	b, dir := newTab(t).workshop("steps/01-draw-board"), t.TempDir()
	for _, id := range ids {
		b.startBoth(dir, id)
		if v := b.checkBoth(dir, id); v.Word == "PASS" {
			t.Errorf("%s passes as it starts", id)
		}
		b.MustEval(`async (id) => { await Blockfall.runner.ask({ id, command: "solution" }) }`, id)
		inTerminal(t, dir, "solution", "-apply", id)
		if v := b.checkBoth(dir, id); v.Word != "PASS" {
			t.Errorf("the model answer of %s gets %v", id, v)
		}
	}
}

// putBoth writes files into an item's folder, in the page and in a terminal in dir.
func (b *tab) putBoth(dir string, it *course.Item, files source.Files) {
	b.t.Helper()
	if err := files.Write(filepath.Join(dir, "workspace", it.Folder)); err != nil {
		b.t.Fatal(err)
	}
	b.MustEval(`(folder, files) => Blockfall.store.write(new Map(Object.entries(files).map(([name, text]) =>
		[folder + "/" + name, { data: new TextEncoder().encode(text), time: Date.now() }])))`, it.Folder, files)
}

// A place is where a reader has got to.
type place struct {
	lesson *course.Item
	halfway.State
}

// places returns every place in the lessons, by a name such as "5:120": the lesson, and the line of the last edit made.
func places(t *testing.T) map[string]place {
	t.Helper()
	lessons, err := course.Open(os.DirFS(root)).Lessons()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]place{}
	for _, lesson := range lessons {
		content, err := lesson.Content()
		if err != nil {
			t.Fatal(err)
		}
		for _, state := range halfway.States(lesson, lesson.Edits(content.Starter)) {
			all[fmt.Sprintf("%s:%d", lesson.ID, state.Line)] = place{lesson, state}
		}
	}
	return all
}

func TestHalfWayVerdictsAreTheTerminals(t *testing.T) {
	t.Parallel()
	all := places(t)
	names := sample(t, "BLOCKFALL_PLACES", slices.Sorted(maps.Keys(all)), 3)
	b, dir := newTab(t).workshop("steps/01-draw-board"), t.TempDir()
	for _, name := range names {
		at := all[name]
		b.startBoth(dir, at.lesson.ID)
		b.putBoth(dir, at.lesson, at.After)
		v := b.checkBoth(dir, at.lesson.ID)
		t.Log(name, v.Word)
		next := source.Short(at.Next)
		switch {
		case next == "" && v.Word != "PASS":
			t.Errorf("at %s, which is the end, got %v", name, v)
		case next != "" && (v.Word != "NOT YET" || !strings.Contains(v.Text, "`"+next+"`")):
			t.Errorf("at %s, got %v\nwant %s to be next", name, v, next)
		}
	}
}
