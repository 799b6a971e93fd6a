package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/classroom"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// MaxLearners is the size of the largest class.
const MaxLearners = 500

const maxList = 1 << 20 // bytes in a list of names, or in codes.csv

var (
	title         = regexp.MustCompile(`(?i)^((full|student|learner|pupil)('?s)? )?names?:?$|^(student|learner|pupil)s?:?$|^sep=.?$`)
	columns       = regexp.MustCompile(`[\t;|@]|,\S|,.*,`) // "Lee, Sam" is one name
	ownFile       = regexp.MustCompile(`(?i)^\w+\.(json|csv)$`)
	notInFileName = regexp.MustCompile(`[<>:"/\\|?*~]`)
)

// ReadNames reads a list with one name on each line.
func ReadNames(path string) ([]string, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = cell(lines[i])
	}
	// A school's system may put a few lines of its own above the column's title.
	isTitle := func(line string) bool { return title.MatchString(tidy(line)) }
	start := slices.IndexFunc(lines[:min(len(lines), 6)], isTitle)

	var names []string
	lineOf := map[string]int{}
	for i, line := range lines {
		if i < start || tidy(line) == "" || isTitle(line) {
			continue
		}
		if columns.MatchString(line) {
			return nil, fmt.Errorf("line %d, %.80q, has more than a name. Save only the column of names", i+1, line)
		}
		name, err := CleanName(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if first, found := lineOf[key(name)]; found {
			return nil, errTwice(name, first, i+1)
		}
		lineOf[key(name)] = i + 1
		names = append(names, name)
	}
	if names == nil {
		return nil, errors.New("it has no names")
	}
	return names, nil
}

// cell returns a line without the quotes and the empty cells that a spreadsheet adds.
func cell(line string) string {
	line = strings.TrimSpace(strings.Trim(line, ",;\t "))
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		return strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
	}
	return line
}

func errTwice(name string, first, second int) error {
	return fmt.Errorf("lines %d and %d both have %q. If they are two learners, add a letter or a word to one name", first, second, name)
}

// readText reads a file that a person has saved, with LF for every kind of line end.
func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxList+1))
	if err != nil {
		return "", errors.Unwrap(err)
	}
	if len(data) > maxList {
		return "", fmt.Errorf("it is over %d MiB", maxList>>20)
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) || bytes.ContainsRune(text, 0) {
		return "", errors.New(`it is not UTF-8 text. Open it, choose Save As, and choose "UTF-8" or "CSV UTF-8"`)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// tidy takes out of a name what cannot be seen in it.
func tidy(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff' || r == '\x1a' {
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(name), " ")) // macOS stores 김 as three letters
}

// CleanName returns a name as the class keeps it. No such name is a formula to a
// spreadsheet, or a command to a terminal.
func CleanName(typed string) (string, error) {
	name := tidy(typed)
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case !strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(name, unicode.IsDigit):
		return "", fmt.Errorf("the name %.80q has no letter", name)
	case len(name) > classroom.MaxPath-len(classroom.FolderPrefix):
		return "", fmt.Errorf("the name that starts with %.30q is too long", name)
	case !utf8.ValidString(typed) || strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("the name %q has a character that cannot be shown", name)
	case first == '"':
		return "", fmt.Errorf("the name %s starts with a quotation mark", name)
	case strings.ContainsRune("=+-@＝＋－＠", first) || strings.Contains(name, ";"):
		return "", fmt.Errorf("a spreadsheet could take %q for a formula. Start it with a letter, and leave out any semicolon", name)
	}
	return name, nil
}

// folderName returns what a learner's folder is called. It is their name, if every system allows that.
func folderName(name string) string {
	dir := strings.Trim(notInFileName.ReplaceAllString(name, "_"), "._ ")
	if !classroom.ValidName(dir) || ownFile.MatchString(dir) {
		return classroom.FolderPrefix + dir // such as Con, which is a device to Windows
	}
	return dir
}

// key is the same for two names that some system would give one folder.
func key(name string) string { return strings.ToLower(strings.ToUpper(folderName(tidy(name)))) }
