package explain

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

var update = flag.Bool("update", false, "write the rules' rows into docs/troubleshooting.md")

// The examples are slips in a file beside this one.
const gameFile = `package game

type point struct{ x, y int }

type game struct {
	score int
	at    point
	rows  [][]int
}

func (g *game) lock()      {}
func (g *game) over() bool { return false }
func double(n int) int     { return 2 * n }
`

const scoresFile = "package scores\n\nfunc Best() int { return 0 }\n"

// filesOf returns a package with an example in it.
func filesOf(example string) source.Files {
	code := "package game\n" + example + "\n"
	if !strings.HasPrefix(example, "\n") {
		if !strings.HasPrefix(example[1:], "\t") { // a diff's sign stands at the left edge
			example = "\t" + strings.ReplaceAll(example, "\n", "\n\t")
		}
		code = "package game\nimport \"fmt\"\nvar _ = fmt.Sprint\n" +
			"func (g *game) play(n int, ok bool, text string, kind rune, p point, list []int, lines []string) {\n" +
			example + "\n}\n\nfunc (g *game) next() {\n}\n"
	}
	if strings.HasSuffix(example, "with no package line") {
		code = example
	}
	return source.Files{"game.go": gameFile, "slip.go": code, "scores/scores.go": scoresFile}
}

var errorLine = regexp.MustCompile(`slip\.go:(\d+):(\d+): (.*(?:\n\t.*)*)`)

// compile returns the first error in each example, or the zero Error. One go command compiles them all.
func compile(t *testing.T, examples []string) map[string]Error {
	t.Helper()
	module := source.Files{"go.mod": "module slips\ngo 1.25\n"}
	for i, example := range examples {
		for name, text := range filesOf(example) {
			module[fmt.Sprintf("%d/%s", i, name)] = text
		}
	}
	dir := t.TempDir()
	if err := module.Write(dir); err != nil {
		t.Fatal(err)
	}
	out, err := toolchain.Go(dir, "list", "-e", "-export", "-json=ImportPath,Error", "./...").Run(t.Context())
	if err != nil {
		t.Fatal(err, out)
	}
	errs := map[string]Error{}
	for listed := json.NewDecoder(strings.NewReader(out)); listed.More(); {
		var p struct {
			ImportPath string
			Error      struct{ Pos, Err string }
		}
		if err := listed.Decode(&p); err != nil {
			t.Fatal(err, out)
		}
		i, _ := strconv.Atoi(strings.TrimPrefix(p.ImportPath, "slips/"))
		var all []Error
		for _, m := range errorLine.FindAllStringSubmatch(p.Error.Pos+": "+p.Error.Err, -1) {
			line, _ := strconv.Atoi(m[1])
			column, _ := strconv.Atoi(m[2])
			all = append(all, Error{"slip.go", line, column, m[3]})
		}
		if len(all) > 0 {
			errs[examples[i]] = Worthwhile(all)[0]
		} else if p.Error.Err != "" {
			t.Fatalf("%q: %s", examples[i], p.Error.Err)
		}
	}
	return errs
}

// expectAdvice checks that the advice for each example has some words in it.
func expectAdvice(t *testing.T, wants map[string]string) {
	t.Helper()
	for example, e := range compile(t, slices.Collect(maps.Keys(wants))) {
		if note := Explain(e, filesOf(example)); !strings.Contains(note.Advice, wants[example]) {
			t.Errorf("%q: got %q, want advice with %q", example, note.Advice, wants[example])
		}
	}
}

