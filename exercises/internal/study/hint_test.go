package study

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
)

func TestASleepThatIsLeftInGetsAHintOfItsOwn(t *testing.T) {
	it, err := course.Open(os.DirFS("../../..")).Item("11")
	if err != nil {
		t.Fatal(err)
	}
	v := check.Verdict{Scene: true, Function: "judge", Place: check.Place{File: "judge.go"}}
	sleeps := source.Files{"judge.go": "package main\nfunc judge() { time.Sleep(1) }\n"}
	if h, found := removalHint(it, v, sleeps); !found || !strings.Contains(h.Texts[0], "`Sleep`") {
		t.Errorf("got %v, want a hint to remove the Sleep", h)
	}
	awake := source.Files{"judge.go": "package main\nfunc judge() {}\n"}
	if h, found := removalHint(it, v, awake); found {
		t.Errorf("got %v for a judge with no Sleep, want none", h)
	}
}
