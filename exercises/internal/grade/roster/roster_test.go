package roster

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/blockfall/exercises/internal/grade/download"
	"golang.org/x/text/encoding/unicode"
)

const (
	moodle = "\ufeffIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n" +
		"\"Participant 102\",\"Sam Lee\",sam@example.com,Submitted,,10.00,\"Two\r\nlines, \"\"quoted\"\"\"\n" +
		"\"Participant 103\",\"Sam Lee\",sl@example.com,Submitted,\"4.00\",10.00,\n" +
		"\"Participant 104\",\"Zoë Ng\",zoe@example.com,\"No submission\",,10.00,\n"
	german = "ID;Vollständiger Name;Status;Bewertung;Bestwertung\r\n;;;;\r\n" +
		"Teilnehmer/in102;Sam Lee;Abgegeben;;10,00\r\nTeilnehmer/in104;Zoë Ng;Keine Abgabe;;10,00\r\n\r\n"
	canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Week 6 (9001),Week 7 (9002),Current Score\n" +
		",,,,,Manual Posting,,\n    Points Possible,,,,,10.00,10.00,(read only)\n" +
		"\"Lee, Sam\",103,0071,sam,A,,,\n\"Ng, Zoë\",104,0072,zoe,A,EX,,\n"
)

func read(t *testing.T, text, column string) *Roster {
	t.Helper()
	r, err := Read([]byte(text), Columns{Mark: column})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

func TestRostersAsTheyAreSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("번호\t이름\r\n1\t김민지\r\n2\t박서준\r\n")
	for text, want := range map[string]string{
		"Sam Lee\n\n  Zoe\u0308 Ng \n":                              "Sam Lee|Zoë Ng",
		"Sam Lee\rRobert \"Bob\" Ng\r":                              `Sam Lee|Robert "Bob" Ng`,
		"Lee, Sam\nNg, Zoë\nCher":                                   "Lee Sam|Ng Zoë|Cher",
		"Ada King\nLee, Sam\nJo Park\nCher":                         "Ada King|Lee Sam|Jo Park|Cher",
		"\ufeffNom\r\nSam Lee\r\n":                                  "Sam Lee",
		"sep=;\nVorname;Nachname\nSam;Lee\nZoë;Ng\n":                "Sam Lee|Zoë Ng",
		"Class 9B,,\n,,\nNr,Elev,Betyg\n1,Sam Lee,\n":               "Sam Lee",
		"Name,Mark\n-,-\nSam,1\nName,Mark\nTotal,1\n":               "Sam",
		"lastname,firstname,id\nPoints Possible,,\nLee,Sam,103.0\n": "Lee Sam103",
		wide:   "김민지|박서준",
		moodle: "Sam Lee102|Sam Lee103|Zoë Ng104",
		german: "Sam Lee102|Zoë Ng104",
		canvas: "Lee, Sam103|Ng, Zoë104",
		"Identifier,Status,Last modified\nParticipant 1,Submitted,9 May\nParticipant 2,Submitted,8 May\nParticipant 3,Submitted,-\n": "Participant 11|Participant 22|Participant 33",
	} {
		var names []string
		for _, row := range read(t, text, "").Rows {
			names = append(names, row.Name+row.Number)
		}
		if got := strings.Join(names, "|"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestRostersThatAreRefused(t *testing.T) {
	for _, c := range []struct{ text, column, want string }{
		{"Zo\xeb Ng\n", "", "CSV UTF-8"},
		{"\ufeffZo\xeb Ng\n", "", "CSV UTF-8"},
		{"PK\x03\x04\x14\x00", "", "CSV UTF-8"},
		{"\n,,\n", "", "names no learner"},
		{"Name,Mark\n\"Sam,1\nAda,2\n", "", "line 2"},
		{"Name,Mark\nA \"B\",\"1\n", "", "line 2"},
		{"Sam\nAda\n", "Mark", "first row of titles"},
		{canvas, "Week 8", `"Week 6 (9001)", "Week 7 (9002)"`},
		{strings.Replace(canvas, "Week 7", "Week 6", 1), "Week 6", "in full"},
		{canvas, "ID", "says who"},
		{moodle, "full name", "says who"},
		{moodle, "Maximum grade", `only from the column "Grade"`},
		{canvas, "Current Score", "by itself"},
		{strings.ReplaceAll(german, "10,00", "\"gut\nschlecht\""), "Bewertung", "has a scale"},
		{"Name,Partner,Mark\nSam Lee,Ada King,\nAda King,Sam Lee,\nJo Park,,\n", "Mark", `"Name" or "Partner"`},
		{"Elev,Kompis,Betyg\nSam Lee,Bo Ek,\nAda King,Al Ek,\n", "Betyg", `-names "Elev"`},
		{"Name,Student,Mark\nSam Lee,slee,\n", "Mark", "-names"},
	} {
		if _, err := Read([]byte(c.text), Columns{Mark: c.column}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q, column %q: got %v, want %q", c.text, c.column, err, c.want)
		}
	}
}

func TestFillChangesOnlyItsCells(t *testing.T) {
	for _, c := range []struct{ text, column, old, new string }{
		{"Name;Mark\n\nSam;\n", "mark", "Sam;", "Sam;6,67"},
		{"Name,Mark,Max\nSam,\"1\",\"10,00\"\n", "Mark", `"1"`, `"6,67"`},
		{"Name\tNote\tMark\r\nSam\r\nAda\r\n", "Mark", "Sam", "Sam\t\t6.67"},
		{"Name,Mark\rR \"Bob\" Ng,1\rAda,2\r", "Mark", ",1", ",6.67"},
	} {
		r := read(t, c.text, c.column)
		got := string(r.Fill(map[*Row]Change{r.Rows[0]: {Mark: r.Format(20.0 / 3)}}))
		if want := strings.Replace(c.text, c.old, c.new, 1); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestAnUploadHasOnlyWhatChanges(t *testing.T) {
	for _, c := range []struct{ text, column, want string }{
		{moodle, "Grade", "\ufeffIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n" +
			"\"Participant 102\",\"Sam Lee\",sam@example.com,Submitted,6.67,10.00,\"<pre>a &lt; b\n=1</pre>\"\n"},
		{german, "bewertung", "ID;Vollständiger Name;Status;Bewertung;Bestwertung\r\nTeilnehmer/in102;Sam Lee;Abgegeben;6,67;10,00\r\n"},
		{canvas, "Week 7", "Student,ID,SIS User ID,SIS Login ID,Section,Week 7 (9002)\nPoints Possible,,,,,10.00\n\"Lee, Sam\",103,0071,sam,A,6.67\n"},
	} {
		r := read(t, c.text, c.column)
		got := r.Fill(map[*Row]Change{r.Rows[0]: {r.Format(20.0 / 3), AsComment("a < b\n=1\n")}})
		if string(got) != c.want || r.Maximum() != 10 || !r.Resembles(got) {
			t.Errorf("got  %q, out of %v\nwant %q, out of 10", got, r.Maximum(), c.want)
		}
	}
	if got := read(t, "Name,Week 1,Week 2\nSam,,3\nAda,,3\n", "Week 1").Maximum(); got != 0 {
		t.Errorf("got the top mark %v from a table that has none", got)
	}
}

func TestNamesFromGivenColumns(t *testing.T) {
	r, err := Read([]byte("Nr,Kompis,Andra,Första\n1,Ada King,Lee,Sam\n2,Sam Lee,King,Ada\n"), Columns{Names: []string{"första", "Andra"}})
	if err != nil || r.Rows[0].Name != "Lee Sam" || r.NameTitles() != `"Första" and "Andra"` {
		t.Errorf("got %+v and %v, want the two columns", r, err)
	}
}

func TestOnlyAnotherWeeksCopyResemblesARoster(t *testing.T) {
	r := read(t, canvas, "Week 6")
	for text, want := range map[string]bool{strings.Replace(canvas, "Week 6", "Week 5", 1): true, moodle: false, "My notes\n": false, "PK\x00": false} {
		if got := r.Resembles([]byte(text)); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

// handIn makes a hand-in from "M:Sam Lee:102/folder/file=Sam Lee+Ada King", of which each part may be missing.
func handIn(text string) *download.HandIn {
	path, names, named := strings.Cut(text, "=")
	h := &download.HandIn{Path: path, Trail: strings.Split(path, "/")}
	if label := strings.Split(h.Trail[0], ":"); len(label) == 3 {
		system := map[string]download.System{"M": download.Moodle, "C": download.Canvas}[label[0]]
		h.Label, h.Trail = download.Label{System: system, Name: label[1], Number: label[2]}, h.Trail[1:]
	}
	if named {
		h.Names = strings.Split(names, "+")
	}
	return h
}

func TestMatch(t *testing.T) {
	const (
		list   = "Sam Lee\nAda King\nJo Park\n"
		groups = "Identifier,Full name,Status,Group,Grade\nParticipant 1,Sam Lee,,Red,\nParticipant 2,Ada King,,Red,\nParticipant 3,Jo Park,,Blue,\n"
		blind  = "Identifier,Status,Grade\nParticipant 1,Submitted,\nParticipant 2,Submitted - late,\n"
	)
	// Each want has the rows that are certain, "?" before each that may be, and "*" if anyone may be.
	for _, c := range []struct{ roster, handIn, want string }{
		{list, "any/thing=lee, sam", "1"},
		{list, "x=Sam Lee+Jo Park", "1 3"},
		{list, "x=Sam Lee+Joe Park", "1 *"},
		{list, "x=Sam", "*"},
		{list, "Ada King=Sam Lee", "1 ?2"},
		{list, "week 6/Ada King/Version 2/homework", "2"},
		{list, "Ada King/Sam Lee", "?2 ?1"},
		{list, "homework", "*"},
		{list, "M:Ada King:1=Ada King", "2"},
		{list, "M:Ada King:1=Sam Lee", "?2 ?1"},
		{list, "M:Red:1=Sam Lee+Ada King", "1 2 *"},
		{"Lee, Sam;sam@example.com\nNg, Zoë;z@example.com", "zoe\u0308_ng", "2"},
		{"Nr,Grupp,Förnamn,Efternamn\n1,Blå,Sam,Lee\n2,Röd,Ada,King\n", "Ada King", "2"},
		{"Name,Seat,Mark\nSam,Seat 2,\nAda,Seat 1,\n", "M:Ada:2", "2"},

		{moodle, "M:Sam Lee:103=Sam Lee", "2"},
		{moodle, "M:Sam Lee:103=Sam", "2"},
		{moodle, "M:Sam Lee:103=Sam Lee+Zoë Ng", "2 3"},
		{moodle, "M:Sam Lee:103=Zoë Ng", "?2 ?3"},
		{moodle, "M:Sam Lee:103/Zoë Ng", "?2 ?3"},
		{moodle, "M:Sam Lee:103=Eve Fox", "?2"},
		{moodle, "M:Zoë Ng:102", "?3 ?1"},
		{moodle, "M:Zoë Ng:9", "3"},
		{moodle, "M:Participant:104", "3"},
		{moodle, "M:Red:104", "*"},
		{moodle, "x=Sam Lee", "?1 ?2"},
		{moodle, "C:ngzoë:102", "3"},
		{blind, "M:Participant:2=Sam Lee", "2"},
		{blind, "M:Red:2=Sam Lee", "*"},
		{groups, "M:Red:3", "1 2"},
		{groups, "M:Red:3=Ada King", "1 2"},
		{groups, "M:Blue:1/Jo Park", "3"},
		{groups, "M:Red:3=Ada King+Jo Park", "?1 ?2 ?3"},
		{groups, "M:Blue:1=Sam Lee", "?3 ?1"},

		{canvas, "C:leesam:103=Sam Lee", "1"},
		{canvas, "C:red:103=Zoë Ng+Sam Lee", "1 2 *"},
		{canvas, "C:red:103", "1 *"},
		{canvas, "C:red:103=Zoë Ng", "?1 ?2 *"},
		{canvas, "C::anon_aB3xY=Zoë Ng", "2"},
		{canvas, "C::anon_aB3xY/workspace", "*"},
		{canvas, "C:foxeve:999", ""},
	} {
		r := read(t, c.roster, "")
		m := r.Match(handIn(c.handIn))
		var got []string
		for i, row := range slices.Concat(m.Rows, m.Maybe) {
			text := strconv.Itoa(slices.Index(r.Rows, row) + 1)
			if i >= len(m.Rows) {
				text = "?" + text
			}
			got = append(got, text)
		}
		if m.Anyone {
			got = append(got, "*")
		}
		if got := strings.Join(got, " "); got != c.want || len(m.Rows) == 0 && m.Note == "" {
			t.Errorf("%s in %q: got %q and the note %q, want %q", c.handIn, c.roster, got, m.Note, c.want)
		}
	}
}

func TestLearnersWithNoRoster(t *testing.T) {
	for given, want := range map[string]string{
		"in/a=Sam Lee; in/b=lee sam; in/c=Jo+Sam Lee":                        "Sam Lee; Sam Lee; Jo+Sam Lee",
		"class/Ada; class/Sam/my work":                                       "Ada; Sam",
		"kim/my work; kim/my work":                                           "kim; kim",
		"ada/homework; sam/homework":                                         "ada; sam",
		"monday/Sam; monday/Ada; friday/Sam; friday/Jo":                      "monday/Sam; monday/Ada; friday/Sam; friday/Jo",
		"Sam Lee; x=Sam Lee":                                                 "Sam Lee; Sam Lee",
		"M:Sam Lee:1=Sam Lee; M:Sam Lee:2=Sam Lee; M:Jo:3; C::anon_1=Ada":    "Sam Lee1; Sam Lee2; Jo3; Ada",
		"C:leesam:1=Sam Lee+Jo; C:red:2=Ada+Kim; C:kingada:3=Sam Lee; C:x:4": "Sam Lee1+Jo; Ada+Kim; ; x4",
	} {
		var handIns []*download.HandIn
		for text := range strings.SplitSeq(given, "; ") {
			handIns = append(handIns, handIn(text))
		}
		rows, matches := Implied(handIns)
		var got []string
		different := map[string]bool{}
		for _, m := range matches {
			var names []string
			for _, row := range m.Rows {
				names = append(names, row.Name+row.Number)
				different[row.Name+row.Number] = true
			}
			got = append(got, strings.Join(names, "+"))
		}
		if got := strings.Join(got, "; "); got != want || len(rows) != len(different) {
			t.Errorf("%s:\ngot  %s in %d rows\nwant %s", given, got, len(rows), want)
		}
	}
}

// Whatever can be read can be filled in, and then reads the same but for the marks.
func FuzzFill(f *testing.F) {
	for _, seed := range []string{"Name;Note;Grade\r\nA;\"b\nc\";\r\n", moodle, german, canvas, "Name, Grade\nA \"B\" C, 1\nD\n"} {
		f.Add(strings.NewReplacer("Bewertung", "Grade", "Week 6", "Grade").Replace(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read([]byte(text), Columns{Mark: "Grade"})
		if err != nil || r.IsUpload() {
			return
		}
		marks := map[*Row]Change{}
		for _, row := range r.Rows {
			marks[row] = Change{Mark: "7"}
		}
		after := sheet{text: strings.TrimPrefix(string(r.Fill(marks)), "\ufeff"), separator: r.separator}
		if err := after.split(); err != nil || len(after.rows) != len(r.rows) {
			t.Fatalf("got %d rows and %v, want %d rows:\n%q", len(after.rows), err, len(r.rows), after.text)
		}
		for y, cells := range r.rows {
			isLearner := slices.ContainsFunc(r.Rows, func(row *Row) bool { return &row.cells[0] == &cells[0] })
			for x := range max(len(cells), r.mark+1) {
				want := textAt(cells, x)
				if isLearner && x == r.mark {
					want = "7"
				}
				if got := textAt(after.rows[y], x); got != want {
					t.Errorf("row %d, column %d: got %q, want %q", y, x, got, want)
				}
			}
		}
	})
}
