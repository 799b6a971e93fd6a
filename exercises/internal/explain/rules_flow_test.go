package explain

import (
	"strings"
	"testing"
)

// expectSuspects checks that each example gets one note that has the wanted words, or none if those are "".
func expectSuspects(t *testing.T, examples map[string]string) {
	t.Helper()
	for example, want := range examples {
		files := filesOf(example)
		var notes []Note
		for _, d := range programOf(files, "slip.go") {
			notes = append(notes, Suspects(d, files)...)
		}
		if want == "" && len(notes) > 0 || want != "" && (len(notes) != 1 || !strings.Contains(notes[0].Advice, want)) {
			t.Errorf("%q: got %v, want %q", example, notes, want)
		}
	}
}

func TestSlipsWithLinesOfInput(t *testing.T) {
	const split = "for _, line := range strings.Split(text, \"\\n\") {\n"
	const nothing = "}\nfmt.Println(\"nothing happens\")"
	expectSuspects(t, map[string]string{
		"for in.Scan() {\nbook := make(map[string]int)\nadd(book)\n}":                       "before the loop",
		"book := map[string]int{}\nfor in.Scan() {\nadd(book)\n}":                           "",
		"for in.Scan() {\nnames := map[int]string{1: \"a\"}\nadd(names)\n}":                 "",
		"for in.Scan() {\nseen := map[int]int{}\nfor _, n := range list {\nseen[n]++\n}\n}": "",

		"switch n {\ncase 1:\nif ok {\nfmt.Println(n)\nbreak\n}\n" + nothing:          "write `return`",
		"switch n {\ncase 1:\nif !ok {\nbreak\n}\nfmt.Println(n)\nreturn\n" + nothing: "",
		"switch n {\ncase 1:\nfor ok {\nfmt.Println(n)\nbreak\n}\n" + nothing:         "",

		split + "lines = append(lines, line)\n}":                                          "last piece",
		"if text == \"\" {\nreturn\n}\n" + split + "lines = append(lines, line)\n}":       "last piece",
		split + "if line == text {\nn++\n}\n}":                                            "",
		split + "if line != \"\" {\nlines = append(lines, line)\n}\n}":                    "",
		"text = strings.TrimSpace(text)\n" + split + "lines = append(lines, line)\n}":     "text is empty",
		"all := strings.Split(text, \"\\n\")\nlines = append(lines, all[:len(all)-1]...)": "",
	})
}

func TestConditionsThatAreNeverTrue(t *testing.T) {
	const never = "cannot both be true"
	expectSuspects(t, map[string]string{
		"ok = ok && n == 2 && n == 3":     never,
		"ok = n > 3 && n < 2":             "`n > 3` and `n < 2`",
		"ok = n < 0 && n >= len(list)":    never,
		"ok = n <= 0 && n >= len(list)":   "",
		"ok = n >= 2 && n <= 3":           "",
		"ok = n >= 2 && n <= 2":           "",
		"ok = n == 2 && p.x == 3":         "",
		"ok = n != 2 && n != 3":           "",
		"ok = n == 2 && (n == 3 || ok)":   "",
		"ok = next() == 2 && next() == 3": "",
	})
}

func TestSlipsWithSpeedAndKicks(t *testing.T) {
	const interval, kicks = "\nfunc fallInterval(level int) int { return ", "for _, dx := range kicks(kind) {\n"
	expectSuspects(t, map[string]string{
		"s := max(1-0.1*float64(n), 0.06)\nwait(time.Second * time.Duration(s))": "drops the fraction",
		"s := 0.9\nwait(time.Duration(s*1000) * time.Millisecond)":               "",
		"wait(time.Duration(n) * time.Second)":                                   "",
		"wait(time.Duration(math.Round(0.9)) * time.Second)":                     "",

		interval + "min(60, 1000-100*level) }":    "use `max`",
		interval + "1000 - min(100*level, 940) }": "",

		kicks + "g.try(dx)\n}":                   "first kick",
		kicks + "if g.try(dx) {\nreturn\n}\n}":   "",
		kicks + "if !ok {\nok = g.try(dx)\n}\n}": "",
	})
}

func TestASecondScanner(t *testing.T) {
	const scan, ahead = "in := bufio.NewScanner(os.Stdin)\nin.Scan()\n", "reads ahead"
	expectSuspects(t, map[string]string{
		scan + "rows := bufio.NewScanner(os.Stdin)":    ahead,
		"for {\n" + scan + "}":                         ahead,
		scan + "in.Scan()":                             "",
		scan + "file := bufio.NewScanner(f)":           "",
		"if ok {\n" + scan + "} else {\n" + scan + "}": "",
	})
}

func TestADeferredUnlockInALoop(t *testing.T) {
	const lock, locked = "mu.Lock()\ndefer mu.Unlock()\n", "next round"
	expectSuspects(t, map[string]string{
		"for {\n" + lock + "}":                         locked,
		"for {\nswitch n {\ncase 1:\n" + lock + "}\n}": locked,
		"for {\nif ok {\n" + lock + "return\n}\n}":     "",
		"for {\ngo func() {\n" + lock + "}()\n}":       "",
		lock + "for {\nn++\n}":                         "",
	})
}

func TestSlipsWithGoroutines(t *testing.T) {
	const locked, stop = "still locked", "\nfunc stop() { delete(timers, name) }"
	const fill = "\nfunc queue() <-chan int {\nc := make(chan int, 3)\nfor i := range 3 {\nc <- i\n}\n"
	expectSuspects(t, map[string]string{
		"mu.Lock()\nif ok {\n<-done\n}\nmu.Unlock()":               locked,
		"mu.Lock()\ndefer mu.Unlock()\nwg.Wait()":                  locked,
		"mu.Lock()\nmu.Unlock()\n<-done":                           "",
		"mu.Lock()\nif ok {\nmu.Unlock()\n<-done\n}":               "",
		"mu.Lock()\ndefer mu.Unlock()\ngo func() {\n<-done\n}()":   "",
		"c := sync.NewCond(&mu)\nmu.Lock()\nc.Wait()\nmu.Unlock()": "",

		"var wg sync.WaitGroup\nwg.Go(work)":            "Nothing calls `wg.Wait()`",
		"var wg sync.WaitGroup\nwg.Go(work)\nwg.Wait()": "",
		"g.thinkers.Go(work)":                           "",

		fill + "return c\n}":           "does not close",
		fill + "close(c)\nreturn c\n}": "",

		"go func() {\nfmt.Println(text, \"is ready\")\n}()\ndelete(timers, text)": "still in your map",
		"go func() {\nfmt.Println(text, \"is ready\")\ndelete(timers, text)\n}()": "",
		"\nfunc ring() {\nfmt.Println(name, \"is ready\")\nstop()\n}" + stop:      "",
		"\nfunc ring() { fmt.Println(name, \"is ready\") }":                       "",
	})
}

func TestAReportInTheLoopGetsARemark(t *testing.T) {
	for example, want := range map[string]bool{
		"for ok {\nr.report()\n}":                           true,
		"for ok {\nn++\n}\nr.report()":                      false,
		"for ok {\nterminal.Close()\nr.report()\nreturn\n}": false,
	} {
		note, _ := Style(filesOf(example))
		if got := strings.Contains(note.Advice, "`report`"); got != want {
			t.Errorf("%q: got the remark %q, want one about report: %v", example, note.Advice, want)
		}
	}
}
