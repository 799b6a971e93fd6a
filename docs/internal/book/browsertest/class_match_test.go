package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

// Expressions that read a match, and the projector's page.
const (
	matchEntry = `document.querySelector(".versus .entry").textContent`
	matchNews  = `document.querySelector(".versus .call").textContent`
	matchState = `document.querySelector(".versus .player").dataset.state`
	rungs      = `[...document.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")).join("|")`

	// wellsInUse counts the wells in which something is drawn.
	wellsInUse = `[...document.querySelectorAll(".match canvas")].filter((well) =>
		well.getContext("2d").getImageData(0, 0, well.width, well.height).data.some((level, i) => i % 4 < 3 && level)).length`
)

func TestAnOwnGameInATerminalBeatsOneInAPage(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	teacher := newTab(t).open(class.teacher + "matches/")
	teacher.expect(`document.querySelector(".state").textContent`, "Closed")
	teacher.MustElement("[name=names]").MustClick()
	teacher.expect(`view.settings.names`, "true")
	teacher.MustElement("[name=open]").MustClick()
	teacher.expect(`document.querySelector(".state").textContent`, "Open")
	projector := teacher.open(class.teacher + "matches/?projector")

	home := t.TempDir()
	inTerminal(t, home, "join", class.room, class.code(t, "Bob"))
	inTerminal(t, home, "solution", "-apply", "12")

	ada := newTab(t).phone().join(class.room, class.code(t, "Ada"))
	ada.expect(result, "You are in the class")
	ada.open(class.room + "steps/12-versus/index.html")
	ada.expect(`Boolean(document.querySelector(".workshop").dataset.has)`, "true")
	ada.do("solution")

	// Whoever waits too long gets the bot, so the page is not ready until the terminal is.
	ada.MustEval(`() => {
		const { send } = WebSocket.prototype;
		WebSocket.prototype.send = function (text) {
			if (text === "ready") window.sendReady = () => send.call(this, text);
			else send.call(this, text);
		};
	}`)
	ada.click("match")
	ada.expect(matchEntry, "your own lesson 12")
	bob, err := termtest.Start(filepath.Join(tmp, "exercises.exe"), termtest.Options{Args: []string{"match"}, Dir: home, Timeout: patience})
	if err != nil {
		t.Fatal(err)
	}
	defer bob.Close()
	if _, err := bob.WaitForText("your own lesson 12"); err != nil {
		t.Fatal(err)
	}
	ada.value("sendReady()")
	ada.is(matchState, "running")
	projector.is(wellsInUse, "2")

	ada.waitFor("a full well", matchNews, func(news string) bool {
		ada.tap(".versus " + padButton("Space"))
		return strings.Contains(news, "won")
	})
	ada.is(matchNews, "Bob won. You filled the well first.")
	if _, err := bob.WaitForText("You won! Ada filled the well first."); err != nil {
		t.Error(err)
	}
	projector.is(rungs, "1 Bob 1 0 0|2 Ada 0 0 1")

	// On its side, the phone still has room for the wells.
	ada.MustSetViewport(740, 360, 1, true)
	ada.is(`document.querySelector(".versus .terminal").clientHeight > innerHeight * 0.6`, "true")
	ada.is(`((box) => box.scrollHeight <= box.clientHeight)(document.querySelector(".versus"))`, "true")
}
