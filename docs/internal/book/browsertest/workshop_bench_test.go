package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkWorkshop compares Check and Play at step 8 with plain "go test", each after an edit.
func BenchmarkWorkshop(b *testing.B) {
	page := newTab(b).workshop("steps/08-score")
	page.do("solution")
	page.newFile("edit.go")
	dir := b.TempDir()
	inTerminal(b, dir, "solution", "-apply", "8")
	dir = filepath.Join(dir, "workspace", "08-score")

	edit := func() string { return fmt.Sprintf("package main\n\nvar edit = %q\n", time.Now()) }
	// The page keeps the time from the click, so that the driver's own work does not count.
	timed := func(button, done string) float64 {
		return page.MustEval(`(button) => new Promise((resolve) => {
			const began = performance.now();
			document.querySelector("[value=" + button + "]").click();
			new MutationObserver((_, observer) => {
				if (!(`+done+`)) return;
				observer.disconnect();
				resolve((performance.now() - began) / 1000);
			}).observe(document.querySelector(".workshop"), { attributes: true, subtree: true });
		})`, button).Num()
	}
	round := func() (plain, check, play float64) {
		page.limit.Reset(5 * patience)
		if err := os.WriteFile(filepath.Join(dir, "edit.go"), []byte(edit()), 0o666); err != nil {
			b.Fatal(err)
		}
		began := time.Now()
		if out, err := exec.Command("go", "test", "-C", dir, "-count=1").CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
		plain = time.Since(began).Seconds()
		page.write(edit())
		check = timed("check", `!document.querySelector(".workshop").ariaBusy && `+result+`.startsWith("PASS")`)
		page.write(edit())
		play = timed("play", ownState+` === "running"`)
		page.press('q')
		page.expect(result, "ended")
		return plain, check, play
	}

	round()
	round() // the limits hold from the third use
	var plain, check, play float64
	for b.Loop() {
		p, c, g := round()
		plain, check, play = plain+p, check+c, play+g
	}
	b.ReportMetric(plain/float64(b.N), "s/go-test")
	b.ReportMetric(check/plain, "Check/go-test")
	b.ReportMetric(play/plain, "Play/go-test")
	b.ReportMetric(0, "ns/op")
}
