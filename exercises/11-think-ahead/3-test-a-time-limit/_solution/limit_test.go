package main

func TestWithTimeToSpareTheLastBotWins(t *testing.T) {
	if x, err := ask(context.Background(), likes(3), likes(5)); x != 5 || err != nil {
		t.Errorf("got column %d and the error %v, want 5 and none", x, err)
	}
}

// tooSlow returns a bot during whose work the time runs out.
func tooSlow(cancel context.CancelFunc) bot {
	return puppet(func(piece) int {
		cancel()
		return 0
	})
}

func TestTheLastBotThatFinishedWins(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	tooLate := puppet(func(piece) int {
		t.Error("a bot was asked after the cancel")
		return 0
	})
	if x, err := ask(ctx, likes(3), likes(5), tooSlow(cancel), tooLate); x != 5 || err != nil {
		t.Errorf("got column %d and the error %v, want 5 and none", x, err)
	}
}

func TestNoBotFinishes(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if _, err := ask(ctx, tooSlow(cancel), likes(5)); !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v, want %v", err, context.Canceled)
	}
}
