package check

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/suite"
)

// realProgram returns one of the course's programs, with time enough for a busy computer.
func realProgram(t *testing.T, id string) (*course.Item, *course.Content) {
	t.Helper()
	it, err := course.Open(os.DirFS("../../..")).Item(id)
	if err != nil {
		t.Fatal(err)
	}
	content, err := it.Content()
	if err != nil {
		t.Fatal(err)
	}
	content.Limit = 2 * time.Minute
	return it, content
}

// toDoSlips takes the place of the main of 9.6, and makes the slip that SLIP names.
const toDoSlips = `package main

import (
	"fmt"
	"os"
	"strings"
)

func main() {
	slip, args := os.Getenv("SLIP"), strings.Join(os.Args[1:], " ")
	switch {
	case slip == "notes":
		fmt.Fprintln(os.Stderr, "panic: only a note")
		defer fmt.Print(" \r\n\n")
	case slip == "question":
		fmt.Print("Well? ")
	case slip == "edge" && strings.HasPrefix(args, "done") && args != "done 2":
		return
	case slip == "panic":
		fmt.Print("so far")
		fmt.Println(os.Args[9])
	case slip == "flood":
		for {
			fmt.Println(strings.Repeat("again ", 50))
		}
	case slip == "wait":
		select {}
	case slip == "silent":
		os.Stderr = nil
	case slip == "goes on" && args == "clean":
		fmt.Println("nothing to do")
		return
	case slip == "mixes":
		os.Stderr = os.Stdout
	case slip == "status":
		defer os.Exit(4)
	case slip == "removes":
		defer os.Remove("todo.txt")
	case slip == "spoils":
		defer os.WriteFile("todo.txt", []byte("[ ] rest\n"), 0o666)
	}
	rightMain()
}
`

func TestAProgramIsJudgedByWhatItDoes(t *testing.T) {
	it, content := realProgram(t, "9.6")
	files := content.Solution.With(source.Files{
		"main.go":  strings.Replace(content.Solution["main.go"], "func main", "func rightMain", 1),
		"slips.go": toDoSlips,
	})
	content.Solution = nil // as in a kit with no answers
	tests := []struct {
		slip    string
		outcome Outcome
		want    string
	}{
		{"none", Passed, "passes the 3 examples, and 21 more cases"},
		{"notes", Passed, ""},
		{"question", Failed, "In example 1, the output is wrong.\n\nArguments: add buy milk"},
		{"edge", Failed, "The examples pass. In another case, a message is missing from the error output.\n\nArguments: done\n"},
		{"panic", Crashed, "@slips.go:21: in main\n    21 | fmt.Println(os.Args[9])"},
		{"flood", Runaway, "printed more than 4 MiB"},
		{"silent", Failed, "must have this line:\n    line 2 is damaged"},
		{"mixes", Failed, "to the error output (os.Stderr), and only there:\n    line 2 is damaged"},
		{"goes on", Failed, "wants only this, in the error output (os.Stderr):\n    line 2 is damaged"},
		{"status", Failed, "want 0, got 4"},
		{"removes", Failed, "todo.txt is missing afterwards"},
		{"spoils", Failed, "[ ] buy milk   [ ] rest <"},
	}
	for _, test := range tests {
		t.Run(test.slip, func(t *testing.T) {
			Checker{Toolchain: variant(test.slip)}.expect(t, it, files, test.outcome, test.want)
		})
	}
	content.Limit = 50 * time.Millisecond
	Checker{Toolchain: variant("wait")}.expect(t, it, files, Runaway, "In example 1, your program was still running", "| select {}")
}

func TestAProgramThatFailsIsSearchedForSlips(t *testing.T) {
	it, _ := realProgram(t, "1.6")
	files := source.Files{"main.go": "package main\nfunc main() {\nn := 125\nn = n // 60\nprintln(n)\n}\n"}
	v := judged(t, it, Work{Files: files, FindCause: true})
	for _, want := range []string{"`//` starts a comment", "a println with no fmt:\n    125"} {
		if !strings.Contains(v.String(), want) {
			t.Errorf("got\n%v\nwant %q in it", v, want)
		}
	}
}

