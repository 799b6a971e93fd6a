package browsertest

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const lesson4 = "steps/04-rotate/index.html"

// inspect loads a page with all that is folded open, and reports on it at two widths. In a
// hidden frame the page is laid out but not painted, which is quicker.
const inspect = `async (src) => {
	const frame = Object.assign(document.createElement("iframe"), { src, style: "width: 360px; border: 0; visibility: hidden" });
	await new Promise((resolve) => {
		frame.onload = resolve;
		document.body.replaceChildren(frame);
	});
	const page = frame.contentDocument;
	const all = (selector) => [...page.querySelectorAll(selector)];
	const box = (e) => e.getBoundingClientRect();
	const wide = (e) => e.scrollWidth > e.clientWidth + 1;
	const faults = [];
	const note = (fault, elements) => faults.push(...elements.map((e) => frame.style.width + ": " + fault + ": " + e.textContent.slice(0, 60)));

	all("details").forEach((d) => (d.open = true));
	note("cut off with no sign", all(".code pre, .table").filter((e) => wide(e) && !e.matches(".scrolls")));
	note("Go code is cut off", all(".copy pre, .diff pre").filter(wide));
	note("wider than the window", all("html").filter(wide));
	note("Copy covers code", all(".code > button ~ pre").filter((pre) => {
		const button = box(pre.parentNode.firstChild);
		return button.left < box(pre).right && button.bottom > box(pre).top;
	}));
	frame.style.width = "1920px";
	note("cut off", all("html, .code pre, .table").filter(wide));
	return {
		ids: all("[id]").map((e) => e.id),
		links: all("a").map((a) => decodeURI(a.href)),
		pictures: [...page.images].every((img) => img.naturalWidth > 0),
		faults,
	};
}`

func TestEveryPageLoadsWithNothingCutOffAndNoDeadLink(t *testing.T) {
	t.Parallel()
	b := newTab(t).phone().open(site + "contents.html")
	places := map[string]bool{}  // every file, and every id in a page
	links := map[string]string{} // a page that has each
	err := fs.WalkDir(os.DirFS(filepath.Join(tmp, "site")), ".", func(name string, e fs.DirEntry, err error) error {
		places[site+name] = err == nil && !e.IsDir()
		if path.Ext(name) != ".html" || name == "404.html" {
			return err
		}
		b.limit.Reset(5 * patience)
		found := b.MustEval(inspect, site+name)
		for _, id := range found.Get("ids").Arr() {
			places[site+name+"#"+id.Str()] = true
		}
		for _, link := range found.Get("links").Arr() {
			links[link.Str()] = name
		}
		if !found.Get("pictures").Bool() {
			t.Errorf("%s has a picture that does not show", name)
		}
		for _, fault := range found.Get("faults").Arr() {
			t.Errorf("%s at %s", name, fault.Str())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if links[site+"exercises/06-clear-lines/index.html"] == "" {
		t.Error("no page links to the exercises of lesson 6")
	}
	for link, page := range links {
		// The server sends a page named index.html to its folder.
		if !places[strings.Replace(link, "/#", "/index.html#", 1)] && !strings.HasPrefix(link, "https://") {
			t.Errorf("%s has a dead link to %q", page, link)
		}
	}
	for _, address := range b.take(&b.requests) {
		if !strings.HasPrefix(address, site) && !strings.HasPrefix(address, "data:") || strings.HasSuffix(address, "worker.js") || strings.Contains(address, "/games/") {
			t.Errorf("a page loaded %s before anyone asked", address)
		}
	}
}

func TestCopyGivesTheCodeAndNothingElse(t *testing.T) {
	t.Parallel()
	want, err := os.ReadFile(filepath.Join(root, "steps/04-rotate/rotate.go"))
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t).open(site + "steps/04-rotate/source.html#rotate.go")
	err = proto.BrowserGrantPermissions{
		BrowserContextID: b.Browser().BrowserContextID,
		Permissions:      []proto.BrowserPermissionType{"clipboardReadWrite", "clipboardSanitizedWrite"},
	}.Call(browser)
	if err != nil {
		t.Fatal(err)
	}
	b.MustElement(`[id="rotate.go"] button`).MustClick()
	b.waitFor("rotate.go", "navigator.clipboard.readText()", func(got string) bool { return got == string(want) })

	// An edit gives the lines as they are afterwards, also where a page has no clipboard of its own.
	const edit = `document.querySelector("main > .copy:has(del):has(ins)")`
	b.open(site + "steps/05-collide/index.html")
	after := b.value(`((e) => (e.querySelectorAll("del").forEach((d) => d.remove()), e.textContent))(` + edit + `.querySelector("pre").cloneNode(true))`)
	for _, prepare := range []string{"", "navigator.clipboard.writeText = null"} {
		b.MustEval(`async () => { await navigator.clipboard.writeText(""); ` + prepare + ` }`)
		b.MustElementByJS("() => " + edit + `.querySelector("button")`).MustClick()
		b.waitFor("the edit", "navigator.clipboard.readText()", func(got string) bool { return got == after })
	}
}

func TestTheThemeFollowsTheSystemUntilYouChoose(t *testing.T) {
	t.Parallel()
	const paper, light, dark = "getComputedStyle(document.body).backgroundColor", "rgb(253, 252, 249)", "rgb(25, 27, 33)"
	b := newTab(t)
	b.emulate(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.open(site).expect(paper, dark)
	b.MustElement("header button").MustClick()
	b.expect(paper, light)
	b.open(site+lesson4).expect(paper, light)
}

func TestAHandoutIsTheTextOnWhite(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + lesson4)
	b.MustElement("header button").MustClick() // dark
	b.play()
	b.emulate(proto.EmulationSetEmulatedMedia{Media: "print"})
	b.expect("getComputedStyle(document.body).backgroundColor", "rgb(255, 255, 255)")
	for selector, want := range map[string]bool{
		"h1": true, ".player img": true, ".code": true,
		"header": false, ".sidebar": false, ".tabs": false, ".turn": false, ".code button": false, ".terminal": false,
	} {
		if got := b.MustElement(selector).MustVisible(); got != want {
			t.Errorf("%s is printed: %t, want %t", selector, got, want)
		}
	}
}

func TestALessonReadsWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.emulate(proto.EmulationSetScriptExecutionDisabled{Value: true})
	b.MustNavigate(site + lesson4)
	b.waitFor("the page", "document.readyState + location.href", func(got string) bool {
		return strings.HasPrefix(got, "complete"+site)
	})
	b.expect("document.querySelector('.player img').checkVisibility()", "true")
	b.expect("document.querySelector('main').innerText", "func transposed(s shape) shape {")
	if n := b.value("[...document.querySelectorAll('button')].filter(b => b.checkVisibility()).length"); n != "0" {
		t.Errorf("%s buttons, which cannot work", n)
	}
}

func TestTheKeyboardAloneReachesTheGame(t *testing.T) {
	t.Parallel()
	b := newTab(t).open(site + lesson4)
	b.press(input.Tab)
	b.expect(focus, "Skip to the text")
	b.press(input.Enter, input.Tab)
	b.expect(focus, "Lesson")
	b.press(input.Tab, input.Tab, input.Tab, input.Tab) // past Source, Changes and Exercises
	b.expect(focus, "Play step 4")
	b.press(input.Enter)
	b.expect(state, "running")
	b.press('q')
	b.expect(state, "stopped")
	b.press(input.Enter)
	b.expect(state, "running")
}
