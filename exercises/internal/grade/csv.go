package grade

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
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
	for _, l := range c.learners {
		row := []string{l.name}
		var figures []string
		for i := range c.items {
			row = append(row, string(l.cell(i).Outcome))
			if n := figure(l.cell(i)); n != "" {
				figures = append(figures, n)
			}
		}
		total := ""
		if passes, known := l.total(); known {
			total = strconv.Itoa(passes)
		}
		row = append(row, total, strings.Join(figures, " "), strings.Join(slices.Concat(c.reasons(l), l.remarks(), l.likenesses()), " | "))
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
