package class

import (
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

// wantWork compares the board.go in each of a learner's folders.
func (sc *school) wantWork(name string, want map[string]string) {
	sc.t.Helper()
	got := map[string]string{}
	for folder := range sc.send(name, classroom.Request{}).Versions {
		got[folder] = string(sc.send(name, classroom.Request{Fetch: folder}).Fetched.Files["board.go"])
	}
	if !maps.Equal(got, want) {
		sc.t.Errorf("%s has %q, want %q", name, got, want)
	}
}

func TestAPairsWorkIsKeptForBoth(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam", "Jo")
	ada, sam, jo := sc.seatOf("Ada").ID, sc.seatOf("Sam").ID, sc.seatOf("Jo").ID
	earlier := classroom.Work{Folder: "05-collide", Files: map[string][]byte{"board.go": []byte("alone")}}
	sc.send("Ada", classroom.Request{Save: &classroom.Save{Work: earlier}})
	sc.check("Ada", "one", nil)

	sc.submit("pair", "id", sam, "partner", ada)
	sc.wantWork("Sam", map[string]string{}) // Ada may have done that alone, last week
	sc.clock = sc.clock.Add(10 * time.Minute)
	board := sc.look("")
	wantInOrder(t, board, "Ada", "stuck 10 min", "In a pair with <bdi>Sam", "tile working", "In a pair with <bdi>Ada")
	wantInOrder(t, sc.look("learner?id="+sam), "selected>With Ada")

	for name, want := range map[string]bool{"Ada": true, "Sam": true, "Jo": false} {
		if got := sc.send(name, classroom.Request{}).Paired; got != want {
			t.Errorf("%s is told Paired: %v", name, got)
		}
	}

	sc.check("Ada", "two", nil)
	sc.wantWork("Sam", map[string]string{lesson: "two"})
	sc.check("Sam", "three", nil) // next time, they join with the other code
	sc.wantWork("Ada", map[string]string{"05-collide": "alone", lesson: "three"})

	sc.check("Jo", "Jo's own", nil)
	sc.submit("pair", "id", jo, "partner", ada)
	sc.check("Ada", "four", nil)
	sc.wantWork("Jo", map[string]string{lesson: "Jo's own", lesson + "-pair": "four"})
	sc.wantWork("Sam", map[string]string{lesson: "three"})

	sc.submit("pair", "id", ada, "partner", "")
	sc.check("Ada", "five", nil)
	sc.wantWork("Jo", map[string]string{lesson: "Jo's own", lesson + "-pair": "four"})
	wantNone(t, sc.look(""), "In a pair")
	if got := sc.seatOf("Ada").Status().Partners; !slices.Equal(got, []string{sam, jo}) {
		t.Errorf("got the partners %q, want Sam and Jo, for grade", got)
	}

	for _, partner := range []string{ada, "nobody"} {
		if w := sc.submit("pair", "id", ada, "partner", partner); w.Code != http.StatusBadRequest {
			t.Errorf("a pair with %s got %d", partner, w.Code)
		}
	}
}

func TestAPairsVersionGoesOnceItIsTaken(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.check("Sam", "Sam's own", nil)
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.check("Ada", "together", nil)
	sc.wantWork("Sam", map[string]string{lesson: "Sam's own", lesson + "-pair": "together"})

	sc.check("Sam", "together", nil)
	sc.check("Ada", "later", nil)
	sc.wantWork("Sam", map[string]string{lesson: "later"})
}

func TestNeitherOfAPairIsOfferedAVersionThatBothHaveLeft(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.check("Sam", "Sam's own", nil)
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.check("Ada", "Ada's", nil)
	sc.check("Sam", "more of Sam's", nil)
	sc.wantWork("Ada", map[string]string{lesson: "Ada's", lesson + "-pair": "more of Sam's"})

	sc.check("Sam", "Ada's", nil)
	sc.wantWork("Ada", map[string]string{lesson: "Ada's"})
	sc.wantWork("Sam", map[string]string{lesson: "Ada's"})
}

func TestAStarterIsNotThePairsWork(t *testing.T) {
	const starter, edited = "package main", "package main; var tried bool"
	sc := newSchool(t, "Ada", "Sam")
	handout := course.Handout{
		Code:  source.Files{"board.go": starter}.Shape(),
		Given: map[string]string{"board_test.go": "a sum"},
	}
	var base string
	samSaves := func(code string) {
		work := classroom.Work{Folder: lesson, Handout: &handout, Files: map[string][]byte{
			"board.go":      []byte(code),
			"board_test.go": []byte("package main"),
			"README.md":     []byte("The task"),
		}}
		sc.send("Sam", classroom.Request{Save: &classroom.Save{Work: work, Base: base}})
		base = work.Version()
	}
	sc.check("Ada", "finished", nil)
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)

	samSaves(starter)
	sc.wantWork("Ada", map[string]string{lesson: "finished"})
	wantNone(t, sc.look("learner?id="+sc.seatOf("Sam").ID), "only for <bdi>Sam")

	both := map[string]string{lesson: "finished", lesson + "-pair": edited}
	samSaves(edited)
	sc.wantWork("Ada", both)
	samSaves(starter) // Start again
	sc.wantWork("Ada", both)
}

func TestACommentDoesNotMakeAVersionOnesOwn(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.check("Ada", "same", nil)
	sc.check("Sam", "same // Sam's note", nil)
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.check("Ada", "further", nil)
	sc.wantWork("Sam", map[string]string{lesson: "further"})
	if kept, _ := filepath.Glob(filepath.Join(sc.dir, "Sam/workspace/_backups/*/board.go")); len(kept) != 1 {
		t.Errorf("got the backups %q, want one with Sam's note", kept)
	}
}

