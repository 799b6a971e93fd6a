package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/nsf/termbox-go"
)

func TestRaise(t *testing.T) {
	pictures := `
		..........   .T........
		.T........   TTT.....OO
		TTT.....OO   ##.#######`
	g := setUp(t, newPiece('O'), pictures)
	g.board.raise(2)
	expect(t, g, pictures)
	if g.board[boardHeight-1][2] == '.' {
		t.Error("the gap: got '.', want empty. A '.' in the board is a block")
	}
	g.board[1][0] = 'T'
	g.board.raise(2)
	if g.board[0][0] != 'T' && !t.Failed() {
		t.Error("a block in row 1: got no block in row 0, want it there. Every row must move up")
	}
}

func TestGarbageLiftsOnlyAPieceThatIsInTheWay(t *testing.T) {
	for _, pictures := range []string{`
		..........   @@........
		@@........   @@........
		@@........   J.........
		J.........   ###.######`, `
		@@........   @@........
		@@........   @@........
		..........   ###.######`,
	} {
		g := setUp(t, newPiece('O'), pictures)
		g.takeGarbage(3)
		expect(t, g, pictures)
		expectState(t, g, playing)
		if t.Failed() {
			return
		}
	}
}

func TestGarbageCanEndTheGame(t *testing.T) {
	tests := []struct {
		name string
		kind rune // of the falling piece
		x, y int  // the top of a tower
		want state
	}{
		{"a tower reaches the top row", 'O', 0, 1, playing},
		{"a tower leaves the well", 'O', 0, 0, closing},
		{"a tower on the right leaves the well", 'O', boardWidth - 1, 0, closing},
		{"a tower pushes the piece out", 'O', boardWidth / 2, 2, closing},
		{"a tower lifts a flat I into the top row", 'I', boardWidth / 2, 2, playing},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(1)
			g.piece = newPiece(test.kind)
			for y := test.y; y < boardHeight; y++ {
				g.board[y][test.x] = 'I'
			}
			g.takeGarbage(1)
			if over := g.state == closing; test.x != boardWidth/2 && over != (test.want == closing) {
				t.Fatalf("the tower's top was in row %d before the garbage: got game over %v, want %v.\n"+
					"A block ends the game if it is in row 0 before raise. So look at that row first", test.y, over, !over)
			}
			expectState(t, g, test.want)
		})
	}
}

func TestGarbageEndsTheGameEvenIfThePieceCanRise(t *testing.T) {
	g := newGame(1)
	g.piece = g.board.dropped(newPiece('O'))
	g.board[0][1] = 'I'
	g.takeGarbage(0)
	if g.state != closing {
		t.Error("a block leaves the top row, and the piece moves up: the game goes on, want the state closing.\n" +
			"A block in the top row ends the game, whatever happens to the piece")
	}
}

// sent empties the outbox, and describes its messages, except for the wells.
func sent(m *match) string {
	var lines []string
	for _, msg := range m.outbox {
		if msg.kind == "garbage" {
			lines = append(lines, fmt.Sprint("garbage ", msg.rows))
		} else if msg.kind != "well" {
			lines = append(lines, msg.kind)
		}
	}
	m.outbox = nil
	return strings.Join(lines, ", ")
}

// fillRows fills n rows at the bottom of the well.
func fillRows(m *match, n int) {
	for y := boardHeight - n; y < boardHeight; y++ {
		for x := range boardWidth {
			m.board[y][x] = 'I'
		}
	}
}

