package explain

import (
	"go/token"
	"path"
	"regexp"
	"strconv"

	"example.com/blockfall/exercises/course/source"
)

// Panic returns advice for a panic at a line of the learner's, or "".
// The Error's message is the panic's, and its place may be empty.
func Panic(e Error, files source.Files) string {
	note, _ := firstOf(panics, e, files)
	return note.Advice
}

const emptyIndexed = `index out of range \[\d+\] with length 0`

// panics has the slips that stop a program while it runs.
var panics = []rule{
	{
		example: "var ages map[string]int\nages[text] = 1",
		says:    `assignment to entry in nil map`,
		advice:  "This map was never made. Make it before you store in it, as in `ages := map[string]int{}`.",
	},
	{
		example: "var out chan int\nselect {\ncase out <- list[0]:\ndefault:\n}",
		says:    emptyIndexed,
		line:    `^\s*case [\w.]+ *<- *(([\w.]+)\[0\]) *:`,
		advice:  "`select` reads `$1` first, even if the channel is `nil`. Above the `select`, copy it to a variable if `len($2) > 0`, and send that variable.",
	},
	{
		example: "rows := make([][]int, 2)\nrows[1][0] = 1",
		says:    emptyIndexed,
		line:    `^\s*(\w+)\[[^\[\]]+\]\[[^\[\]]+\] *(?:[-+]?=|\+\+|--)`,
		when:    lacksRows,
		advice:  "`make` leaves each row of `$1` empty. Make the rows too, in a loop: `$1[i] = make($2, width)`.",
	},
	{
		example: "var rows [][]int\nrows[0][0] = 1",
		says:    emptyIndexed,
		line:    `^\s*(\w+)\[[^\[\]]+\]\[[^\[\]]+\] *(?:[-+]?=|\+\+|--)`,
		when:    startsEmpty,
		advice:  "`$1` starts with no rows, and an index cannot add one. Start with a copy that has all the rows, or make each row and `append` it.",
	},
	{
		example: "row := make([]int, 0, 2)\nrow[0] = 1",
		says:    emptyIndexed,
		line:    `^\s*(\w+)\[[^\[\]]+\] *=`,
		when:    startsEmpty,
		advice:  "`$1` starts with the length 0, and an index cannot add an item. Use `append`, or give it a length: `make($2, n)`.",
	},
	{
		example: "n = list[0]",
		says:    emptyIndexed,
		line:    `\[`,
		advice:  "The slice or string is empty, so it has no index. If it should have items, look at where it is made. If not, test its `len` first.",
	},
	{
		example: "list = []int{1}\ninside := func(x int) bool { return x >= 0 }\nok = !inside(n-1) && list[n-1] != 0",
		says:    `index out of range`,
		line:    `!inside\([^()]*\) *&&[^|]*\[`,
		advice:  "With `&&`, this line reads a cell just when it is not inside. If either reason is enough, write `||`.",
	},
	{
		example: "list = []int{1}\ninside := func(x int) bool { return x >= 0 }\nok = inside(n-1) || list[n-1] == 0",
		says:    `index out of range`,
		line:    `[^!]inside\([^()]*\) *\|\|[^&]*\[`,
		advice:  "With `||`, this line reads a cell just when it is not inside. If both must be true, write `&&`.",
	},
	{
		example: "list = []int{1}\ninside := func(x int) bool { return x >= 0 }\nok = list[n-1] != 0 || !inside(n-1)",
		says:    `index out of range`,
		line:    `^[^()]*\].*(?:\|\||&&) *!?inside\(`,
		advice:  "Go works from left to right, so this line reads the cell before it knows that there is one. Put `inside` first.",
	},
	{
		example: "b := [][]int{{1}}\np.x--\nn = b[p.y][p.x]",
		says:    `index out of range`,
		line:    `\bb\[p\.y\]\[p\.x\]`,
		advice:  "`p.x` and `p.y` are the corner of the piece's matrix, which may be outside the well. For a block, use a point from `p.cells()`.",
	},
	{
		example: "list = []int{1}\nn = list[n-1]",
		says:    `index out of range \[(-\d+)\]`,
		line:    `\[`,
		advice:  "An index here is $1, and it must be 0 or more. It cannot count from the end in Go.",
	},
	{
		example: "list = []int{1}\nn = list[n+1]",
		says:    `index out of range \[(\d+)\] with length ([1-9]\d*)`,
		line:    `^(?:[^\[]*[^\w.\[])?(\w[\w.]*)\[([^\[\]:]*[a-z][^\[\]:]*)\][^\[]*$`,
		advice:  "`$4` is $1 here, and an index of `$3` must be less than $2. Is `$4` the value that you mean? If it is, test it first.",
	},
	{
		example: "list = list[:3]",
		says:    `slice bounds out of range \[:\d+\] with (?:capacity|length)`,
		line:    `^(?:[^\[]*[^\w.\[])?(\w[\w.]*)\[0?:(\w+)\][^\[]*$`,
		when:    cutsAtConstant,
		advice:  "`$1` has fewer than `$2` items, and Go does not stop at the end. For at most that many, write `$1[:min(len($1), $2)]`.",
	},
	{
		example: "var v any = 1.0\nn = v.(int)",
		says:    `interface \{\} is float64, not int\b`,
		line:    `\.\(int\)`,
		advice:  "This value is a `float64`, as every number from JSON is: write `.(float64)`, and then convert with `int(...)`.",
	},
}