// row returns a row of a Markdown table.
func row(cells ...string) string {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

// quoted returns the line of an example that a note is about, as Markdown.
func quoted(example string, note Note) string {
	line := strings.Join(strings.Fields(Line(filesOf(example)["slip.go"], note.Line)), " ")
	if strings.Contains(line, "`") {
		return "`` " + line + " ``"
	}
	return "`" + line + "`"
}

func TestEachRuleExplainsItsSlipAndHasItsRow(t *testing.T) {
	var examples []string
	for _, r := range slices.Concat(pasting, lists, sorting, habits, syntax, partTwo, names, types, suspects, unseen, races, style) {
		examples = append(examples, r.example)
	}
	errs := compile(t, examples)
	rows := map[string]string{}

	for table, rules := range map[string][]rule{"Syntax errors": slices.Concat(pasting, lists, sorting, habits, syntax), "Names and types": slices.Concat(partTwo, names, types)} {
		for _, want := range rules {
			note, got := explain(errs[want.example], filesOf(want.example))
			if got.example != want.example || strings.Contains(note.Advice, "$") {
				t.Errorf("%q: Go says %v\ngot %q, want %q", want.example, errs[want.example], note.Advice, want.advice)
			}
			if want.usual {
				rows[table] += row(quoted(want.example, note), note.Advice)
			}
		}
	}
	for table, rules := range map[string][]rule{"It compiles, and is wrong": suspects, "Style": slices.Concat(unseen, races, style)} {
		for _, want := range rules {
			files := filesOf(want.example)
			var notes, own []Note
			for _, d := range programOf(files, "slip.go") {
				notes = append(notes, search(rules, d, programOf(files, d.File), files)...)
				own = append(own, search([]rule{want}, d, programOf(files, d.File), files)...)
			}
			if e, broken := errs[want.example]; broken || len(own) != 1 || len(notes) != 1 {
				t.Errorf("%q: got %v and the error %q, want only %q", want.example, notes, e.Message, want.advice)
				continue
			}
			if want.usual {
				rows[table] += row(quoted(want.example, own[0]), own[0].Advice)
			}
		}
	}
	rows["Files"] = row("`"+unusable[0].example+"`", Foreign(unusable[0].example))
	for _, want := range passedOver {
		notes := PassedOver(fstest.MapFS{want.example: {Data: []byte(gameFile)}, "game.go": {Data: []byte(gameFile)}, "game.go~": {Data: []byte(gameFile)}})
		if len(notes) != 1 || notes[0].Advice != aboutFile([]rule{want}, want.example, gameFile) {
			t.Fatalf("%s: got %v, want only %q", want.example, notes, want.advice)
		}
		rows["Files"] += row("`"+want.example+"`", notes[0].Advice)
	}
	if !t.Failed() {
		expectRows(t, rows)
	}
}

// expectRows checks the rows of each table, by the heading that it stands under.
func expectRows(t *testing.T, rows map[string]string) {
	const page = "../../../docs/troubleshooting.md"
	data, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	got := source.Text(data)
	want := got
	for table, text := range rows {
		at := regexp.MustCompile(`### ` + table + `\n(?:[^|\n].*\n|\n)*(?:\|.*\n){2}((?:\|.*\n)*)`).FindStringSubmatchIndex(want)
		if at == nil {
			t.Fatalf("%s has no table for the rules %q", page, table)
		}
		want = want[:at[2]] + text + want[at[3]:]
	}
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if got != want {
		t.Errorf("%s does not have the rules' rows. Run: go test ./exercises/internal/explain -update", page)
	}
}

func TestNoAdviceWhereNoRuleIsSure(t *testing.T) {
	examples := []string{
		`text = "this and that" "while"`, // the habits are only in a string
		"n = 1 2 // def twice(n):",
		"for i := range n {\nn = i.x\n}", // i is no index
		"p.z++",
	}
	for example, e := range compile(t, examples) {
		if note := Explain(e, filesOf(example)); note.Advice != "" {
			t.Errorf("%q: Go says %q, and the advice is %q", example, e.Message, note.Advice)
		}
	}
}

func TestAFieldWithTheNameOfItsTypeIsNotTakenForAnEmptyValue(t *testing.T) {
	const example = "\ntype state int\nconst asking state = 2\nfunc ask() {\nstate = asking\n}"
	note := Explain(compile(t, []string{example})[example], filesOf(example))
	if !strings.Contains(note.Advice, "a field that holds a `state`") {
		t.Errorf("got %q, want advice to use a field", note.Advice)
	}
}

func TestAMethodCalledOnATypeIsPointedToTheField(t *testing.T) {
	const example = `
type bulb int
type lamp struct{ bulb bulb }
func (b *bulb) set(n int) {}
func (l *lamp) dim() { bulb.set(1) }`
	note := Explain(compile(t, []string{example})[example], filesOf(example))
	if !strings.Contains(note.Advice, "write `l.bulb`") {
		t.Errorf("got %q, want advice to write l.bulb", note.Advice)
	}
}

func TestAnUnusedVariableWithTheNameOfAField(t *testing.T) {
	wants := map[string]string{
		"score := g.score + 1": "write `g.score =`",
		"score := g.score":     "or delete it",
		"\nfunc (p point) size() int { return 1 }\nfunc (p point) grow() {\nsize := 2\n}": "or delete it",
	}
	expectAdvice(t, wants)
}

func TestAdviceFitsTheCodeAroundTheSlip(t *testing.T) {
	wants := map[string]string{
		"\nimport \"time\"\nfunc wait() { time.Sleep(0.2) }":                      "time.Millisecond",
		"\nimport \"time\"\nconst pause = 0.2\nfunc wait() { time.Sleep(pause) }": "time.Millisecond",
		"\nfunc wipe(b [][]int) {\nb[0] = []\n}":                                  "A slice has",
		"\nfunc has(row [3]int) bool {\nreturn 0 in row\n}":                       "list[:]",
		"\ntype lamp struct {\non bool\nfunc (l lamp) dim() {}\n}":                "`dim` is inside `lamp`:",
		`text = "name: %s" % text`:                                                "fmt.Sprintf",
	}
	expectAdvice(t, wants)
}

func TestANumberAndAStringAreMadeOneInTheRightDirection(t *testing.T) {
	expectAdvice(t, map[string]string{
		"ok = text < 0":      "Atoi(text)",
		"n = n - lines[1]":   "Atoi(lines[1])",
		"n *= lines[n+1]":    "Atoi(lines[n + 1])",
		"text += n":          "fmt.Sprint(n)",
		"text = text + n":    "fmt.Sprint(n)",
		`text = n + " rows"`: "fmt.Sprint(n)",
		`text = "." * n`:     "`*` cannot repeat",
		`text = "%d" % n`:    "fmt.Sprintf",
	})
}

func TestAVariableIsMadeWhereAllItsUsesSeeIt(t *testing.T) {
	expectAdvice(t, map[string]string{
		"for range n {\nif ok {\nm = 1\n} else {\nm = 2\n}\nn = m\n}": "above line 6",
		"for range n {\nif ok {\nm = 1\n}\n}\nn = m":                  "above line 5",
		"if ok {\nm = 1\nn = m\n}":                                    "write `:=`",
		"if ok {\nm = 1\nn = m\n}\nm = 2\nn = m":                      "write `:=`",
	})
}

func TestAdviceAboutAHiddenVariableDoesNotGoInACircle(t *testing.T) {
	expectAdvice(t, map[string]string{
		"for range list {\nn, err := fmt.Println()\nprint(err)\n}":                            "put `var err error`",
		"for range list {\nn, err = fmt.Println()\nprint(err)\n}":                             "keep the `=`",
		"var err error\nprint(err)\nfor range list {\nn, err := fmt.Println()\nprint(err)\n}": "to change the first, write `=`.",
		"n, err = fmt.Println()\nprint(err)":                                                  "write `:=`",
	})
}

func TestAnErrorThatFollowsFromAnotherIsLeftOut(t *testing.T) {
	cause := Error{"a.go", 5, 1, "undefined: book"}
	errs := []Error{{"a.go", 2, 1, "declared and not used: book"}, cause, {"a.go", 6, 1, "not enough arguments in call to f\n\thave (unknown type)"}}
	if got := Worthwhile(errs); !slices.Equal(got, []Error{cause}) {
		t.Errorf("got %v, want only %v", got, cause)
	}
}

func TestAChangeIsLostOnlyInACopy(t *testing.T) {
	for code, want := range map[string]int{
		"func f(all []point) {\nfor _, p := range all {\np.x++\n}\n}":                           1,
		"func f(all []*point) {\nfor _, p := range all {\np.x++\n}\n}":                          0,
		"func f(all []point) {\nfor i, p := range all {\np.x++\nall[i] = p\n}\n}":               0,
		"func f(g [][]int) { step(g) }\nfunc step(g [][]int) [][]int { return g[1:] }":          1,
		"func f(g [][]int) { step(g) }\nfunc step(g [][]int) [][]int {\ng[0][0]++\nreturn g\n}": 0,
	} {
		files := filesOf("\n" + code)
		d, _ := files.Find("slip.go", "f")
		if notes := SuspectsAnywhere(d, files); len(notes) != want {
			t.Errorf("%q: got %v, want %d notes", code, notes, want)
		}
	}
}

func TestValuesForAPatternAreNotTakenForAStruct(t *testing.T) {
	wants := map[string]string{
		`fmt.Printf("%d of %d\n" % (n, 2))`:  "with commas",
		`text = "%d of %d" % (len(list), n)`: "with commas",
		`text = text % (n, 2)`:               "with commas",
		`p = (n % (n + 1), 2)`:               "a struct",
		`p = ("% (", n)`:                     "a struct",
	}
	expectAdvice(t, wants)
}

func TestAdviceForALoopKeepsWhatItsNamesMean(t *testing.T) {
	wants := map[string]string{
		"for row, line in enumerate(lines) {\n}": "`for row, line := range`",
		"for name, age in ages.items():":         "`for name, age := range`",
		"for (x, y) in cells {\n}":               "`y` the whole item",
		"for name in ages {\n}":                  "keys of a map",
	}
	expectAdvice(t, wants)
}

func TestRightCodeGetsNoNote(t *testing.T) {
	for _, example := range []string{
		"n := flag.Int(\"n\", 1, \"\")\nflag.Parse()\nprint(*n)",
		"var w sync.WaitGroup\nw.Add(1)\ngo w.Done()\nw.Wait()",
		"var w sync.WaitGroup\nstart(&w)\ngo work()\nw.Wait()",
		"c := make(chan int)\ngo drain(c)\nc <- 1",
		"c := make(chan int)\ngo func() { c <- 1 }()",
		"c := make(chan int, 1)\nc <- 1",
		"switch ev.Ch {\ncase 'y', 'Y':\nagain()\n}",
		"var kind rune\nprint(string(kind))",
		"drawWalls(termbox.SetCell)",
		"terminal.Show(1, 1, func() {\ndrawWalls(termbox.SetCell)\n})",
		"fmt.Print(string('.'))",
		"seen := false\nfor {\nif seen {\n}\nseen = true\n}",
		"seen := false\nlook(&seen)\nif seen {\n}",
		"ages := map[string]int{}\nfor name := range ages {\nnames = append(names, name)\n}",
		"var next [][]int\nnext = append(next, slices.Clone(old[0]))\nnext[0][0] = 1",
		"var next [][3]int\nnext = append(next, old[0])\nnext[0][0] = 1",
		"next := make([][]int, 1)\ncopy(next, old)\nnext[0] = slices.Clone(next[0])\nnext[0][0] = 1",
		"args := os.Args\nif args[1] == \"add\" {\nfmt.Println(args[0])\n}",
		"args := os.Args\nargs = args[1:]\nswitch args[0] {\n}",
	} {
		files := filesOf("\nfunc f() {\n" + example + "\n}")
		for _, d := range programOf(files, "slip.go") {
			if notes := Suspects(d, files); len(notes) > 0 {
				t.Errorf("%q: got %v, want no note", example, notes)
			}
		}
	}
}

func TestOtherFormsOfASlipGetItsNote(t *testing.T) {
	for code, want := range map[string]string{
		"func f() {\nfor dy := range []int{-1, 0, 1} {\nprint(dy)\n}\n}":                   "`for _, dy := range`",
		"func f() {\nnext := make([][]int, 1)\ncopy(next, old)\nnext[0][0] = 1\n}":         "`next` shares its rows with `old`",
		"func f() {\nnext := make([][]int, 1)\nnext[0] = old[0]\nnext[0][0] = 1\n}":        "`next` shares its rows with `old`",
		"func f() {\nold := [][]int{}\nnext := old\nnext[0][0] = 1\n}":                     "`next` and `old` share",
		"func f(ages map[string]int) {\nfor name := range ages {\nfmt.Println(name)\n}\n}": "maps.Keys(ages)",
		"func f() {\nswitch os.Args[0] {\n}\n}":                                            "`os.Args[1:]`",
		"func f() { run(os.Args) }\nfunc run(args []string) {\ncommand := args[0]\n}":      "`os.Args[1:]`",
	} {
		files := filesOf("\n" + code)
		d, _ := files.Find("slip.go", "f")
		if notes := SuspectsAnywhere(d, files); len(notes) != 1 || !strings.Contains(notes[0].Advice, want) {
			t.Errorf("%q: got %v, want one note with %q", code, notes, want)
		}
	}
}

func TestAnEmptyCaseIsSuspectOnlyInAFunctionAtFault(t *testing.T) {
	for label, want := range map[string]int{"1": 1, "closing": 0} {
		files := filesOf("\nconst closing = 1\nfunc f(n int) {\nswitch n {\ncase " + label + ":\ncase 2:\nn++\n}\n}")
		d, _ := files.Find("slip.go", "f")
		if notes := Suspects(d, files); len(notes) != want {
			t.Errorf("case %s: got %v, want %d notes", label, notes, want)
		}
		if notes := SuspectsAnywhere(d, files); len(notes) > 0 {
			t.Errorf("case %s: got %v in a function that may be right", label, notes)
		}
	}
}

func TestAVariableIsHiddenUnderACase(t *testing.T) {
	files := filesOf("switch {\ncase ok:\nn, err := count()\nprint(n, err)\n}\nprint(n)")
	d, _ := files.Find("slip.go", "game.play")
	if notes := Suspects(d, files); len(notes) != 1 || !strings.Contains(notes[0].Advice, "a second `n`") {
		t.Errorf("got %v, want a note about the second n", notes)
	}
}

func TestAVariableThatALoopAsksAboutIsHidden(t *testing.T) {
	expectSuspects(t, map[string]string{
		"for {\nif g.score != n {\nn := g.score\nprint(n)\n}\n}": "a second `n`",
		"for ok {\nok := g.over()\nprint(ok)\n}":                 "a second `ok`",
	})
}

func TestOnlyACurtainThatFailsInAnOddWellGetsARemark(t *testing.T) {
	for condition, wrong := range map[string]bool{
		"g.curtain*2 == boardHeight":                          true,
		"g.curtain == boardHeight / 2":                        true,
		"g.curtain >= int(math.Ceil(boardHeight/2))":          true,
		"g.curtain >= int(math.Ceil(float64(boardHeight)/2))": false,
		"2*g.curtain >= boardHeight":                          false,
		"g.curtain == (boardHeight+1)/2":                      false,
		"g.curtain > (boardHeight-1)/2":                       false,
	} {
		const badStyle = "\nfunc more(n int) { n = n + 1 }"
		note, _ := Style(filesOf(badStyle + "\nfunc (g *game) closeCurtain() {\ng.curtain += 1\nif " + condition + " {\n}\n}"))
		if strings.Contains(note.Advice, "is odd") != wrong {
			t.Errorf("%s: got the remark %q", condition, note.Advice)
		}
	}
}

func TestAMissingBraceIsFoundWhereverItIs(t *testing.T) {
	step, err := course.Open(os.DirFS("../../..")).Source(course.PartOne)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range step.Code() {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if strings.TrimSpace(line) != "}" {
				continue
			}
			opener := i - 1
			for !strings.HasSuffix(strings.TrimSpace(blanked(lines[opener])), "{") || indentation(lines[opener]) != indentation(line) {
				opener--
			}
			d, _ := step.DeclAt(name, i+1)
			files := source.Files{name: strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n")}
			got := Explain(Error{name, len(lines) - 1, 1, "syntax error: unexpected EOF, expected }"}, files)
			if got.Line != opener+1 || !strings.HasPrefix(got.Advice, "`"+source.Short(d.Name())+"` lacks") {
				t.Errorf("without line %d of %s: got %v, want %s and line %d", i+1, name, got, d.Name(), opener+1)
			}
		}
	}
}

func TestTheCoursesOwnCodeGetsNoNote(t *testing.T) {
	c := course.Open(os.DirFS("../../.."))
	for _, n := range []int{4, 12} {
		step, err := c.Source(n)
		if err != nil {
			t.Fatal(err)
		}
		code := step.Code()
		decls, _ := code.Decls()
		for _, d := range decls {
			for _, note := range search(suspects, d, decls, code) {
				t.Errorf("step %d: %v", n, note)
			}
		}
		if note, found := Style(code); found {
			t.Errorf("step %d: %v", n, note)
		}
	}
}

// A program that fails is searched as a whole, and so are its right functions.
func TestTheModelAnswerOfAProgramGetsNoNote(t *testing.T) {
	items, err := course.Open(os.DirFS("../../..")).Items()
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range items {
		if item.Kind != course.Program {
			continue
		}
		content, err := item.Content()
		if err != nil {
			t.Fatal(err)
		}
		code := content.Solution.Code()
		decls, _ := code.Decls()
		for _, d := range decls {
			for _, note := range SuspectsAnywhere(d, code) {
				t.Errorf("%v: %v", item, note)
			}
		}
	}
}

func TestAMethodChangesACopyOnlyIfItsReceiverIsAPartOfThatCopy(t *testing.T) {
	const counter = "\ntype counter struct{ n int }\nfunc (c *counter) add() { c.n++ }\ntype adder interface{ add() }\n"
	for field, want := range map[string]int{"counter": 1, "*counter": 0, "adder": 0} {
		files := filesOf(counter + "type server struct{ c " + field + " }\nfunc (s server) serve() { s.c.add() }")
		d, _ := files.Find("slip.go", "server.serve")
		if notes := Suspects(d, files); len(notes) != want {
			t.Errorf("a field of the type %s: got %v, want %d notes", field, notes, want)
		}
	}
}

func FuzzExplain(f *testing.F) {
	f.Add("if ok {", 5, 3, "syntax error")
	f.Add("n = a", 5, 6, "undefined: a")
	f.Add("g.x++", 5, 4, "g.x undefined (type *game has no field or method x)")
	f.Add("\nfunc (g game) f(s []int) { t := s; t[0] = g.score; g.lock() }", 2, 1, "declared and not used: t")
	f.Fuzz(func(t *testing.T, example string, line, column int, message string) {
		files := filesOf(example + " ")
		note := Explain(Error{"slip.go", line, column, message}, files)
		if note.Line != line && Line(files["slip.go"], note.Line) == "" {
			t.Errorf("the note has moved to line %d, which has no code", note.Line)
		}
		for _, d := range programOf(files, "slip.go") {
			Suspects(d, files)
		}
		Style(files)
	})
}