func TestAStarterIsNotThePartnersOwnVersion(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.send("Sam", classroom.Request{Save: &classroom.Save{Work: classroom.Work{
		Folder:  lesson,
		Files:   map[string][]byte{"board.go": []byte("package main // Sam")},
		Handout: &course.Handout{Code: source.Files{"board.go": "package main"}.Shape()},
	}}})
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.check("Ada", "together", nil)
	sc.wantWork("Sam", map[string]string{lesson: "together"})
}

func TestAPairThatIsNamedLateCanBeGivenItsWork(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam", "Jo")
	ada, sam, jo := sc.seatOf("Ada").ID, sc.seatOf("Sam").ID, sc.seatOf("Jo").ID
	earlier := classroom.Work{Folder: "05-collide", Files: map[string][]byte{"board.go": []byte("earlier")}}
	sc.send("Ada", classroom.Request{Save: &classroom.Save{Work: earlier}})
	sc.check("Ada", "together", nil)
	sc.check("Sam", "Sam's own", nil)
	sc.submit("pair", "id", sam, "partner", ada)
	wantInOrder(t, sc.look("learner?id="+sam), "<details open>", "only for <bdi>Sam", "only for <bdi>Ada", ">05-collide</button>", ">"+lesson+"</button>")

	for _, folder := range []string{"05-collide", "05-collide", lesson, "../Jo"} {
		sc.submit("give", "from", ada, "to", sam, "folder", folder)
	}
	sc.wantWork("Sam", map[string]string{"05-collide": "earlier", lesson: "Sam's own", lesson + "-pair": "together"})
	sc.wantWork("Ada", map[string]string{"05-collide": "earlier", lesson: "together"})
	wantNone(t, sc.look("learner?id="+ada), "only for <bdi>Ada", "-pair</button>")

	sc.submit("pair", "id", jo, "partner", ada)
	if w := sc.submit("give", "from", ada, "to", sam, "folder", lesson); w.Code != http.StatusBadRequest {
		t.Errorf("a page from before the pair changed got %d", w.Code)
	}
	sc.wantWork("Jo", map[string]string{})
}

func TestEitherCodeHasThePairsPlaceAndVerdict(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	ada := sc.seatOf("Ada").ID
	sc.submit("pair", "id", ada, "partner", sc.seatOf("Sam").ID)
	sc.send("Sam", classroom.Request{Report: &classroom.Report{Item: "5"}, Leaving: true})
	sc.check("Ada", "wrong", inRemoveRow)
	sc.send("Ada", classroom.Request{Leaving: true})
	if got := sc.send("Sam", classroom.Request{}).Current; got != "6" {
		t.Errorf("the other code brings the pair to %q, want 6", got)
	}

	sc.check("Sam", "right", &classroom.Verdict{Outcome: "passed"})
	sc.submit("pair", "id", ada, "partner", "")
	wantInOrder(t, sc.look(""), "Sam", ">passed<", "Ada", ">passed<")
}

func TestAPairsPassReplacesAFailureAtTheirLastComputer(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.check("Sam", "wrong", inRemoveRow)
	sc.check("Ada", "right", &classroom.Verdict{Outcome: "passed"})
	if status := sc.seatOf("Sam").Status(); !status.Passes() {
		t.Errorf("Sam has the verdict %+v, want the pair's pass", status.Verdict)
	}
}

func TestAPartnersOwnVersionKeepsItsVerdict(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.check("Sam", "Sam's own", inRemoveRow)
	sc.send("Sam", classroom.Request{Leaving: true})
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.check("Ada", "right", &classroom.Verdict{Outcome: "passed"})
	if sc.seatOf("Sam").Status().Passes() {
		t.Error("Sam's own version has the verdict on the pair's")
	}
}

func TestAPartnerAtAnotherComputerKeepsTheirPlace(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sc.submit("pair", "id", sc.seatOf("Sam").ID, "partner", sc.seatOf("Ada").ID)
	sc.send("Sam", classroom.Request{Report: &classroom.Report{Item: "5"}})
	sc.check("Ada", "wrong", inRemoveRow)
	if got := sc.send("Sam", classroom.Request{}).Current; got != "5" {
		t.Errorf("Sam is at %q, want 5", got)
	}
}

func TestAPairIsHereWithEitherCode(t *testing.T) {
	sc := newSchool(t, "Ada", "Sam")
	sam := sc.seatOf("Sam").ID
	sc.check("Sam", "last week", inRemoveRow)
	sc.send("Sam", classroom.Request{Leaving: true})
	sc.submit("pair", "id", sam, "partner", sc.seatOf("Ada").ID)
	sc.check("Ada", "together", inRemoveRow)
	wantInOrder(t, sc.look(""), "2 of 2")
	wantNone(t, sc.look(""), "Has left", "compare?stuck")

	sc.submit("comment", "id", sam, "text", "Look at y.")
	comment := sc.send("Ada", classroom.Request{}).Comment
	if comment == nil || comment.Text != "Look at y." {
		t.Fatalf("the pair's computer got the comment %v", comment)
	}
	wantInOrder(t, sc.look("learner?id="+sam), "not seen yet")
	sc.send("Ada", classroom.Request{Seen: []string{comment.ID}})
	wantInOrder(t, sc.look("learner?id="+sam), "which they have seen")

	sc.send("Ada", classroom.Request{Leaving: true})
	wantInOrder(t, sc.look(""), "0 of 2", "Has left", "Has left")
}
