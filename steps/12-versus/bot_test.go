package main

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nsf/termbox-go"
)

func TestDropped(t *testing.T) {
	for _, pictures := range []string{`
		@@........   ..........
		@@........   ..........
		..........   @@........
		..........   @@........
		.#........   .#........`, `
		@@........   @@........
		@@........   @@........
		.#........   .#........
		..........   ..........
		..........   ..........`, `
		##........   ##........
		@@........   ..........
		@@........   @@........
		..........   @@........`,
	} {
		g := setUp(t, newPiece('O'), pictures)
		before := g.board
		g.piece = g.board.dropped(g.piece)
		if g.board != before {
			t.Fatal("dropped has changed the board. It must only return the piece, and not place it")
		}
		expect(t, g, pictures)
		if t.Failed() {
			return
		}
	}
}

func TestAPlanBecomesKeys(t *testing.T) {
	names := map[termbox.Key]string{
		termbox.KeyArrowUp: "up", termbox.KeyArrowLeft: "left", termbox.KeyArrowRight: "right", termbox.KeySpace: "space",
	}
	tests := []struct {
		turns, shift int
		want         string
	}{
		{1, -2, "up left left space"},
		{3, 1, "up up up right space"},
		{0, 0, "space"},
	}
	for _, test := range tests {
		var words []string
		for _, key := range (plan{turns: test.turns, shift: test.shift}).keys() {
			words = append(words, names[key])
		}
		got := strings.Join(words, " ")
		if test.shift < 0 && got == "up space" {
			t.Fatalf("turns %d, shift %d: got %q, want %q.\n"+
				"A loop that counts up to a negative number never runs. Count to -p.shift", test.turns, test.shift, got, test.want)
		}
		if got != test.want {
			t.Fatalf("turns %d, shift %d: got %q, want %q", test.turns, test.shift, got, test.want)
		}
	}
}

func TestEveryPlanLandsWhereItSays(t *testing.T) {
	for _, kind := range kinds {
		plans := allPlans(board{}, newPiece(kind))
		if len(plans) < 4*(boardWidth-3) {
			t.Fatalf("%c: got %d plans, want every column for each of four turns", kind, len(plans))
		}
		for _, option := range plans {
			g := newGame(1)
			g.piece = newPiece(kind)
			for _, key := range option.keys() {
				g.press(termbox.Event{Key: key})
			}
			var want board
			want.place(option.landed)
			if g.board != want {
				t.Fatalf("%c, turns %d, shift %d: the keys do not put it at %v:\n%s",
					kind, option.turns, option.shift, option.landed.cells(), screenOf(g))
			}
		}
	}

	g := setUp(t, newPiece('O'), `
		@@#.......
		@@#.......`)
	for _, option := range allPlans(g.board, g.piece) {
		if option.landed.x != 0 {
			t.Fatal("a piece that cannot move: got a plan that moves it.\nThe small game must start with the board b and the piece p")
		}
	}
}

func TestHastyLikesLowPlaces(t *testing.T) {
	high := newPiece('T')
	low := high.moved(0, 1)
	if a, b := (hasty{}).mark(board{}, low, 'O'), (hasty{}).mark(board{}, high, 'O'); a <= b {
		t.Fatalf("got %d for a T, and %d for a T one row lower: want a higher mark for the lower T", b, a)
	}
	if a, b := (hasty{}).mark(board{}, low.moved(-1, 0), 'O'), (hasty{}).mark(board{}, high, 'O'); a <= b {
		t.Errorf("got %d for a T, and %d for a lower T further left: want a higher mark for the lower T.\nUse y, and not x", b, a)
	}
}

