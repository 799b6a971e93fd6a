// Package roster reads a class list as a spreadsheet saves it, finds whose row
// each hand-in is, and fills in a column.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Roster is a plain list of names, Moodle's grading worksheet or Canvas's gradebook.
type Roster struct {
	Rows []*Row // one for each learner

	sheet
	system download.System
	titles []cell // nil for a list with none
	names  span   // the columns that hold a learner's name
	column int    // the one to fill in, or -1
}

// A Row is a learner in a roster.
type Row struct {
	Name   string
	Number string // the system's own, if the roster is a system's
	cells  []cell
}

// A span is the columns from one up to, but not including, another.
type span struct{ from, to int }

func (s span) of(cells []cell) string {
	var texts []string
	for _, c := range cells[min(s.from, len(cells)):min(s.to, len(cells))] {
		texts = append(texts, c.text)
	}
	return plain.Line(strings.Join(texts, " "))
}

var (
	// Moodle writes its word for "Participant", in any language, and then a number.
	participant = regexp.MustCompile(`^(\pL[^\d@]*?) ?(\d+)$`)
	digits      = regexp.MustCompile(`^(\d+)([.,]0+)?$`)
	canvasID    = regexp.MustCompile(` \(\d+\)$`) // after the title of an assignment

	// nameTitles tell a title from a learner, in a list that gives no other sign.
	nameTitles = strings.Fields(`name names fullname firstname lastname surname student students studentname learner learners pupil
		nom prénom élève nombre apellidos alumno estudiante nome cognome aluno vorname nachname schüler naam navn namn nimi
		imię nazwisko jméno név ad isim имя фио фамилия імя όνομα tên họvàtên nama 이름 성명 학생 氏名 名前 姓名 学生 الاسم שם नाम`)
)

// Read reads a roster. If column is not empty, it is the title of the one that Fill fills in.
func Read(data []byte, column string) (*Roster, error) {
	s, err := parse(data)
	if err != nil {
		return nil, err
	}
	r := &Roster{sheet: s, column: -1}
	rows := r.findTitles(column)
	number := r.findSystem(rows)
	for _, cells := range rows {
		row := &Row{cells: cells}
		switch text := number.of(cells); {
		case r.system == download.Moodle && participant.MatchString(text):
			row.Number = participant.FindStringSubmatch(text)[2]
		case r.system == download.Canvas && digits.MatchString(text):
			row.Number = digits.FindStringSubmatch(text)[1]
		case r.system == download.Canvas && text == "": // such as "Points Possible"
			continue
		case slices.EqualFunc(cells, r.titles, sameText) || slices.ContainsFunc(cells[:min(2, len(cells))], isSummary):
			continue
		}
		r.Rows = append(r.Rows, row)
	}
	if len(r.Rows) == 0 {
		return nil, errors.New("it names no learner")
	}
	r.setNames(r.usualNames(number))
	if column != "" {
		err = r.findColumn(column, number)
	}
	return r, err
}

// Resembles reports whether data may be what Fill made of such a roster, in this
// week or another: its titles start in the same way.
func (r *Roster) Resembles(data []byte) bool {
	s, _ := parse(data) // what cannot be read has no such row
	first := span{0, 2}
	return slices.ContainsFunc(s.rows, func(cells []cell) bool { return first.of(cells) == first.of(r.titles) })
}

func sameText(a, b cell) bool { return a.text == b.text }

func isSummary(c cell) bool { return isTitle(c, "total") || isTitle(c, "average") }

func isTitle(c cell, title string) bool {
	title = strings.ToLower(plain.Line(title))
	text := strings.ToLower(plain.Line(c.text))
	return title != "" && (text == title || canvasID.ReplaceAllString(text, "") == title)
}

