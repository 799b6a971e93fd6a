package main

// setUp returns a game that looks like the first picture.
// The falling piece is painted into its board.
func setUp(t *testing.T, p piece, pictures string) *game {
	t.Helper()
	before, _ := readPictures(t, pictures)
	g := newGame(1)
	g.board = board{}
	var marks []point
	for y, row := range before {
		for x, ch := range row {
			if ch == '@' {
				marks = append(marks, point{x, y})
				g.board[y][x] = p.kind
			} else if ch != '.' {
				g.board[y][x] = ch
			}
		}
	}
	if len(marks) == 0 {
		t.Fatal("the picture needs a falling piece")
	}
	first := p.cells()[0]
	g.piece = p.moved(marks[0].x-first.x, marks[0].y-first.y)
	if !slices.Equal(g.piece.cells(), marks) {
		t.Fatalf("the piece does not have the shape of the @ marks:%s", pictures)
	}
	return g
}

// pictureOf draws the board, with @ where the falling piece is painted in.
// It leaves out a piece that has only just spawned.
func pictureOf(g *game) []string {
	picture := make([]string, boardHeight)
	for y := range boardHeight {
		for x := range boardWidth {
			falling := g.board[y][x] == g.piece.kind && slices.Contains(g.piece.cells(), point{x, y})
			switch {
			case falling && g.piece.y != 0:
				picture[y] += "@"
			case falling || g.board[y][x] == empty:
				picture[y] += "."
			case g.board[y][x] <= ' ': // a terminal would show nothing
				picture[y] += "?"
			default:
				picture[y] += string(g.board[y][x])
			}
		}
	}
	return picture
}