func TestCarefulAsksItsJudge(t *testing.T) {
	tests := []struct {
		full     int
		pictures string
	}{
		{1, `
			@@........   ..........
			@@########   OO........`},
		{0, `
			@@........   OO........
			@@........   OO........`},
		{2, `
			@@########   ..........
			@@########   ..........`},
	}
	for _, test := range tests {
		g := setUp(t, newPiece('O'), test.pictures)
		asked := false
		spy := func(b board, cleared int) int {
			asked = true
			g.board, g.piece = b, newPiece('O')
			return 100 + cleared
		}

		got := careful{spy}.mark(g.board, g.piece, 'O')
		if !asked && test.full == 0 {
			t.Fatal("no row is full: got no call of c.judge, want one for every piece")
		}
		if !asked {
			t.Fatal("got no call of c.judge, want one. Each careful bot has its own judge, in that field")
		}
		expect(t, g, test.pictures) // what the judge saw
		if got != 100+test.full {
			t.Errorf("this judge returns 100 + cleared: got the mark %d, want %d", got, 100+test.full)
		}
		if t.Failed() {
			return
		}
	}
}

// The judge is yours, so this asks only for what any good judge thinks.
func TestTheJudgeLikesATidyBoard(t *testing.T) {
	tidy := setUp(t, newPiece('O'), `
		####......
		####......`)
	untidy := setUp(t, newPiece('O'), `
		.###......
		.#........
		.###......
		..#.......`)
	if a, b := judge(tidy.board, 0), judge(untidy.board, 0); a <= b {
		t.Errorf("got %d for a low, solid pile, and %d for a tower with holes: want a higher mark for the pile.\n"+
			"Subtract for each hole. A hole has a block above it in its own column", a, b)
	}
}

func TestHighest(t *testing.T) {
	words := []string{"a", "four", "to", "five"}
	if got := highest(words, func(w string) int { return len(w) }); got == "five" {
		t.Fatalf("the first longest of %q: got %q, want %q.\n"+
			"An item wins only if its mark is more than the highest mark so far.\n"+
			"If you keep that mark in a variable, change it when an item wins", words, got, "four")
	} else if got != "four" {
		t.Errorf("the first longest of %q: got %q, want %q", words, got, "four")
	}
	numbers := []int{7, 3, 5}
	if got := highest(numbers, func(n int) int { return -n }); got != 3 {
		t.Errorf("the smallest of %v: got %d, want 3", numbers, got)
	}
	numbers = []int{1, 2, 0, 3}
	if got := highest(numbers, func(n int) int { return n }); got != 3 {
		t.Errorf("the largest of %v: got %d, want 3. Look at every item before you return", numbers, got)
	}
	for _, numbers := range [][]int{{0, -2}, {-1, -2}, {5}} {
		want := numbers[0]
		if got := highest(numbers, func(n int) int { return n }); got != want && !t.Failed() {
			t.Errorf("the largest of %v: got %d, want %d.\nStart with the first item and its mark", numbers, got, want)
		}
	}
	numbers = []int{-3_000_000, -1_000_000, -2_000_000}
	if got := highest(numbers, func(n int) int { return n }); got != -1_000_000 && !t.Failed() {
		t.Errorf("the largest of %v: got %d, want -1000000.\nStart with the mark of the first item", numbers, got)
	}
}

func TestChooseTakesThePlanWithTheHighestMark(t *testing.T) {
	pictures := `
		@@........   ..........
		@@........   ..........
		##..######   ##OO######
		##..######   ##OO######`
	g := setUp(t, newPiece('O'), pictures)
	g.board.place(choose(hasty{}, g.board, newPiece('O'), 'T').landed)
	g.piece = newPiece('O')
	expect(t, g, pictures)
	if t.Failed() && g.board != setUp(t, newPiece('O'), pictures).board {
		t.Log("each plan needs its own mark: give who.mark that plan's landed piece, and not p")
	}

	got := choose(rightWallBot{}, board{}, newPiece('O'), 'T').shift
	if want := boardWidth - 2 - newPiece('O').x; got != want && !t.Failed() {
		t.Errorf("a bot that likes the right wall: got the shift %d, want %d.\nUse who.mark, whose marks may all be negative", got, want)
	}

	atTheWall := newPiece('O')
	atTheWall.x = boardWidth - 2
	if got := choose(rightWallBot{}, board{}, atTheWall, 'T').shift; got != 0 && !t.Failed() {
		t.Errorf("the piece is at the best place already: got the shift %d, want 0. Give p to allPlans", got)
	}
}

