package terminal

import (
	"slices"
	"unicode"

	"github.com/nsf/termbox-go"
)

// layouts lists what other keyboards send, and under it what a US keyboard
// sends for the same keys.
var layouts = []keyboard{
	{ // Korean; the last seven are typed with Shift
		[]rune("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ"),
		[]rune("qwertyuiopasdfghjklzxcvbnmqwertop"),
	},
	{ // Russian; the last three are Ukrainian
		[]rune("йцукенгшщзхъфывапролджэячсмитьбюіїє"),
		[]rune("qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'"),
	},
	{ // Greek
		[]rune(";ςερτυθιοπασδφγηξκλζχψωβνμ"),
		[]rune("qwertyuiopasdfghjklzxcvbnm"),
	},
	{ // Hebrew
		[]rune("/'קראטוןםפשדגכעיחלךףזסבהנמצתץ"),
		[]rune("qwertyuiopasdfghjkl;zxcvbnm,."),
	},
}

// Fold returns the character that a key arrives as, if it types ch. That is ch
// in lower case, or for a Korean, Russian, Ukrainian, Greek or Hebrew letter
// what the same key types on a US keyboard.
func Fold(ch rune) rune {
	return new(keyboard).fold(termbox.Event{Ch: ch}).Ch
}

// A keyboard remembers the layout of the last letter. Greek and Hebrew have
// punctuation where q is, and only the layout can tell that from a real ; or /.
type keyboard struct{ theirs, ours []rune }

// fold makes a key the same event, whatever Caps Lock and the layout are.
func (k *keyboard) fold(ev termbox.Event) termbox.Event {
	ev.Ch = unicode.ToLower(ev.Ch)
	if unicode.IsLetter(ev.Ch) {
		*k = keyboard{}
		for _, layout := range layouts {
			if slices.Contains(layout.theirs, ev.Ch) {
				*k = layout
			}
		}
	}
	if i := slices.Index(k.theirs, ev.Ch); i >= 0 {
		ev.Ch = k.ours[i]
	}
	return ev
}