// cutsAtConstant is the condition that a slice is cut at a fixed number, and not at one that was worked out.
func cutsAtConstant(s *site) ([]string, bool) {
	end := s.found[1]
	_, err := strconv.Atoi(end)
	return nil, err == nil || s.program().declares(token.CONST, end)
}

// These match the code that makes a variable.
var (
	madeWithRows = regexp.MustCompile(`= make\(\[\](\[\]\w+), *([^,)]+)`)
	madeEmpty    = regexp.MustCompile(`= make\((\[\]\S+), *0[,)]|= (\[\]\S+)\{\}$|^\w+ (\[\]\S+)$`)
)

// onlyValue returns the code that makes a variable, if the function never gives it another value.
func (s *site) onlyValue(name string) (f function, code string, ok bool) {
	f, ok = s.function()
	if !ok {
		return f, "", false
	}
	v, ok := f.variables.Lookup(name, s.pos())
	if !ok || v.Pos() < f.Body.Pos() {
		return f, "", false
	}
	isName := func(target string) bool { return target == name }
	return f, f.code(v.Maker), !f.changesAfter(v.Maker, isName)
}

var sliceType = regexp.MustCompile(`(?m)^type +(\w+) +(\[\][\[\]\w]+)`)

// spelledOut returns code with [][]int in the place of shape, and the same for each named type of slice.
func (s *site) spelledOut(code string) string {
	for name, text := range s.files {
		if path.Dir(name) != path.Dir(s.File) {
			continue
		}
		for _, named := range sliceType.FindAllStringSubmatch(text, -1) {
			code = regexp.MustCompile(`([ (])`+named[1]+`([,{]|$)`).ReplaceAllString(code, "${1}"+named[2]+"${2}")
		}
	}
	return code
}

// lacksRows finds the type of a row, in a slice of slices whose rows the function never makes.
func lacksRows(s *site) ([]string, bool) {
	name := s.found[0]
	f, value, ok := s.onlyValue(name)
	if !ok {
		return nil, false
	}
	made := madeWithRows.FindStringSubmatch(s.spelledOut(value))
	getsRow := regexp.MustCompile(`\b` + name + `\[[^\[\]]+\] *=[^=]|[(,] *` + name + ` *,`)
	if made == nil || made[2] == "0" || getsRow.MatchString(blanked(f.code(f.Body))) {
		return nil, false
	}
	return made[1:2], true
}

// startsEmpty finds the type of a slice that is made with no items, and never grows.
func startsEmpty(s *site) ([]string, bool) {
	_, value, ok := s.onlyValue(s.found[0])
	made := madeEmpty.FindStringSubmatch(s.spelledOut(value))
	if !ok || made == nil {
		return nil, false
	}
	return []string{made[1] + made[2] + made[3]}, true
}