func TestChoosePassesOnNext(t *testing.T) {
	who := &listeningBot{}
	choose(who, board{}, newPiece('O'), 'T')
	if who.next != 'T' {
		t.Errorf("the bot got %q for next, want the 'T' that choose got", who.next)
	}
}

// listeningBot is a bot that remembers which kind it was told comes next.
type listeningBot struct {
	hasty
	next rune
}

func (l *listeningBot) mark(b board, p piece, next rune) int {
	l.next = next
	return 0
}

// rightWallBot is a bot that only wants the piece to lie far to the right. Its marks are negative.
type rightWallBot struct{ hasty }

func (rightWallBot) mark(b board, p piece, next rune) int { return p.x - 2*boardWidth }

func TestTheBotsTakeALineThatIsOffered(t *testing.T) {
	pictures := `
		@@........   ..........
		@@........   ..........
		##..######   ##OO######
		##..######   ##OO######`
	for _, who := range []bot{hasty{}, careful{func(b board, cleared int) int { return cleared }}} {
		g := setUp(t, newPiece('O'), pictures)
		g.board.place(choose(who, g.board, newPiece('O'), 'T').landed)
		g.piece = newPiece('O')
		expect(t, g, pictures)
	}
}

func TestFindBot(t *testing.T) {
	for _, name := range []string{"hasty", "careful"} {
		if got, err := findBot(name); got == nil || got.String() != name || err != nil {
			t.Fatalf("findBot(%q): got %v and the error %v, want that bot", name, got, err)
		}
	}
	got, err := findBot("hastie")
	for _, who := range bots {
		if err == nil || !strings.Contains(err.Error(), who.String()) {
			t.Fatalf("a wrong name: got the error %v, want one that lists the bots: %v", err, bots)
		}
	}
	if got != nil {
		t.Errorf("a wrong name: got the bot %v beside the error, want nil", got)
	} else if strings.Contains(err.Error(), "%!") {
		t.Errorf("a wrong name: got the error %q, in which the pattern and its values do not match", err)
	} else if fString.MatchString(err.Error()) {
		t.Errorf("a wrong name: got the error %q.\nGo does not fill in { }: use fmt.Errorf, with %%v", err)
	}
}

func TestFindBotWantsTheWholeName(t *testing.T) {
	for _, name := range []string{"hast", "hasty2"} {
		if got, err := findBot(name); err == nil {
			t.Errorf("findBot(%q): got %v and no error, want an error. Compare whole names, with ==", name, got)
		}
	}
}

// The keys that the tests below press.
var (
	keyB     = termbox.Event{Ch: 'b'}
	keyY     = termbox.Event{Ch: 'y'}
	keyLeft  = termbox.Event{Key: termbox.KeyArrowLeft}
	keySpace = termbox.Event{Key: termbox.KeySpace}
)

func TestBHandsTheGameOverAndTakesItBack(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}}
	x := p.piece.x

	p.press(keyB)
	p.press(keyLeft)
	if !p.auto || p.piece.x != x {
		t.Fatalf("after b and Left: got auto %v and x = %d, want true and %d", p.auto, p.piece.x, x)
	}
	p.piece = newPiece('T')
	before := screenOf(p.game).String()
	p.press(termbox.Event{Ch: 'x'})
	if screenOf(p.game).String() != before {
		t.Fatal("after b and x: got a piece that has turned, want no change. Ignore letters too while the bot plays")
	}
	x = p.piece.x

	p.keys = []termbox.Key{termbox.KeySpace}
	p.press(termbox.Event{Key: termbox.KeyArrowDown})
	p.press(keySpace)
	if screenOf(p.game).String() != before {
		t.Fatal("after b, Down and Space: got a piece that has moved, want no change. Ignore these keys too")
	}
	if len(p.keys) == 0 {
		t.Fatal("after b, Down and Space: got nothing in p.keys, want no change. Only b empties p.keys")
	}

	p.press(keyB)
	if p.auto {
		t.Fatal("after b again: got auto true, want false. b must switch p.auto off too.\n" +
			"Do you ignore keys before you look for b?\nDoes a second if undo what the first did?")
	}
	p.press(keyLeft)
	if p.auto || p.piece.x != x-1 {
		t.Errorf("after b again and Left: got auto %v and x = %d, want false and %d", p.auto, p.piece.x, x-1)
	}
	if len(p.keys) > 0 {
		t.Error("after b again: got keys in p.keys, want none")
	}
}

