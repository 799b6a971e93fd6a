package main

func TestTheSevenShapes(t *testing.T) {
	expectPoints(t, "the shape of I", shapes['I'],
		"....",
		"####")
	expectPoints(t, "the shape of J", shapes['J'],
		"#...",
		"###.")
	expectPoints(t, "the shape of L", shapes['L'],
		"..#.",
		"###.")
	expectPoints(t, "the shape of O", shapes['O'],
		"##..",
		"##..")
	expectPoints(t, "the shape of S", shapes['S'],
		".##.",
		"##..")
	expectPoints(t, "the shape of T", shapes['T'],
		".#..",
		"###.")
	expectPoints(t, "the shape of Z", shapes['Z'],
		"##..",
		".##.")
}

func TestWidth(t *testing.T) {
	expectWidth(t, shape{{0, 0}, {0, 1}, {1, 1}, {2, 1}}, 3)
	expectWidth(t, shape{{0, 1}, {1, 1}, {2, 1}, {3, 1}}, 4)
	expectWidth(t, shape{{1, 0}, {2, 0}, {0, 1}, {1, 1}}, 3)
	expectWidth(t, shape{{1, 1}, {1, 0}, {0, 1}, {0, 0}}, 2)
	expectWidth(t, shape{{0, 0}, {0, 1}, {0, 2}, {0, 3}}, 1)
}

func TestCellsMovesThePointsAndLeavesTheShape(t *testing.T) {
	p := piece{kind: 'J', shape: shape{{0, 0}, {0, 1}, {1, 1}, {2, 1}}, x: 3, y: 2}

	expectPoints(t, "the cells of a J at 3, 2", p.cells(),
		".......",
		".......",
		"...#...",
		"...###.")
	expectPoints(t, "the shape after a call to cells", p.shape,
		"#......",
		"###....",
		".......",
		".......")
}

func TestAPieceSpawnsInTheMiddle(t *testing.T) {
	for i, width := range []int{4, 3, 3, 2, 3, 3, 3} {
		p := newPiece(rune(kinds[i]))
		if want := (boardWidth - width) / 2; p.x != want || p.y != 0 {
			t.Errorf("got a new %c at %d, %d, want it at %d, 0", kinds[i], p.x, p.y, want)
		}
	}
}

// expectWidth checks the width of a shape.
func expectWidth(t *testing.T, s shape, want int) {
	t.Helper()
	if got := s.width(); got != want {
		t.Fatalf("the width of the shape %v: got %d, want %d", s, got, want)
	}
}
