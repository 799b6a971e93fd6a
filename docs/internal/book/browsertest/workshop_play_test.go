package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// inSight returns an expression for whether the start of an element can be seen.
func inSight(selector string) string {
	return fmt.Sprintf(`((e, { x, y } = e.getBoundingClientRect()) => e.contains(document.elementFromPoint(x + 9, y + 9)))(document.querySelector(%q))`, selector)
}

func TestWorkshopShowsAPanicAfterManyPrints(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/05-collide")
	b.do("solution")
	b.change("board.go", "x >= 0 && ", "")
	b.change("board.go", "if !inside(c.x, c.y) ||", "for range 400 {\nprintln(\"the column is\", c.x)\n}\nif !inside(c.x, c.y) ||")
	b.do("play")
	b.expect(ownState, "running")
	b.expect(inSight(".editor")+" && "+inSight(".workshop .terminal"), "true")
	b.waitFor("the panic", result, func(got string) bool {
		b.press(input.ArrowLeft)
		return strings.Contains(got, "panic: ")
	})
	b.expect(result, "the column is -1\n(That is the last 64 KiB of what your game printed.)\npanic: runtime error: index out of range [-1]")
	b.expect(inSight(".said > :nth-child(2)"), "true")
	b.expect(marked("error"), "b[c.y][c.x] != empty")

	// The player is still pressing Space.
	before := b.value(result + " + scrollY")
	b.press(input.Space, input.Space)
	b.is(busy, "null")
	b.is(result+" + scrollY", before)

	// Standard error is shown after a success too.
	b.MustElement(".flags").MustInput("-h")
	b.do("play")
	b.expect(result, "-seed")
	b.expect(result, "Your program has ended.")
}

func TestWorkshopSaysWhereAGameIsStuck(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("exercises/06-clear-lines/2-touching-rows")
	b.do("start")
	b.change("board.go", "above--", "above = above")
	b.change("board.go", "= p.kind", "= p.kind\nb.removeRow(5)") // so that the first drop will do
	b.do("play")
	b.expect(ownState, "running")
	b.press(input.Space)
	b.expect(result, "hears no keys")
	b.expect(result, "in board.removeRow")
	b.expect(marked("error"), "above")
	b.press('q')
	b.expect(result, "so it was stopped.\nLook for a loop that never ends.")
}

func TestWorkshopGivesAProgramItsInputAndAServerItsLibrary(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("exercises/01-draw-board/6-how-long")
	b.do("start")
	b.ask("add")
	b.is(openFile, "main.go")
	b.do("solution")
	b.want("check", "PASS")
	b.MustElement(".input textarea").MustSelectAllText().MustInput("125\n45")
	b.do("play")
	b.expect(result, "2 min 5 s\n45 s\nYour program has ended.")

	b.write(`package main
import ("fmt"; "io"; "net/http"; "net/http/httptest"; "os")
func main() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "%q", os.Args[1:]) }))
	reply, err := http.Get(server.URL)
	if err != nil { panic(err) }
	io.Copy(os.Stdout, reply.Body)
}`)
	b.MustElement(".flags").MustInput(`one "two words"`)
	b.do("play")
	b.expect(result, `["one" "two words"]`)
}
