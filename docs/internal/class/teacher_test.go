package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

var (
	inRemoveRow = &classroom.Verdict{Outcome: "failed", Function: "board.removeRow", Section: classroom.Section{Title: "Remove one row"}}
	halfWay     = &classroom.Verdict{Outcome: "unfinished", Next: classroom.Edit{Name: "board.clearLines"}}
)

func removeRow(body string) string {
	return "package main\n\nfunc full() {}\n\n// By Sam.\nfunc (b *board) removeRow(y int) {\n\t" + body + " // Sam again\n}\n"
}

func TestOnlyTheTeachersOwnPageGetsIn(t *testing.T) {
	sc := newSchool(t, "Sam Lee")
	const form = "application/x-www-form-urlencoded"
	tests := []struct {
		method, address string
		headers         []string
	}{
		{"GET", "http://127.0.0.1:8421/", nil},
		{"GET", "http://127.0.0.1:8421/slips", nil},
		{"GET", "http://127.0.0.1:8421/" + secret[1:] + "/slips", nil},
		{"GET", "http://other.invalid:8421/" + secret + "/slips", nil},
		{"GET", teacherAt + "add?name=Eve", nil},
		{"POST", "http://127.0.0.1:8421/add", nil},
		{"POST", teacherAt + "add", []string{"Origin", "http://other.invalid"}},
		{"POST", teacherAt + "add", []string{"Origin", "null"}},
		{"POST", teacherAt + "add", []string{"Origin", "http://" + sc.playAt}},
		{"POST", teacherAt + "add", []string{"Sec-Fetch-Site", "same-site"}},
	}
	for _, test := range tests {
		w := call(sc.teacher(), test.method, test.address, "name=Eve", append(test.headers, "Content-Type", form)...)
		if w.Code < 400 || len(sc.class.Seats()) != 1 {
			t.Errorf("%+v got %d, and the class has %d learners", test, w.Code, len(sc.class.Seats()))
		}
		wantNone(t, w.Body.String(), "Sam", secret)
	}
	header := call(sc.teacher(), "GET", teacherAt, "").Header()
	wantInOrder(t, fmt.Sprint(header), "no-store", "default-src 'self'", "frame-ancestors 'none'", "Referrer-Policy:[same-origin]")
}

func TestTextStaysText(t *testing.T) {
	const tag = `<i x="'>`
	name := "Sam " + tag
	sc := newSchool(t, name, "Ada")
	place := classroom.Place{File: tag, Line: -1}
	for _, v := range []*classroom.Verdict{
		{Outcome: tag, Summary: tag, Detail: tag, Function: tag, Place: place, Section: classroom.Section{Title: tag}, Next: classroom.Edit{Name: tag, File: tag}},
		{Outcome: tag, Problems: []classroom.Problem{{Place: place, Message: tag}}},
	} {
		for _, who := range []string{name, "Ada"} {
			sc.check(who, removeRow(tag), v)
			sc.check(who, removeRow("`"+tag+"`\xff"), v)
		}
		sc.send(name, classroom.Request{Hand: &classroom.Hand{Up: true, Text: tag}, Doctor: &classroom.Doctor{Problem: tag}})
		id := sc.seatOf(name).ID
		sc.submit("pick", "id", id, "folder", lesson, "name", "removeRow")
		pages := sc.look("") + sc.submit("add", "name", name).Body.String()
		sc.submit("comment", "id", id, "text", tag)
		for _, page := range []string{"learner?id=" + id, "compare?item=6&name=removeRow", "compare?stuck&item=6&text=%3Ci+x%3D%22%27%3E", "projector", "slips"} {
			wantInOrder(t, sc.look(page), "&lt;i")
			pages += sc.look(page)
		}
		wantNone(t, pages, "<i ", `x="`)
	}
}

