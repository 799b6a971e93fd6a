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
	r, err := Read([]byte(text), column)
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
	} {
		if _, err := Read([]byte(c.text), c.column); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q, column %q: got %v, want %q", c.text, c.column, err, c.want)
		}
	}
}

func TestFillChangesOnlyItsCells(t *testing.T) {
	for _, c := range []struct{ text, column, old, new string }{
		{moodle, "Grade", "sam@example.com,Submitted,,", "sam@example.com,Submitted,6.67,"},
		{german, "bewertung", "Abgegeben;;", "Abgegeben;6,67;"},
		{canvas, "Week 6", "sam,A,,", "sam,A,6.67,"},
		{"Name,Mark,Max\nSam,\"1\",\"10,00\"\n", "Mark", `"1"`, `"6,67"`},
		{"Name\tNote\tMark\r\nSam\r\nAda\r\n", "Mark", "Sam", "Sam\t\t6.67"},
		{"Name,Mark\rR \"Bob\" Ng,1\rAda,2\r", "Mark", ",1", ",6.67"},
	} {
		r := read(t, c.text, c.column)
		got := string(r.Fill(map[*Row]string{r.Rows[0]: r.Format(20.0 / 3)}))
		if want := strings.Replace(c.text, c.old, c.new, 1); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestMaximum(t *testing.T) {
	for _, c := range []struct{ text, column, want string }{
		{moodle, "Grade", "10.00"}, {german, "Bewertung", "10,00"}, {canvas, "Week 7", "10.00"},
		{moodle, "Status", ""}, {canvas, "Current Score", ""}, {"Name,Week 1,Week 2\nSam,,3\nAda,,3\n", "Week 1", ""},
	} {
		if got := read(t, c.text, c.column).Maximum(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.column, got, c.want)
		}
	}
}

func TestAZipWithAnothersNameIsNoted(t *testing.T) {
	for zip, want := range map[string]bool{"Zoë Ng": true, "Sam Lee": false, "homework": false} {
		m := read(t, moodle, "").Match([]*download.Learner{{Name: "Sam Lee", System: download.Moodle, Number: "102", Zips: []string{zip}}})[0]
		if m.Row == nil || (m.Note != "") != want || want && !strings.Contains(m.Note, zip) {
			t.Errorf("%s: got %+v, want Sam's row, and a note: %v", zip, m, want)
		}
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

func TestMatch(t *testing.T) {
	type handIn = *download.Learner
	zips := func(names ...string) (handIns []handIn) {
		for _, name := range names {
			own := strings.Split(name, "/")
			handIns = append(handIns, &download.Learner{Name: own[0], Zips: own[1:]})
		}
		return handIns
	}
	from := func(system download.System, name, number string) handIn {
		return &download.Learner{Name: name, System: system, Number: number}
	}
	for _, c := range []struct {
		roster  string
		handIns []handIn
		want    string // for each, its row from 1, or "?" and how many it may be
	}{
		{moodle, []handIn{from(download.Moodle, "Sam Lee", "103"), from(download.Moodle, "Sam Lee", "102")}, "2 1"},
		{moodle, []handIn{from(download.Moodle, "Participant", "104"), from(download.Moodle, "Gone", "9")}, "3 ?0"},
		{moodle, []handIn{from(download.Moodle, "Zoë Ng", "102")}, "?2"},
		{moodle, []handIn{from(download.Canvas, "ngzoë", "102")}, "3"},
		{moodle, zips("Sam Lee", "zoe\u0308_ng"), "?2 3"},
		{canvas, []handIn{from(download.Canvas, "leesam", "103"), from(download.Canvas, "leesam", "999")}, "1 ?1"},
		{canvas, zips("Sam Lee", "hw6-zn/Zoë Ng"), "1 2"},
		{canvas, zips("Week 6/Sam Lee/Zoë Ng"), "?2"},
		{canvas, zips("Sam Lee/Zoë Ng"), "1"},
		{"Sam Lee\nAda King\n", zips("Sam Lee", "lee-sam", "Addy"), "?1 ?1 ?2"},
		{"Nr,Grupp,Förnamn,Efternamn\n1,Blå,Sam,Lee\n2,Röd,Ada,King\n", zips("Ada King"), "2"},
		{"Lee, Sam;sam@example.com\nNg, Zoë;z@example.com", zips("Zoë Ng"), "2"},
		{"Grade,Full name,Identifier\n,Sam Lee,Participant 102\n,Sam Lee,Participant 103\n", []handIn{from(download.Moodle, "Sam Lee", "103")}, "2"},
		{"Status,Identifier,Full name\nLate,Participant 1,Sam\nEarly,Participant 2,Ada\n", []handIn{from(download.Moodle, "Ada", "1")}, "?2"},
		{"Name,Group,Mark\nSam,Team 1,\nAda,Team 1,\nJo,Team 2,\nKim,Team 2,\nMin,Team 2,\n", []handIn{from(download.Moodle, "Gone", "9")}, "?5"},
		{"Lee,Sam,Blue\nKing,Ada,Red\n", zips("Sam Lee"), "1"},
		{"No,Name,Mark\n1,Sam,\n2,Ada,\n", []handIn{from(download.Moodle, "Ada", "1")}, "2"},
	} {
		r := read(t, c.roster, "")
		var got []string
		for _, m := range r.Match(c.handIns) {
			if m.Row != nil {
				got = append(got, strconv.Itoa(slices.Index(r.Rows, m.Row)+1))
			} else if got = append(got, "?"+strconv.Itoa(len(m.Maybe))); m.Note == "" {
				t.Errorf("%q: a hand-in has no row, and no note", c.roster)
			}
		}
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("%s in %q: got %q, want %q", c.handIns[0].Name, c.roster, got, c.want)
		}
	}
}

// Whatever can be read can be filled in, and then reads the same but for the marks.
func FuzzFill(f *testing.F) {
	for _, seed := range []string{moodle, german, canvas, "Name, Grade\nA \"B\" C, 1\nD\n"} {
		f.Add(strings.NewReplacer("Bewertung", "Grade", "Week 6", "Grade").Replace(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read([]byte(text), "Grade")
		if err != nil {
			return
		}
		marks := map[*Row]string{}
		for _, row := range r.Rows {
			marks[row] = "7"
		}
		after := sheet{text: strings.TrimPrefix(string(r.Fill(marks)), "\ufeff"), separator: r.separator}
		if err := after.split(); err != nil || len(after.rows) != len(r.rows) {
			t.Fatalf("got %d rows and %v, want %d rows:\n%q", len(after.rows), err, len(r.rows), after.text)
		}
		for y, cells := range r.rows {
			isLearner := slices.ContainsFunc(r.Rows, func(row *Row) bool { return &row.cells[0] == &cells[0] })
			for x := range max(len(cells), r.column+1) {
				want := span{x, x + 1}.of(cells)
				if isLearner && x == r.column {
					want = "7"
				}
				if got := (span{x, x + 1}).of(after.rows[y]); got != want {
					t.Errorf("row %d, column %d: got %q, want %q", y, x, got, want)
				}
			}
		}
	})
}