func TestAPauseOfTheComputerFailsNoProgram(t *testing.T) {
	it, content := realProgram(t, "11.4")
	content.Examples = nil
	// The pause below lasts as long as the timer that is stopped, so that must be a short one.
	content.Cases = slices.DeleteFunc(slices.Clone(content.Cases), func(c course.Case) bool {
		return !strings.Contains(c.Late, "not running") || strings.Contains(c.Input, "1h")
	})
	paused := changed(t, content.Solution, `kitchen.go "stop(name string) {" -> "stop(name string) {\nk.wait(name)"`)
	expect(t, it, paused, Passed, "1 more case")
}

func TestAMessageThatDoesNotBelongGetsARemark(t *testing.T) {
	it, content := realProgram(t, "5.6")
	for extra, want := range map[string]int{"line 1: cannot divide by zero": 1, "err is not nil": 0} {
		files := changed(t, content.Solution, `main.go "failed = true" -> "failed = true\nprintln(\"`+extra+`\")"`)
		if v := judged(t, it, Work{Files: files}); v.Outcome != Passed || len(v.Remarks) != want {
			t.Errorf("with %q after each message: got\n%v\nwant a pass with %d remarks", extra, v, want)
		}
	}
}

func TestANilMapIsExplained(t *testing.T) {
	it, _ := realProgram(t, "2.6")
	files := source.Files{"main.go": "package main\nvar book map[int]int\nfunc main() { book[1] = 2 }"}
	expect(t, it, files, Crashed, "nil map\nThis map was never made.")
}

func TestAWaitForALockLeadsToWhereItIsHeld(t *testing.T) {
	files := source.Files{"main.go": `package main

func main() {
	for {
		mu.Lock()
		defer mu.Unlock()
	}
}

func ring() {
	mu.Lock()
	wg.Wait()
}
`}
	d, _ := files.Find("main.go", "main")
	for line, want := range map[int]int{11: 1, 12: 0} {
		ran := suite.Ran{Waits: []suite.Frame{{File: "main.go", Line: line}}}
		if notes := suspectsFor(ran)(d, files); len(notes) != want {
			t.Errorf("a wait at line %d: got %v, want %d notes", line, notes, want)
		}
	}
}

func TestAProgramThatWaitsShowsEachWait(t *testing.T) {
	it, content := realProgram(t, "11.4")
	content.Limit = 500 * time.Millisecond
	files := source.Files{"main.go": `package main
func main() {
	done := make(chan bool, 1)
	if cap(done) > 0 {
		done := make(chan int, 1)
		go func() { <-done }()
	}
	<-done
}`}
	got := judged(t, it, Work{Files: files, FindCause: true}).String()
	for _, want := range []string{`as far as printing line 1, "egg is ready"`, "main.go:6 | go func()", "main.go:8 | <-done"} {
		if !strings.Contains(got, want) || strings.Contains(got, "a second `done`") {
			t.Errorf("got\n%s\nwant %q in it, and no advice about another line", got, want)
		}
	}
}

func TestADriverThatWaitsIsNotSaidToHaveAnsweredNothing(t *testing.T) {
	it, content := realProgram(t, "11.4")
	content.Limit = 500 * time.Millisecond
	content.Driver = source.Files{"zz_driver.go": "package main\nfunc init() { answer(); answer() }"}
	files := source.Files{"main.go": `package main
import ("sync"; "time")
var mu sync.Mutex
func answer() {
	time.AfterFunc(time.Hour, func() {})
	mu.Lock()
}
func main() {}`}
	got := judged(t, it, Work{Files: files}).String()
	if strings.Contains(got, "as far as printing") || !strings.Contains(got, heldMutex) {
		t.Errorf("got\n%s\nwant advice on the mutex, and no word on how far the output came", got)
	}
}

