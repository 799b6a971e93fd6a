package main

//blockfall:delete TestTheTHasFourBlocks

func TestEachKindHasFourBlocks(t *testing.T) {
	for _, kind := range kinds {
		got := len(newPiece(kind).cells())
		if got != 4 {
			t.Errorf("%c: want 4 blocks, got %d", kind, got)
		}
	}
}

func TestEachShapeIsSquare(t *testing.T) {
	for _, kind := range kinds {
		s := shapes[kind]
		for y, row := range s {
			if len(row) != len(s) {
				t.Errorf("%c, row %d: want %d numbers, got %d", kind, y, len(s), len(row))
			}
		}
	}
}

func TestEachNumberIsZeroOrOne(t *testing.T) {
	for _, kind := range kinds {
		for y, row := range shapes[kind] {
			for _, n := range row {
				if n != 0 && n != 1 {
					t.Errorf("%c, row %d: want 0 or 1, got %d", kind, y, n)
				}
			}
		}
	}
}
