// Package roster reads a class list as a spreadsheet saves it, finds whose row
// each hand-in is, and fills in a column.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"math"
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
	number span   // the column of the system's own numbers, if there is a system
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

var everything = span{0, math.MaxInt}

func (s span) holds(column int) bool { return s.from <= column && column < s.to }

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
	r.findSystem(rows)
	for _, cells := range rows {
		row := &Row{cells: cells}
		switch text := r.number.of(cells); {
		case r.system == download.Moodle && participant.MatchString(text):
			row.Number = participant.FindStringSubmatch(text)[2]
		case r.system == download.Canvas && digits.MatchString(text):
			row.Number = digits.FindStringSubmatch(text)[1]
		case r.system == download.Canvas && text == "": // such as "Points Possible"
			continue
		case everything.of(cells) == everything.of(r.titles) || has(cells[:min(2, len(cells))], "total", "average"):
			continue
		}
		r.Rows = append(r.Rows, row)
	}
	if len(r.Rows) == 0 {
		return nil, errors.New("it names no learner")
	}
	r.setNames(r.likelyNames())
	if column != "" {
		err = r.findColumn(column)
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

// isTitle reports whether a cell says title, whatever its capitals.
func isTitle(c cell, title string) bool {
	text, title := plain.Line(c.text), plain.Line(title)
	return title != "" && (strings.EqualFold(text, title) || strings.EqualFold(canvasID.ReplaceAllString(text, ""), title))
}

// has reports whether any of cells says one of titles.
func has(cells []cell, titles ...string) bool {
	return slices.ContainsFunc(cells, func(c cell) bool {
		return slices.ContainsFunc(titles, func(title string) bool { return isTitle(c, title) })
	})
}

// findTitles finds the row of titles, if there is one, and returns the rows below it.
func (r *Roster) findTitles(column string) [][]cell {
	widest := 0
	for i, cells := range r.rows {
		if filled(cells) > 1 && has(cells, column) {
			r.titles = cells
			return r.rows[i+1:]
		}
		widest = max(widest, filled(cells))
	}
	for i, cells := range r.rows {
		if filled(cells) == 1 && widest > 2 {
			continue // a heading above the table
		}
		if has(cells, "ID") || slices.ContainsFunc(cells, isNameTitle) || filled(cells) > 2 && !slices.ContainsFunc(cells, isValue) {
			r.titles = cells
			return r.rows[i+1:]
		}
		if filled(cells) > 1 || i > 2 {
			break
		}
	}
	return r.rows
}

func isNameTitle(c cell) bool { return slices.Contains(nameTitles, plain.Fold(c.text)) }

// isValue reports whether a cell is a number or an address, which a title is not.
func isValue(c cell) bool { return mark.MatchString(c.text) || strings.Contains(c.text, "@") }

// findSystem looks for a column of Canvas's or Moodle's own numbers.
func (r *Roster) findSystem(rows [][]cell) {
	isCanvas := slices.ContainsFunc(r.rows, func(cells []cell) bool { return has(cells, "Points Possible", "SIS Login ID") })
	for i, title := range r.titles {
		column, words, numbers := span{i, i + 1}, map[string]bool{}, map[string]bool{}
		for _, cells := range rows {
			if m := participant.FindStringSubmatch(column.of(cells)); m != nil {
				words[m[1]], numbers[m[2]] = true, true
			}
		}
		switch {
		case r.system != "":
		case isCanvas && isTitle(title, "ID"):
			r.system, r.number = download.Canvas, column
		case !isCanvas && len(r.titles) > 2 && len(words) == 1 && 2*len(numbers) > len(rows):
			r.system, r.number = download.Moodle, column
		}
	}
}

// likelyNames returns the columns that seem to hold the names, until learnNames knows better.
func (r *Roster) likelyNames() span {
	if r.titles == nil {
		return everything // in a list, "Lee, Sam" is two cells
	}
	for i := range r.titles {
		column, different := span{i, i + 1}, map[string]bool{}
		for _, row := range r.Rows {
			if text := column.of(row.cells); strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(text, "@") {
				different[text] = true
			}
		}
		// Many share a group, or a status. Moodle's other columns hold dates and comments, which do differ.
		if 2*len(different) >= len(r.Rows) && (r.system != download.Moodle || i == r.number.to) {
			if i+1 < len(r.titles) && isNameTitle(r.titles[i+1]) {
				column.to++
			}
			return column
		}
	}
	return cmp.Or(r.number, span{0, 1}) // where marking is anonymous, Moodle gives no names
}

func (r *Roster) setNames(names span) {
	r.names = names
	for _, row := range r.Rows {
		row.Name = cmp.Or(names.of(row.cells), everything.of(row.cells))
	}
}

func (r *Roster) findColumn(title string) error {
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
	case r.names.holds(r.column) || r.number.holds(r.column):
		return fmt.Errorf("the column %q says who each learner is: give the one for the marks", title)
	}
	return nil
}
