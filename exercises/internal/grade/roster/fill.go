package roster

import (
	"bytes"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
)

// A Change is what to write in a row. A field that is empty leaves its cell alone.
type Change struct {
	Mark    string
	Comment string // from AsComment
}

// Mark returns what the row has in the column to fill in, and whether that is
// a word, such as Canvas's EX for excused, and not a mark.
func (r *Roster) Mark(row *Row) (text string, isWord bool) {
	if text = textAt(row.cells, r.mark); text == "-" {
		return "", false
	}
	return text, text != "" && !number.MatchString(text)
}

// Comment returns what the row has in Moodle's column for comments, and whether there is such a column.
func (r *Roster) Comment(row *Row) (text string, exists bool) {
	return cellAt(row.cells, r.comment).text, r.comment != none
}

// AsComment returns text as Moodle must be given it. It takes a comment as HTML.
func AsComment(text string) string {
	return "<pre>" + html.EscapeString(strings.TrimSpace(text)) + "</pre>"
}

// Submitted reports whether Moodle's worksheet says that the learner has handed something in.
func (r *Roster) Submitted(row *Row) bool {
	for i, title := range r.titles {
		if r.system == download.Moodle && isTitle(title, "Status") {
			return strings.HasPrefix(textAt(row.cells, i), "Submitted")
		}
	}
	return false
}

// Maximum returns the top mark that Moodle or Canvas has for the column to fill in, or else 0.
func (r *Roster) Maximum() float64 {
	if r.system != download.Moodle {
		return Number(textAt(r.pointsRow(), r.mark))
	}
	// It is the same for all. In other languages, it is known by standing next to the marks.
	column := slices.IndexFunc(r.titles, func(c cell) bool { return isTitle(c, "Maximum grade") })
	if column == none {
		column = r.mark + 1
	}
	first := textAt(r.Rows[0].cells, column)
	if slices.ContainsFunc(r.Rows, func(row *Row) bool { return textAt(row.cells, column) != first }) {
		return 0
	}
	return Number(first)
}

// Number reads a number with either decimal sign. What is no number is 0.
func Number(text string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(number.FindString(text), ",", ".", 1), 64)
	return n
}

// Format writes a mark with the roster's own decimal sign.
func (r *Roster) Format(n float64) string {
	text := strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64)
	if r.commas {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// IsUpload reports whether the roster is Moodle's or Canvas's, so that Fill gives only the rows that change.
func (r *Roster) IsUpload() bool { return r.system != "" }

// Fill returns the file with the changes, in UTF-8.
func (r *Roster) Fill(changes map[*Row]Change) []byte {
	var out bytes.Buffer
	if r.marked {
		out.WriteString("\ufeff")
	}
	if r.IsUpload() {
		r.writeUpload(&out, changes)
	} else {
		r.writeCopy(&out, changes)
	}
	return out.Bytes()
}

// writeCopy writes a table of the teacher's own, with all but the marks as it was.
func (r *Roster) writeCopy(out *bytes.Buffer, changes map[*Row]Change) {
	done := 0
	for _, row := range r.Rows {
		if changes[row].Mark == "" {
			continue
		}
		text := r.quoted(changes[row].Mark)
		c := row.cells[min(r.mark, len(row.cells)-1)]
		if missing := r.mark + 1 - len(row.cells); missing > 0 {
			c.start, text = c.end, strings.Repeat(string(r.separator), missing)+text
		}
		out.WriteString(r.text[done:c.start] + text)
		done = c.end
	}
	out.WriteString(r.text[done:])
}

// canvasTitles are those of the columns by which Canvas knows a learner.
var canvasTitles = []string{"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"}

// writeUpload writes only the rows that change, and of Canvas's assignments only
// this one. Any other cell may be out of date, and would undo a newer mark.
func (r *Roster) writeUpload(out *bytes.Buffer, changes map[*Row]Change) {
	var columns []int
	for i := range r.titles {
		saysWho := slices.Contains(r.names, i) || has(r.titles[i:i+1], canvasTitles...)
		if r.system == download.Moodle || i == r.mark || saysWho {
			columns = append(columns, i)
		}
	}
	lineEnd := "\n"
	if last := r.titles[len(r.titles)-1]; strings.HasPrefix(r.text[last.end:], "\r\n") {
		lineEnd = "\r\n"
	}
	write := func(cells []cell, change Change) {
		var texts []string
		for _, column := range columns {
			c := cellAt(cells, column)
			text := r.text[c.start:c.end]
			if column == r.mark && change.Mark != "" {
				text = r.quoted(change.Mark)
			} else if column == r.comment && change.Comment != "" {
				text = r.quoted(change.Comment)
			}
			texts = append(texts, text)
		}
		out.WriteString(strings.Join(texts, string(r.separator)) + lineEnd)
	}
	write(r.titles, Change{})
	if points := r.pointsRow(); points != nil {
		write(points, Change{})
	}
	for _, row := range r.Rows {
		if changes[row] != (Change{}) {
			write(row.cells, changes[row])
		}
	}
}

// quoted returns text as a cell.
func (r *Roster) quoted(text string) string {
	if !strings.ContainsAny(text, string(r.separator)+"\"\r\n") {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
