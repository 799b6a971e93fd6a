package main

import (
	"runtime"
	"sync/atomic"
)

// A guest is a bot that plays until the test sends it a score.
type guest struct {
	hasty
	name  string
	score chan int
}

func (g guest) String() string { return g.name }

// A hall holds a contest of guests.
type hall struct {
	guests  []guest
	results <-chan result
	old     map[string]string // the goroutines that were there before
}

// openHall starts a contest of n guests, and checks that all of them are playing.
func openHall(t *testing.T, n int) hall {
	t.Helper()
	h := hall{old: goroutines()}
	var list []bot
	for i := range n {
		h.guests = append(h.guests, guest{name: fmt.Sprint("bot", i), score: make(chan int, 1)})
		list = append(list, h.guests[i])
	}

	var calls atomic.Int64
	returned := make(chan (<-chan result), 1)
	go func() {
		returned <- contest(list, func(who bot) int {
			calls.Add(1)
			return <-who.(guest).score
		})
	}()
	settle(t, h.old)
	if len(returned) == 0 {
		t.Fatal("contest has not returned, and no bot has finished: want it to return at once")
	}
	if got := calls.Load(); got != int64(n) {
		t.Fatalf("a contest of %d bots: got %d playing at the same time, want all", n, got)
	}
	h.results = <-returned
	return h
}

// expect checks what the channel gives next, once all goroutines have done what they can.
func (h hall) expect(t *testing.T, when, want string) {
	t.Helper()
	settle(t, h.old)
	got := "nothing"
	select {
	case res, ok := <-h.results:
		if got = fmt.Sprint(res); !ok {
			got = "a closed channel"
		}
	default:
	}
	if got != want {
		t.Fatalf("%s: got %s, want %s", when, got, want)
	}
}

func TestEachResultComesWhenItIsReady(t *testing.T) {
	h := openHall(t, 3)
	h.expect(t, "while all three bots play", "nothing")
	for _, i := range []int{1, 2, 0} {
		h.guests[i].score <- 100 + i
		h.expect(t, fmt.Sprintf("bot%d finishes", i), fmt.Sprintf("{bot%d %d}", i, 100+i))
	}
	h.expect(t, "after the last result", "a closed channel")
}

func TestEvenAnEmptyContestEnds(t *testing.T) {
	openHall(t, 0).expect(t, "a contest with no bots", "a closed channel")
}

func TestNobodyListensToTheContest(t *testing.T) {
	h := openHall(t, runtime.NumCPU()+20)
	for _, g := range h.guests {
		g.score <- 100
	}
	if left := settle(t, h.old); len(left) > 0 {
		t.Fatalf("%d bots have finished, and nobody receives: got %d goroutines left, want none.\nThey wait for ever, in: %s",
			len(h.guests), len(left), strings.Join(slices.Compact(left), ", "))
	}
}
