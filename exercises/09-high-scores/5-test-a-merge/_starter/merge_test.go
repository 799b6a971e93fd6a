package main

// noFile returns the path of a file that does not exist. Its folder is new,
// and goes away when the test ends.
func noFile(t *testing.T) string {
	return filepath.Join(t.TempDir(), "best.json")
}

// listFile makes a file of scores, and returns its path.
func listFile(t *testing.T, l scores.List) string {
	t.Helper()
	path := noFile(t)
	if err := scores.Save(path, l); err != nil {
		t.Fatal(err)
	}
	return path
}

// textFile makes a file with any text in it, and returns its path.
func textFile(t *testing.T, text string) string {
	t.Helper()
	path := noFile(t)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// expectList checks the list in a file.
func expectList(t *testing.T, path string, want scores.List) {
	t.Helper()
	if got, err := scores.Load(path); !slices.Equal(got, want) || err != nil {
		t.Errorf("our file: got %v and the error %v, want %v", got, err, want)
	}
}

func TestMergeKeepsTheBestOfBoth(t *testing.T) {
	ours := listFile(t, scores.List{{Score: 100, Lines: 1}})
	theirs := listFile(t, scores.List{{Score: 500, Lines: 2}})
	if err := merge(ours, theirs); err != nil {
		t.Fatalf("got the error %v, want none", err)
	}
	expectList(t, ours, scores.List{{Score: 500, Lines: 2}, {Score: 100, Lines: 1}})
	// TODO: test the other four rules, here or in tests of their own.
}
