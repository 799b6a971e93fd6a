package browsertest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// Expressions that read the page.
const (
	screen = `[...document.querySelectorAll(".terminal div")].map((row) => row.textContent).join("\n")`
	state  = `document.querySelector(".player").dataset.state`
	status = `document.querySelector(".status").textContent`
	focus  = `document.activeElement.textContent.slice(0, 40)`
)

// stopClock keeps time still in the games that the tab starts, so that only a
// key can change their screens.
func (b *tab) stopClock() *tab {
	b.MustEvalOnNewDocument(`{
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (!("paused" in message)) post.call(this, { ...message, paused: true });
		};
	}`)
	return b
}

// play starts the page's game, and returns its screen.
func (b *tab) play() string {
	b.t.Helper()
	b.MustElement(".play").MustClick()
	b.expect(state, "running")
	return b.value(screen)
}

// waitForChange returns the screen once it is no longer before.
func (b *tab) waitForChange(before string) string {
	b.t.Helper()
	return b.waitFor("a change", screen, func(now string) bool { return now != before })
}

func TestEachGameStartsAnswersKeysQuitsAndStartsAgain(t *testing.T) {
	t.Parallel()
	// Each key must change the screen. Step 1 has only q.
	moves := []input.Key{input.ArrowLeft, input.ArrowDown, input.ArrowRight, input.Space}
	turns := append([]input.Key{input.ArrowUp, 'z', 'X'}, moves...)
	for folder, keys := range map[string][]input.Key{
		"steps/01-draw-board":  nil,
		"steps/02-spawn-piece": {input.Space},
		"steps/03-move":        moves,
		"steps/04-rotate":      turns,
		"steps/05-collide":     turns,
		"steps/06-clear-lines": turns,
		"steps/07-game-over":   turns,
		"steps/08-score":       turns,
		"final":                {input.ArrowRight, input.Enter, input.ArrowLeft, input.Space, 'c', 'p'},
	} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			b := newTab(t).stopClock().open(site + folder + "/index.html?seed=7")
			first := b.play()
			if !strings.Contains(first, "quit") {
				t.Fatalf("the first screen does not say how to quit:\n%s", first)
			}
			now, scrolled := first, b.value("scrollY")
			for _, key := range keys {
				b.press(key)
				now = b.waitForChange(now)
			}
			if got := b.value("scrollY"); got != scrolled {
				t.Errorf("the game's keys scrolled the page from %s to %s", scrolled, got)
			}

			b.press('q')
			said := b.expect(status, "The program has ended.")
			if rest := strings.TrimSuffix(said, " Thanks for playing!"); rest != "The program has ended." {
				t.Errorf("after q the page says %q", said)
			}
			if again := b.play(); again != first {
				t.Errorf("the second game starts with\n%s\nwant\n%s", again, first)
			}
			b.KeyActions().Press(input.ControlLeft).Type('c').MustDo()
			b.expect(state, "stopped")
		})
	}
}

func TestAGameCanBeLostAndPlayedAgain(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + "steps/07-game-over/index.html?seed=7")
	b.play()
	for range 20 {
		b.press(input.Space)
	}
	asking := b.expect(screen, "(y/n)")
	b.press('y')
	if now := b.waitForChange(asking); strings.Contains(now, "GAME OVER") {
		t.Errorf("after y:\n%s", now)
	}
}

func TestAGameWithoutTheFocusTakesNoKeysAndNoTime(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + lesson4)
	b.play()
	for name, leave := range map[string]func(){
		"Esc":     func() { b.press(input.Escape) },
		"Tab":     func() { b.press(input.Tab) },
		"a click": func() { b.MustElement("h1").MustClick() },
		"Pause":   func() { b.MustElement(".play").MustClick() },
		"scroll":  func() { b.MustEval("() => scrollTo(0, 3000)") },
	} {
		leave()
		b.waitFor("a pause after "+name, state, func(s string) bool { return s == "paused" })
		b.play()
	}

	// A second game measures time. Its first row lets the last frame of this one arrive.
	b.press(input.Escape)
	other := newTab(t).open(site + lesson4)
	clock := other.waitForChange(other.play())
	before := b.value(screen)
	b.press(input.ArrowLeft, 'q')
	other.waitForChange(other.waitForChange(clock))
	if now := b.value(screen); now != before || b.value(state) != "paused" {
		t.Errorf("a paused game went from\n%s\nto\n%s\nand is %s", before, now, b.value(state))
	}
	b.play()
	b.waitForChange(before)
}

func TestTouchButtonsAreTheKeys(t *testing.T) {
	t.Parallel()
	address := site + "steps/08-score/index.html?seed=7"
	keyboard, phone := newTab(t).stopClock().open(address), newTab(t).phone().stopClock().open(address)
	keyboard.play()
	if keyboard.MustElement(".pad").MustVisible() {
		t.Error("a screen without touch has the buttons")
	}
	phone.MustElement(".play").MustTap()
	phone.expect(state, "running")

	// Left is held, and repeats as far as the wall.
	at := phone.MustElement(`.pad [aria-label="Left"]`).MustShape().OnePointInside()
	phone.Touch.MustStart(&proto.InputTouchPoint{X: at.X, Y: at.Y})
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
		phone.MustElement(fmt.Sprintf(".pad [aria-label=%q]", step.button)).MustTap()
		phone.expect(screen, want)
	}
	phone.MustElement(`.pad [aria-label="Quit"]`).MustTap()
	phone.expect(status, "Thanks for playing!")
}

func TestAGameThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]string{
		site + lesson4 + "?seed=seven":                                    `invalid value "seven" for flag -seed`,
		"file://" + filepath.ToSlash(filepath.Join(tmp, "site", lesson4)): `run "go run ./docs"`,
	} {
		b := newTab(t).open(address)
		b.MustElement(".play").MustClick()
		b.expect(status, want)
	}
}
