package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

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

// cellAt returns a cell of a row. A row that is too short has an empty one.
func cellAt(cells []cell, column int) cell {
	if column < 0 || column >= len(cells) {
		return cell{}
	}
	return cells[column]
}

// textAt returns the text of a cell, as one line that is safe to print.
func textAt(cells []cell, column int) string { return plain.Line(cellAt(cells, column).text) }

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
	number  = regexp.MustCompile(`^-?\d+([.,]\d+)?$`)
	decimal = regexp.MustCompile(`^\d+([.,])\d\d?$`)
)

// hasDecimalCommas reports whether the sheet writes 2,5 and not 2.5.
func (s sheet) hasDecimalCommas() bool {
	signs := map[string]int{}
	for _, cells := range s.rows {
		for _, c := range cells {
			if m := decimal.FindStringSubmatch(c.text); m != nil {
				signs[m[1]]++
			}
		}
	}
	return signs[","] > signs["."] || signs[","] == signs["."] && s.separator == ';'
}
