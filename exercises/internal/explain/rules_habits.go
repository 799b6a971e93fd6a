package explain

const syntaxError = `syntax error`

// habits has the words and forms of Python and JavaScript that keep Go from reading a file.
var habits = []rule{
	{
		example: "# count it",
		says:    `invalid character U\+0023`,
		advice:  "A comment starts with `//` in Go.",
	},
	{
		example: "n = ok ? 1 : 2",
		says:    `invalid character U\+003F|syntax error`,
		line:    `\?.*:`,
		advice:  "Go has no `? :`, so use `if` and `else`.",
	},
	{
		example: "text = 'hello'",
		says:    `more than one character in rune literal|empty rune literal`,
		advice:  "A string needs double quotes, since `'` is for one character.",
	},
	{
		example: `text = "hello`,
		says:    `newline in (?:string|rune literal)`,
		advice:  "A quote on this line has no partner: add the closing one.",
	},
	{
		example: `text = f"{n} rows"`,
		says:    syntaxError,
		line:    `\bf"`,
		advice:  "Go has no f-strings: write `fmt.Sprintf(\"%d rows\", n)`.",
	},
	{
		example: "\ndef twice(n):",
		usual:   true,
		says:    syntaxError,
		line:    `^\s*(?:def|function|fn|Func) +[\w(]`,
		advice:  "A function starts with `func`, as in `func twice(n int) int {`.",
	},
	{
		example: "\nclass cell:",
		says:    syntaxError,
		line:    `^\s*(?:class|struct) +(\w+)`,
		advice:  "Write `type $1 struct {`, with the fields inside and the methods after it.",
	},
	{
		example: "\nfunc twice(n: int) -> int {\nreturn 2 * n\n}",
		says:    syntaxError,
		line:    `^func [^{]*(?:\w *: *[\w\[*]|\) *(?:->|: *\w))`,
		advice:  "A type needs no `:` or `->`, as in `func twice(n int) int {`.",
	},
	{
		example: "\nfunc (g *game) fall {\n}",
		says:    `unexpected \{, expected \(`,
		line:    `^func `,
		advice:  "A function needs `()` after its name, even with no parameters.",
	},
	{
		example: "\nfunc g.fall() {\n}",
		says:    syntaxError,
		line:    `^func +\w+\.(\w+)`,
		advice:  "A method has its receiver in brackets, as in `func (g *game) $1(`.",
	},
	{
		example: "\ntype size struct {\nwidth int,\n}",
		says:    `unexpected (comma|=) in struct type`,
		advice:  "A field is only a name and a type, with no `$1`: every field starts as zero.",
	},
	{
		example: "\nimport os",
		says:    `import path`,
		line:    `^\s*(?:import +)?([\w/]+)\s*$`,
		advice:  "An import needs double quotes: `\"$1\"`.",
	},
	{
		example: "if ok {\n} elif n > 0 {\n}",
		usual:   true,
		says:    syntaxError,
		line:    `\b(?:elif|elsif|elseif)\b`,
		advice:  "Write `} else if`.",
	},
	{
		example: "while n > 0 {\n}",
		usual:   true,
		says:    syntaxError,
		line:    `^\s*(?:\} *)?while\b|^\s*do *\{`,
		advice:  "Go has no `while`: write `for`, as in `for n > 0 {`.",
	},
	{
		example: "for i in range(n) {\n}",
		says:    syntaxError,
		line:    `\bfor +(\w+) +(?:in|:=) +range *\(([^,]*)\) *[:{]`,
		advice:  "Write `for $1 := range $2 {`.",
	},
	{
		example: "for i := range(1, n) {\n}",
		says:    syntaxError,
		line:    `\bfor +(\w+) +(?:in|:=) +range *\(.*,`,
		advice:  "`range` always counts up from 0, so write a loop such as `for $1 := 1; $1 < n; $1++ {`.",
	},
	{
		example: "for v in list {\n}",
		usual:   true,
		says:    syntaxError,
		line:    `\bfor\b[ (]*(?:(?:const|let|var) +)?(?:\w+, *)?(\w+) +(?:in|of) `,
		advice:  "Write `for _, $1 := range` and then the list; the first name gets the index.",
	},
	{
		example: "for (i := 0; i < n; i++) {\n}",
		says:    syntaxError,
		line:    `\bfor *\(.*;|\bfor +(?:let|var|int) `,
		advice:  "Write it with `:=` and no brackets, as in `for i := 0; i < n; i++ {`.",
	},
	{
		example: "for i := 0, i < n, i++ {\n}",
		says:    syntaxError,
		line:    `^\s*for [^;]*(?:;[^;]*|,.*(?:\+\+|--) *)\{`,
		advice:  "This kind of `for` has three parts with `;` between them, as in `for i := 0; i < n; i++ {`.",
	},
	{
		example: "for _, v := list {\n}",
		says:    `cannot use .*:=.* as value`,
		line:    `^\s*for [^;]*$`,
		advice:  "To go through a list, put `range` after the `:=`.",
	},
	{
		example: "raise errors.New(text)",
		says:    syntaxError,
		line:    `^\s*(raise|throw) +\w|^\s*(try) *[:{]`,
		advice:  "Go has no `$1$2`: a function returns an `error`, and its caller compares that with `nil`.",
	},
	{
		example: "n = double(n=1)",
		says:    `unexpected = in argument list`,
		line:    `[(,] *(\w+) *=[^=]`,
		advice:  "Arguments have no names in Go: delete `$1=`, and give the values in order.",
	},
	{
		example: "let a = 1",
		says:    syntaxError,
		line:    `^\s*(?:let|int|bool|string|float) +(\w+) *:?=`,
		advice:  "To make a variable, write `$1 :=` and its value.",
	},
	{
		example: "var a := 1",
		says:    syntaxError,
		line:    `\b(var|const) +(\w+)[^=]*:=`,
		advice:  "After `$1 $2`, write `=` and not `:=`.",
	},
	{
		example: "\nlimit := 10",
		says:    `outside function body`,
		line:    `^(\w+) *:?= `,
		advice:  "Outside a function, write `var $1 =` or `const $1 =`.",
	},
	{
		example: "ok = n not in list",
		says:    syntaxError,
		line:    `(?:\bif\b|\breturn\b|=).*[\w)\]'"] +in +[\w\["]`,
		advice:  "Go has no `in`: use `slices.Contains(list, v)`, or `_, ok := m[key]` for a map.",
	},
	{
		example: "ok = n > 0 and n < 9",
		usual:   true,
		says:    syntaxError,
		line:    `[\w)\]'"] +(?:and|or)\b|\bnot +[\w(]|\bnot\(`,
		advice:  "Write `&&` for `and`, `||` for `or`, and `!` for `not`.",
	},
	{
		example: "ok = n === 1",
		says:    syntaxError,
		line:    `[=!]==|<>|[\w)\]] +is +\w`,
		advice:  "Go compares with `==` and `!=`.",
	},
	{
		example: "ok = n => 1",
		says:    syntaxError,
		line:    `[\w)\]] *=([<>]) *[\w(][^{]*(?:\{\s*)?$`,
		advice:  "To compare, write `$1=`, with the `=` last.",
	},
	{
		example: `text = "a" if ok else "b"`,
		says:    syntaxError,
		line:    `[\w)\]'"] +if .* else +[\w'"(\-]`,
		advice:  "`if` gives no value in Go: write `if` and `else` on lines of their own.",
	},
	{
		example: "if n > 0:\nn--",
		says:    syntaxError,
		when:    nearby(`^\s*(?:\} *)?(?:if|for|else|func|switch)\b[^{]*:\s*$`),
		advice:  "A block starts with `{` in place of `:`, and ends with `}`.",
	},
}
