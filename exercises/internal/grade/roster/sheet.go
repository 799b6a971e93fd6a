package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the size of the largest roster.
const MaxSize = 16 << 20

// A sheet is a CSV file, with the place of each cell in its text.
type sheet struct {
	text      string
	marked    bool // the file began with a byte order mark
	separator rune
	rows      [][]cell // without the empty ones
}

type cell struct {
	text       string
	start, end int // in sheet.text, with any quotes
}

func filled(cells []cell) int {
	n := 0
	for _, c := range cells {
		if c.text != "" {
			n++
		}
	}
	return n
}

// parse reads data with the separator that splits the most rows.
func parse(data []byte) (sheet, error) {
	if len(data) > MaxSize {
		return sheet{}, fmt.Errorf("it is over %d MiB", MaxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) || bytes.ContainsRune(text, 0) {
		return sheet{}, errors.New(`it is not UTF-8 text. Open it in your spreadsheet, choose Save As, and choose the type "CSV UTF-8"`)
	}
	var best sheet
	most := -1
	for _, separator := range "\t;," { // a name may hold a comma, so that loses a tie
		s := sheet{text: string(text), marked: !bytes.Equal(text, data), separator: separator}
		failure := s.split()
		split := 0
		for _, cells := range s.rows {
			split += min(1, len(cells)-1)
		}
		if split > most || split == most && err != nil && failure == nil {
			best, most, err = s, split, failure
		}
	}
	return best, err
}

func (s *sheet) split() error {
	text := s.text
	if !strings.Contains(text, "\n") { // as Excel for Mac once saved
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	lines := []int{0}
	for line := range strings.Lines(text) {
		lines = append(lines, lines[len(lines)-1]+len(line))
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = s.separator, -1, s.separator != '\t'
	r.LazyQuotes = true // for: Robert "Bob" Lee
	for {
		record, err := r.Read()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		cells, end := make([]cell, len(record)), len(strings.TrimRight(text[:r.InputOffset()], "\r\n"))
		for i := range slices.Backward(record) {
			line, column := r.FieldPos(i)
			start := min(lines[line-1]+column-1, end)
			if raw := text[start:end]; strings.HasPrefix(raw, `"`) && !quoted.MatchString(raw) {
				return fmt.Errorf("line %d has a quotation mark that is not closed at the end of its cell", line)
			}
			cells[i] = cell{strings.TrimSpace(record[i]), start, end}
			end = max(0, strings.LastIndexByte(text[:start], byte(s.separator)))
		}
		// Excel may name the separator in a line of its own.
		if plain.Fold(strings.Join(record, "")) != "" && !strings.HasPrefix(cells[0].text, "sep=") {
			s.rows = append(s.rows, cells)
		}
	}
}

var (
	quoted  = regexp.MustCompile(`^"([^"]|"")*"$`)
	mark    = regexp.MustCompile(`^-?\d+([.,]\d+)?$`)
	decimal = regexp.MustCompile(`^\d+([.,])\d\d?$`)
)

// Cell returns what the row has in the column to fill in, and whether that is
// a word, such as Canvas's EX for excused, and not a mark.
func (r *Roster) Cell(row *Row) (text string, isWord bool) {
	if text = (span{r.column, r.column + 1}).of(row.cells); text == "-" {
		return "", false
	}
	return text, text != "" && !mark.MatchString(text)
}

// MarksIn returns what each row has in the column to fill in, in another copy of the roster.
func (r *Roster) MarksIn(data []byte) map[*Row]string {
	other, err := Read(data, r.titles[r.column].text)
	if err != nil { // there is no such copy, or it is of another assignment
		return nil
	}
	byLearner, marks := map[[2]string]string{}, map[*Row]string{}
	for _, row := range other.Rows {
		byLearner[[2]string{row.Number, r.names.of(row.cells)}], _ = other.Cell(row)
	}
	for _, row := range r.Rows {
		marks[row] = byLearner[[2]string{row.Number, r.names.of(row.cells)}]
	}
	return marks
}

// Maximum returns the top mark that a gradebook has for the column to fill in, if it says.
func (r *Roster) Maximum() string {
	text := ""
	if r.system == download.Moodle { // it is in the next column, and the same for all
		next := span{r.column + 1, r.column + 2}
		if !slices.ContainsFunc(r.Rows, func(row *Row) bool { return next.of(row.cells) != next.of(r.Rows[0].cells) }) {
			text = next.of(r.Rows[0].cells)
		}
	}
	for _, cells := range r.rows {
		if has(cells, "Points Possible") {
			text = span{r.column, r.column + 1}.of(cells)
		}
	}
	return mark.FindString(text)
}

// Format writes a mark with the roster's own decimal sign.
func (r *Roster) Format(n float64) string {
	text := strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64)
	commas := 0
	for _, cells := range r.rows {
		for _, c := range cells {
			if m := decimal.FindStringSubmatch(c.text); m != nil && m[1] == "," {
				commas++
			} else if m != nil {
				commas--
			}
		}
	}
	if commas > 0 || commas == 0 && r.separator == ';' {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// Fill returns the file in UTF-8, with these marks in its column and all else as it was.
func (r *Roster) Fill(marks map[*Row]string) []byte {
	var out bytes.Buffer
	if r.marked {
		out.WriteString("\ufeff")
	}
	done := 0
	for _, row := range r.Rows {
		text, ok := marks[row]
		if !ok {
			continue
		}
		if strings.ContainsRune(text, r.separator) {
			text = `"` + text + `"`
		}
		c := row.cells[min(r.column, len(row.cells)-1)]
		if missing := r.column + 1 - len(row.cells); missing > 0 {
			c.start, text = c.end, strings.Repeat(string(r.separator), missing)+text
		}
		out.WriteString(r.text[done:c.start] + text)
		done = c.end
	}
	out.WriteString(r.text[done:])
	return out.Bytes()
}