func TestYouAnswerTheQuestionForTheBot(t *testing.T) {
	p := &player{game: lostGame(), bot: hasty{}, auto: true}
	if got, want := p.interval(), p.game.interval(); got != want {
		t.Errorf("the bot has lost: got a tick every %v, want the game's %v, for the curtain", got, want)
	}
	for range (boardHeight + 1) / 2 {
		botTick(t, p)
	}
	expectState(t, p.game, asking)
	if p.press(keyY); p.state == asking {
		t.Fatal("the bot is on, and y does not answer the question. Ignore a key only if p.auto is true and the state is playing")
	}
	expectState(t, p.game, playing)
	if !p.auto {
		t.Fatal("after y: got auto false, want true. Only b changes p.auto")
	}

	p.state = asking
	p.press(termbox.Event{Ch: 'n'})
	if p.state != finished {
		t.Error("the bot is on, and n does not end the program at the question. Pass every key but b to the game there")
	}
}

func TestBWorksAfterTheGameToo(t *testing.T) {
	for _, now := range []state{closing, asking} {
		p := &player{game: newGame(1), bot: hasty{}, auto: true}
		p.state = now
		p.press(keyB)
		if p.auto {
			t.Fatal("b after the end of the game: got auto true, want false. b must work in every state")
		}
	}
}

// botTick does what the loop does from one tick to the next.
func botTick(t *testing.T, p *player) {
	t.Helper()
	p.update()
	if p.thought.answer != nil {
		p.follow(await(t, p.thought.answer, "answer from the bot"))
	}
	p.tick()
	if p.flashing() {
		p.endFlash()
	}
}

func TestTheBotPressesOneKeyAtEachTick(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}, auto: true}
	p.piece = newPiece('O')
	for want := p.piece.x - 1; want >= 0; want-- {
		botTick(t, p)
		if p.piece.x != want || p.interval() != botInterval {
			t.Fatalf("got x = %d and a tick every %v, want %d and %v", p.piece.x, p.interval(), want, botInterval)
		}
	}
	botTick(t, p)
	expect(t, p.game, `
		OO........
		OO........`)
	p.helped = false
	if botTick(t, p); !p.helped {
		t.Error("a tick with the next piece: got helped false, want true.\n" +
			"The bot must press a key for that piece too, and tick must then set p.helped")
	}

	p = &player{game: newGame(1), bot: rightWallBot{}, auto: true}
	p.piece = newPiece('O')
	if botTick(t, p); p.piece.x < newPiece('O').x {
		t.Error("p.bot likes the right wall: got a move to the left. The plan must come from p.bot")
	}
}

func TestWithoutTheBotATickIsGravity(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}}
	botTick(t, p)
	if p.piece.y != 1 || p.helped || p.interval() != p.game.interval() {
		t.Errorf("got y = %d, helped %v and a tick every %v, want 1, false and %v",
			p.piece.y, p.helped, p.interval(), p.game.interval())
	}
}

func TestTheBotGetsNoHighScore(t *testing.T) {
	r := newRecords(t)
	r.note(lostWith(100))

	p := &player{game: newGame(1), bot: hasty{}, auto: true}
	botTick(t, p)
	p.press(keyB)
	for range boardWidth * boardHeight {
		p.press(keySpace)
	}
	r.note(p.game)
	expectSaved(t, r, 100)
}