func TestTheBoard(t *testing.T) {
	sc := newSchool(t, "Never", "Left", "Passed", "Typing", "Stuck", "Longest", "Doctor", "Second", "First")
	at := func(minutes int) { sc.clock = sc.clock.Add(time.Duration(minutes) * time.Minute) }
	sc.check("Longest", removeRow("longest()"), inRemoveRow)
	sc.check("Passed", removeRow("right()"), &classroom.Verdict{Outcome: "passed"})
	sc.send("Left", classroom.Request{Leaving: true})
	at(4)
	sc.check("Stuck", removeRow("stuck("), inRemoveRow)
	sc.send("Stuck", classroom.Request{Report: &classroom.Report{Item: "6", Hints: 2}})
	sc.send("First", classroom.Request{Hand: &classroom.Hand{Up: true, Text: "Why?"}})
	at(6)
	sc.send("Second", classroom.Request{Hand: &classroom.Hand{Up: true}})
	sc.send("Doctor", classroom.Request{Doctor: &classroom.Doctor{Problem: "No Go."}})
	sc.check("Typing", "package main\n", halfWay)

	wantInOrder(t, sc.look(""), "7 of 9", "<b>2</b> on <code>removeRow</code>",
		"First", "Hand up, 6 min", "Why?", "Second", "Doctor", "No Go.",
		"Longest", "stuck 10 min", "Stuck", "stuck 6 min", "Remove one row", "2 hints", "failed", "removeRow",
		"Typing", "clearLines", "Passed", "Left", "Has left", "Never", "Has not joined")

	stuck := sc.look("compare?stuck&item=6&name=board.removeRow")
	wantInOrder(t, stuck, "Longest", "longest()", ">Stuck<", "stuck(")
	wantNone(t, stuck, "right()", "full()")
	wantInOrder(t, sc.look("compare?item=6&name=removeRow"), "longest()", "right()", "stuck(")

	at(120)
	wantNone(t, sc.look(""), "stuck", "Hand up", "</b> on <code>")
}

func TestWhatChanged(t *testing.T) {
	sc := newSchool(t, "Sam")
	page := "learner?id=" + sc.seatOf("Sam").ID
	wantInOrder(t, sc.look(page), "No work")
	sc.check("Sam", removeRow("first()"), inRemoveRow)
	sc.check("Sam", removeRow("second()"), inRemoveRow)
	sc.check("Sam", removeRow("second()"), inRemoveRow)
	wantInOrder(t, sc.look(page), "between the last two verdicts", "<del", "first()", "<ins", "second()")
	sc.check("Sam", removeRow("third()"), nil)
	wantInOrder(t, sc.look(page), "since this verdict", "<del", "second()", "<ins", "third()")
	sc.check("Sam", strings.Repeat("\n", classroom.MaxFile), nil)
	if got := sc.look(page); len(got) > 300<<10 || !strings.Contains(got, "too long to show") {
		t.Errorf("a file of many lines gives a page of %d bytes", len(got))
	}
}

func TestTheProjectorHasNoNames(t *testing.T) {
	sc := newSchool(t, "Sam", "Ada", "Kim")
	sc.check("Sam", removeRow("picked()"), inRemoveRow)
	sc.check("Kim", "", &classroom.Verdict{Outcome: "passed"})
	sc.check("Ada", "", &classroom.Verdict{Outcome: "Ada", Summary: "Ada", Section: classroom.Section{Title: "Ada was here"}})
	progress := sc.look("projector")
	wantInOrder(t, progress, "3 here", "Lesson 6", "At work", ">1<", "Remove one row", ">1<", "Passed", ">1<")

	sc.submit("pick", "id", sc.seatOf("Sam").ID, "folder", lesson, "name", "board.removeRow")
	sc.check("Sam", removeRow("afterwards()"), nil)
	picked := sc.look("projector")
	wantInOrder(t, picked, ">A<", "picked()")
	wantNone(t, progress+picked, "Sam", "Ada", "Kim", sc.seatOf("Sam").ID, "afterwards", "full()")
	sc.submit("unpick")
	wantNone(t, sc.look("projector"), "picked()")
}

func TestANewLearnerAndANewCode(t *testing.T) {
	sc := newSchool(t, "Ada King")
	slip := sc.submit("add", "name", " Sam  Lee ").Header().Get("Location")
	old := sc.seatOf("Sam Lee")
	wantInOrder(t, sc.look(slip), "Sam Lee", "join 127.0.0.1:8420 "+old.Code)
	wantNone(t, sc.look(slip), "Ada")
	wantInOrder(t, sc.submit("add", "name", "sam lee").Body.String(), "already")
	wantInOrder(t, sc.submit("add", "name", "=A1").Body.String(), "formula")

	sc.check("Sam Lee", "mine", nil)
	sc.submit("code", "id", old.ID)
	if w := sc.post(old.Code, classroom.Request{}); w.Code != http.StatusUnauthorized {
		t.Errorf("the old code got %d", w.Code)
	}
	if r := sc.send("Sam Lee", classroom.Request{Fetch: lesson}); r.Learner != old.ID || string(r.Fetched.Files["board.go"]) != "mine" {
		t.Errorf("the new code got %+v", r)
	}
}

