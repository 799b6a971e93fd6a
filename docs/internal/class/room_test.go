package class

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

func TestTheRoomGivesNoNameCodeOrWork(t *testing.T) {
	sc := newSchool(t, "Sam Lee", "Ada King")
	sam, ada := sc.seatOf("Sam Lee"), sc.seatOf("Ada King")
	sc.check("Ada King", "// private", nil)
	ticket := strings.Split(sc.playAddress(ada.Learner, sc.item("6")), "=")[1]

	var heard strings.Builder
	for _, path := range []string{"/", classroom.Path, "/codes.csv", "/slips", "/" + secret + "/", "/learner?id=" + ada.ID, "/class/look/" + ticket} {
		fmt.Fprintln(&heard, call(sc.room(), "GET", path, "", "Authorization", "Bearer "+sam.Code).Body)
	}
	for _, name := range []string{lesson, "../../Ada King/workspace/" + lesson, ".."} {
		fmt.Fprintln(&heard, sc.post(sam.Code, classroom.Request{Fetch: name}).Body)
	}
	fmt.Fprintln(&heard, sc.post("", classroom.Request{Fetch: lesson}).Body)

	// The disk's errors have paths, and those have names.
	must(t, source.Files{"Sam Lee/workspace": "a file in the way"}.Write(sc.dir))
	w := sc.post(sam.Code, classroom.Request{Save: &classroom.Save{Work: classroom.Work{Folder: lesson, Files: map[string][]byte{"a": nil}}}})
	wantInOrder(t, fmt.Sprint(w.Code, w.Body), "503", `"trouble"`)
	wantNone(t, heard.String()+w.Body.String(), "Sam", "Ada", sam.Code, ada.Code, ada.ID, "fetched", "private", filepath.Base(sc.dir)+"/")
	wantInOrder(t, sc.look(""), "the work of Sam Lee cannot be saved")
}

func TestNoOtherSiteMaySendACode(t *testing.T) {
	sc := newSchool(t)
	w := call(sc.room(), "OPTIONS", classroom.Path, "", "Origin", "http://localhost:9", "Access-Control-Request-Headers", "authorization")
	wantNone(t, fmt.Sprint(w.Header()), "Access-Control")
}

func TestGuessingIsSlowedAndLocksNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g gate
		joined, late := new(folder.Learner), new(folder.Learner)
		took := func(host string, l *folder.Learner) time.Duration {
			began := time.Now()
			must(t, g.slowGuessing(host, l, began))
			return time.Since(began)
		}
		took("prankster", joined)
		for range freeTries {
			if took("prankster", nil) > 0 {
				t.Error("a slip of the finger had to wait")
			}
		}
		if wrong, right := took("prankster", nil), took("prankster", late); wrong != time.Second || right != wrong {
			t.Errorf("a wrong code took %v and a new right one %v, want a second for each", wrong, right)
		}

		var guesses sync.WaitGroup
		for range maxWaiting {
			guesses.Go(func() { g.slowGuessing("prankster", nil, time.Now()) })
		}
		synctest.Wait()
		if err := g.slowGuessing("prankster", nil, time.Now()); err != errGuessing {
			t.Errorf("one guess too many got %v", err)
		}
		if took("prankster", joined) > 0 || took("neighbour", new(folder.Learner)) > 0 {
			t.Error("a learner had to wait for the prankster")
		}
		guesses.Wait()
	})
}

func TestLimits(t *testing.T) {
	sc := newSchool(t, "Sam Lee", "Ada King")
	code := sc.seatOf("Sam Lee").Code
	raw := func(code, body string) string {
		w := call(sc.room(), "POST", classroom.Path, body, "Authorization", "Bearer "+code)
		return fmt.Sprint(w.Code, w.Body)
	}
	wantInOrder(t, raw("bbb-bbb-bbb", "{}"), "401", "does not know that code")
	wantInOrder(t, raw(strings.ToUpper(code), "{}"), "200")
	wantInOrder(t, raw(code, `{"save": 7}`), "400", "does not understand")
	wantInOrder(t, raw(code, strings.Repeat(" ", classroom.MaxRequest+1)), "413", "6 MiB")

	sc.clock = sc.clock.Add(time.Minute)
	wantInOrder(t, raw(code, strings.Repeat(" ", 9*classroom.Portion)+"{}"), "200")
	for range classroom.Burst - 10 {
		wantInOrder(t, raw(code, "{}"), "200")
	}
	wantInOrder(t, raw(code, "{}"), "429", "5 requests in a second")
	sc.send("Ada King", classroom.Request{})
	sc.clock = sc.clock.Add(time.Second)
	if w := sc.post(code, classroom.Request{}); w.Code != http.StatusOK {
		t.Errorf("a second later, got %s", w.Body)
	}
}
