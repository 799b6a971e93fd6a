package browsertest

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAPairsVersionCanBeTaken(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	for folder, whose := range map[string]string{"01-draw-board": "alone", "01-draw-board-pair": "together"} {
		files := fstest.MapFS{"main.go": {Data: []byte("package main // " + whose + "\n")}}
		if err := os.CopyFS(filepath.Join(class.dir, "Ada/workspace", folder), files); err != nil {
			t.Fatal(err)
		}
	}
	b := newTab(t).join(class.room, class.code(t, "Ada"))
	b.expect(result, "You are in the class")
	b.expect(told, "Your pair has another version of Lesson 1")
	b.expect(code, "// alone")
	b.bringBack("Take the pair's version")
	b.reply()
	b.expect(code, "// together")
	b.expect(result, "now your pair's version")
	b.expect(result, "Lesson 1: Draw the board") // a verdict
	b.is(told+`.includes("Your pair has another version")`, "false")
	b.is(saving, "Saved in the class")

	// The pair's later work goes to the folder itself, so the version that was taken must not be offered again.
	b.write("package main // later\n")
	b.is(saving, "Saved in the class")
	b.MustElement(".more summary").MustClick()
	earlier := b.MustElementR(".backups button", "before the pair's version was taken")
	b.is(`document.querySelector(".backups").textContent.includes("Take the pair's version")`, "false")
	earlier.MustClick()
	b.reply()
	b.expect(code, "// alone")
}

func TestAClassAsksBeforeFilesAreReplaced(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t).join(class.room, class.code(t, "Ada"))
	b.expect(result, "You are in the class")
	b.do("start")
	b.newFile("main.go")
	b.write("package main // mine\n")
	b.click("solution")
	b.expect(question, "also replaces them in the class")
	b.is(question+`.includes("partner")`, "false")
	b.reply()
	b.expect(result, "now the model answer")

	class.submit(t, "pair", url.Values{"id": {class.id(t, "Ada")}, "partner": {class.id(t, "Bob")}})
	b.expect(shown, "In a pair")
	b.write("package main // ours\n")
	cancel := func() {
		b.expect(question, "your partner's may be replaced too")
		b.MustElement("dialog[open] .cancel").MustClick()
	}
	b.click("reset")
	cancel()
	b.click("solution")
	cancel()
	b.bringBack("before the model answer")
	cancel()
	b.is(saving, "Saved in the class")
	b.expect(code, "// ours")

	b.bringBack("before the model answer")
	b.reply()
	b.expect(code, "// mine")
}
