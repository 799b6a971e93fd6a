package grade

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
)

func smallClass() *Class {
	pass := func(figure string) try { return try{Verdict: &check.Verdict{Outcome: check.Passed, Figure: figure}} }
	fail := func(summary string) try { return try{Verdict: &check.Verdict{Outcome: check.Failed, Summary: summary}} }
	only := func(o check.Outcome) try { return try{Verdict: &check.Verdict{Outcome: o, Summary: "why"}}.settled() }
	unread := try{Verdict: &check.Verdict{Outcome: notChecked}}
	one := []*download.HandIn{{}}
	return &Class{
		items: []*course.Item{{ID: "1", Title: "Draw", Kind: course.Lesson}, {ID: "1.1", Title: "Centre"}, {ID: "9.2", Title: "Bot"}},
		learners: []*learner{
			{name: "a", handIns: one, cells: []try{only(check.Unfinished), fail("Rare."), pass("9.50 lines")}},
			{name: "김민지", handIns: one, cells: []try{pass(""), fail("Common."), pass("16.00 lines")}},
			{name: `c, "d"`, handIns: one, cells: []try{only(untouched), fail("Common."), pass("16.00 lines")}},
			{name: "e", handIns: one, cells: []try{only(notStarted), pass(""), only(notChecked)}},
			{name: "f", problems: []download.Problem{{Fact: "it is damaged"}}, cells: []try{unread, unread, unread}},
		},
	}
}

func TestReport(t *testing.T) {
	want := `1  9
L1 2 Passed
~x +  1 a
+x +  2 김민지
-x +  1 c, "d"
.+ ?  ? e
?? ?  ? f

` + legend + `

Most often failed
  Exercise 1.1: Centre (3 of the 4 who tried)
      Common.
      김민지; c, "d"
  Lesson 1: Draw (1 of the 2 who tried)
      why
      a

Ranking for 9.2 Bot
   1. 16.00 lines  김민지
   1. 16.00 lines  c, "d"
   3. 9.50 lines  a

Not checked
  e: 9.2: why
  f: it is damaged`
	if got := smallClass().String(); got != want {
		t.Errorf("got:\n%s\n\nwant:\n%s", got, want)
	}
}

func TestTheLegendExplainsLOnlyIfThereIsOne(t *testing.T) {
	if got := (&Class{items: smallClass().items[1:]}).String(); strings.Contains(got, "L is") || !strings.Contains(got, "its exercises") {
		t.Errorf("got:\n%s\nwant a legend for exercises alone", got)
	}
}

func TestCSV(t *testing.T) {
	want := "\ufefflearner,1,1.1,9.2,total,figure,notes\r\n" +
		"a,unfinished,failed,passed,1,9.50,\r\n" +
		"김민지,passed,failed,passed,2,16.00,\r\n" +
		`"c, ""d""",untouched,failed,passed,1,16.00,` + "\r\n" +
		"e,not started,passed,not checked,,,9.2: why\r\n" +
		"f,not checked,not checked,not checked,,,it is damaged\r\n"
	if got := string(smallClass().CSV()); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	for text, want := range map[string]string{
		"=SUM(A1)": "'=SUM(A1)", "+1": "'+1", "-1": "'-1", "@a": "'@a", "＝1": "'＝1", "a;=1": "a;'=1", "Min-ji": "Min-ji",
	} {
		if got := sheet(t, &Class{learners: []*learner{{name: text, problems: []download.Problem{{Fact: text}}}}}); got[want]["notes"] != want {
			t.Errorf("%s: got %v, want %s as the name and the note", text, got, want)
		}
	}
}

func TestTheWholeCourseFitsIn80Columns(t *testing.T) {
	items, err := course.Open(os.DirFS("../../..")).Items()
	must(t, err)
	l := &learner{name: strings.Repeat("n", 20)}
	for range items {
		l.cells = append(l.cells, try{Verdict: &check.Verdict{Outcome: check.Passed}})
	}
	tables := strings.Join((&Class{items: items, learners: []*learner{l}}).tables(), "\n")
	for line := range strings.SplitSeq(tables, "\n") {
		if len(line) > 79 {
			t.Errorf("got %d columns, want 79 at most: %s", len(line), line)
		}
	}
	if got := strings.Count(tables, "+"); got != len(items) {
		t.Errorf("got %d passes, want %d:\n%s", got, len(items), tables)
	}
}

func TestFeedbackCallsALessonThatIsNotStartedALesson(t *testing.T) {
	class := smallClass()
	none := try{Verdict: &check.Verdict{Outcome: notStarted}}
	l := class.learners[0]
	l.cells[0], l.cells[1] = none, none
	if got, want := class.letter(l), "Not started\n    lesson 1, 1.1\n"; !strings.Contains(got, want) {
		t.Errorf("got:\n%s\nwant in it:\n%s", got, want)
	}
}
