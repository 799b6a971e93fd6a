package suite

import "testing"

func TestLongAGoodbyeIsNoReason(t *testing.T) {
	needLong(t)
	const dropsError = `main.go "return play(g" -> "play(g" main.go "return show(g, r)\n\t})" -> "return show(g, r) }); return nil"`
	try(t, []trial{
		{"12", dropsError, "fails: *fell silent, and it ended without saying why"},
		{"7", `main.go "fmt.Fprintln(os.Stderr, err)\n\t\tos.Exit(1)" -> ""`, "fails: *ended without saying why"},
		{"1", `main.go "os.Exit(1)" -> ""`, "remark: *status 0"},
		{"10", `main.go "g.tick()" -> "g.game.tick()"`, "fails: *and not those of `g.game`"},
	})
}
