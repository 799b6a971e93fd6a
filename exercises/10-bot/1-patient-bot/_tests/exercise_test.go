package main

// A witness is a bot that gives the mark 7 if it is asked about this very
// board, piece and next piece, and otherwise 1007.
type witness struct {
	board board
	piece piece
	next  rune
}

func (witness) String() string { return "witness" }

func (w witness) mark(b board, p piece, next rune) int {
	if b != w.board || !slices.Equal(p.cells(), w.piece.cells()) || next != w.next {
		return 1007
	}
	return 7
}

// expectPatientMark checks the mark for the game's piece, where it is now.
func expectPatientMark(t *testing.T, g *game, want int) {
	t.Helper()
	got := patient(witness{g.board, g.piece, 'S'}).mark(g.board, g.piece, 'S')
	rows := pictureOf(g)
	picture := strings.Join(rows[firstUsedRow(rows):], "\n")
	if got > 500 {
		t.Fatalf("the other bot was asked about another board, piece or next, want the values that your bot got:\n%s", picture)
	}
	if got != want {
		t.Fatalf("the other bot gives 7 for the piece at @: got the mark %d, want %d\n%s", got, want, picture)
	}
}

func TestPatientAvoidsTheLastColumn(t *testing.T) {
	tests := []struct {
		piece   piece
		want    int
		picture string
	}{
		{newPiece('O'), -93, `
			........@@
			........@@`},
		{newPiece('O'), 7, `
			.......@@.
			.......@@.`},
		{turned('I', 1), 7, `
			........@.
			........@.
			........@.
			........@.`},
		{turned('I', 1), -93, `
			.........@
			#########@
			#########@
			#########@`},
		{turned('I', 1), 7, `
			#########@
			#########@
			#########@
			#########@`},
	}
	for _, test := range tests {
		expectPatientMark(t, setUp(t, test.piece, test.picture), test.want)
	}
}

func TestPatientDoesNotWaitWhenThePileIsHigh(t *testing.T) {
	tests := []struct{ x, top, want int }{ // a tower in column x
		{0, boardHeight / 2, -93},
		{0, boardHeight/2 - 1, 7},
		{3, 2, 7},
		{boardWidth - 1, boardHeight / 2, -93}, // only the piece is in the top half
	}
	for _, test := range tests {
		g := newGame(1)
		for y := test.top; y < boardHeight; y++ {
			g.board[y][test.x] = '#'
		}
		g.piece = newPiece('O')
		g.piece.x = boardWidth - 2
		g.piece = g.board.dropped(g.piece)
		expectPatientMark(t, g, test.want)
	}
}

func TestPatientKeepsEachBotApart(t *testing.T) {
	got := fmt.Sprint([]bot{patient(hasty{}), patient(witness{}), patient(patient(hasty{}))})
	if want := "[patient-hasty patient-witness patient-patient-hasty]"; got != want {
		t.Errorf("the names of three bots:\ngot  %s\nwant %s", got, want)
	}
}
