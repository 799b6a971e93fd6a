package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// stored returns a tab whose browser has a database of this version, with what version 1 stores of lesson 3.
func stored(t *testing.T, version int) *tab {
	b := newTab(t).open(site + "index.html")
	b.MustEval(`(version) => new Promise((done) => {
		const request = indexedDB.open("blockfall-workshop", version);
		request.onupgradeneeded = () => {
			request.result.createObjectStore("tools");
			request.result.createObjectStore("work").put({ data: new TextEncoder().encode("package main\n"), time: 1.7e12 }, "03-move/main.go");
		};
		request.onsuccess = () => done(request.result.close());
	})`, version)
	return b
}

func (b *tab) hold(modifier input.Key, keys ...input.Key) {
	b.KeyActions().Press(modifier).Type(keys...).MustDo()
}

func (b *tab) wantCode(want string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("%q", want), code, func(got string) bool { return got == want })
	if got := b.value(`[...document.querySelectorAll(".lines > div")].map((line) => line.textContent).join("\n")`); got != want {
		b.t.Fatalf("the editor draws %q, want %q", got, want)
	}
}

func TestWorkshopEditorIndentsUndoesAndLetsGo(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).workshop("steps/03-move")
	b.wantCode("package main\n")
	b.MustElement(".editor textarea").MustClick()
	b.press('i', 'f', '{', input.Enter, 'x', input.Enter, '}', input.Enter, input.Tab, '7')
	b.wantCode("package main\nif{\n\tx\n}\n\t7")
	b.expect(`[...document.querySelectorAll(".lines span")].map((e) => e.className)`, "keyword,keyword,number")
	b.hold(input.ShiftLeft, input.Tab)
	b.wantCode("package main\nif{\n\tx\n}\n7")
	b.hold(input.ControlLeft, 'z', 'z', 'z', 'z')
	b.wantCode("package main\nif{\n\tx\n}")
	b.hold(input.ControlLeft, 'y')

	for _, text := range []string{"ㅎ", "하", "한"} {
		b.emulate(proto.InputImeSetComposition{Text: text, SelectionStart: 1, SelectionEnd: 1})
		b.wantCode("package main\nif{\n\tx\n}\n" + text)
	}
	b.MustInsertText("한")
	b.press(input.Escape, input.Tab)
	b.expect(`document.activeElement.matches("textarea")`, "false")
	b.workshop("steps/03-move").wantCode("package main\nif{\n\tx\n}\n한")

	b.write("\tswitch {")
	for _, line := range []string{"case 1:", "a()", "default:", "b()", "}"} {
		b.press(input.Enter)
		b.press([]input.Key(line)...)
	}
	b.press(input.Backspace, '}')
	b.wantCode("\tswitch {\n\tcase 1:\n\t\ta()\n\tdefault:\n\t\tb()\n\t}")

	// New file offers the lesson's next name, and the file that was edited last is the one to come back to.
	b.MustEval(`() => { prompt = (question, offered) => offered }`)
	b.click("add")
	b.expect(`document.activeElement.ariaLabel`, "move.go")
	b.write("// here")
	b.expect(`Blockfall.store.read("03").then((files) => files.get("03-move/move.go").data.length)`, "7")
	b.MustEval(`() => Blockfall.store.write(new Map([["03-move/old.go", { data: new Uint8Array(), time: 1.7e12 }]]))`)
	b.open(site + "index.html").workshop("steps/03-move").wantCode("// here")

	for name, want := range map[string]string{"MAIN": "You have main.go already", "../up.go": "will not do", "_a.go": "will not do"} {
		b.reply(name)
		b.click("add")
		b.expect(result, want)
	}
}

func TestWorkshopTakesANewFilesPathAsMessagesGiveIt(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).workshop("steps/03-move")
	b.reply("workspace/03-move/main.go")
	b.click("add")
	b.expect(result, "You have main.go already")

	for typed, want := range map[string]string{
		"workspace/03-move/move.go": "move.go",
		`.\workspace\03-move\keys`:  "keys.go",
		"03-move/scores/scores.go":  "scores/scores.go",
	} {
		b.reply(typed)
		b.click("add")
		b.waitFor(want, `document.querySelector(".chooser").value`, func(got string) bool { return got == want })
		if got := b.value(result); got != "" {
			t.Errorf("after making %s, the page says %q, want nothing", want, got)
		}
	}
}

func TestWorkshopDrawsItsTextUnderTheCaretOnAPhone(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).phone().workshop("steps/03-move")
	b.write(strings.Repeat("\t\tif fits(p.moved(dx, 0)) && 한글 || a_very_long_name_with_no_place_at_all_to_break_it { // <b>\n", 40))
	b.expect(`((area) => area.scrollHeight === area.clientHeight)(document.querySelector("textarea"))`, "true")
	b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
	b.expect(`document.querySelector(".to-workshop").textContent`, "Back to the text")
	b.MustElement(".to-workshop").MustClick()
	b.expect(`scrollY === 0`, "true")
}

func TestWorkshopLosesNothingToASecondTab(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).workshop("steps/03-move")
	second := &tab{Page: b.Browser().MustPage(), t: t, limit: b.limit}
	second.workshop("steps/03-move")
	b.write("// first")
	second.wantCode("// first")

	second.MustEval(`() => { Blockfall.store.onchange = null }`) // as if it were asleep
	b.write("// first, and more")
	b.expect(`Blockfall.store.read("03").then((files) => files.get("03-move/main.go").data.length)`, "18")
	second.write("// second")
	second.expect(result, "Another tab")
	b.wantCode("// second")
	b.MustElement(".more summary").MustClick()
	b.MustElement(".backups button").MustClick()
	b.wantCode("// first, and more")
}

func TestWorkshopSaysWhenItCannotStore(t *testing.T) {
	t.Parallel()
	stored(t, 2).workshop("steps/03-move").expect(warning, "A newer book")

	full := stored(t, 1).workshop("steps/03-move")
	full.MustEval(`() => { IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") } }`)
	full.write("package main;var kept int")
	full.expect(warning, "will not store")
	full.do("format")
	full.wantCode("package main\n\nvar kept int\n")

	refused := newTab(t)
	refused.MustEvalOnNewDocument(`IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }`)
	refused.workshop("steps/03-move").expect(warning, "will not store")
}
