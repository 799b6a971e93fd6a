package ladder

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheRefereeHostsBothGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		a, b := begin(l, "a", "b")
		start := regexp.MustCompile(`say: You play against (.)\.\nsay: 3\nsay: 2\nsay: 1\nstart: \nline: blockfall 1 10x20\nline: seed (\d+)\n$`)
		toA, toB := start.FindStringSubmatch(a.heard()), start.FindStringSubmatch(b.heard())
		if toA == nil || toB == nil || toA[1] != "B" || toB[1] != "A" || toA[2] != toB[2] {
			t.Fatalf("the two heard %q and %q, want each other's name and one seed", toA, toB)
		}
		a.say(well(4), "again", "garbage 2")
		if got, want := b.heard(), "line: "+well(4)+"\nline: garbage 2\n"; got != want {
			t.Errorf("B heard %q, want %q", got, want)
		}
		if got, want := l.View().Matches[0].Sides[0], (LiveSide{"A", well(4)[5:], 2}); got != want {
			t.Errorf("the projector has %v, want %v", got, want)
		}
	})
}

func TestWhoLoses(t *testing.T) {
	tests := []struct {
		why  Reason
		play func(a, b computer) // A loses
	}{
		{Lost, func(a, b computer) { a.say("lost"); b.say("lost") }},
		{Left, func(a, _ computer) { close(a.in) }},
		{Silent, func(_, b computer) { beat(6, map[computer]string{b: well(0)}) }},
		{Nonsense, func(a, _ computer) { a.say("garbage 5") }},
		{Nonsense, func(a, _ computer) { a.say(hello) }},
		{TooFast, func(a, _ computer) { a.say(slices.Repeat([]string{well(0)}, lineBurst+1)...) }},
		{TooFast, func(a, _ computer) { a.say(slices.Repeat([]string{"garbage 4"}, 5)...) }},
		{MoreBlocks, func(a, b computer) { beat(60, map[computer]string{a: well(9), b: well(8)}) }},
		{LessGarbage, func(a, b computer) {
			b.say(well(50))
			beat(60, map[computer]string{a: well(4), b: "garbage 2"})
		}},
	}
	for _, test := range tests {
		t.Run(string(test.why), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := openLadder(t, "")
				a, b := begin(l, "a", "b")
				test.play(a, b)
				a.expect(t, "end: B won. ")
				b.expect(t, "line: lost\nend: You won! ")
				r, _ := readRecord(l.config.File)
				if len(r.Results) != 1 || r.Results[0].Loser != "a" || r.Results[0].Why != test.why {
					t.Errorf("the file has %v, want one result in which a has lost", r.Results)
				}
			})
		})
	}
}

func TestLosingBeforeTheFirstPiece(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		a, b := arrive(l, "a"), arrive(l, "b")
		close(a.in)
		b.expect(t, "say: 3\nend: You won! A left the match.")

		c, d := arrive(l, "c"), arrive(l, "d")
		time.Sleep((countdown + 1) * time.Second)
		d.say(hello)
		time.Sleep(maxGreeting)
		c.expect(t, "end: D won. You fell silent")

		e, f := arrive(l, "e"), arrive(l, "f")
		time.Sleep((countdown + 1) * time.Second)
		e.say("blockfall 1 12x20")
		f.expect(t, "start: \nend: You won! E sent a line")
	})
}

func TestNobodyLoses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		a, b := begin(l, "a", "b")
		beat(60, map[computer]string{a: well(4), b: well(4)})
		a.expect(t, "end: It is a draw")

		c, d := begin(l, "c", "d")
		beat(1, map[computer]string{d: well(4)})
		time.Sleep(MaxSilence)
		c.expect(t, "end: The match does not count")

		if got, want := l.View().Rungs, []Rung{{1, "A", 0, 1, 0}, {1, "B", 0, 1, 0}}; !slices.Equal(got, want) {
			t.Errorf("the ladder is %v, want %v", got, want)
		}
	})
}

func TestStoppingTheServerDecidesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		var stop func()
		l.ctx, stop = context.WithCancel(l.ctx)
		a, b := begin(l, "a", "b")
		stop()
		close(a.in)
		b.expect(t, "end: The match does not count")
	})
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{"lost", "again", "lost ", "garbage 4", "garbage +01", "garbage 0", well(3), well(3) + "\nlost", strings.Replace(well(3), "..", "é", 1), strings.Replace(well(3), ".T", "\nT", 1)} {
		f.Add(line)
	}
	allowed := regexp.MustCompile(`^(lost|again|garbage \+?0*[1-4]|well [.#IJLOSTZ]{200})$`)
	f.Fuzz(func(t *testing.T, line string) {
		if _, got := parse(line); got != allowed.MatchString(line) {
			t.Errorf("parse(%q) reports %v", line, got)
		}
	})
}
