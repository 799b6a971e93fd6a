package browsertest

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// marked returns an expression for the lines of the editor that have a kind of mark.
func marked(kind string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(".lines > .%s")].map((line) => line.textContent.trim()).join("|")`, kind)
}

// Expressions that read the workshop.
const (
	result   = `document.querySelector(".workshop .result").textContent`
	help     = `document.querySelector(".workshop .help").textContent`
	problem  = `document.querySelector(".workshop .problem").textContent`
	busy     = `document.querySelector(".workshop").ariaBusy`
	openFile = `document.querySelector(".file-tabs [aria-current]")?.textContent`
	atCaret  = `((area) => area.value.slice(area.selectionStart))(document.querySelector(".editor textarea"))`
	code     = `document.querySelector(".editor textarea").value`
	warning  = `document.querySelector(".workshop .warning").textContent`
	question = `document.querySelector("dialog[open]")?.innerText`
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
	selector := fmt.Sprintf("button[value=%s]", button)
	if b.MustHas(".more " + selector) {
		b.MustElement(".more summary").MustClick()
	}
	b.MustElement(selector).MustClick()
}

// do presses a button, and returns the answer.
func (b *tab) do(button string) string {
	b.t.Helper()
	b.click(button)
	b.expect(busy, "null")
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

// is waits until an expression has just this value.
func (b *tab) is(expression, want string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("just %q", want), expression, func(got string) bool { return got == want })
}

// reply fills the first fields of the form that is open, and sends it.
func (b *tab) reply(texts ...string) {
	form := b.MustElement("dialog[open]")
	fields := form.MustElements("input, textarea")
	for i, text := range texts {
		fields[i].MustSelectAllText().MustInput(text)
	}
	form.MustElement(".main").MustClick()
	b.MustEval(`() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`) // the form tells of its end by then
}

// ask presses a button, replies to its form, and returns the answer.
func (b *tab) ask(button string, texts ...string) string {
	b.t.Helper()
	b.click(button)
	b.reply(texts...)
	b.expect(busy, "null")
	return b.value(result)
}

func (b *tab) newFile(name string) {
	b.t.Helper()
	b.ask("add", name)
	b.expect(`document.activeElement.ariaLabel`, name)
}

// choose opens a file by its tab, or else from the list.
func (b *tab) choose(name string) {
	b.t.Helper()
	b.MustEval(`(value) => {
		const tab = [...document.querySelectorAll(".file-tabs button")].find((tab) => tab.textContent === value);
		if (tab) tab.click();
		else Object.assign(document.querySelector(".chooser"), { value }).dispatchEvent(new Event("change"));
	}`, name)
	b.is(openFile, name)
}

// bringBack brings back the newest backup whose button has this text.
func (b *tab) bringBack(text string) {
	b.MustElement(".more summary").MustClick()
	b.MustElementR(".backups button", text).MustClick()
}

// holdDownloads keeps the page from saving files, so that a test can take them with download.
func (b *tab) holdDownloads() { b.MustEval(`() => { HTMLAnchorElement.prototype.click = () => {} }`) }

// download saves the file that the notice offers, and returns its path.
func (b *tab) download() string {
	b.t.Helper()
	link := b.MustElement(".notice a[download]")
	data, err := base64.StdEncoding.DecodeString(link.MustEval(`async () => {
		const bytes = await (await fetch(this.href)).bytes();
		return btoa(bytes.reduce((text, byte) => text + String.fromCharCode(byte), ""));
	}`).Str())
	if err != nil {
		b.t.Fatal(err)
	}
	file := filepath.Join(b.t.TempDir(), link.MustProperty("download").Str())
	if err := os.WriteFile(file, data, 0o666); err != nil {
		b.t.Fatal(err)
	}
	return file
}

// write pastes text in the place of the file that is open. That is one edit, where
// MustInsertText would make one for each line, and the editor would draw after each.
func (b *tab) write(text string) {
	b.MustElement(".editor textarea").MustSelectAllText().MustEval(`(text) => {
		this.setRangeText(text, this.selectionStart, this.selectionEnd, "end");
		this.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
	}`, text)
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
