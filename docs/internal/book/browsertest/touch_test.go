package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// wellInSight reports whether all of the game's screen is in the window.
const wellInSight = `((box) => box.top > -1 && box.bottom < innerHeight + 1)(document.querySelector(".terminal").getBoundingClientRect())`

func padButton(name string) string { return fmt.Sprintf(".pad [aria-label=%q]", name) }

// finger returns a point on an element.
func (b *tab) finger(selector string) *proto.InputTouchPoint {
	at := b.MustElement(selector).MustShape().OnePointInside()
	return &proto.InputTouchPoint{X: at.X, Y: at.Y}
}

// tap touches an element for as long as a person does, in which time the page can change.
func (b *tab) tap(selector string) {
	b.Touch.MustStart(b.finger(selector))
	time.Sleep(100 * time.Millisecond)
	b.Touch.MustEnd()
}

func (b *tab) playByTouch() string {
	b.t.Helper()
	b.MustElement(".play").MustTap()
	b.expect(state, "running")
	return b.value(screen)
}

func TestTouchButtonsAreTheKeys(t *testing.T) {
	t.Parallel()
	address := site + "steps/08-score/index.html?seed=7"
	keyboard, phone := newTab(t).stopClock().open(address), newTab(t).phone().stopClock().open(address)
	keyboard.play()
	if keyboard.MustElement(".pad").MustVisible() {
		t.Error("a screen without touch has the buttons")
	}
	phone.playByTouch()

	// Left is held, and repeats as far as the wall.
	phone.Touch.MustStart(phone.finger(padButton("Left")))
	phone.expect(screen, "##[][][]")
	phone.Touch.MustEnd()
	keyboard.press(input.ArrowLeft, input.ArrowLeft, input.ArrowLeft)
	want := keyboard.expect(screen, "##[][][]")

	for _, step := range []struct {
		button string
		key    input.Key
	}{{"Turn", input.ArrowUp}, {"Turn back", 'z'}, {"Space", input.Space}} {
		keyboard.press(step.key)
		want = keyboard.waitForChange(want)
		phone.tap(padButton(step.button))
		phone.expect(screen, want)
	}
}

func TestATapDoesOneThingAndMovesNoButton(t *testing.T) {
	t.Parallel()
	const pad = `document.querySelector(".pad").getBoundingClientRect().top`
	b := newTab(t).phone().open(site)
	b.playByTouch()
	b.MustEval(`() => { window.clicks = 0; addEventListener("click", () => clicks++, true) }`)
	before := b.value(pad)
	b.tap(padButton("Space"))
	b.expect(screen, "HOLD")
	b.expect(state, "running")
	b.tap(padButton("Quit"))
	b.expect(`document.querySelector(".pad").textContent + `+state, "Quit?running")
	b.tap(padButton("Quit"))
	b.expect(state, "stopped")
	if got, clicks := b.value(pad), b.value("clicks"); got != before || clicks != "0" {
		t.Errorf("the buttons are at %s after %s clicks, want %s and none", got, clicks, before)
	}
}

func TestAScrollFromAPausedGamesButtonsPressesNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t).phone().open(site + lesson4)
	b.playByTouch()
	b.tap(".play")
	b.expect(state, "paused")
	top, at := b.value("scrollY"), b.finger(padButton("Quit"))
	b.Touch.MustStart(at)
	for range 5 {
		at.Y -= 20
		b.Touch.MustMove(at)
	}
	b.Touch.MustEnd()
	b.expect("scrollY > "+top, "true")
	b.expect(state, "paused")
}

func TestTheWellStaysInSightWhenThePhoneIsTurned(t *testing.T) {
	t.Parallel()
	b := newTab(t).phone().open(site + lesson4)
	b.playByTouch()
	for _, size := range [][2]int{{740, 360}, {360, 740}} {
		b.MustSetViewport(size[0], size[1], 1, true)
		b.expect("innerWidth", fmt.Sprint(size[0]))
		b.expect(wellInSight+" + "+state, "truerunning")
	}
}

func TestTheFinalGameCanBeReadOnAPhone(t *testing.T) {
	t.Parallel()
	b := newTab(t).phone().open(site)
	b.playByTouch()
	b.tap(padButton("Space"))
	if got := b.expect(screen, "NEXT"); strings.Contains(got, "turn back") {
		t.Errorf("it names keys that a phone does not have:\n%s", got)
	}
	b.expect(`parseFloat(getComputedStyle(document.querySelector(".terminal")).fontSize) >= 12`, "true")
}
