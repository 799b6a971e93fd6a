package browsertest

import "testing"

func TestWorkshopGivesHelpOneRungAtATime(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/06-clear-lines")
	rung := func(label string) {
		b.MustElementR(".rungs button", label).MustClick()
		b.expect(busy, "null")
	}
	b.do("solution")
	b.change("board.go", "b[y] = b[y-1]", "b[y-1] = b[y]")
	b.want("check", "The cause is in `removeRow`")
	b.expect(marked("error"), "removeRow(")
	b.is(`Boolean(document.getElementById(document.querySelector(".rungs a").hash.slice(1)))`, "true")

	rung("^Hint")
	b.expect(help, "Hint 1 of 2 for removeRow")
	b.expect(inSight(".said .heading")+" && "+inSight(".help .heading"), "true")
	rung("Next hint")
	b.expect(help, "Hint 2 of 2")
	rung("Compare")
	b.is(`[...document.querySelectorAll(".help :is(.removed, .added)")].map((line) => line.textContent.replace(/\s/g, ""))`, "-b[y-1]=b[y],+b[y]=b[y-1]")

	rung("Trace")
	b.expect(marked("here"), "removeRow(")
	for _, step := range []struct{ button, line string }{{"Next", "for "}, {"Next", "b[y-1] = b[y]"}, {"Back", "for "}} {
		b.MustElementR(".stepper button", step.button).MustClick()
		b.expect(marked("here"), step.line)
	}
	b.expect(help, "The condition is true.")
	b.expect(`document.querySelector(".help .values .picture").textContent`, "....")
}

func TestHelpStaysOnlyWhileItFitsTheVerdict(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/01-draw-board")
	b.do("solution")
	b.want("hint", "Your code passes")
	b.change("draw.go", "b[y][x] == empty", "b[x][y] == empty")
	b.want("check", "The cause is in `drawBoard`")
	b.is(help, "")

	b.want("hint", "Hint 1 of 2 for drawBoard")
	b.want("check", "The cause is in `drawBoard`")
	b.change("draw.go", "b[x][y] == empty", "b[y][x] == emty")
	b.want("check", "does not compile")
	b.expect(help, "Hint 1 of 2 for drawBoard")

	b.change("draw.go", "emty", "empty")
	b.change("panel.go", "row+i", "row-i")
	b.want("check", "The cause is in `drawLines`")
	b.is(help, "")
}