func TestAnInputThatCannotBeSeenIsDescribed(t *testing.T) {
	got := describeInput(course.Case{Input: "\n"})
	if want := "The input is one empty line."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHowFarAnOutputIsRight(t *testing.T) {
	for got, want := range map[string]string{
		"a\n":       `It did not get as far as printing line 2, "b".`,
		"a\nb\n":    "It printed all the right lines, but it did not end.",
		"b\n":       "",
		"a\nb\nc\n": "",
	} {
		if said := rightSoFar("a\nb\n", got); said != want {
			t.Errorf("%q: got %q, want %q", got, said, want)
		}
	}
	if !sameInAnotherOrder("a\nb\n", "b\na") || sameInAnotherOrder("a\nb\n", "b\na\na") {
		t.Error("want only the same lines, as often each, to count as another order")
	}
}

func TestAnswersThatRepeatAreNotSaidToBeOutOfOrder(t *testing.T) {
	for _, c := range []struct{ wanted, printed, summary string }{
		{"a\nb\n", "b\na\n", "the right lines come in another order."},
		{"on\noff\non\n", "on\non\noff\n", "the output is wrong."},
	} {
		var ran suite.Ran
		ran.Stdout = c.printed
		if got, _ := firstDifference(course.Case{Output: c.wanted}, ran); got != c.summary {
			t.Errorf("%q for %q: got %q, want %q", c.printed, c.wanted, got, c.summary)
		}
	}
}

func TestAProgramThatIsNotThereYet(t *testing.T) {
	it, _ := realProgram(t, "1.6")
	expect(t, it, nil, Unfinished, "Make the file @main.go")
	expect(t, it, source.Files{"main.go": "package main\nfunc main() { greet() }"}, Broken, "@main.go:2", "undefined: greet")
}

func TestAPackageThatIsNotImportedRightlyIsStillSeen(t *testing.T) {
	it, _ := realProgram(t, "9.6")
	for code, want := range map[string]string{
		"import \"chores\"\nfunc main() { chores.Load() }": "Your package `chores` needs its whole path",
		"func main() { Load() }":                           "`chores`",
	} {
		files := source.Files{"main.go": "package main\n" + code, "chores/chores.go": "package chores\nfunc Load() {}"}
		expect(t, it, files, Broken, want)
		if _, v, _ := checker.Build(t.Context(), files, "mine"); !strings.Contains(v.Detail, want) {
			t.Errorf("for play: got %v, want %q", v, want)
		}
	}
}

func TestADriverNeedsItsFunction(t *testing.T) {
	it, content := realProgram(t, "1.6")
	content.Driver = source.Files{"zz_driver.go": "package main\nfunc init() { newHandler() }"}
	expect(t, it, content.Solution, Broken, "the function that the task names.\n\nundefined: newHandler")
}

func TestCompareLines(t *testing.T) {
	many, wide := strings.Repeat("x\n", 20), strings.Repeat("w", 40)
	tests := []struct{ want, got, shown string }{
		{"a\nb\n", "a \t\r\nb\r\n\r\n", ""},
		{"a\n", "a", ""},
		{"", "\n", ""},
		{"a\n", " a\n", "want   got\na       a  <"},
		{"a\n\nb\n", "a\nb\n", "want   got\na      a\n       b         <\nb      (no line) <"},
		{"a b\n", "a\tb\n", "The first difference is in line 1:\nwant  \"a b\"\ngot   \"a\\tb\""},
		{"a\n", "a\x00\xff\n", "The first difference is in line 1:\nwant  \"a\"\ngot   \"a\\x00\\xff\""},
		{wide, wide + "!", "The first difference is in line 1:\nwant  \"" + wide + "\"\ngot   \"" + wide + "!\""},
		{many + "a\n" + many, many + "b\n" + many, "want   got\n(the same up to line 10)\n" + strings.Repeat("x      x\n", 10) + "a      b   <\nx      x\n(and more)"},
	}
	for _, test := range tests {
		if shown := compareLines(test.want, test.got); shown != test.shown {
			t.Errorf("%q and %q: got\n%s\nwant\n%s", test.want, test.got, shown, test.shown)
		}
	}
}
