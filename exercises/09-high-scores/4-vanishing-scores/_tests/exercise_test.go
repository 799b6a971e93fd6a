package main

func TestAFailedSaveIsReported(t *testing.T) {
	r := &records{path: unsavablePath(t)}
	r.note(lostWith(100))
	if r.err == nil {
		t.Fatal("the path names a folder, so nothing was saved: got no error in r.err, want one")
	}

	// With a good path, the player loses one more game.
	r.path = newRecords(t).path
	r.note(lostWith(300))
	saved, _ := scores.Load(r.path)
	expectScores(t, "the file, after a save that failed and one that worked", saved, 300, 100)
}

func TestTheScoresAreThereTheNextDay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "three", "new", "folders", "best.json")
	for day, score := range []int{100, 300} {
		r := &records{path: path}
		r.note(lostWith(score))
		if r.err != nil {
			t.Fatalf("day %d, with the file three/new/folders/best.json:\ngot the error %v\nwant none", day+1, r.err)
		}
	}
	saved, _ := scores.Load(path)
	expectScores(t, "the file, after two days", saved, 300, 100)
}
