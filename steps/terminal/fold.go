package terminal

import (
	"slices"
	"unicode"

	"github.com/nsf/termbox-go"
)

// What a Korean keyboard sends, and the Latin letters on the same keys. The
// last seven are typed with Shift.
var (
	korean = []rune("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ")
	latin  = []rune("qwertyuiopasdfghjklzxcvbnmqwertop")
)

// fold makes a letter key the same event whether or not Caps Lock or a Korean
// layout is on.
func fold(ev termbox.Event) termbox.Event {
	if i := slices.Index(korean, ev.Ch); i >= 0 {
		ev.Ch = latin[i]
	}
	ev.Ch = unicode.ToLower(ev.Ch)
	return ev
}
