package keymap

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/rules"
	"github.com/nsf/termbox-go"
)

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1HoweverItIsTyped(t *testing.T) {
	want := Default()
	want.Keys[rules.Left] = []Key{"q", "Left"}
	want.Keys[rules.Clockwise] = []Key{"z", "Up"}
	want.Keys[rules.CounterClockwise] = []Key{"a"}
	want.Keys[Quit] = []Key{"Esc"}
	want.Delay, want.Repeat = 120*time.Millisecond, 20*time.Millisecond

	text := sample(t)
	for name, variant := range map[string]string{
		"as it is":      text,
		"upper case":    strings.ToUpper(text),
		"lower case":    strings.ToLower(text),
		"BOM and CRLF":  "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"commas":        strings.ReplaceAll(text, "q Left", "q, Left,"),
		"spaces":        strings.ReplaceAll(text, ": ", " :\t"),
		"comments":      strings.ReplaceAll(text, "\n", "// hold: x\n\n"),
		"units":         strings.NewReplacer("120", "120 ms", " 20", " 20MS").Replace(text),
		"other letters": strings.NewReplacer(": q", ": Й", ": z", ": ζ", ": a", ": ש").Replace(text),
		"Ctrl-C":        strings.ReplaceAll(text, "Esc", "Esc Ctrl-C"),
	} {
		if got, err := Read(name, strings.NewReader(variant)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, want)
		}
	}
}

func TestWhatAKeyDoes(t *testing.T) {
	for _, test := range []struct {
		file string
		ev   termbox.Event
		want rules.Action
	}{
		{"left: q", termbox.Event{Ch: 'q'}, rules.Left},
		{"left: q", termbox.Event{Key: termbox.KeyArrowLeft}, 0},
		{"left: x", termbox.Event{Ch: 'w'}, rules.Clockwise},
		{"left: x\nright: x", termbox.Event{Ch: 'x'}, rules.Right},
		{"restart:", termbox.Event{Ch: 'r'}, 0},
		{"ccw: comma", termbox.Event{Ch: ','}, rules.CounterClockwise},
		{"cw: / // a slash", termbox.Event{Ch: '/'}, rules.Clockwise},
		{"cw: :", termbox.Event{Ch: ':'}, rules.Clockwise},
		{"hold: Ö", termbox.Event{Ch: 'ö'}, rules.Hold},
		{"restart: backspace", termbox.Event{Key: termbox.KeyBackspace}, Restart},
		{"restart: backspace", termbox.Event{Key: termbox.KeyBackspace2}, Restart},
	} {
		m, err := Read("f", strings.NewReader(test.file))
		if got := m.Action(KeyOf(test.ev)); err != nil || got != test.want {
			t.Errorf("%q, %s: got action %d and %v, want %d", test.file, KeyOf(test.ev), got, err, test.want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"blockfall 2":      `f:1: this program reads version 1 of the format, not "2"`,
		"\nturn: x":        `f:2: unknown name "turn": use left, right, down, drop, cw, ccw, hold, pause, restart, quit, delay or repeat`,
		": x":              `f:1: unknown name ""`,
		"left = a":         `f:1: "left = a" is not "action: keys"`,
		"left: a\nLEFT: h": "f:2: left is already given on line 1",
		"hold: Shift":      `f:1: unknown key "Shift": use one character, or Left,`,
		"hold: Ctrl-C":     `f:1: unknown key "Ctrl-C"`,
		"hold: \x1b":       `f:1: unknown key "\x1b"`,
		"ccw: ,":           "f:1: a comma stands alone: write Comma",
		"delay: -1":        `f:1: delay must be a whole number from 0 to 1000 (milliseconds), not "-1"`,
		"repeat: 0,5":      "f:1: repeat must be a whole number",
		"hold: \xe9":       "f:1: this is not UTF-8 text",
	} {
		if _, err := Read("f", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzRead checks that any text is either refused with one of its lines, or
// gives each key one action.
func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add("left: x x\nright: X comma\nhold:")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read("f", strings.NewReader(text))
		if err != nil {
			if wrong := new(textfile.Error); !errors.As(err, &wrong) || strings.ContainsAny(err.Error(), "\x1b\n") {
				t.Fatalf("got %q, want one plain line that names a line of the file", err)
			}
			return
		}
		seen := map[Key]bool{"": true}
		for _, keys := range m.Keys {
			for _, key := range keys {
				if seen[key] {
					t.Fatalf("%q is empty, or is twice in %v", key, m.Keys)
				}
				seen[key] = true
			}
		}
	})
}
