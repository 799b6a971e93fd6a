package main

func TestTheTableHoldsEveryShape(t *testing.T) {
	table := makeTurnTable()
	for _, kind := range kinds {
		for n := range 4 {
			want, got := rowsOfShape(turned(kind, n).shape), rowsOfShape(table[kind][n])
			if !slices.Equal(got, want) {
				t.Fatalf("shape %d of the %c in the table:%s", n, kind, sideBySide(nil, want, got))
			}
		}
	}
}

func TestRotatedCountsInACircle(t *testing.T) {
	tests := []struct{ from, quarters, to int }{
		{0, +1, 1}, {1, +1, 2}, {2, +1, 3}, {3, +1, 0},
		{3, -1, 2}, {2, -1, 1}, {1, -1, 0}, {0, -1, 3},
	}
	for _, kind := range "JLISTZO" {
		for _, test := range tests {
			before := turned(kind, test.from)
			p := before.rotated(test.quarters)
			want, got := rowsOfShape(turned(kind, test.to).shape), rowsOfShape(p.shape)
			if p.turn != test.to || !slices.Equal(got, want) {
				t.Fatalf("%c at turn %d, rotated(%+d): got turn %d, want turn %d:%s", kind, test.from,
					test.quarters, p.turn, test.to, sideBySide(rowsOfShape(before.shape), want, got))
			}
		}
	}
}

func TestRotatedLooksInTheTable(t *testing.T) {
	saved := turnTable['T']
	defer func() { turnTable['T'] = saved }()
	cross := shape{{0, 1, 0}, {1, 1, 1}, {0, 1, 0}}
	turnTable['T'] = [4]shape{saved[0], cross, saved[2], cross}

	for _, quarters := range []int{+1, -1} {
		want, got := rowsOfShape(cross), rowsOfShape(newPiece('T').rotated(quarters).shape)
		if !slices.Equal(got, want) {
			t.Fatalf("this test put a cross in turnTable, but rotated(%+d) did not find it:%s",
				quarters, sideBySide(nil, want, got))
		}
	}
}

// rowsOfShape draws a shape, with # for a block.
func rowsOfShape(s shape) []string {
	if len(s) == 0 {
		return []string{"none"}
	}
	rows := make([]string, len(s))
	for y, row := range s {
		for _, block := range row {
			rows[y] += map[int]string{0: ".", 1: "#"}[block]
		}
	}
	return rows
}