func TestTheOldScoresAreShownAfterABotsGame(t *testing.T) {
	yesterday := newRecords(t)
	yesterday.note(lostWith(100))

	r, g := &records{path: yesterday.path}, lostWith(300)
	g.helped = true
	r.note(g)
	if len(r.top) == 0 {
		t.Error("after a game with a bot: got an empty table, want the scores from the file.\n" +
			"g.helped must skip only the append, and not the call of r.save")
	}
}

func TestTheLineUnderTheGameNamesTheBot(t *testing.T) {
	var lines []string
	for _, auto := range []bool{false, true} {
		p := &player{game: newGame(1), bot: hasty{}, auto: auto}
		s := screen{}
		p.draw(s.set)
		line := strings.TrimSpace(s.text(0, screenHeight, screenWidth, 1)[0])
		if line == "" {
			t.Fatalf("with auto %v: got nothing in row %d (screenHeight), want a line of text", auto, screenHeight)
		}
		if brokenPattern.MatchString(line) {
			t.Fatalf("got the line %q, want no %% in it. Use fmt.Sprintf, with one %%v for each value", line)
		}
		if strings.Contains(line, "{p.") || fString.MatchString(line) {
			t.Fatalf("got the line %q. Go does not fill in { }: use fmt.Sprintf, with %%v", line)
		}
		if texts := textsOnTheLine(p); leavesAnEnd(texts) {
			t.Fatalf("with auto %v: got the line %q.\n"+
				"It shows the end of an earlier text. Choose one text, and draw only that", auto, line)
		}
		if whole := strings.TrimRight(s.text(0, screenHeight, 200, 1)[0], " "); utf8.RuneCountInString(whole) > 45 {
			t.Fatalf("got the line %q.\nIt is too long. Start at column 0, and use at most 45 characters", whole)
		}
		lines = append(lines, line)
		if strings.TrimSpace(s.String()) == "" {
			t.Fatalf("with auto %v: got only the line of text, want the game too, from p.game.draw", auto)
		}
		expectGameOn(t, s, p.game)
	}
	if lines[0] == lines[1] {
		t.Errorf("got the line %q with auto false and with auto true, want two different lines", lines[0])
	}
	for _, auto := range []bool{false, true} {
		s := screen{}
		(&player{game: newGame(1), bot: renamedBot{}, auto: auto}).draw(s.set)
		line := strings.TrimSpace(s.text(0, screenHeight, 200, 1)[0])
		needsName := auto || strings.Contains(strings.ToLower(line), "hasty")
		if needsName && !strings.Contains(strings.ToLower(line), "sleepy") {
			t.Fatalf("with auto %v and a bot called sleepy: got the line %q, want that name in it.\n"+
				"In fmt.Sprintf, %%v prints the name of p.bot", auto, line)
		}
	}
	for _, now := range []state{closing, asking} {
		p, s := &player{game: newGame(1), bot: hasty{}}, screen{}
		p.state = now
		p.draw(s.set)
		if strings.TrimSpace(s.text(0, screenHeight, screenWidth, 1)[0]) == "" {
			t.Fatalf("after the end of the game: got nothing in row %d, want the line in every state", screenHeight)
		}
	}
}

// textsOnTheLine returns each text that p draws from column 0 of the line under the game.
func textsOnTheLine(p *player) (texts [][]rune) {
	p.draw(func(col, row int, ch rune, _, _ termbox.Attribute) {
		if row == screenHeight && col == 0 {
			texts = append(texts, nil)
		}
		if last := len(texts) - 1; row == screenHeight && last >= 0 && col == len(texts[last]) {
			texts[last] = append(texts[last], ch)
		}
	})
	return texts
}

