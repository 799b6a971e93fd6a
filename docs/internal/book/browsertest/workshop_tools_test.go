package browsertest

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// translate does to the page what a browser's translation does, now and after each change.
// It puts each text in an element of its own, and here also in capitals.
func (b *tab) translate() {
	b.MustEval(`() => {
		function translate() {
			const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
			const texts = [];
			while (walker.nextNode()) texts.push(walker.currentNode);
			for (const text of texts) {
				if (!text.parentElement.translate || text.parentElement.closest("font, textarea, option") || !text.data.trim()) continue;
				text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
			}
		}
		translate();
		new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
	}`)
}

// The page is translated too, since all that is tried here must work on such a page.
func TestWorkshopRunsTestsShowsDocumentationAndExports(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/09-high-scores")
	b.translate()
	b.want("solution", "THE MODEL ANSWER")

	b.newFile("mine_test.go")
	b.write(`package main
import "testing"
func TestMine(t *testing.T) { t.Error("my own words") }
func BenchmarkMine(b *testing.B) { for b.Loop() { inside(1, 2) } }
`)
	b.expect(`document.querySelector(".lines").textContent`, "func TestMine")
	b.ask("test", "-run Mine")
	b.expect(result, "mine_test.go:3: my own words")
	b.ask("test", "go test -C workspace/09-high-scores -run None -bench Mine -benchtime 50ms")
	b.expect(result, "ns/op")
	b.ask("test", "-fuzz Mine")
	b.expect(result, "THE FLAGS ARE -RUN")

	b.MustElementR("figure:has(.commands)", "/go doc -C/i").MustElement(".commands button").MustClick()
	if got := b.expect(help, "package scores"); strings.Contains(got, "higherFirst") {
		t.Errorf("the documentation has a name that is not exported:\n%s", got)
	}
	b.ask("doc", "slices.SortStableFunc")
	b.expect(help, "func SortStableFunc[")
	b.expect(help, "SORTS THE SLICE")
	b.ask("doc", "termbox.SetCell")
	b.expect(help, "func SetCell(x, y int")

	b.do("play")
	b.expect(ownGame, "quit")
	b.press('q')
	b.expect(result, "YOUR PROGRAM HAS ENDED")

	b.holdDownloads()
	b.click("export")
	b.MustElement(`dialog[open] [value="3.4"]`).MustClick()
	b.reply()
	z, err := zip.OpenReader(b.download())
	if err != nil {
		t.Fatal(err)
	}
	defer z.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, z); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "test", "-C", filepath.Join(dir, "mygame"), "-list", ".")
	build.Env = append(build.Environ(), "GOPROXY=off", "GOFLAGS=")
	if out, err := build.CombinedOutput(); err != nil || !strings.Contains(string(out), "TestMine") || !strings.Contains(string(out), "Pause") {
		t.Errorf("the export's tests are these (%v), want the learner's and those of the pause:\n%s", err, out)
	}
}