func TestTwoOrMoreRowsSendGarbage(t *testing.T) {
	tests := []struct {
		rows int
		want string
	}{{1, ""}, {2, "garbage 1"}, {3, "garbage 2"}, {4, "garbage 4"}}
	for _, test := range tests {
		m := newMatch(1, hasty{})
		m.lines = 7
		fillRows(m, test.rows)
		m.endFlash()
		if m.lines == 7 && !m.flashing() {
			t.Fatal("the full rows are gone, but m.lines has not grown. Only m.game.endFlash may clear them.\n" +
				"To count the rows, compare m.lines before and after that call")
		}
		if got := sent(m); got != test.want || m.lines != 7+test.rows {
			t.Errorf("clearing %d with 7 lines so far:\ngot  %d lines, and sent %q\nwant %d lines, and sent %q",
				test.rows, m.lines, got, 7+test.rows, test.want)
			if got == "" && m.lines == 7+test.rows {
				t.Log("after m.game.endFlash, no row is full. To count the rows, compare m.lines before and after that call. " +
					"Then send the garbage with m.send")
			}
			return
		}
		if m.score == 0 {
			t.Fatal("the full rows are gone, but the score is still 0. Let m.game.endFlash clear them")
		}
	}
}

func TestReceive(t *testing.T) {
	m := newMatch(1, hasty{})
	m.receive(message{kind: "garbage", rows: 2})
	m.receive(message{kind: "garbage", rows: 1})
	if m.incoming != 3 {
		t.Fatalf("after garbage 2 and garbage 1: got %d rows incoming, want 3", m.incoming)
	}
	well := lostGame().board
	m.receive(message{kind: "well", well: well})
	if m.theirs != well || m.board != (board{}) {
		t.Error("after a well: want that well in m.theirs, and no change to our own board")
	}
	m.receive(message{kind: "lost"})
	m.receive(message{kind: "lost"})
	if m.wins != 1 || m.result == "" {
		t.Errorf("after lost, twice: got %d wins and the result %q, want 1 and some words", m.wins, m.result)
	}
	if len([]rune(m.result)) > 16 {
		t.Errorf("after lost: got the result %q, which is too long for the well. Use about eight characters", m.result)
	}
	expectState(t, m.game, closing)
	if m.theirs != well || m.theyAgree {
		t.Error("after lost: want no change to m.theirs or m.theyAgree. Set each only for its own kind of message")
	}
	m.receive(message{kind: "again"})
	m.receive(message{kind: "well"})
	if !m.theyAgree {
		t.Error("after again, and then a well: got theyAgree false, want true")
	}
	m.startRound(2)
	m.receive(message{kind: "lost"})
	if m.wins != 2 {
		t.Errorf("after lost in a second round: got %d wins, want 2. Add 1 to m.wins", m.wins)
	}
	for _, kind := range []string{"well", "garbage", "lost", "again"} {
		m.silence = 3
		m.receive(message{kind: kind, rows: 1})
		if m.silence != 0 {
			t.Fatalf("after %s: got m.silence %d, want 0 after every kind of message", kind, m.silence)
		}
	}
}

func TestSilenceEndsTheMatch(t *testing.T) {
	m := newMatch(1, hasty{})
	for range 2 {
		m.receive(message{kind: "well"})
		for second := 1; second < maxSilence; second++ {
			if err := m.beat(); err != nil {
				t.Fatalf("in second %d after a message: got the error %q, want none", second, err)
			}
		}
	}
	if m.beat() == nil {
		t.Fatalf("%d seconds after a message: got no error, want one", maxSilence)
	}
	if len(m.outbox) != 1 || m.outbox[0].kind != "well" {
		t.Errorf("got %d messages waiting, want one, which is a well", len(m.outbox))
	}
}

func TestReceiveAtTheQuestion(t *testing.T) {
	m := newMatch(1, hasty{})
	m.state, m.silence = asking, 5
	well := lostGame().board
	m.receive(message{kind: "well", well: well})
	if m.silence != 0 {
		t.Fatalf("after a well at the question: got m.silence = %d, want 0 in every state", m.silence)
	}
	if m.theirs != well {
		t.Fatal("after a well at the question: want that well in m.theirs, in every state")
	}
	m.receive(message{kind: "lost"})
	if m.wins != 0 || m.state != asking {
		t.Error("after lost at the question: want no change. We win only if our state is playing")
	}

	winner := newMatch(1, hasty{})
	winner.receive(message{kind: "lost"})
	if m.result != "" && m.result == winner.result {
		t.Errorf("after lost, when our game is over too: got the result %q, as for a win.\n"+
			"Set m.result only if our state is playing", m.result)
	}
}

