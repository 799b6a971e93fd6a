package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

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

// typeIn presses a key for each letter of a text.
func (b *tab) typeIn(text string) {
	for _, ch := range text {
		switch ch {
		case '\n':
			b.press(input.Enter)
		case '\t':
			b.press(input.Tab)
		default:
			b.MustInsertText(string(ch))
		}
	}
}

func TestWorkshopEditorIndentsUndoesAndLetsGo(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).workshop("steps/03-move")
	b.wantCode("package main\n")
	b.MustElement(".editor textarea").MustClick()
	b.typeIn("if{\nx")
	b.wantCode("package main\nif{\n\tx\n}")
	b.typeIn("\n}")
	b.is(`[...document.querySelectorAll(".lines .matched")].map((e) => e.textContent)`, "{,}")
	b.typeIn("\n\t7")
	b.wantCode("package main\nif{\n\tx\n}\n\t7")
	b.expect(`[...document.querySelectorAll(".lines span")].map((e) => e.className)`, "keyword,keyword,number")
	b.hold(input.ControlLeft, '/')
	b.wantCode("package main\nif{\n\tx\n}\n\t// 7")
	b.hold(input.ControlLeft, '/')
	b.hold(input.ShiftLeft, input.Tab)
	b.wantCode("package main\nif{\n\tx\n}\n7")
	b.hold(input.ControlLeft, 'z', 'z', 'z', 'z', 'z', 'z')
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

	// Whether or not a learner types the book's tabs, they get the book's code.
	const book = "func f(a []int) {\n\tswitch g(a[0], \"(\") {\n\tcase 1: // {\n\t\tgo h(func() {\n\t\t\ti(')')\n\t\t})\n\n" +
		"\tdefault:\n\t\tif b {\n\t\t\tc()\n\t\t} else {\n\t\t\td()\n\t\t}\n\t}\n}"
	for _, typed := range []string{book, strings.ReplaceAll(book, "\t", "")} {
		b.write("\n")
		b.typeIn(typed)
		b.wantCode("\n" + book)
	}
	b.typeIn("(")
	b.press(input.Backspace)
	b.wantCode("\n" + book)

	// New file offers the lesson's next name, and the file that was edited last is the one to come back to.
	b.ask("add")
	b.expect(`document.activeElement.ariaLabel`, "board.go")
	b.write("// here")
	b.expect(`Blockfall.store.read("03").then((files) => files.get("03-move/board.go").data.length)`, "7")
	b.MustEval(`() => Blockfall.store.write(new Map([["03-move/old.go", { data: new Uint8Array(), time: 1.7e12 }]]))`)
	b.open(site + "index.html").workshop("steps/03-move").wantCode("// here")

	for name, want := range map[string]string{
		"MAIN":                      "You have `main.go` already",
		"workspace/03-move/main.go": "You have `main.go` already",
		"../up.go":                  "cannot have the name `../up.go`",
		"_a.go":                     "cannot have the name `_a.go`",
	} {
		b.ask("add", name)
		b.expect(result, want)
	}
	for typed, want := range map[string]string{
		`.\workspace\03-move\keys`: "keys.go",
		"03-move/scores/scores.go": "scores/scores.go",
	} {
		b.ask("add", typed)
		b.is(openFile, want)
		b.is(result, "")
	}
}

func TestWorkshopKeepsThePlaceInEachFileAndMarksErrors(t *testing.T) {
	t.Parallel()
	const place = `document.querySelector(".editor textarea").selectionStart + " " + document.querySelector(".editor").scrollTop`
	b := newTab(t).workshop("steps/06-clear-lines")
	b.do("solution")
	if tabs := b.value(`document.querySelector(".file-tabs").textContent`); strings.Contains(tabs, "_test") {
		t.Errorf("the tests have tabs: %s", tabs)
	}

	b.MustElement(`figure[data-file="board.go"][data-name$="removeRow"]:not(details *) .label`).MustClick()
	b.is(openFile, "board.go")
	b.expect(marked("here"), "removeRow(")
	before := b.value(place)
	b.choose("clear_test.go")
	b.choose("board.go")
	if b.is(place, before); strings.HasSuffix(before, " 0") {
		t.Error("the editor did not scroll to the function")
	}

	b.ask("rename", "well")
	b.is(openFile, "well.go")
	b.is(place, before)
	b.is(`Blockfall.store.read("06").then((files) => ["board", "well"].map((name) => files.has("06-clear-lines/" + name + ".go")))`, "false,true")

	b.newFile("slips.go")
	b.write("package main\n\nvar a = 1 2\n")
	b.is(marked("syntax"), "var a = 1 2")
	b.expect(problem, "Line 3: expected")
	b.write("package main\n\nvar a = one\nvar b = two\nvar c = three\n")
	b.is(marked("syntax"), "")
	b.choose("main.go")
	b.want("check", "undefined: one")
	b.MustElement(".file-tabs .has-errors").MustClick()
	b.is(marked("error"), "var a = one|var b = two|var c = three")
	b.MustElement(".editor textarea").MustEval(`() => { this.focus(); this.setSelectionRange(25, 25) }`)
	b.expect(problem, "Line 3: undefined: one")
	b.typeIn("s\n")
	b.is(marked("error"), "var b = two|var c = three")
}

func TestWorkshopIsInViewWithTheLessonOnAnUprightTablet(t *testing.T) {
	t.Parallel()
	b := stored(t, 1)
	b.MustSetViewport(768, 1024, 1, true)
	b.workshop("steps/03-move")
	b.MustEval(`() => { location.hash = "recap" }`)
	for _, selector := range []string{"#recap", ".editor textarea"} {
		b.expect(inSight(selector), "true")
	}
}

func TestWorkshopDrawsItsTextUnderTheCaretOnAPhone(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).phone().workshop("steps/03-move")
	b.write(strings.Repeat("\t\tif fits(p.moved(dx, 0)) && 한글 || a_very_long_name_with_no_place_at_all_to_break_it { // <b>\n", 40))
	b.expect(`((area) => area.scrollHeight === area.clientHeight)(document.querySelector(".editor textarea"))`, "true")
	b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
	b.expect(`document.querySelector(".to-workshop").textContent`, "Back to the text")
	b.MustElement(".to-workshop").MustClick()
	b.expect(`scrollY === 0`, "true")
}

func TestAddToStartsOnANewLine(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/01-draw-board")
	b.do("start")
	b.newFile("main.go")
	b.write("package main\n\nfunc main() {\n}")
	b.MustElementR(`figure[data-file="main.go"] .label`, "Add to").MustClick()
	b.is(code, "package main\n\nfunc main() {\n}\n")
	b.is(atCaret, "")
}

func TestTheLessonsFileIsFoundWhateverItsCapitals(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/01-draw-board")
	b.do("start")
	b.newFile("Main.go")
	b.ask("add")
	b.is(openFile, "draw.go")
	b.MustElementR(`figure[data-file="main.go"] .label`, "Add to").MustClick()
	b.is(openFile, "Main.go")
}

func TestAFileYetToBeMadeIsNamedWithoutItsFolder(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/01-draw-board")
	b.do("start")
	b.do("check")
	b.expect(`document.querySelector(".workshop .said").innerText`, "The lesson has it in main.go.")
	b.is(`document.querySelectorAll(".workshop .said .place").length`, "0")
}
