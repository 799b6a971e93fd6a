package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestASearchLeadsToItsSectionFromADisk(t *testing.T) {
	t.Parallel()
	const best = `[...document.querySelectorAll(".results a")].slice(0, 3).map((a) => a.href).join(" ")`
	b := newTab(t).open("file://" + filepath.ToSlash(filepath.Join(tmp, "site", lesson4)))
	b.MustElement(".sidebar input").MustInput("defer")
	loaded := b.MustWaitNavigation()
	b.press(input.Enter)
	loaded()
	b.expect(`document.querySelector(".results a")?.href`, "01-draw-board/index.html?find=defer#")
	for query, want := range map[string]string{
		"Select": "03-move/index.html?find=Select#wait-for-two-things-at-once",
		"./main.go:12:2: declared and not used: myname": "myname#usual-mistakes",
	} {
		b.MustElement("main input").MustSelectAllText().MustInput(query)
		b.expect(best, want)
	}
	for query, want := range map[string]string{"6.2": "2-touching-rows/index.html", "lesson 6": "06-clear-lines/index.html"} {
		b.MustElement("main input").MustSelectAllText().MustInput(query)
		b.expect(`document.querySelector(".results a")?.href`, want)
	}
	for _, sign := range []string{"*", "&", "[]"} {
		b.MustElement("main input").MustSelectAllText().MustInput(sign)
		b.expect(`[...document.querySelectorAll(".results mark")].map((m) => m.textContent)`, sign)
	}
	b.MustElement("main input").MustSelectAllText().MustInput("<qqq>")
	b.expect(`document.querySelector("main").innerText`, `Nothing in the book matches "<qqq>"`)
}

func TestAResultOpensWithItsWordMarkedAndInSight(t *testing.T) {
	t.Parallel()
	const inSight = `[...document.querySelectorAll("main mark")].some((m) => {
		const box = m.getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight;
	})`
	b := newTab(t).phone()
	for _, word := range []string{"defer", "modulo remainder", "&"} {
		b.open(site + "search.html?q=" + url.QueryEscape(word))
		b.open(b.value(`document.querySelector(".results a").href`)).expect(inSight, "true")
	}
}

func TestTheFocusStaysClearOfTheSidebarsSearchBox(t *testing.T) {
	t.Parallel()
	const covered = `document.activeElement.getBoundingClientRect().top < document.querySelector(".sidebar form").getBoundingClientRect().bottom`
	b := newTab(t).open(site + lesson4)
	b.MustElement(`.sidebar [href$="whole.html"]`).MustFocus()
	for range len(b.MustElements(".sidebar a")) - 1 {
		b.KeyActions().Press(input.ShiftLeft).Type(input.Tab).MustDo()
		if b.value(covered) == "true" {
			t.Fatalf("the Search box covers %q", b.value("document.activeElement.textContent"))
		}
	}
}

func TestAGlanceAtAnotherLessonKeepsThePlace(t *testing.T) {
	t.Parallel()
	const offer, lesson7 = `document.querySelector(".continue")?.href`, "steps/07-game-over/index.html"
	b := newTab(t).open(site + lesson4)
	b.open(site+lesson7).open(site).expect(offer, lesson4)

	b.MustEvalOnNewDocument(`{ const real = setInterval; setInterval = (f) => real(f, 1) }`) // a minute passes quickly
	b.open(site+lesson7).expect(`localStorage["blockfall-place"]`, lesson7)
	b.open(site).expect(offer, lesson7)
}

func TestTheBookOffersToContinueAndMarksWhatHasPassed(t *testing.T) {
	t.Parallel()
	const offer = `document.querySelector(".continue")?.href`
	const ticked = `"[" + [...document.querySelectorAll("main a:has(.passed)")].map((a) => a.dataset.id) + "]"`
	b := newTab(t).phone().open(site + lesson4)
	b.MustElement(".sections summary").MustTap()
	b.MustElement(`.sections [href="#the-first-mirror"]`).MustTap()
	b.expect(`localStorage["blockfall-place"]`, "#the-first-mirror")
	b.open(site+"docs/playing.html").open(site).expect(offer, lesson4+"#the-first-mirror")

	// These are samples of version 1, and then of what the book must ignore.
	for _, c := range []struct{ place, passed, offer, ticked string }{
		{`{"version":1,"url":"steps/03-move/index.html#recap","title":"Lesson 3: Move · Recap"}`, `{"version":1,"passed":["3","3.1"]}`, "03-move/index.html#recap", "[3,3.1]"},
		{`{"version":1,"url":"steps/gone.html","title":"Gone"}`, `{"version":2,"passed":["3"]}`, "undefined", "[]"},
		{"{", "null", "undefined", "[]"},
	} {
		b.MustEval(`(place, passed) => { localStorage["blockfall-place"] = place; localStorage["blockfall-passed"] = passed }`, c.place, c.passed)
		b.open(site+"contents.html").expect(offer, c.offer)
		b.expect(ticked, c.ticked)
	}
}

func TestSourceShowsOneFileUnderItsList(t *testing.T) {
	t.Parallel()
	const shown = `"[" + [...document.querySelectorAll(".listings section")].filter((s) => s.checkVisibility()).map((s) => s.id) + "]"`
	b := newTab(t).open(site + "steps/08-score/source.html")
	b.expect(shown, "[main.go]")
	b.MustElement(`[href="#draw.go"]`).MustClick()
	b.expect(shown, "[draw.go]")
	b.MustEval("() => scrollTo(0, 900)")
	b.expect(`document.querySelector(".files").getBoundingClientRect().top === 0`, "true")
	b.MustElement(`[href="#all"]`).MustClick()
	b.expect(shown, "[board.go,draw.go,")
}

func TestAWrongAddressLeadsHomeOnAnyHost(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(tmp, "site")
	missing, err := os.ReadFile(filepath.Join(folder, "404.html"))
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := os.Stat(filepath.Join(folder, strings.TrimPrefix(r.URL.Path, "/class/"))); err != nil || !strings.HasPrefix(r.URL.Path, "/class/") {
			w.WriteHeader(http.StatusNotFound)
			w.Write(missing)
		}
	}))
	t.Cleanup(server.Close)
	b := newTab(t).open(server.URL + "/class/steps/nowhere/")
	b.expect("document.links[0].href", server.URL+"/class/index.html")
	b.take(&b.errors) // the console reports each wrong address
}

func TestAPhoneCanReadEveryDiagram(t *testing.T) {
	diagrams, _ := filepath.Glob(filepath.Join(root, "docs/pictures/diagram-*.svg"))
	if len(diagrams) == 0 {
		t.Fatal("there is no diagram")
	}
	const column = 341 // pixels, on a screen of 375
	for _, name := range diagrams {
		svg, err := os.ReadFile(name)
		view := regexp.MustCompile(`viewBox="0 0 (\d+)`).FindSubmatch(svg)
		if view == nil {
			t.Fatalf("%s has no viewBox (%v)", name, err)
		}
		width, _ := strconv.Atoi(string(view[1]))
		for _, m := range regexp.MustCompile(`font(?:-size)?:(\d+)px`).FindAllSubmatch(svg, -1) {
			if size, _ := strconv.Atoi(string(m[1])); size*column/width < 11 {
				t.Errorf("%s: a label is %d pixels high, want 11 or more", name, size*column/width)
			}
		}
	}
}
