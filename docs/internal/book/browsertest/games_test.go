package browsertest

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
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
	const own = screen + `.replace(/^(.{48}).+/gm, "$1")` // without the other player's well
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
		"steps/09-high-scores": turns,
		"steps/10-bot":         {input.Space, 'b'},
		"steps/11-think-ahead": {input.Space, 'b'},
		"steps/12-versus":      turns,
		"final":                {input.ArrowRight, input.Enter, input.ArrowLeft, input.Space, 'c', 'p'},
	} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			b := newTab(t).stopClock().open(site + folder + "/index.html?seed=7")
			b.play()
			first := b.value(own)
			if !strings.Contains(first, "quit") {
				t.Fatalf("the first screen does not say how to quit:\n%s", first)
			}
			now, scrolled := first, b.value("scrollY")
			for _, key := range keys {
				b.press(key)
				before := now
				now = b.waitFor("a change", own, func(s string) bool { return s != before })
			}
			if got := b.value("scrollY"); got != scrolled {
				t.Errorf("the game's keys scrolled the page from %s to %s", scrolled, got)
			}

			b.press('q')
			said := b.expect(status, "The program has ended.")
			if rest := strings.TrimSuffix(said, " Thanks for playing!"); rest != "The program has ended." {
				t.Errorf("after q the page says %q", said)
			}
			b.play()
			b.expect(own, first)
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
		"scroll": func() {
			b.MustEval(`() => scrollBy(0, document.querySelector(".terminal").getBoundingClientRect().bottom - 200)`)
		},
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

func TestSpaceScrollsOnceTheGameHasGivenTheKeysBack(t *testing.T) {
	t.Parallel()
	b := newTab(t).stopClock()
	for key, want := range map[input.Key]string{input.Escape: "paused", input.Tab: "paused", 'q': "stopped"} {
		b.open(site + lesson4).play()
		b.press(key)
		b.expect(state, want)
		b.press(input.Space)
		b.expect("scrollY > 400", "true")
		b.expect(state, want)
	}
}

func TestTheFinalGameHearsOfReleases(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + "index.html?seed=7")
	b.play()
	b.press(input.Enter)
	b.expect(screen, "HOLD")

	// The browser repeats nothing here, so only the game can take the piece to the wall.
	const atTheWall = `/##\[\]/.test(` + screen + `)`
	b.MustEval(`() => { window.sent = []; const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (m) { sent.push(JSON.stringify(m)); post.call(this, m) } }`)
	b.press(input.ArrowRight)
	if err := b.Keyboard.Press(input.ArrowLeft); err != nil {
		t.Fatal(err)
	}
	b.expect(atTheWall, "true")
	b.MustElement("h1").MustClick()
	b.expect("sent.join('')", `{"key":"ArrowRight","phase":1}{"key":"ArrowRight","phase":3}{"key":"ArrowLeft","phase":1}{"key":"","phase":3}{"paused":true}`)
}

func TestADownloadThatHangsCanBeCancelled(t *testing.T) {
	t.Parallel()
	asked, dropped := make(chan bool, 1), make(chan bool, 1)
	files := http.FileServer(http.Dir(filepath.Join(tmp, "site")))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm") || len(dropped) > 0 {
			files.ServeHTTP(w, r)
			return
		}
		asked <- true
		<-r.Context().Done()
		dropped <- true
	}))
	t.Cleanup(server.Close)
	b := newTab(t).open(server.URL + "/" + lesson4)
	b.MustElement(".play").MustClick()
	<-asked
	b.MustElementR(".play", "Cancel").MustClick()
	b.waitFor("the request to end", state, func(s string) bool { return s == "stopped" && len(dropped) > 0 })
	b.play()
}

func TestAGameThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]string{
		site + lesson4 + "?seed=seven":                                    `address is "seven". Make it a whole number`,
		"file://" + filepath.ToSlash(filepath.Join(tmp, "site", lesson4)): `run "go run ./docs"`,
	} {
		b := newTab(t).open(address)
		b.MustElement(".play").MustClick()
		b.expect(status, want)
	}
}
