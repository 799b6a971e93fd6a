// Package plain makes the names that people typed safe to show and fit to compare.
package plain

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Line makes a learner's text safe to print: valid UTF-8 of a bounded length,
// with nothing that moves the cursor or turns the line around.
func Line(text string) string {
	const most = 300
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
	letters := []rune(norm.NFC.String(strings.Join(words, " "))) // macOS stores 김 as three letters
	if len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return string(letters)
}

// Words returns the runs of letters and digits in text, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(norm.NFC.String(text)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
}

// Fold returns Words with nothing between them.
func Fold(text string) string { return strings.Join(Words(text), "") }

// Bare returns text without its accents, as someone types it whose keyboard has none.
func Bare(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // other marks, such as Hindi's vowels, are letters
			return -1
		}
		return r
	}, norm.NFD.String(text)))
}

// List joins the first few of names, as a sentence does.
func List(names []string) string {
	const most = 4
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " and more"
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
