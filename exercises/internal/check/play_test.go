package check

// Package suite tests the scenes. These tests are about what a learner is told of them.

import (
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestSlipsWithTheKeys(t *testing.T) {
	t.Parallel()
	it, content := item(t, "3")
	files, err := content.Solution.Substitute(`
		main.go "if visible {\n\t\t\t\tg.press" -> "if visible != (os.Getenv(\"SLIP\") == \"not\") { g.press"
		main.go "\t\t\t\treturn\n" -> "if os.Getenv(\"SLIP\") == \"break\" { break }; return\n"
		move.go "// try makes" -> "func check() {}\ntype screen int\n// try makes"`)
	if err != nil {
		t.Fatal(err)
	}
	Checker{variant("not")}.expect(t, it, files, Failed, "I pressed Down, and nothing moved.")
	Checker{variant("break")}.expect(t, it, files, Failed, "and the game did not quit.")
	Checker{variant("")}.expect(t, it, files, Passed, "until you rename yours")
}

func TestTheCodeRunsAsItWasWritten(t *testing.T) {
	trySlips(t, []slip{
		{"3", `main.go "events, err := terminal.Open()" -> "err := termbox.Init()"
			main.go "defer terminal.Close()" -> "defer termbox.Close()\nevents := make(chan termbox.Event)\ngo func() { for { events <- termbox.PollEvent() } }()"`,
			Crashed, "call terminal.Open first"},
		{"3", `move.go "\treturn g.try(" -> "println(\"panic: about to move\")\nreturn g.try("`, Passed, "that went well"},
		{"3", `main.go "ticker := " -> "clock := " main.go "<-ticker.C" -> "<-clock.Tick"`,
			Broken, "clock.Tick undefined (type *time.Ticker has no field or method Tick)"},
		{"3", `main.go "os.Exit(1)" -> "os.Exit(\"1\")"`, Broken, "as int value in argument to os.Exit\n"},
	})
}

func TestLongSlipsInPartTwo(t *testing.T) {
	needLong(t)
	trySlips(t, []slip{
		{"9", `records.go "/09-high-scores/" -> "/steps/09-high-scores/"`, Broken, `"example.com/blockfall/09-high-scores/scores"`},
		{"11", `think.go "plans[i].landed, next)" -> "plans[i].landed, empty)"`, Failed, "fails."},
		{"11", `think.go "p.bot, *p.game" -> "p.bot, p.game"`, Failed, "startThinking"},
		{"12", `meet.go "l := newLink(conn, seed)" -> "_ = listener.Addr().String(); l := newLink(conn, seed)"`, Passed, "that went well"},
	})
	it, content := item(t, "9")
	expect(t, it, content.Starter.With(source.Files{"scores.go": content.Solution["scores/scores.go"]}), Broken, "scores.go is in the wrong folder.")
}
