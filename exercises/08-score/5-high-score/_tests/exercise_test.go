package main

// versionOneSample is a file in version 1 of the format.
const versionOneSample = "blockfall-best 1\n12345\n"

// fileHolding makes a file in a new folder, and returns its path.
func fileHolding(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "record.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// expectFileWords checks the words in a file.
func expectFileWords(t *testing.T, path, when, want string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%s, got the error %v, want a file that holds %q", when, err, want)
	}
	if !slices.Equal(strings.Fields(string(data)), strings.Fields(want)) {
		t.Fatalf("%s, the file is wrong:\ngot  %q\nwant %q", when, data, want)
	}
}

// identityOf returns what os.SameFile needs to know a file again, whatever its name is by then.
func identityOf(t *testing.T, path string) os.FileInfo {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		t.Fatal(err)
	}
	return info
}

func TestAScoreIsLoaded(t *testing.T) {
	tests := []struct {
		text  string
		score int
	}{
		{versionOneSample, 12345},
		{"blockfall-best 1\r\n700\r\n", 700}, // as Windows ends its lines
		{"\n blockfall-best  1 42", 42},
		{"blockfall-best 1\n0\n", 0},
	}
	for _, test := range tests {
		score, err := loadBest(fileHolding(t, test.text))
		if score != test.score || err != nil {
			t.Fatalf("the file holds %q:\ngot %d and the error %v, want %d and no error", test.text, score, err, test.score)
		}
	}
}

func TestNoFileIsAFirstGame(t *testing.T) {
	score, err := loadBest(filepath.Join(t.TempDir(), "record.txt"))
	if score != 0 || err != nil {
		t.Errorf("with no file, got %d and the error %v, want 0 and no error", score, err)
	}
}

func TestOnlyABetterScoreIsSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "record.txt")
	best := 0
	for _, score := range []int{500, 12000, 900, 12000, 12001} {
		when := fmt.Sprintf("after saving %d when the best was %d", score, best)
		if err := saveBest(path, score); err != nil {
			t.Fatalf("%s, got the error %v, want none", when, err)
		}
		best = max(best, score)
		expectFileWords(t, path, when, fmt.Sprintf("blockfall-best 1\n%d\n", best))
	}
}

func TestABadFileIsRefusedAndKept(t *testing.T) {
	tests := []struct{ name, text string }{
		{"a letter in the score", "blockfall-best 1\n123x5\n"},
		{"a letter after the score", "blockfall-best 1\n12345x\n"},
		{"a negative score", "blockfall-best 1\n-5\n"},
		{"no score", "blockfall-best 1\n"},
		{"two scores", "blockfall-best 1\n123 45\n"},
		{"an empty file", ""},
		{"some other file", "shopping-list 1\n12\n"},
		{"version 2", "blockfall-best 2\n12345\n"},
		{"version 10", "blockfall-best 10\n12345\n"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			path := fileHolding(t, test.text)
			score, err := loadBest(path)
			if err == nil {
				t.Fatalf("the file holds %q: got the score %d from loadBest, want an error", test.text, score)
			}
			if !strings.Contains(err.Error(), filepath.Base(path)) {
				t.Fatalf("got the error %q, want the file's name, %s, in it", err, filepath.Base(path))
			}
			expectFileWords(t, path, "after loadBest refused it", test.text)

			if saveBest(path, 99999) == nil {
				t.Fatalf("the file holds %q: got no error from saveBest, want one", test.text)
			}
			expectFileWords(t, path, "after saveBest refused it", test.text)
		})
	}
}

func TestOtherErrorsAreReported(t *testing.T) {
	folder := t.TempDir()
	if _, err := loadBest(folder); err == nil {
		t.Error("the path is a folder, which cannot be read as a file: got no error from loadBest, want one")
	}
	if saveBest(filepath.Join(fileHolding(t, ""), "record.txt"), 500) == nil {
		t.Error("no file can be made at the path: got no error from saveBest, want one")
	}
}

func TestSavingReplacesTheFile(t *testing.T) {
	path := fileHolding(t, versionOneSample)
	old := identityOf(t, path)
	if err := saveBest(path, 20000); err != nil {
		t.Fatalf("got the error %v from saveBest, want none", err)
	}
	if os.SameFile(old, identityOf(t, path)) {
		t.Error("saveBest wrote into the old file: want it to write a new file, and rename that")
	}
}

func TestTheBestScoreOutlivesAGame(t *testing.T) {
	g := lostGame()
	g.score, g.record = 4321, 500
	waitForCurtain(g)
	pressKeys(g, "y")

	expectFigures(t, g, 0, 0, 1)
	expectWords(t, screenOf(g), "4321")
}

func TestAFailedWriteIsReported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "no-such-folder", "record.txt")
	if saveBest(path, 500) == nil { // right only if it has made the folder
		expectFileWords(t, path, "after saveBest returned no error for a missing folder", "blockfall-best 1 500")
	}
}

func TestAnEqualScoreIsNotSaved(t *testing.T) {
	const text = "blockfall-best   1   500"
	path := fileHolding(t, text)
	err := saveBest(path, 500)
	if data, _ := os.ReadFile(path); err != nil || string(data) != text {
		t.Errorf("after saving 500 when the best was 500: got %q and the error %v, want the file as it was", data, err)
	}
}

func TestAnUnreadableFileIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "record.txt")
	if err := os.Mkdir(path, 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := loadBest(path); err == nil || !strings.Contains(err.Error(), "record.txt") {
		t.Errorf("record.txt cannot be read: got the error %v, want one with the file's name in it", err)
	}
}
