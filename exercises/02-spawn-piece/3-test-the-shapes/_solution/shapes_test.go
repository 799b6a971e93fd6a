package main

//blockfall:delete TestTheTHasFourBlocks

func TestEachKindHasFourBlocks(t *testing.T) {
	for _, kind := range kinds {
		got := len(newPiece(kind).cells())
		if got != 4 {
			t.Errorf("%c: got %d blocks, want 4", kind, got)
		}
	}
}

func TestEachShapeIsSquare(t *testing.T) {
	for _, kind := range kinds {
		s := shapes[kind]
		for y, row := range s {
			if len(row) != len(s) {
				t.Errorf("%c, row %d: got %d numbers, want %d", kind, y, len(row), len(s))
			}
		}
	}
}

func TestEachNumberIsZeroOrOne(t *testing.T) {
	for _, kind := range kinds {
		for y, row := range shapes[kind] {
			for _, n := range row {
				if n != 0 && n != 1 {
					t.Errorf("%c, row %d: got %d, want 0 or 1", kind, y, n)
				}
			}
		}
	}
}