func TestShifted(t *testing.T) {
	s := screen{}
	drawText(shifted(s.set, 3), 1, 0, "hi", plain)
	expectText(t, s, 0, 0, "    hi ")
	if t.Failed() {
		t.Log("cols is 3, so what is drawn at column 1 must go to set with column 4")
	}

	shifted(s.set, 3)(0, 1, 'x', termbox.ColorRed, termbox.ColorBlue)
	if got := s.at(3, 1); !t.Failed() && (got.Fg != termbox.ColorRed || got.Bg != termbox.ColorBlue) {
		t.Error("red text on blue: got other colours, want fg and bg passed on in that order")
	}
}

// exchange passes messages between two matches until they have no more to say.
func exchange(t *testing.T, a, b *match) {
	t.Helper()
	for range 10 {
		a.update()
		b.update()
		fromA, fromB := a.outbox, b.outbox
		if len(fromA)+len(fromB) == 0 {
			return
		}
		a.outbox, b.outbox = nil, nil
		for _, msg := range fromA {
			b.receive(msg)
		}
		for _, msg := range fromB {
			a.receive(msg)
		}
	}
	t.Fatal("the messages never stop: want no message when nothing has changed")
}

// tally returns the wins and losses, such as "1-0".
func tally(m *match) string {
	return fmt.Sprintf("%d-%d", m.wins, m.losses)
}

func TestGarbageWaitsForTheFlash(t *testing.T) {
	m := newMatch(1, hasty{})
	fillRows(m, 1)
	before := m.board
	m.receive(message{kind: "garbage", rows: 2})
	m.update()
	if m.board != before {
		t.Fatalf("got garbage during the flash:\n%s", screenOf(m.game))
	}

	m.endFlash()
	m.update()
	rows := pictureOf(m.game)[boardHeight-3:]
	if strings.Contains(rows[0], "#") || rows[1] != rows[2] || strings.Count(rows[2], ".") != 1 {
		t.Errorf("got these rows, want two of garbage with the same gap:\n%s", strings.Join(rows, "\n"))
	}
}

func TestUpdateSendsOneWellAtATime(t *testing.T) {
	m := newMatch(1, hasty{})
	m.update()
	m.tick()
	m.update()
	if len(m.outbox) != 1 {
		t.Errorf("after two changes: got %d messages waiting, want only the first well", len(m.outbox))
	}
}

func TestUpdateReachesTheBot(t *testing.T) {
	m := newMatch(1, hasty{})
	defer m.leave()
	m.press(keyB)
	m.update()
	if m.thought.answer == nil {
		t.Error("after b: got no thought, want the player's update to start one")
	}
}

func TestGarbageDoesNotChangeThePieces(t *testing.T) {
	a, b := newMatch(7, hasty{}), newMatch(7, hasty{})
	a.receive(message{kind: "garbage", rows: 1})
	a.update()
	for range 20 {
		if got, want := a.deal(), b.deal(); got != want {
			t.Fatalf("after garbage: got the piece %c, want %c like the opponent", got, want)
		}
	}
}

func TestTheLastOneStandingWins(t *testing.T) {
	a, b := newMatch(1, hasty{}), newMatch(1, hasty{})
	a.game = lostGame()
	exchange(t, a, b)
	if tally(a) != "0-1" || tally(b) != "1-0" || a.result == b.result {
		t.Fatalf("got %s %q and %s %q, want 0-1 and 1-0, with different words", tally(a), a.result, tally(b), b.result)
	}
	expectState(t, b.game, closing)

	waitForCurtain(b.game)
	s := screen{}
	b.draw(s.set)
	expectWords(t, s, b.result)
}

