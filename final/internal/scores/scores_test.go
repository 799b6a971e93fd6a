package scores

import (
	"slices"
	"testing"

	"example.com/blockfall/final/rules"
)

var (
	marathon = Category{rules.Modern, rules.Marathon, 10, 20}
	sprint   = Category{rules.Classic, rules.Sprint, 6, 12}
)

// scoresOf returns the scores of the best marathons.
func scoresOf(l List) (scores []int) {
	for _, e := range l.Top(marathon) {
		scores = append(scores, e.Score)
	}
	return scores
}

func TestOnlyTheTopTenOfACategoryAreKept(t *testing.T) {
	narrow := Entry{Category: Category{rules.Modern, rules.Marathon, 9, 20}, Score: 1}
	list := List{narrow}
	for _, test := range []struct{ score, place int }{
		{50, 1}, {70, 1}, {60, 2}, {60, 3}, {10, 5}, {20, 5}, {30, 5}, {40, 5}, {80, 1}, {5, 10},
		{5, 0}, {4, 0}, {6, 10}, {90, 1},
	} {
		var place int
		if list, place = list.With(Entry{Category: marathon, Score: test.score}); place != test.place {
			t.Errorf("score %d: got %d, want place %d", test.score, place, test.place)
		}
	}
	if want := []int{90, 80, 70, 60, 60, 50, 40, 30, 20, 10}; !slices.Equal(scoresOf(list), want) {
		t.Errorf("got %v, want %v", scoresOf(list), want)
	}
	if len(list) != 11 || !slices.Contains(list, narrow) {
		t.Errorf("got %v, want ten entries and the one of another category", list)
	}
}

func TestASprintIsRankedByTime(t *testing.T) {
	list := List{{Category: sprint, Score: 9000, Millis: 60_000}}
	if _, place := list.With(Entry{Category: sprint, Score: 1, Millis: 59_999}); place != 1 {
		t.Errorf("got %d, want place 1", place)
	}
}

func TestWhichGamesAreRanked(t *testing.T) {
	for _, test := range []struct {
		setup  rules.Setup
		action rules.Action
		want   bool
	}{
		{rules.Setup{}, rules.Left, false},
		{rules.Setup{}, rules.Drop, true},
		{rules.Setup{Mode: rules.Sprint}, rules.Drop, false},
		{rules.Setup{Mode: rules.Sprint, Lines: 39, Width: 4, Queue: "I"}, rules.Drop, true},
	} {
		g, err := rules.New(test.setup)
		if err != nil {
			t.Fatal(err)
		}
		g.Do(test.action)
		if e, ok := EntryFor(g); ok != test.want || e.Score != g.Score() {
			t.Errorf("%+v: got %t and %+v, want %t", test, ok, e, test.want)
		}
	}
}
