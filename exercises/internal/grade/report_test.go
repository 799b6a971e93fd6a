package grade

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
)

func smallClass() *Class {
	pass := func(figure string) *check.Verdict { return &check.Verdict{Outcome: check.Passed, Figure: figure} }
	fail := func(summary string) *check.Verdict { return &check.Verdict{Outcome: check.Failed, Summary: summary} }
	only := func(o check.Outcome) *check.Verdict { return &check.Verdict{Outcome: o, Summary: "why"} }
	return &Class{
		items: []*course.Item{{ID: "1", Title: "Draw", Kind: course.Lesson}, {ID: "1.1", Title: "Centre"}, {ID: "9.2", Title: "Bot"}},
		learners: []*learner{
			{name: "a", cells: []*check.Verdict{only(check.Unfinished), fail("Rare."), pass("9.50 lines")}},
			{name: "김민지", cells: []*check.Verdict{pass(""), fail("Common."), pass("16.00 lines")}},
			{name: `c, "d"`, cells: []*check.Verdict{only(untouched), fail("Common."), pass("16.00 lines")}},
			{name: "e", cells: []*check.Verdict{only(notStarted), pass(""), only(notChecked)}},
			{name: "f", problem: "it is damaged"},
		},
	}
}

func TestReport(t *testing.T) {
	want := `1  9
L1 2 Passed
~x +  1 a
+x +  2 김민지
-x +  1 c, "d"
.+ ?  1 e
?? ?  0 f

` + legend + `

Most often failed
  Exercise 1.1: Centre (3 of the 4 who tried)
      Common.
      김민지, c, "d"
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
		t.Errorf("want:\n%s\n\ngot:\n%s", want, got)
	}
}

func TestCSV(t *testing.T) {
	want := "\ufefflearner,1,1.1,9.2,total,figure,notes\r\n" +
		"a,unfinished,failed,passed,1,9.50,\r\n" +
		"김민지,passed,failed,passed,2,16.00,\r\n" +
		`"c, ""d""",untouched,failed,passed,1,16.00,` + "\r\n" +
		"e,not started,passed,not checked,1,,9.2: why\r\n" +
		"f,not checked,not checked,not checked,0,,it is damaged\r\n"
	if got := string(smallClass().CSV()); got != want {
		t.Errorf("want:\n%s\ngot:\n%s", want, got)
	}
	for text, want := range map[string]string{
		"=SUM(A1)": "'=SUM(A1)", "+1": "'+1", "-1": "'-1", "@a": "'@a", "＝1": "'＝1", "a;=1": "a;'=1", "Min-ji": "Min-ji",
	} {
		if got := sheet(t, &Class{learners: []*learner{{name: text, problem: text}}}); got[want]["notes"] != want {
			t.Errorf("%s: want %s as the name and the note, got %v", text, want, got)
		}
	}
}

func TestOneLine(t *testing.T) {
	for text, want := range map[string]string{
		"\u1100\u1175\u11b7\u1106\u1175\u11ab\u110c\u1175": "김민지",
		"\u1100\u1161\u1112\u1175\u11c2":                   "가힣", // the first syllable and the last
		"김\u11b7 \u1161":                                   "김\u11b7 \u1161",
		"\ta\x1b[2J\r\nb\u202e":                            "a [2J b",
		"a\xff":                                            "a\ufffd",
		strings.Repeat("가", 201):                           strings.Repeat("가", 200) + "...",
	} {
		if got := oneLine(text); got != want {
			t.Errorf("%+q: want %+q, got %+q", text, want, got)
		}
	}
}

func TestLearnersNames(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, source.Files{"in/a.b.ZIP": "", "in/[c]/x": "", "in/.DS_Store": "", "__MACOSX/x": "", "d/workspace/x": "", "e/workspace/x": ""}.Write("."))
	learners, err := enroll([]string{"in/*", "in/[c]", "__MACOSX", "d/workspace/", "e/workspace"})
	must(t, err)
	var got []string
	for _, l := range learners {
		got = append(got, filepath.ToSlash(l.name))
	}
	if want := []string{"[c]", "a.b", "d/workspace", "e/workspace"}; !slices.Equal(got, want) {
		t.Errorf("want %q, got %q", want, got)
	}
	if _, err := enroll([]string{"d", "typo"}); err == nil || !strings.Contains(err.Error(), `"typo"`) {
		t.Errorf("want the missing path named, got %v", err)
	}
}

func TestTheGuideQuotesTheLegend(t *testing.T) {
	page, err := os.ReadFile("../../../docs/grading.md")
	must(t, err)
	if !strings.Contains(string(page), legend) {
		t.Errorf("docs/grading.md lacks:\n%s", legend)
	}
}
