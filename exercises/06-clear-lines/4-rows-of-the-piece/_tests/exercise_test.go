package main

func TestFilledBy(t *testing.T) {
	const last = boardHeight - 1
	tests := []struct {
		name    string
		piece   piece
		want    []int
		picture string
	}{
		{"three rows of four", turned('I', 1), []int{last - 3, last - 1, last}, `
			@#########
			@#.#######
			@#########
			@#########`},
		{"no row", newPiece('O'), nil, `
			@@........
			@@#######.`},
		{"each row once", newPiece('O'), []int{last - 1, last}, `
			@@########
			@@########`},
		{"only rows in which the piece has a block", newPiece('I'), []int{last - 2}, `
			##########
			@@@@######
			##########
			##########`},
		{"a matrix that hangs below the floor", newPiece('I'), []int{last}, `
			@@@@######`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, test.piece, test.picture)
			g.board.place(g.piece)
			if got := g.board.filledBy(g.piece); !slices.Equal(got, test.want) {
				t.Errorf("got the rows %v, want %v, when @ has just locked:%s", got, test.want, numberedRowsOf(g))
			}
		})
	}
}

func TestRemoveRows(t *testing.T) {
	const last = boardHeight - 1
	tests := []struct {
		name     string
		rows     []int
		pictures string
	}{
		{"two that touch", []int{last - 1, last}, `
			.T........   ..........
			##########   ..........
			##########   .T........`},
		{"two with a row between", []int{last - 2, last}, `
			.T........   ..........
			##########   ..........
			SS........   .T........
			##########   SS........`},
		{"the list has only the bottom row", []int{last}, `
			JJJJJJJJJJ   ..........
			LLLLLLLLLL   JJJJJJJJJJ`},
		{"the list is empty", nil, `
			.T........   .T........`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			g.board.removeRows(test.rows)
			expect(t, g, test.pictures)
		})
	}
}

func TestRemoveRowsEmptiesTheTopRow(t *testing.T) {
	g := newGame(1)
	for y := range boardHeight {
		g.board[y][0] = 'I'
	}
	g.board[0][0] = 'T'
	for x := range boardWidth {
		g.board[2][x] = '#'
	}
	before := pictureOf(g)[:3]
	want := []string{strings.Repeat(".", boardWidth), before[0], before[1]}

	g.board.removeRows([]int{2})
	if got := pictureOf(g)[:3]; !slices.Equal(got, want) {
		t.Errorf("the top of the well, when row 2 is removed:%s", sideBySide(before, want, got))
	}
}

// numberedRowsOf draws the used rows of the well, each with its number.
func numberedRowsOf(g *game) string {
	picture, text := pictureOf(g), ""
	for y := firstUsedRow(picture); y < boardHeight; y++ {
		text += fmt.Sprintf("\n%2d  %s", y, picture[y])
	}
	return text
}
