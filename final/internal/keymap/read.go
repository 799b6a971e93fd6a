package keymap

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// version is the version of the format.
const version = "1"

// maxMillis is the longest delay, and the longest time between repeats.
const maxMillis = 1000

// actionNames holds the word for each action.
var actionNames = slices.Concat(gamefile.ActionNames, []string{"restart", "quit"})

// Read reads a key file, which changes the default keys. The name is for messages.
func Read(name string, r io.Reader) (Map, error) {
	m := Default()
	lineOf := map[string]int{}
	err := textfile.Read(name, r, func(number int, line string) error {
		name, value, named := strings.Cut(line, ":")
		if !named {
			name, value, _ = strings.Cut(textfile.Join(line, " "), " ")
		}
		name = strings.ToLower(textfile.Join(name, " "))
		if !named && name != "blockfall" {
			return fmt.Errorf("%s is not \"action: keys\", such as \"left: a Left\"", textfile.Quote(line))
		}
		if first, seen := lineOf[name]; seen {
			return fmt.Errorf("%s is already given on line %d", name, first)
		}
		lineOf[name] = number
		return m.set(name, value)
	})
	return m, err
}

// set does what one line says.
func (m *Map) set(name, value string) (err error) {
	words := textfile.Join(value, " ")
	switch action := slices.Index(actionNames, name); {
	case action > 0:
		return m.setKeys(rules.Action(action), value)
	case name == "delay":
		m.Delay, err = readMillis(words)
	case name == "repeat":
		m.Repeat, err = readMillis(words)
	case name != "blockfall":
		return fmt.Errorf("unknown name %s: use %s, delay or repeat", textfile.Quote(name), strings.Join(actionNames[1:], ", "))
	case words != version:
		return fmt.Errorf("this program reads version %s of the format, not %s", version, textfile.Quote(words))
	}
	if err != nil {
		return fmt.Errorf("%s %w (milliseconds), not %s", name, err, textfile.Quote(words))
	}
	return nil
}

// readMillis reads a time, which may be followed by "ms".
func readMillis(text string) (time.Duration, error) {
	n, err := gamefile.Number(strings.TrimSpace(strings.TrimSuffix(strings.ToLower(text), "ms")), 0, maxMillis)
	return time.Duration(n) * time.Millisecond, err
}

// setKeys replaces the keys of an action.
func (m *Map) setKeys(action rules.Action, value string) error {
	for word := range strings.FieldsSeq(value) {
		if word == "," { // is it a key, or between two?
			return errors.New("a comma stands alone: write Comma for that key, or take it out")
		}
	}
	m.Keys[action] = nil
	for word := range textfile.Words(value) {
		if action == Quit && strings.EqualFold(word, "Ctrl-C") { // it always does
			continue
		}
		key, err := readKey(word)
		if err != nil {
			return err
		}
		m.add(action, key)
	}
	return nil
}

// readKey reads a character, or the name of a key.
func readKey(word string) (Key, error) {
	if ch, size := utf8.DecodeRuneInString(word); size == len(word) && unicode.IsPrint(ch) {
		return KeyOf(termbox.Event{Ch: terminal.Fold(ch)}), nil
	}
	for _, name := range names {
		if strings.EqualFold(word, string(name)) {
			return name, nil
		}
	}
	if strings.EqualFold(word, string(comma)) {
		return comma, nil
	}
	return "", fmt.Errorf("unknown key %s: use one character, or Left, Right, Up, Down, Space, Enter, Esc, Tab, Backspace or Comma",
		textfile.Quote(word))
}