// findTitles finds the row of titles, if there is one, and returns the rows below it.
func (r *Roster) findTitles(column string) [][]cell {
	widest := 0
	for i, cells := range r.rows {
		if filled(cells) > 1 && slices.ContainsFunc(cells, func(c cell) bool { return isTitle(c, column) }) {
			r.titles = cells
			return r.rows[i+1:]
		}
		widest = max(widest, filled(cells))
	}
	for i, cells := range r.rows {
		if filled(cells) == 1 && widest > 2 {
			continue // a heading above the table
		}
		named := slices.ContainsFunc(cells, func(c cell) bool {
			return isTitle(c, "ID") || slices.Contains(nameTitles, plain.Fold(c.text))
		})
		if named || filled(cells) > 2 && !slices.ContainsFunc(cells, isValue) {
			r.titles = cells
			return r.rows[i+1:]
		}
		if filled(cells) > 1 || i > 2 {
			break
		}
	}
	return r.rows
}

// isValue reports whether a cell is a number or an address, which a title is not.
func isValue(c cell) bool { return mark.MatchString(c.text) || strings.Contains(c.text, "@") }

// findSystem sets r.system, and returns the column of its numbers.
func (r *Roster) findSystem(rows [][]cell) span {
	for i, title := range r.titles {
		column, words, count := span{i, i + 1}, map[string]bool{}, 0
		for _, cells := range rows {
			if m := participant.FindStringSubmatch(column.of(cells)); m != nil {
				words[m[1]], count = true, count+1
			}
		}
		points := slices.ContainsFunc(rows, func(cells []cell) bool {
			return slices.ContainsFunc(cells, func(c cell) bool { return isTitle(c, "Points Possible") })
		})
		if isTitle(title, "ID") && (points || slices.ContainsFunc(r.titles, func(c cell) bool { return isTitle(c, "SIS Login ID") })) {
			r.system = download.Canvas
			return column
		}
		if !points && i == 0 && len(r.titles) > 2 && len(words) == 1 && 2*count > len(rows) {
			r.system = download.Moodle
			return column
		}
	}
	return span{}
}

// usualNames returns the columns in which a roster of this kind has its names.
func (r *Roster) usualNames(number span) span {
	// Where marking is anonymous, Moodle's second column is a status, which many share.
	distinct := func(s span) bool {
		seen, count := map[string]bool{}, 0 // in a list, only some names may have a comma, and so a second cell
		for _, row := range r.Rows {
			text := s.of(row.cells)
			if count += min(1, len(text)); strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(text, "@") {
				seen[text] = true
			}
		}
		if r.titles != nil || s.from == 0 {
			count = len(r.Rows)
		}
		return 2*len(seen) >= max(1, count)
	}
	switch student := slices.IndexFunc(r.titles, func(c cell) bool { return isTitle(c, "Student") }); {
	case r.system == download.Canvas && student >= 0:
		return span{student, student + 1}
	case r.system == download.Canvas && number.from == 2: // LastName and FirstName
		return span{0, 2}
	case r.system == download.Moodle && distinct(span{1, 2}):
		return span{1, 2}
	case r.system == download.Moodle:
		return number
	}
	for i := range r.width() {
		if distinct(span{i, i + 1}) {
			if distinct(span{i + 1, i + 2}) && (r.titles == nil || slices.Contains(nameTitles, plain.Fold(span{i + 1, i + 2}.of(r.titles)))) {
				return span{i, i + 2}
			}
			return span{i, i + 1}
		}
	}
	return span{0, 1}
}

func (r *Roster) setNames(names span) {
	r.names = names
	for _, row := range r.Rows {
		row.Name = cmp.Or(names.of(row.cells), span{0, len(row.cells)}.of(row.cells))
	}
}

func (r *Roster) findColumn(title string, number span) error {
	var all, found []string
	for i, c := range r.titles {
		if all = append(all, fmt.Sprintf("%q", plain.Line(c.text))); isTitle(c, title) {
			r.column, found = i, append(found, all[i])
		}
	}
	switch {
	case r.titles == nil:
		return fmt.Errorf("it has no column %q: give it a first row of titles, with that one among them", title)
	case len(found) == 0:
		return fmt.Errorf("it has no column %q. Its titles are %s", title, strings.Join(all, ", "))
	case len(found) > 1:
		return fmt.Errorf("%q may be the column %s: give one title in full", title, strings.Join(found, " or "))
	case r.column >= r.names.from && r.column < r.names.to || number == span{r.column, r.column + 1}:
		return fmt.Errorf("the column %q says who each learner is: give the one for the marks", title)
	}
	return nil
}
