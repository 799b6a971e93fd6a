package classroom

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestParseCode(t *testing.T) {
	tests := []struct{ typed, want string }{
		{"k7m-x2p-9fd", "k7m-x2p-9fd"},
		{" K7M X2P\u00a09FD\n", "k7m-x2p-9fd"},
		{"k7m–x2p–9fd", "k7m-x2p-9fd"},
		{"k7mx2p9fd", "k7m-x2p-9fd"},
		{"k7m-x2p-9f", ""},
		{"k7m-x2p-9fdd", ""},
		{"k7m-x2p-9fo", ""},
		{"", ""},
	}
	for _, test := range tests {
		if got, ok := ParseCode(test.typed); got != test.want || ok != (test.want != "") {
			t.Errorf("ParseCode(%q) = %q, %v, want %q", test.typed, got, ok, test.want)
		}
	}
}

func work(folder string, size int, names ...string) Work {
	w := Work{Folder: folder, Files: map[string][]byte{}}
	for _, name := range names {
		w.Files[name] = make([]byte, size)
	}
	return w
}

func TestCheck(t *testing.T) {
	var many []string
	for i := range MaxFiles + 1 {
		many = append(many, fmt.Sprint(i))
	}
	type test struct {
		work Work
		want Reason
	}
	tests := []test{
		{work("6.2-touching-rows", 0, "main.go", "bot/a.go", "bot/b.go", "testdata/é 1.txt", "console.go"), ""},
		{work("a", MaxFile, "1", "2", "3", "4"), ""},
		{work("a", MaxFile, "1", "2", "3", "4", "5"), TooLarge},
		{work("a", MaxFile+1, "1"), TooLarge},
		{work("a", 0, many...), TooLarge},
		{work("a", 0), Invalid},
		{work("a", 0, "main.go", "Main.go"), Invalid},
		{work("a", 0, "bot/a.go", "Bot/b.go"), Invalid},
		{work("a", 0, "bot", "bot/b.go"), Invalid},
	}
	for _, name := range []string{"", ".", "..", "../x", "/x", `a\b`, "c:x", "nul", "COM1.go", "a.", "a ", ".git/config", "a\x1b", "\xff", "BLOCKF~1", strings.Repeat("a", MaxPath+1)} {
		tests = append(tests, test{work("a", 0, name), Invalid}, test{work(name, 0, "a"), Invalid})
	}
	for _, folder := range []string{"Vendor", "steps", "_backups", "a/b"} {
		tests = append(tests, test{work(folder, 0, "a"), Invalid})
	}
	for i, test := range tests {
		got := new(Refusal)
		errors.As(test.work.Check(), &got)
		if got.Reason != test.want {
			t.Errorf("case %d, in %q: got %q (%v), want %q", i, test.work.Folder, got.Reason, got, test.want)
		}
	}
}

func FuzzValidPath(f *testing.F) {
	f.Add("bot/a.go")
	f.Add("a/../../b")
	f.Fuzz(func(t *testing.T, name string) {
		if _, err := filepath.Localize(name); ValidPath(name) && err != nil {
			t.Errorf("%q is valid, but is no path on this system", name)
		}
	})
}
