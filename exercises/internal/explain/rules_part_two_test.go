package explain

import (
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestSlipsBetweenPackages(t *testing.T) {
	files := source.Files{
		"main.go":          "package main\n",
		"draw.go":          "package main\n",
		"scores/scores.go": "package scores\nvar a = scores.Best()\nfunc Best() int { return 0 }\nfunc worst() {}\n",
	}
	tests := []struct {
		err  Error
		want string
	}{
		{Error{"scores/scores.go", 2, 9, "undefined: scores"}, "write only `Best`"},
		{Error{"main.go", 1, 1, "undefined: scores.Worst"}, "has `worst`, with a small letter"},
		{Error{"main.go", 1, 1, `there is no package "scores"`}, "needs its whole path"},
		{Error{"main.go", 1, 1, `there is no package "draw"`}, "`draw.go` needs no import"},
		{Error{"main.go", 1, 1, `there is no package "draw.go"`}, "`draw.go` needs no import"},
		{Error{"main.go", 1, 1, `"./draw" is relative, but relative import paths are not supported in module mode`}, "`draw.go` needs no import"},
		{Error{"main.go", 1, 1, "undefined: scores.worst"}, "rename `worst` to `Worst`"},
		{Error{"main.go", 1, 1, "undefined: scores.Other"}, ""},
		{Error{"main.go", 1, 1, "undefined: scores.other"}, ""},
		{Error{"main.go", 1, 1, `there is no package "fmtt"`}, "Check the spelling"},
	}
	for _, test := range tests {
		got := Explain(test.err, files).Advice
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", test.err.Message, got, test.want)
		}
	}
}

func TestSlipsOfPartTwoAndTheirRightForms(t *testing.T) {
	const bot = "type wise struct{ then bot }\nfunc (w wise) mark() "
	for code, want := range map[string]int{
		`func f() { os.MkdirAll("a", 755) }`:                             1,
		`func f() { os.MkdirAll("a", 0755) }`:                            0,
		`func f() { errors.Is(fs.ErrNotExist, err) }`:                    1,
		`func f() { errors.Is(err, fs.ErrNotExist) }`:                    0,
		`func f() { var v any; d.Decode(v) }`:                            1,
		`func f() { var v any; d.Decode(&v) }`:                           0,
		`func f() { var v any; v = new(int); d.Decode(v) }`:              0,
		`func f(v any) { d.Decode(v) }`:                                  0,
		`func f() { use(func(w http.ResponseWriter) { fmt.Print(1) }) }`: 1,
		`func f() { use(func(w http.ResponseWriter) {}); fmt.Print(1) }`: 0,
		`func f(w http.ResponseWriter) { log.Print(1) }`:                 0,
		`func f() { mux.HandleFunc("GET /{name}", f) }`:                  0,
		bot + `{ choose(w, b) }`:                                         1,
		bot + `{ choose(w.then, b); w.then.mark() }`:                     0,
	} {
		files := source.Files{"main.go": "package main\n" + code}
		decls, err := files.Decls()
		if err != nil {
			t.Fatal(err)
		}
		if notes := SuspectsAnywhere(decls[len(decls)-1], files); len(notes) != want {
			t.Errorf("%s: got %v, want %d notes", code, notes, want)
		}
	}
}

func TestADecimalModeIsRemarkedOnAfterAPass(t *testing.T) {
	note, _ := Style(source.Files{"main.go": "package main\nfunc save() error { return os.WriteFile(\"a\", nil, 666) }"})
	if !strings.Contains(note.Advice, "0o666") {
		t.Errorf("got %q, want advice to write 0o666", note.Advice)
	}
}

// notesOn returns what some rules say about a program.
func notesOn(rules []rule, files source.Files) (notes []Note) {
	p := programOf(files, files.Names()[0])
	for _, d := range p {
		notes = append(notes, search(rules, d, p, files)...)
	}
	return notes
}

func TestEachRaceIsFoundInItsExample(t *testing.T) {
	for _, r := range races {
		if notes := notesOn(races, filesOf(r.example)); len(notes) != 1 || strings.Contains(notes[0].Advice, "$") {
			t.Errorf("%q: got %v, want only %q", r.example, notes, r.advice)
		}
	}
}

