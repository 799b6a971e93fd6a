package main

func TestMergeKeepsTheBestOfBoth(t *testing.T) {
	ours := listFile(t, scores.List{{Score: 500, Lines: 2}, {Score: 100, Lines: 1}})
	theirs := listFile(t, scores.List{{Score: 500, Lines: 2}, {Score: 500, Lines: 5}})
	if err := merge(ours, theirs); err != nil {
		t.Fatalf("got the error %v, want none", err)
	}
	expectList(t, ours, scores.List{{Score: 500, Lines: 2}, {Score: 500, Lines: 5}, {Score: 100, Lines: 1}})
}

func TestMergeMakesOurFile(t *testing.T) {
	ours, list := noFile(t), scores.List{{Score: 500, Lines: 2}}
	if err := merge(ours, listFile(t, list)); err != nil {
		t.Fatalf("got the error %v, want none", err)
	}
	expectList(t, ours, list)
}

func TestAMergeThatFailsChangesNothing(t *testing.T) {
	list := scores.List{{Score: 500, Lines: 2}}
	tests := []struct {
		name, ours, theirs string
		want               error
	}{
		{"theirs is missing", listFile(t, list), noFile(t), fs.ErrNotExist},
		{"theirs is damaged", listFile(t, list), textFile(t, "Dear diary"), scores.ErrDamaged},
		{"ours is damaged", textFile(t, "Dear diary"), listFile(t, list), scores.ErrDamaged},
	}
	for _, test := range tests {
		before := textOf(t, test.ours)
		if err := merge(test.ours, test.theirs); !errors.Is(err, test.want) {
			t.Errorf("%s: got the error %v, want %v", test.name, err, test.want)
		}
		if got := textOf(t, test.ours); got != before {
			t.Errorf("%s: got %q in our file, want %q", test.name, got, before)
		}
	}
}

// textOf returns the text of a file.
func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
