package main

func TestAClearCanGainALevel(t *testing.T) {
	tests := []struct {
		name         string
		before, rows int // the lines so far, and the rows that are cleared
		lines, level int
		interval     time.Duration
	}{
		{"far from a border", 3, 2, 5, 1, 900 * time.Millisecond},
		{"just short of the border", 5, 4, 9, 1, 900 * time.Millisecond},
		{"on the border", 9, 1, 10, 2, 800 * time.Millisecond},
		{"over the border", 9, 2, 11, 2, 800 * time.Millisecond},
		{"over the second border", 18, 4, 22, 3, 700 * time.Millisecond},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(1)
			g.lines = test.before
			clearRows(g, test.rows)
			if g.lines != test.lines || g.level() != test.level || g.interval() != test.interval {
				t.Errorf("got %d lines, level %d and %v, want %d lines, level %d and %v",
					g.lines, g.level(), g.interval(), test.lines, test.level, test.interval)
			}
		})
	}
}
