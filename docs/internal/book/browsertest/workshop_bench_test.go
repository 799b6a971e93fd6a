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
	timed := func(do func()) float64 {
		began := time.Now()
		do()
		return time.Since(began).Seconds()
	}
	round := func() (plain, check, play float64) {
		page.limit.Reset(5 * patience)
		if err := os.WriteFile(filepath.Join(dir, "edit.go"), []byte(edit()), 0o666); err != nil {
			b.Fatal(err)
		}
		plain = timed(func() {
			if out, err := exec.Command("go", "test", "-C", dir, "-count=1").CombinedOutput(); err != nil {
				b.Fatalf("%v\n%s", err, out)
			}
		})
		page.write(edit())
		check = timed(func() { page.want("check", "PASS") })
		page.write(edit())
		play = timed(func() {
			page.click("play")
			page.expect(ownState, "running")
		})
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
