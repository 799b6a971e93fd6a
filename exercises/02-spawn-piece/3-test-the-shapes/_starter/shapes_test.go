package main

func TestTheTHasFourBlocks(t *testing.T) {
	got := len(newPiece('T').cells())
	if got != 4 {
		t.Errorf("%c: got %d blocks, want 4", 'T', got)
	}
}
