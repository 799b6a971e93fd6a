package layout

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	words, picture, path := strings.Repeat("four ", 15), "  "+strings.Repeat(" .", 50), strings.Repeat("folder/", 20)
	if got, want := Wrap(words+"five5 six\n"+picture+"\n"+path), words[:74]+"\nfive5 six\n"+picture+"\n"+path; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got, want := Wrap("my work/a.go:3: "+words+"end"), "my work/a.go:3:\n"+words+"end"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFillCountsLettersAndNotBytes(t *testing.T) {
	word := strings.Repeat("é", 38)
	if got, want := Fill("- ", "  ", word+" "+word+" end"), "- "+word+" "+word+"\n  end"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
