package browsertest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Expressions that read the workshop.
const (
	result   = `document.querySelector(".workshop .result").textContent`
	code     = `document.querySelector(".editor textarea").value`
	warning  = `document.querySelector(".workshop .warning").textContent`
	ownGame  = `[...document.querySelectorAll(".workshop .terminal div")].map((row) => row.textContent).join("\n")`
	ownState = `document.querySelector(".workshop .player").dataset.state`
)

// workshop opens a page of the book, and its workshop.
func (b *tab) workshop(folder string) *tab {
	b.open(site + folder + "/index.html")
	if b.value(`document.body.matches(".working")`) == "false" {
		b.MustElement(".to-workshop").MustClick()
	}
	b.expect(`Boolean(document.querySelector(".workshop").dataset.has)`, "true")
	return b
}

// click presses one of the workshop's buttons, which may be under More.
func (b *tab) click(button string) {
	selector := fmt.Sprintf("[value=%s]", button)
	if b.MustHas(".more " + selector) {
		b.MustElement(".more summary").MustClick()
	}
	b.MustElement(selector).MustClick()
}

// do presses a button, and returns the answer.
func (b *tab) do(button string) string {
	b.t.Helper()
	b.click(button)
	b.expect(`document.querySelector(".workshop").ariaBusy`, "null")
	return b.value(result)
}

// want presses a button, whose answer must hold each of the texts.
func (b *tab) want(button string, texts ...string) {
	b.t.Helper()
	got := b.do(button)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			b.t.Fatalf("%s answers:\n%s\nwant %q in that", button, got, text)
		}
	}
}

// reply gives the answer to the next question that the page asks.
func (b *tab) reply(text string) { b.MustEval(`(text) => { prompt = () => text }`, text) }

func (b *tab) newFile(name string) {
	b.reply(name)
	b.click("add")
	b.expect(`document.activeElement.ariaLabel`, name)
}

func (b *tab) choose(name string) {
	b.MustEval(`(value) => Object.assign(document.querySelector(".chooser"), { value }).dispatchEvent(new Event("change"))`, name)
}

// write pastes text in the place of the file that is open.
func (b *tab) write(text string) {
	b.MustElement(".editor textarea").MustSelectAllText()
	b.MustInsertText(text)
}

// change replaces some text in a file.
func (b *tab) change(name, old, new string) {
	b.t.Helper()
	b.choose(name)
	b.write(strings.Replace(b.expect(code, old), old, new, 1))
}

var buildRunner = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-C", root, "-o", filepath.Join(tmp, "exercises.exe"), "./exercises").CombinedOutput()
})

// inTerminal returns what a command of the terminal's runner prints in dir, whether or not it succeeds.
func inTerminal(t testing.TB, dir string, args ...string) string {
	t.Helper()
	if out, err := buildRunner(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	cmd := exec.Command(filepath.Join(tmp, "exercises.exe"), args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if len(out) == 0 {
		t.Fatal(args, err)
	}
	return string(out)
}
