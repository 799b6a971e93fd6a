package explain

import (
	"strings"
)

// partTwo has other errors that lesson 9 and the later ones bring.
var partTwo = []rule{
	{
		example: "\nimport \"io\"\nfunc note(log io.Writer) { log.Println(1) }",
		says:    `^(\w+)\.P(rint(?:f|ln)?) undefined \(type io\.Writer has`,
		advice:  "`$1` is an `io.Writer`: to print to it, write `fmt.Fp$2($1, ...)`.",
	},
	{
		example: "\ntype bot interface{ String() string }\nfunc nameOf(b bot) string { return b.name }",
		says:    `^(\S+)\.[nN]ame undefined \(type bot has`,
		advice:  "A `bot` is an interface, so it has only methods: its name is `$1.String()`.",
	},
	{
		example: "_ = func(item) int { return 0 }",
		says:    `undefined: (\w+)$`,
		line:    `\S.*\bfunc\([a-z]\w*\)[^()]*\{`,
		when:    isOnlyParameter,
		advice:  "In a function with no name too, each parameter needs a name and a type, as in `func(n int) bool {`.",
	},
	{
		example: "\nfunc less[T any](a, b T) bool { return a < b }",
		says:    `type parameter (\w+) (?:cannot use operator|is not comparable with) ([<>]=?)`,
		advice:  "`$1` can be any type, so `$2` cannot compare two of them: compare a number for each, or use `cmp.Ordered` if `$1` is always a number or a string.",
	},
	{
		example: "\nimport \"io\"\nfunc load(path string) { io.ReadAll(path) }",
		says:    `^cannot use (\S+) \(variable of type string\) as io\.Reader value`,
		advice:  "`$1` is only text, and an `io.Reader` is needed here. For a file, give it what `os.Open` returns. For the text itself, use `strings.NewReader`.",
	},
	{
		example: "n = int(text)",
		says:    `cannot convert (.+) \((?:variable|value) of type string\) to type int$`,
		advice:  "To read a number from a string, write `n, err := strconv.Atoi($1)`.",
	},
}

// isOnlyParameter is the condition that the unknown name stands alone between "func(" and ")".
func isOnlyParameter(s *site) ([]string, bool) {
	before := strings.TrimSuffix(Line(s.code, s.Line), s.rest())
	return nil, strings.HasSuffix(before, "func(") && strings.HasPrefix(s.rest(), s.found[0]+")")
}
