package main

// botOnTowers hands the bot a well whose first columns have these heights,
// and lets the clock tick once.
func botOnTowers(heights ...int) *player {
	p := &player{game: newGame(1), bot: hasty{}}
	for x, height := range heights {
		for y := boardHeight - height; y < boardHeight; y++ {
			p.board[y][x] = 'I'
		}
	}
	p.press(keyB)
	p.tick()
	return p
}

func TestTheBotPlaysOnALowPile(t *testing.T) {
	for _, heights := range [][]int{{0, 0, 0}, {3, 14, 5}} {
		p := botOnTowers(heights...)
		if !p.auto {
			t.Fatalf("columns of the heights %v: got a bot that gives up, want one that plays.\nIts reason is: %v", heights, p.trouble)
		}
		if p.trouble != nil {
			t.Fatalf("columns of the heights %v: the bot plays, but p.trouble != nil is true, want false", heights)
		}
	}
}

func TestTheBotSaysWhyItGivesUp(t *testing.T) {
	tests := []struct {
		heights []int
		want    string
	}{
		{[]int{15, 0, 0}, "column 1 is 15 high"},
		{[]int{15, 17, 16}, "column 2 is 17 high"},
	}
	for _, test := range tests {
		p := botOnTowers(test.heights...)
		if got := fmt.Sprint(p.trouble); p.auto || got != test.want {
			t.Fatalf("columns of the heights %v: got auto %v and the trouble %q, want false and %q",
				test.heights, p.auto, got, test.want)
		}
		s := screen{}
		p.draw(s.set)
		if got := s.text(0, screenHeight, 80, 1)[0]; !strings.Contains(got, test.want) {
			t.Fatalf("the line under the well: got %q, want %q in it", strings.TrimSpace(got), test.want)
		}
	}
}