func TestRacesAndTheirRightForms(t *testing.T) {
	const (
		server  = "func newHandler() http.Handler "
		handler = "func(w http.ResponseWriter) "
		add     = "func add() { mu.Lock(); best[a] = 1 }\n"
	)
	for code, want := range map[string]int{
		server + `{ var mu sync.Mutex; use(func() {}) }`:                            1,
		server + `{ var mu sync.Mutex; use(func() { mu.Lock() }) }`:                 0,
		server + `{ use(func() { var mu sync.Mutex; mu.Lock() }) }`:                 1,
		server + `{ use(func() { mu.RLock() }) }`:                                   0,
		server + `{ use(func() { jobs <- 1 }) }`:                                    0,
		server + `{ var best sync.Map }`:                                            0,
		server + `{ var best atomic.Value }`:                                        0,
		`func f() { var mu sync.Mutex; go g(&mu); mu.Lock() }`:                      0,
		"type t struct{ mu *sync.Mutex }\nfunc (x t) f() { x.mu.Lock() }":           0,
		"type t struct{ mu sync.Mutex }\nfunc (x *t) f() { x.mu.Lock() }":           0,
		"func f() { time.AfterFunc(d, func() { g() }) }\nfunc g() { delete(m, k) }": 1,
		`func f() { time.AfterFunc(d, func() { delete(m, k) }) }`:                   1,
		"func f() { go ring() }\nfunc ring() { <-time.After(d); delete(m, k) }":     1,
		`func f() { wg.Go(func() { time.Sleep(d); mu.Lock(); delete(m, k) }) }`:     0,
		`func f() { wg.Go(func() { time.Sleep(d); turn <- 1; delete(m, k) }) }`:     0,
		`func f() { go func() { for { <-time.After(d); delete(m, k) } }() }`:        0,
		`func f() { go func() { time.Sleep(d); close(c) }(); <-c; delete(m, k) }`:   0,
		add + `func f() { use(` + handler + `{ for range best {} }) }`:              1,
		add + `func f() { use(` + handler + `{ mu.RLock(); _ = best[a] }) }`:        0,
		add + `func f() { use(` + handler + `{ best := all(); _ = best[a] }) }`:     0,
		add + "func f(w http.ResponseWriter) { _ = best[a] }\nfunc g() { f(w) }":    0,
	} {
		if notes := notesOn(races, source.Files{"main.go": "package main\n" + code}); len(notes) != want {
			t.Errorf("%s: got %v, want %d notes", code, notes, want)
		}
	}
}

func TestSlipsOfTheLastProgramsAndTheirRightForms(t *testing.T) {
	const (
		loop = "func main() { for in.Scan() { wg.Go(ring) }\n"
		send = "import \"encoding/json\"\nfunc f(w http.ResponseWriter) { json.Marshal(top()) }\n"
	)
	for code, want := range map[string]int{
		loop + `}`: 1,
		loop + `if in.Err() != nil { os.Exit(1) } }`:                                   1,
		loop + `wg.Wait() }`:                                                           0,
		loop + `for len(timers) > 0 {} }`:                                              0,
		`func main() { defer wg.Wait(); for in.Scan() { wg.Go(ring) } }`:               0,
		`func main() { for in.Scan() { ring() } }`:                                     0,
		`func f() { mux.HandleFunc("POST /{name}?points=1", f) }`:                      1,
		send + `func top() { type entry struct{ name string } }`:                       1,
		send + "type entry struct{ name string }\ntype out struct{ Name string }":      0,
		send + "type entry struct{ name string }\nvar m = map[string]any{\"name\": 1}": 0,
	} {
		if notes := notesOn(suspects, source.Files{"main.go": "package main\n" + code}); len(notes) != want {
			t.Errorf("%s: got %v, want %d notes", code, notes, want)
		}
	}
}

func TestWhatNoCaseOfAProgramCanShow(t *testing.T) {
	const handler = "func newHandler() http.Handler { return nil }\n"
	for code, want := range map[string]int{
		handler + `func main() { newHandler() }`:                                                                      1,
		handler + `func main() { http.ListenAndServe(address, newHandler()) }`:                                        0,
		handler + "func main() { run() }\nfunc run() { s := http.Server{Handler: newHandler()}; s.ListenAndServe() }": 0,

		`func ring() { fmt.Printf("%s is ready\n", name) }`:                            1,
		`func start() { go func() { fmt.Println(name + " is ready") }() }`:             0,
		`func start() { time.AfterFunc(d, func() { fmt.Println(name, "is ready") }) }`: 0,
	} {
		if notes := notesOn(unseen, source.Files{"main.go": "package main\n" + code}); len(notes) != want {
			t.Errorf("%s: got %v, want %d notes", code, notes, want)
		}
	}
}