func TestIfBothLoseAtOnceNobodyWins(t *testing.T) {
	a, b := newMatch(1, hasty{}), newMatch(1, hasty{})
	a.game, b.game = lostGame(), lostGame()
	exchange(t, a, b)
	if tally(a) != "0-1" || tally(b) != "0-1" {
		t.Errorf("got %s and %s, want 0-1 for both", tally(a), tally(b))
	}
}

func TestANewRoundNeedsBothPlayers(t *testing.T) {
	a, b := newMatch(1, hasty{}), newMatch(1, hasty{})
	a.game = lostGame()
	exchange(t, a, b)
	b.press(keyY) // too early
	waitForCurtain(a.game)
	waitForCurtain(b.game)

	a.press(keyY)
	a.receive(message{kind: "garbage", rows: 4}) // too late
	exchange(t, a, b)
	expectState(t, a.game, asking)

	b.press(keyY)
	exchange(t, a, b)
	for _, m := range []*match{a, b} {
		if m.state != playing {
			t.Fatal(`both players pressed y: got no new round, want one. It starts when "again" has set m.theyAgree`)
		}
		if screenOf(m.game).String() != screenOf(newGame(2)).String() {
			t.Fatal("after a round with the seed 1: want a new game with the seed 2, and no garbage from the old round")
		}
	}
	if tally(b) != "1-0" || b.result != "" {
		t.Errorf("got %s and the result %q, want 1-0 and none", tally(b), b.result)
	}
}

func TestTheOpponentsWellIsBesideOurs(t *testing.T) {
	a, b := newMatch(1, hasty{}), newMatch(1, hasty{})
	b.press(keySpace)
	exchange(t, a, b)

	s := screen{}
	a.draw(s.set)
	expectGameOn(t, s, a.game)
	well := screen{}
	drawWalls(well.set)
	drawBoard(well.set, b.board)
	drawPiece(well.set, b.piece)
	expectText(t, s, matchWidth-wellCols, 0, well.text(0, 0, wellCols, boardHeight+1)...)
}

func TestOnlyYAgreesAndOnlyOnce(t *testing.T) {
	m := newMatch(1, hasty{})
	m.state = asking
	m.press(keySpace)
	if got := sent(m); got != "" {
		t.Fatalf("after Space at the question: got %q sent, want nothing", got)
	}
	m.press(keyY)
	m.press(keyY)
	if got := sent(m); got != "again" {
		t.Errorf("after y, twice: got %q sent, want %q", got, "again")
	}
}

func TestTheResultIsInTheWellAboveTheQuestion(t *testing.T) {
	m := newMatch(1, hasty{})
	m.result = "YOU WIN!"
	s := screen{}
	m.draw(s.set)
	if got := strings.Join(s.text(0, 0, wellCols, boardHeight/2-2), "\n"); !strings.Contains(got, m.result) {
		t.Errorf("got this top of the well, want %q in it:\n%s", m.result, got)
	}
}

// expectNumbers checks a message. Its words are yours to choose, but if they
// are the words of want, then its numbers must be those of want too.
func expectNumbers(t *testing.T, what, text, want string) {
	t.Helper()
	anyNumbers := regexp.MustCompile(`\d+`).ReplaceAllString(want, `\d+`)
	if got := regexp.MustCompile(anyNumbers).FindString(text); got != "" && got != want {
		t.Errorf("%s:\ngot  %q\nwant %q", what, got, want)
	}
}

func TestTheTallyHasOurWinsFirst(t *testing.T) {
	m := newMatch(1, hasty{})
	m.wins, m.losses = 3, 5
	s := screen{}
	m.draw(s.set)
	text := strings.Join(s.text(0, 0, matchWidth, screenHeight+1), "\n")
	expectNumbers(t, "after 3 wins and 5 losses", text, "You 3, them 5")
}
