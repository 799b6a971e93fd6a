package grade

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// formula matches where a spreadsheet would start a formula. In some countries
// Excel begins a new cell at a semicolon.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// CSV returns the class as a spreadsheet, with a row for each learner.
func (c *Class) CSV() []byte {
	header := []string{"learner"}
	for _, it := range c.items {
		header = append(header, it.ID)
	}
	rows := [][]string{append(header, "total", "figure", "notes")}
	likenesses := c.likenessNotes()
	for _, l := range c.learners {
		row := []string{l.name}
		var figures []string
		for _, cell := range l.cells {
			row = append(row, string(cell.Outcome))
			if cell.Figure != "" {
				figures = append(figures, cell.figure())
			}
		}
		row = append(row, l.totalOr(""), strings.Join(figures, " "), strings.Join(slices.Concat(c.reasons(l), l.allNotes(), likenesses[l]), " | "))
		for i, text := range row {
			row[i] = formula.ReplaceAllString(text, "$1'$2")
		}
		rows = append(rows, row)
	}

	out := bytes.NewBufferString("\ufeff") // without this mark, Excel does not read UTF-8
	w := csv.NewWriter(out)
	w.UseCRLF = true
	w.WriteAll(rows) // a Buffer has no errors
	return out.Bytes()
}

var ownTitles = regexp.MustCompile(`^\x{feff}?learner(,\d+(\.\d+)?)+,total,figure,notes\r?\n`)

// IsTable reports whether data has the columns that CSV writes, and no others.
func IsTable(data []byte) bool { return ownTitles.Match(data) }
