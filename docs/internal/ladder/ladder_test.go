package ladder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheSameTwoWaitForSomeoneNew(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		a, _ := begin(l, "a", "b")
		a.say("lost")
		a, b := arrive(l, "a"), arrive(l, "b")
		time.Sleep(patience - time.Second)
		arrive(l, "c").expect(t, "You play against A.")
		time.Sleep(time.Second)
		b.expect(t, "You play against Gopher the bot.")
		a.expect(t, "You play against C.")
	})
}

func TestTheSameTwoMeetAgainIfNobodyComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		a, _ := begin(l, "a", "b")
		a.say("lost")
		arrive(l, "a")
		b := arrive(l, "b")
		time.Sleep(patience)
		b.expect(t, "You play against A.")
	})
}

func TestChoose(t *testing.T) {
	tests := []struct{ results, want string }{ // "ab" is a win of a's against b
		{"", "b"},
		{"ab", "c"},
		{"ab db", "d"},
		{"ab ac ad ab", "c"},
	}
	var waiting []*waiter
	for _, id := range strings.Split("abcd", "") {
		waiting = append(waiting, &waiter{side: &side{learner: id}})
	}
	for _, test := range tests {
		var h history
		for _, r := range strings.Fields(test.results) {
			h = append(h, Result{Winner: r[:1], Loser: r[1:]})
		}
		if got := h.choose(waiting[0], waiting).learner; got != test.want {
			t.Errorf("after %q, a gets %s, want %s", test.results, got, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		l.config.Bot = func(context.Context) (Seat, error) { return Seat{}, errors.New("no compiler") }
		a := arrive(l, "a")
		arrive(l, "a").expect(t, "refused: You are already waiting")
		time.Sleep(patience)
		a.expect(t, "refused: The teacher's computer could not start the bot")

		a = arrive(l, "a")
		l.Set(Settings{Minutes: 1})
		a.expect(t, "refused: This round is over")
		arrive(l, "a").expect(t, "refused: The ladder is closed")
		if l.Set(Settings{Open: true}) == nil {
			t.Error("a longest match of 0 minutes was taken")
		}
	})
}

func TestLeavingTheLineCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		close(arrive(l, "a").in)
		synctest.Wait()
		arrive(l, "b")
		if v := l.View(); v.Waiting != 1 || len(v.Matches) != 0 || len(v.Rungs) != 1 {
			t.Errorf("got %+v, want only B, waiting", v)
		}
	})
}

func TestNamesAreHidden(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		l.Set(Settings{Open: true, Minutes: 1})
		a, b := begin(l, "ada", "bo")
		seen := fmt.Sprint(l.View())
		a.say("lost")
		seen += a.heard() + b.heard() + fmt.Sprint(l.View())
		if strings.Contains(seen, "ADA") || strings.Contains(seen, "ada") || !strings.Contains(seen, "Falcon won.") {
			t.Errorf("want animals in place of names in:\n%s", seen)
		}
	})
}

func TestVersion1(t *testing.T) {
	l := openLadder(t, "testdata/version1.json")
	if got, want := l.View().Rungs, []Rung{{1, "B", 1, 0, 0}, {2, "A", 0, 1, 1}, {2, "C", 0, 1, 1}}; !slices.Equal(got, want) {
		t.Errorf("the ladder is %v, want %v", got, want)
	}
	l.Set(Settings{Bots: true, Minutes: 1})
	if got, want := l.View().Rungs, []Rung{{1, "Otter", 1, 0, 0}, {2, "Falcon", 0, 0, 1}}; !slices.Equal(got, want) {
		t.Errorf("the bots' ladder is %v, want %v", got, want)
	}
}

func TestClearKeepsTheResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := openLadder(t, "")
		a, _ := begin(l, "a", "b")
		a.say("lost")
		l.Clear()
		l = openLadder(t, l.config.File)
		if rungs := l.View().Rungs; len(rungs) != 0 || len(l.record.Results) != 1 {
			t.Errorf("got the ladder %v and the results %v, want none and one", rungs, l.record.Results)
		}
	})
}

func TestABadFileIsRefused(t *testing.T) {
	for text, want := range map[string]string{`{"version": 2, "results": 7}`: "newer", `{"version": 1, "res`: "damaged", `{"version": 1, "cleared": 1}`: "damaged"} {
		file := filepath.Join(t.TempDir(), File)
		os.WriteFile(file, []byte(text), 0o666)
		if _, err := Open(t.Context(), Config{File: file}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", text, err, want)
		}
	}
}

func FuzzAFileThatOpensKeepsItsResults(f *testing.F) {
	sample, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sample)
	f.Add([]byte(`{"version": 1, "results": [{"ended": "2026-01-02T03:04:05+24:00"}]}`)) // Go reads that zone, but will not write it
	file := filepath.Join(f.TempDir(), File)
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(file, data, 0o666); err != nil {
			t.Fatal(err)
		}
		l, err := Open(t.Context(), Config{File: file, Name: strings.ToUpper})
		if err != nil {
			return
		}
		l.View()
		l.Clear()
		if r, err := readRecord(file); err != nil || len(r.Results) != len(l.record.Results) {
			t.Errorf("of %d results, %d are left (%v)", len(l.record.Results), len(r.Results), err)
		}
	})
}