func TestATicketGivesOneLearnersWorkOnce(t *testing.T) {
	sc := newSchool(t, "Sam", "Ada")
	sc.check("Sam", "mine", nil)
	sc.check("Ada", "hers", nil)
	address := sc.submit("play", "id", sc.seatOf("Sam").ID, "item", "6").Header().Get("Location")
	ticket, found := strings.CutPrefix(address, "http://127.0.0.1:8422/steps/06-clear-lines/#look=")
	if !found || strings.Contains(address, secret) {
		t.Fatalf("got the address %s", address)
	}
	if w := call(sc.playground(), "GET", "http://other.invalid/class/look/"+ticket, ""); w.Code != http.StatusForbidden {
		t.Errorf("another host name got %d", w.Code)
	}
	w := call(sc.playground(), "GET", "http://127.0.0.1:8422/class/look/"+ticket, "")
	z, err := zip.NewReader(bytes.NewReader(w.Body.Bytes()), int64(w.Body.Len()))
	must(t, err)
	if data, _ := fs.ReadFile(z, "workspace/"+lesson+"/board.go"); string(data) != "mine" || len(z.File) != 2 {
		t.Errorf("got %q, among %d files", data, len(z.File))
	}
	again := call(sc.playground(), "GET", "http://127.0.0.1:8422/class/look/"+ticket, "")
	wantInOrder(t, fmt.Sprint(again.Code, again.Header()), "404", "default-src 'self'")
}

func TestNamed(t *testing.T) {
	code := source.Files{"a.go": "package main\n\nfunc (b *board) full() {\n// low\nif {\n}\n\n// a is next.\nfunc (board) a()\nfunc (q queue[T]) b()\nfunc a[T any]()\nvar kinds = 1\n"}
	for name, want := range map[string]string{
		"full":    "func (b *board) full() {\n// low\nif {\n}\n",
		"board.a": "// a is next.\nfunc (board) a()\n",
		"queue.b": "func (q queue[T]) b()\n",
		"a":       "func a[T any]()\n",
		"kinds":   "var kinds = 1\n",
		"ful":     "",
	} {
		if got, _ := named(code, name); got.text != want {
			t.Errorf("%s: got %q, want %q", name, got.text, want)
		}
	}
}

func FuzzAnyCodeCanBeShown(f *testing.F) {
	f.Add("func a() { /* Sam\r\n */ }\n//line x:9\n/*", 1)
	f.Fuzz(func(t *testing.T, code string, line int) {
		if got := withoutComments(around(code, line).text); len(got) > 3*len(code)+100 {
			t.Errorf("got %q from %q", got, code)
		}
	})
}

func TestAFixExerciseOpensWhereTheWorkIs(t *testing.T) {
	sc := newSchool(t, "Sam")
	it := sc.item("1.2")
	content, err := it.Content()
	must(t, err)
	for edited, want := range map[string]string{"": "draw.go", "draw.go": "draw.go", "panel.go": "panel.go"} {
		work := classroom.Work{Folder: it.Folder, Files: map[string][]byte{}}
		for name, text := range content.Starter {
			if name == edited {
				text += "// a try\n"
			}
			work.Files[name] = []byte(text)
		}
		report := &classroom.Report{Item: it.ID, Verdict: &classroom.Verdict{Outcome: "failed", Summary: "No"}}
		sc.send("Sam", classroom.Request{Save: &classroom.Save{Work: work}, Report: report})
		wantInOrder(t, sc.look("learner?id="+sc.seatOf("Sam").ID), `aria-current="true">`+want)
		if got := strings.Contains(sc.look("compare?stuck&item=1.2&text=No"), "// a try"); got != (edited != "") {
			t.Errorf("with an edit in %q, the comparison has it: %t", edited, got)
		}
	}
}
