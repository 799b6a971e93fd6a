package main

func TestTheTHasFourBlocks(t *testing.T) {
	got := len(newPiece('T').cells())
	if got != 4 {
		t.Errorf("%c: want 4 blocks, got %d", 'T', got)
	}
}
