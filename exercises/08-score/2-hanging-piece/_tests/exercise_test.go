package main

func TestEveryLevelHasItsSpeed(t *testing.T) {
	var table []string
	for level := 1; level <= 1000; level++ {
		g := newGame(1)
		g.lines = 10 * (level - 1)
		if g.level() != level {
			t.Fatalf("after %d lines, got level %d, want %d", g.lines, g.level(), level)
		}

		want := 60 * time.Millisecond
		if level < 10 {
			want = time.Duration(10-level) * 100 * time.Millisecond
		}
		table = append(table, fmt.Sprintf("%5d %12v %8v", level, g.interval(), want))
		if g.interval() != want {
			last := table[max(len(table)-4, 0):]
			t.Fatalf("the time for one row:\nlevel          got     want\n%s   <", strings.Join(last, "\n"))
		}
	}
}