// leavesAnEnd reports whether the second of two texts covers only a part of the first.
// One word, or a text that is filled up with spaces, may be meant to do that.
func leavesAnEnd(texts [][]rune) bool {
	if len(texts) != 2 {
		return false
	}
	under, over := strings.TrimRight(string(texts[0]), " "), string(texts[1])
	sentence := strings.Contains(over, " ") && !strings.HasSuffix(over, " ")
	return sentence && len([]rune(under)) > len(texts[1]) && !strings.HasPrefix(under, over)
}

// expectGameOn checks that s shows g. It takes the well and the panel one at a
// time, because two whole screens are too wide to print side by side.
func expectGameOn(t *testing.T, s screen, g *game) {
	t.Helper()
	want := screenOf(g)
	expectText(t, s, 0, 0, want.text(0, 0, wellCols, screenHeight)...)
	expectText(t, s, wellCols, 0, want.text(wellCols, 0, screenWidth-wellCols, screenHeight)...)
}

// renamedBot is hasty under another name.
type renamedBot struct{ hasty }

func (renamedBot) String() string { return "sleepy" }

func TestHastyLooksAtEveryBlock(t *testing.T) {
	lying := setUp(t, newPiece('I'), `
		@@@@......`)
	standing := setUp(t, turned('I', 1), `
		@.........
		@.........
		@.........
		@.........`)
	if a, b := (hasty{}).mark(board{}, lying.piece, 'O'), (hasty{}).mark(board{}, standing.piece, 'O'); a <= b {
		t.Errorf("got %d for an I that lies on the floor, and %d for an I that stands: want a higher mark for the first", a, b)
	}
}

// A judge that counts only holes gives these the same mark, and that passes.
func TestTheJudgeDoesNotPreferARoughSurface(t *testing.T) {
	flat := setUp(t, newPiece('O'), `
		####......
		####......`)
	rough := setUp(t, newPiece('O'), `
		.#.#......
		.#.#......
		.#.#......
		.#.#......`)
	if a, b := judge(flat.board, 0), judge(rough.board, 0); a < b {
		t.Errorf("got %d for a low, flat pile, and %d for two thin towers: the towers must not get the higher mark", a, b)
	}
}

func TestTheBotWaitsBetweenItsKeys(t *testing.T) {
	p := &player{game: newGame(1), bot: hasty{}, keys: []termbox.Key{termbox.KeySpace}}
	if got := p.interval(); got <= 0 {
		t.Errorf("got a tick every %v, want more than 0, or the ticker panics", got)
	}
}

// In each pair, both piles have as many blocks.
func TestTheJudgeSeesHoles(t *testing.T) {
	solid := setUp(t, newPiece('O'), `
		#########.
		#########.`)
	hollow := setUp(t, newPiece('O'), `
		#########.
		########..
		.........#`)
	if a, b := judge(solid.board, 0), judge(hollow.board, 0); a <= b {
		t.Errorf("got %d for a solid pile, and %d for as many blocks over holes: want a higher mark for the solid pile.\n"+
			"An empty cell is a hole only if there is a block above it", a, b)
	}

	solid = setUp(t, newPiece('O'), `
		.OO.......
		.OO.......`)
	hollow = setUp(t, newPiece('O'), `
		.......LL.
		........L.
		........L.`)
	if a, b := judge(solid.board, 0), judge(hollow.board, 0); a <= b && !t.Failed() {
		t.Errorf("got %d for an O on the floor, and %d for an L with two holes under it: want a higher mark for the O.\n"+
			"Go down each column, and not along each row. Every cell that is not empty is a block", a, b)
	}
}

// A judge may ignore cleared, or dislike single rows because it waits for four.
func TestTheJudgeDoesNotPunishFourRows(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		####......`)
	if a, b := judge(g.board, 4), judge(g.board, 0); a < b {
		t.Errorf("got %d with 4 cleared rows, and %d for the same board with none: cleared rows must not lower the mark", a, b)
	}
}

func BenchmarkChoose(b *testing.B) {
	g := newGame(7)
	for _, who := range bots {
		b.Run(who.String(), func(b *testing.B) {
			for b.Loop() {
				choose(who, g.board, g.piece, g.next)
			}
		})
	}
}
