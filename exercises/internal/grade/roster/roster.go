// Package roster reads a class list as a spreadsheet saves it, finds whose row
// each hand-in is, and fills in a column.
package roster

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Roster is a plain list of names, a table, Moodle's grading worksheet or Canvas's gradebook.
type Roster struct {
	Rows []*Row // one for each learner

	sheet
	system download.System
	titles []cell // nil for a list with none

	// These are columns, or none.
	number  int   // of the system's own numbers
	names   []int // none in a list with no titles, and where marking is anonymous
	mark    int
	comment int

	commas bool // numbers have a decimal comma

	byName   nameIndex
	byWord   map[string][]*Row // by each word of a name
	byNumber map[string]*Row
	byGroup  map[string][]*Row // by the folded name of a group
}

const none = -1

// A Row is a learner in a roster.
type Row struct {
	Name   string
	Number string // the system's own, if the roster is a system's
	cells  []cell
}

// Columns are the titles that the teacher has given. Each may be missing.
type Columns struct {
	Names []string // one title, or two
	Mark  string
}

var (
	// Moodle writes its word for "Participant", in any language, and then a number.
	participant = regexp.MustCompile(`^(\pL[^\d@]*?) ?(\d+)$`)
	digits      = regexp.MustCompile(`^(\d+)([.,]0+)?$`)
	canvasID    = regexp.MustCompile(` \(\d+\)$`) // after the title of an assignment
)

// Read reads a roster.
func Read(data []byte, columns Columns) (*Roster, error) {
	s, err := parse(data)
	if err != nil {
		return nil, err
	}
	r := &Roster{sheet: s, number: none, mark: none, comment: none, commas: s.hasDecimalCommas()}
	rows := r.findTitles(append([]string{columns.Mark}, columns.Names...))
	r.findSystem(rows)
	for _, cells := range rows {
		if row := r.readRow(cells); row != nil {
			r.Rows = append(r.Rows, row)
		}
	}
	if len(r.Rows) == 0 {
		return nil, errors.New("it names no learner")
	}
	if err := r.findColumns(columns); err != nil {
		return nil, err
	}
	for _, row := range r.Rows {
		row.Name = r.nameIn(row.cells)
	}
	r.Rows = slices.DeleteFunc(r.Rows, func(row *Row) bool {
		return row.Name == "" || r.system == download.Canvas && plain.Fold(row.Name) == download.TestStudent
	})
	r.index()
	return r, nil
}

// readRow returns the row for these cells, or nil if they are not a learner's.
func (r *Roster) readRow(cells []cell) *Row {
	row := &Row{cells: cells}
	switch text := textAt(cells, r.number); {
	case r.system == download.Moodle && participant.MatchString(text):
		row.Number = participant.FindStringSubmatch(text)[2]
	case r.system == download.Canvas && digits.MatchString(text):
		row.Number = digits.FindStringSubmatch(text)[1]
	case r.system == download.Canvas && text == "": // such as "Points Possible"
		return nil
	case slices.EqualFunc(cells, r.titles, func(a, b cell) bool { return a.text == b.text }):
		return nil
	case has(cells[:min(2, len(cells))], "total", "average"):
		return nil
	}
	return row
}

// nameIn returns the learner's name in a row.
func (r *Roster) nameIn(cells []cell) string {
	var parts []string
	for i, c := range cells {
		inList := r.titles == nil && !isValue(c) // in a list, "Lee, Sam" is two cells
		if inList || slices.Contains(r.names, i) {
			parts = append(parts, c.text)
		}
	}
	return cmp.Or(plain.Line(strings.Join(parts, " ")), textAt(cells, r.number))
}

// Resembles reports whether data may be what Fill made of such a roster, in this
// week or another: its titles start in the same way.
func (r *Roster) Resembles(data []byte) bool {
	s, _ := parse(data) // what cannot be read has no such row
	return slices.ContainsFunc(s.rows, func(cells []cell) bool {
		return textAt(cells, 0) == textAt(r.titles, 0) && textAt(cells, 1) == textAt(r.titles, 1)
	})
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

// findTitles finds the row of titles, if there is one, and returns the rows
// below it. It has the titles that the teacher gave, or else looks like such a row.
func (r *Roster) findTitles(given []string) [][]cell {
	widest := 0
	for _, cells := range r.rows {
		widest = max(widest, filled(cells))
	}
	for i, cells := range r.rows {
		if filled(cells) >= min(2, widest) && has(cells, given...) {
			r.titles = cells
			return r.rows[i+1:]
		}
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

// isValue reports whether a cell is a number or an address, which a title or a name is not.
func isValue(c cell) bool { return number.MatchString(c.text) || strings.Contains(c.text, "@") }

// findSystem looks for a column of Canvas's or Moodle's own numbers.
func (r *Roster) findSystem(rows [][]cell) {
	isCanvas := has(r.titles, "SIS Login ID") || has(r.titles, "Student") && has(r.titles, "Section") ||
		slices.ContainsFunc(rows[:min(3, len(rows))], isPointsRow)
	for i, title := range r.titles {
		if isCanvas && isTitle(title, "ID") {
			r.system, r.number = download.Canvas, i
			return
		}
		// In other languages, Moodle's is the first of at least five columns.
		if !isCanvas && (isTitle(title, "Identifier") || i == 0 && len(r.titles) >= 5 && !isNameTitle(title)) && areParticipants(rows, i) {
			r.system, r.number = download.Moodle, i
			return
		}
	}
}

// isPointsRow reports whether a row is the one in which Canvas gives the top marks.
func isPointsRow(cells []cell) bool { return has(cells, "Points Possible") }

// areParticipants reports whether a column has one word, with another number in each row.
func areParticipants(rows [][]cell, column int) bool {
	words, numbers := map[string]bool{}, map[string]bool{}
	for _, cells := range rows {
		if m := participant.FindStringSubmatch(textAt(cells, column)); m != nil {
			words[m[1]], numbers[m[2]] = true, true
		}
	}
	return len(words) == 1 && 2*len(numbers) > len(rows)
}
