// Package textfile reads the lines of a file that a person has typed. Game files
// and key files share it, and so have the same comments and encodings.
package textfile

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 16 << 20

// An Error is a mistake in a file.
type Error struct {
	File    string
	Line    int
	Problem string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Problem)
}

// Read calls do with each line of r that has more than a comment, and its
// number. The comment is taken off. The name is for messages.
func Read(name string, r io.Reader, do func(number int, line string) error) error {
	text, err := decode(name, r)
	if err != nil {
		return err
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "//")
		// Zero bytes are UTF-16 with no mark. A byte that is not UTF-8 counts as ReplacementChar.
		if strings.Contains(line, "\x00") || strings.ContainsRune(line, unicode.ReplacementChar) {
			return &Error{name, number, "this is not UTF-8 text: in your editor, choose Save As and the encoding UTF-8"}
		}
		if strings.TrimFunc(line, IsGap) == "" {
			continue
		}
		if err := do(number, strings.TrimSpace(line)); err != nil {
			return &Error{name, number, err.Error()}
		}
	}
	return nil
}

// decode returns the text of r, as UTF-8 with \n at the end of each line.
// A file is UTF-8, unless it starts with the byte order mark of UTF-16.
func decode(name string, r io.Reader) (string, error) {
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	var text strings.Builder
	if _, err := io.Copy(&text, transform.NewReader(limited, encoding.BOMOverride(transform.Nop))); err != nil {
		return "", err
	}
	if limited.N == 0 {
		return "", fmt.Errorf("%s is too large: the limit is %d MiB", name, MaxSize>>20)
	}
	return strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n").Replace(text.String()), nil
}

// IsGap reports whether ch stands between words.
func IsGap(ch rune) bool {
	return ch == ',' || unicode.IsSpace(ch)
}

// Words returns the words of text one by one. A slice of them could take eight
// times the memory of the text.
func Words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, IsGap)
}

// Join returns the words of text with sep between them.
func Join(text, sep string) string {
	var joined strings.Builder
	for word := range Words(text) {
		if joined.Len() > 0 {
			joined.WriteString(sep)
		}
		joined.WriteString(word)
	}
	return joined.String()
}

// Quote makes a part of a file short and safe enough to show in a message.
func Quote(text string) string {
	if short := fmt.Sprintf("%.30s", text); short != text {
		text = short + "..."
	}
	return strconv.Quote(text)
}
