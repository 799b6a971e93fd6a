//go:build unix

package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nsf/termbox-go"
)

// pause stands, in the input of a test, for a wait longer than any timeout.
const pause = "<pause>"

// decode returns the names of the keys in input.
func decode(input string) []string {
	var names []string
	d := decoder{emit: func(ev termbox.Event) { names = append(names, name(ev)) }}
	d.answered = func() { names = append(names, "answer") }
	for i, part := range strings.Split(input, pause) {
		if i > 0 && d.timeout() > 0 {
			d.giveUp()
		}
		for _, b := range []byte(part) {
			d.feed(b)
		}
	}
	return names
}

// kitty is the release of Enter, which shows that a terminal reports releases.
const kitty = "\x1b[13;1:3u"

var decodeTests = []struct{ name, in, want string }{
	{"text", "aZ é한\r\x7f", "a Z space é 한 key13 key127"},
	{"arrows", "\x1b[A\x1b[B\x1b[C\x1b[D", "up down right left"},
	{"arrows in keypad mode", "\x1bOA\x1bOB\x1bOC\x1bOD", "up down right left"},
	{"Enter on the number pad", "\x1bOM", "key13"},
	{"the number pad steers", "\x1bOt\x1bOv\x1bOr\x1bOx", "left right down up"},
	{"1 on the number pad is not q", "\x1bOq\x1bOp\x1bOu\x1bOy\x1bOk\x1bOo", "1 0 5 9 + /"},
	{"Shift+Left is not D", "\x1b[1;2D\x1bO2Dx", "x"},
	{"function keys", "\x1bOP\x1b[15~\x1b[[A\x1b[[Dx", "x"},
	{"a very long sequence", "\x1b[" + strings.Repeat("1;", 500) + "qx", "x"},
	{"mouse reports", "\x1b[M qq\x1b[<0;3;4Mx", "x"},
	{"a reply that ends in a bell", "\x1b]11;rgb:q q\ax", "x"},
	{"a reply that ends in Esc", "\x1bP>|quux\x1b\\\x1b_Gq\x1b\\x", "x"},
	{"Alt+q is not q", "\x1bq\x1bㅂ\x1b x", "x"},
	{"Esc, and later q", "\x1b" + pause + "q", "key27 q"},
	{"Esc and at once an arrow", "\x1b\x1b[D", "left"},
	{"a sequence cut short by another", "\x1b[1;\x1b[C", "right"},
	{"sequences that never end", "\x1b[1" + pause + "a\x1b]0;" + pause + "b\x1b[M" + pause + "c", "a b c"},
	{"bytes that are not UTF-8", "\xa4\xb2a\xffb\xe3\x85c\xc3\x1b[A\xed\xa0\x80", "a b c up"},
	{"half a letter", "\xe3\x85" + pause + "\x82a", "a"},
	{"pasted text", "a" + pasteStart + "quit \x1b[A\r" + pasteEnd + "b", "a b"},
	{"a paste that never ends", pasteStart + "q\x1b" + pause + "a", "a"},
	{"Ctrl-C counts anywhere", "\x1b[\x03\x1b]\x03" + pasteStart + "\x03\xe3\x03a", "ctrl-c ctrl-c ctrl-c ctrl-c a"},

	// The kitty protocol. A press is +, a repeat = and a release -.
	{"keys are typed until a release is seen", "\x1b[97;;97u\x1b[97;1:2;97u\x1b[97;1:3u\x1b[97;;97u", "a a +a"},
	{"a held arrow and a letter", kitty + "\x1b[D\x1b[1;1:2D\x1b[120u\x1b[120;1:3u\x1b[1;1:3D", "+left =left +x -x -left"},
	{"keys in the old form have no release", kitty + "a\x1bOD", "a left"},
	{"Caps Lock and Num Lock", kitty + "\x1b[1;129C\x1b[97;65;65u\x1b[32;193;32u", "+right +A +space"},
	{"Shift comes up first", kitty + "\x1b[57441;2u\x1b[49:33;2;33u\x1b[57441;1:3u\x1b[49;1:3u", "+! -!"},
	{"Alt goes down before a release", kitty + "\x1b[D\x1b[57443;3u\x1b[1;3:3D\x1b[113;3u", "+left -left"},
	{"the pad, and the same arrow elsewhere", kitty + "\x1b[57403;129;52u\x1b[1;1:3D\x1b[57404;129;53u\x1b[57418u", "+left +5 +right"},
	{"control keys are typed", kitty + "\x1b[99;5u\x1b[99;5:3u\x1b[122;69u\x1b[1089::99;5u", "ctrl-c ctrl-z ctrl-c"},
	{"Ctrl goes by the letter in a Latin layout", kitty + "\x1b[122::121;5u\x1b[231::99;5u", "ctrl-z"},
	{"losing the focus", kitty + "\x1b[D\x1b[O\x1b[O\x1b[I\x1b[1;1:2D", "+left -key0 +left"},
	{"the focus of another terminal", "\x1b[D\x1b[O\x1b[I", "left"},
	{"a reply is no key", kitty + "\x1b[?31u\x1b[?62;c\x1b[113;1:4u\x1b[99999999999u\x1b[5D", "answer"},
}

func TestDecode(t *testing.T) {
	for _, test := range decodeTests {
		if got := strings.Join(decode(test.in), " "); got != test.want {
			t.Errorf("%s: %q gives %q, want %q", test.name, test.in, got, test.want)
		}
	}
}

// FuzzDecode checks that no input wedges the decoder or fills its memory.
func FuzzDecode(f *testing.F) {
	for _, test := range decodeTests {
		f.Add(test.in)
	}
	f.Fuzz(func(t *testing.T, input string) {
		d := decoder{answered: func() {}, emit: func(ev termbox.Event) {
			inInput := strings.Contains(input, string(ev.Ch)) || strings.Contains(input, "\x1b")
			if ev.Ch != 0 && (ev.Key != 0 || ev.Ch <= ' ' || !inInput) {
				t.Errorf("%q gives the key %+v", input, ev)
			}
		}}
		for _, b := range []byte(input) {
			d.feed(b)
			if len(d.held) > max(maxSequence, utf8.UTFMax) || len(d.down) > maxDown {
				t.Fatalf("%q leaves %d bytes and %d keys held", input, len(d.held), len(d.down))
			}
		}
		for _, end := range []struct{ in, want string }{
			{"\x03", "ctrl-c"},
			{pause + "q", "q"},
			{pasteEnd + "\x1bOD", "left"},
		} {
			if got := decode(input + end.in); slices.Index(got[max(len(got)-1, 0):], end.want) != 0 {
				t.Errorf("%q gives %q, want %s at the end", input+end.in, got, end.want)
			}
		}
	})
}

func TestHasOrange(t *testing.T) {
	for env, want := range map[string]bool{
		"xterm-256color -": true, "tmux-256color -": true, "xterm-kitty -": true, "foot -": true,
		"xterm truecolor": true, "xterm -": false, "linux -": false, "screen -": false, "rxvt rxvt": false,
	} {
		var term, colorTerm string
		fmt.Sscan(env, &term, &colorTerm)
		if got := hasOrange(term, colorTerm); got != want {
			t.Errorf("hasOrange(%q, %q) = %v, want %v", term, colorTerm, got, want)
		}
	}
}
