package steps_test

import (
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

// Lesson 1 invites help in the learner's own language. The steps' own tests
// cannot ask for this, since they also accept a drawText that knows no wide letters.
func TestHelpInWideLettersLosesNone(t *testing.T) {
	needTerminal(t)
	const help = "끝내기退出"
	var translated version = func() (string, error) {
		flag, err := overlay([]program{1}, "panel.go", func(text string) string {
			return strings.ReplaceAll(text, "quit", help)
		})
		if err != nil {
			return "", err
		}
		return build([]program{1}, flag)
	}

	w := translated.launch(t, 1, termtest.Options{})
	for _, letter := range help {
		w.see(string(letter))
	}
}
