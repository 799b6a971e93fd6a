package explain

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// inMatch returns an example with statements in a method whose receiver has a state.
func inMatch(statements string) string {
	return `
type state int

const (
	playing state = iota
	asking
)

const (
	empty = 0
	debug = true
)

type match struct{ state state }

func (m *match) press(n int, ok bool) {
` + statements + "\n}"
}

func TestAConstantAsAConditionIsComparedWithWhatCanHoldIt(t *testing.T) {
	wants := map[string]string{
		inMatch("if playing {\n}"):                   "`m.state == playing`",
		inMatch("if ok {\n} else if asking {\n}"):    "`m.state == asking`",
		inMatch("if !playing {\n}"):                  "`m.state != playing`",
		inMatch("for playing {\n}"):                  "`m.state == playing`",
		inMatch("if ok && playing {\n}"):             "`m.state == playing`",
		inMatch("if playing && n == 1 {\n}"):         "`m.state == playing`",
		inMatch("if playing || asking {\n}"):         "`m.state == playing`",
		inMatch("switch {\ncase asking:\n}"):         "`m.state == asking`",
		inMatch("if empty {\n}"):                     "another value with it, with `== empty`",
		inMatch("}\nfunc wait() {\nif playing {\n}"): "another value with it, with `== playing`",
	}
	errs := compile(t, slices.Collect(maps.Keys(wants)))
	for example, want := range wants {
		if got := Explain(errs[example], filesOf(example)).Advice; !strings.Contains(got, want) {
			t.Errorf("%q: Go says %q\ngot %q, want advice with %q", example, errs[example].Message, got, want)
		}
	}
}

func TestAConstantIsNotBlamedForAnotherCondition(t *testing.T) {
	examples := []string{
		inMatch("if n {\n}"),
		inMatch("if debug && n {\n}"),
		inMatch("if m.state == playing && n {\n}"),
		inMatch("if m.state == playing || asking {\n}"),
		inMatch("switch m.state {\ncase playing && ok:\n}"),
		inMatch("m.state = playing || asking"),
		inMatch("playing := n\nif playing {\n}"),
	}
	errs := compile(t, examples)
	for _, example := range examples {
		e, broken := errs[example]
		if got := Explain(e, filesOf(example)).Advice; !broken || strings.Contains(got, "is a constant") {
			t.Errorf("%q: Go says %q\ngot %q, want an error and no word of a constant", example, e.Message, got)
		}
	}
}
