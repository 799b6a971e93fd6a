package folder

import (
	"bytes"
	"crypto/rand"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/classroom"
)

// codes is the table in codes.csv. It keeps whatever else the teacher has typed there.
type codes struct {
	head       [][]string // the titles, and any rows above them
	rows       [][]string // one for each learner
	name, code int        // columns
	separator  rune
}

var errNoTitles = errors.New(`it has no row with the titles "name" and "code". Put that row back, above the learners`)

// readCodes reads the table as a spreadsheet may have saved it. A missing one is empty.
func readCodes(path string) (*codes, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		text = "name,code\n"
	} else if err != nil {
		return nil, err
	}
	for _, separator := range ",;\t" {
		if table, err := parseCodes(text, separator); err != errNoTitles {
			return table, err
		}
	}
	return nil, errNoTitles
}

func parseCodes(text string, separator rune) (*codes, error) {
	table := &codes{name: -1, code: -1, separator: separator}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.LazyQuotes = true // for: Robert "Bob" Lee
	r.TrimLeadingSpace = separator != '\t'
	lineOfName, lineOfCode := map[string]int{}, map[string]int{}
	for {
		row, err := r.Read()
		titled := table.name >= 0 && table.code >= 0
		switch {
		case err != nil && !titled:
			return nil, errNoTitles
		case err == io.EOF:
			return table, nil
		case err != nil:
			return nil, err
		case tidy(strings.Join(row, "")) == "":
			continue
		case !titled:
			table.head = append(table.head, row)
			table.name, table.code = column(row, "name"), column(row, "code")
			continue
		}
		for len(row) <= max(table.name, table.code) {
			row = append(row, "")
		}
		row[table.code] = tidy(row[table.code])
		line, _ := r.FieldPos(0)
		name, err := CleanName(row[table.name])
		code, isCode := classroom.ParseCode(row[table.code])
		switch {
		case err != nil:
			return nil, fmt.Errorf("line %d: %w", line, err)
		case !isCode && row[table.code] != "":
			return nil, fmt.Errorf("line %d: %.40q is not a code. Empty that cell, and %s gets a new one", line, row[table.code], name)
		case lineOfName[key(name)] > 0:
			return nil, errTwice(name, lineOfName[key(name)], line)
		case isCode && lineOfCode[code] > 0:
			return nil, fmt.Errorf("lines %d and %d have the same code. Empty one cell, and that learner gets a new one", lineOfCode[code], line)
		}
		lineOfName[key(name)], lineOfCode[code] = line, line
		table.rows = append(table.rows, row)
	}
}

func column(row []string, title string) int {
	return slices.IndexFunc(row, func(cell string) bool { return strings.EqualFold(tidy(cell), title) })
}

func (c *codes) nameAt(row int) string { return tidy(c.rows[row][c.name]) }

// find returns the row of a name, or -1.
func (c *codes) find(name string) int {
	wanted := key(name)
	return slices.IndexFunc(c.rows, func(row []string) bool { return key(row[c.name]) == wanted })
}

// add adds a row with no code yet.
func (c *codes) add(name string) {
	row := make([]string, len(c.head[len(c.head)-1]))
	row[c.name] = name
	c.rows = append(c.rows, row)
}

// fill gives a code to each row that has none.
func (c *codes) fill() {
	for _, row := range c.rows {
		if row[c.code] == "" {
			row[c.code] = newCode()
		}
	}
}

// newCode returns one of over 7 million million codes, so it need not look at those in use.
func newCode() string {
	letters := make([]byte, 9)
	for i := range letters {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(classroom.CodeLetters)))) // it never fails
		letters[i] = classroom.CodeLetters[n.Int64()]
	}
	code, _ := classroom.ParseCode(string(letters))
	return code
}

func (c *codes) bytes() []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma = c.separator
	w.WriteAll(slices.Concat(c.head, c.rows)) // a Buffer has no errors
	if utf8.RuneCount(out.Bytes()) < out.Len() {
		return append([]byte("\ufeff"), out.Bytes()...) // without this mark, Excel reads only ASCII rightly
	}
	return out.Bytes()
}
