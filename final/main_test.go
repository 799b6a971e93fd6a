package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/blockfall/final/rules"
)

// asGame, in the environment, makes the test program be the game.
// That saves building the game a second time.
const asGame = "BLOCKFALL_TEST_AS_GAME"

func TestMain(m *testing.M) {
	if os.Getenv(asGame) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// gameEnv is added to the game's environment. Without the second setting, a
// program that is built with -race waits for a second before it ends.
var gameEnv = []string{asGame + "=1", "GORACE=atexit_sleep_ms=0"}

// blockfall runs the game with no terminal.
func blockfall(t *testing.T, input string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), gameEnv...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// A state is a part of what -json prints.
type state struct {
	State                       string
	Score, Lines, Level, Pieces int
	Board                       []string
}

// stateAfter runs the game with -json, and returns what it prints.
func stateAfter(t *testing.T, input string, args ...string) (s state, text string) {
	t.Helper()
	text, stderr, status := blockfall(t, input, append(args, "-json")...)
	if err := json.Unmarshal([]byte(text), &s); err != nil || status != 0 {
		t.Fatalf("status %d, %v:\n%s%s", status, err, text, stderr)
	}
	return s, text
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestMistakesAreNamed(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing", "game.txt")
	for _, test := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"-speed", "3"}, 2, "the flags are -bot -height"},
		{[]string{"-rules", "new"}, 2, "modern or classic"},
		{[]string{"-mode", "zen"}, 2, "marathon, sprint, ultra or endless"},
		{[]string{"-level", "0"}, 2, "from 1 to 999"},
		{[]string{"-width", "41"}, 2, "from 4 to 40"},
		{[]string{"-height", "ten"}, 2, "from 4 to 60"},
		{[]string{"-seed", "-1"}, 2, "from 0 to"},
		{[]string{"-load"}, 2, "needs an argument"},
		{[]string{"-load", ""}, 2, "name of a file"},
		{[]string{"-record", "-"}, 2, "name of a file"},
		{[]string{"-keys", "-"}, 2, "name of a file"},
		{[]string{"-json", "-keys", missing}, 1, missing},
		{[]string{"-json", "-keys", "puzzles/wall.txt"}, 1, "\npuzzles/wall.txt:"},
		{[]string{"game.txt"}, 2, "use -load FILE"},
		{[]string{"-pieces", "5"}, 2, "only with -bot"},
		{[]string{"-bot", "-json"}, 2, "needs -pieces"},
		{[]string{"-json", "-load", missing}, 1, missing},
		{[]string{"-json", "-record", missing}, 1, "cannot record"},
		{[]string{"-json", "-load", "-"}, 1, "\nstdin:2: unknown move"},
	} {
		stdout, stderr, status := blockfall(t, "seed: 1\nmoves: jump", test.args...)
		if status != test.status || stdout != "" || !strings.Contains("\n"+stderr, test.says) {
			t.Errorf("%q: got %d and %q, want status %d and %q", test.args, status, stdout+stderr, test.status, test.says)
		}
	}
}

func TestEveryFlagIsInTheManuals(t *testing.T) {
	help, _, status := blockfall(t, "", "-help")
	_, err := parseFlags([]string{"-unknown"})
	_, flags, _ := strings.Cut(err.Error(), "the flags are ")
	if status != 0 || flags == "" {
		t.Fatalf("got %d and %v, want status 0 and a list of flags", status, err)
	}
	for _, flag := range strings.Fields(flags) {
		if !strings.Contains(help, "\n  "+flag+" ") || !strings.Contains(textOf(t, "../docs/playing.md"), "`"+flag) {
			t.Errorf("%s is missing from -help or from docs/playing.md", flag)
		}
	}
}

func TestHelpGivesTheRealLimits(t *testing.T) {
	g, err := rules.New(rules.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	usual := g.Setup()
	for _, want := range []string{
		fmt.Sprintf("1 to %d (default %d)", rules.MaxLevel, usual.Level),
		fmt.Sprintf("%d to %d (default %d)", rules.MinSize, rules.MaxWidth, usual.Width),
		fmt.Sprintf("%d to %d (default %d)", rules.MinSize, rules.MaxHeight, usual.Height),
	} {
		if !strings.Contains(manual, want) {
			t.Errorf("help.txt does not say %q", want)
		}
	}
}

func TestTheExampleInTheDocsIsTrue(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```text\n(blockfall 1.*?)```.*?```json\n(.*?)```").FindStringSubmatch(textOf(t, "../docs/game-files.md"))
	if blocks == nil {
		t.Fatal("found no example")
	}
	if _, got := stateAfter(t, blocks[1], "-load", "-"); strings.TrimSpace(got) != strings.Join(strings.Fields(blocks[2]), "") {
		t.Errorf("the page says\n%sbut the game prints\n%s", blocks[2], got)
	}
}

func TestTheKeyFileInTheDocsIsTheSample(t *testing.T) {
	if sample := textOf(t, "internal/keymap/testdata/version1.txt"); !strings.Contains(textOf(t, "../docs/playing.md"), sample) {
		t.Errorf("docs/playing.md does not show:\n%s", sample)
	}
}

func TestAFlagWinsOverTheFile(t *testing.T) {
	if s, _ := stateAfter(t, "level: 3\nheight: 5", "-load", "-", "-level", "1"); s.Level != 1 || len(s.Board) != 5 {
		t.Errorf("got %+v, want level 1 and 5 rows", s)
	}
}

func TestTheBotsRecordingReplaysAndOverwritesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(path, []byte("mode: endless\nmoves: wait 3000"), 0o666); err != nil {
		t.Fatal(err)
	}
	s, want := stateAfter(t, "", "-load", path, "-bot", "-pieces", "100", "-record", path)
	if _, got := stateAfter(t, "", "-load", path); got != want || s.Pieces != 100 || s.Lines < 30 {
		t.Errorf("got\n%s%s\nwant 100 pieces and 30 lines, twice", want, got)
	}
	if got := textOf(t, path+".bak"); got != "mode: endless\nmoves: wait 3000" {
		t.Errorf("got %q, want the old file as a backup", got)
	}
}

func TestTheBotStopsAtItsCountIfAPieceLocksEarly(t *testing.T) {
	// The I rests, and the gap is more than fifteen shifts away.
	file := "width: 40\npiece: I\nboard:\n@@@@" + strings.Repeat(".", 36) + "\n" + strings.Repeat("#", 36) + "...."
	if s, _ := stateAfter(t, file, "-load", "-", "-bot", "-pieces", "1"); s.Pieces != 1 {
		t.Errorf("got %d, want 1 piece", s.Pieces)
	}
}

// The first release made these recordings, and printed the state at their end.
func TestARecordingOfTheFirstReleaseReplaysToTheSameEnd(t *testing.T) {
	for _, name := range []string{"testdata/classic-1", "testdata/modern-1"} {
		want, err := os.ReadFile(name + ".json")
		if _, got := stateAfter(t, "", "-load", name+".txt"); err != nil || got != string(want) {
			t.Errorf("%s: got %s, want %s %v", name, got, want, err)
		}
	}
}
