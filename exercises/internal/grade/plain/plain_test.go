package plain

import (
	"strings"
	"testing"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"\u1100\u1175\u11b7\u1106\u1175\u11ab\u110c\u1175": "김민지",
		"\ta\x1b[2J\r\nb\u202e":                            "a [2J b",
		"a\xff":                                            "a\ufffd",
		strings.Repeat("가", 301):                           strings.Repeat("가", 300) + "...",
	} {
		if got := Line(text); got != want {
			t.Errorf("%+q: got %+q, want %+q", text, got, want)
		}
	}
}
