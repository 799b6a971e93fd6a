package explain

// The first rule that applies is taken, so a narrow rule stands before a wide one.

// pasting has what comes from a page, a word processor or another keyboard.
var pasting = []rule{
	{
		example: "n\u00a0= 1",
		usual:   true,
		says:    `invalid character U\+(?:00A0|200[0-9A-F]|202F|2060|3000)|invalid BOM`,
		advice:  "A special space, which looks like any other, was pasted here: type the line again.",
	},
	{
		example: "text = “hello”",
		usual:   true,
		says:    `curly quot|invalid character U\+201[89CD]`,
		advice:  "These quotes are curly: type straight ones, `\"` or `'`.",
	},
	{
		example: "n = n – 1",
		says:    `invalid character U\+\w+ '([^[:ascii:]])'`,
		advice:  "`$1` is not a sign of Go: type it again, with an English keyboard.",
	},
	{
		example: "+\tn++",
		usual:   true,
		line:    `^\+(?:$|[^+])`,
		advice:  "In a lesson, `+` marks a line to add: do not type the `+`.",
	},
	{
		example: "n++\n+ n++",
		line:    `^\s+\+\s`,
		advice:  "A line cannot start with `+`: delete it if it is a lesson's mark, or else move it to the end of the line above.",
	},
	{
		example: "-\tn++",
		line:    `^-\s`,
		advice:  "In a lesson, `-` marks a line to take out: delete this line.",
	},
	{
		example: "...",
		line:    `^\s*\.\.\.\s*$`,
		advice:  "In a lesson, `...` stands for lines that stay as they are: do not type it.",
	},
	{
		example: "\n```go",
		line:    "^\\s*```",
		advice:  "Three backquotes mark where code starts or ends in a lesson: delete this line.",
	},
	{
		example: "\npackage main",
		says:    `syntax error`,
		line:    `^package +\w+\s*$`,
		advice:  "A file has only one `package` line, at its top: delete this one.",
	},
	{
		example: "\nvar a int\nimport \"os\"",
		usual:   true,
		says:    `imports must appear before`,
		advice:  "Move this up, under the `package` line; a lesson's new list takes the place of the old imports.",
	},
	{
		example: "\nvar a int // with no package line",
		says:    `expected 'package'|package statement must be first`,
		advice:  "A file starts with a `package` line, which in the game is `package main`.",
	},
}

const syntaxError = `syntax error`

// syntax has the slips that keep Go from reading a file. Most are habits from Python and JavaScript.
var syntax = []rule{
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
		example: "if n not in list {\n}",
		says:    syntaxError,
		line:    `\bif\b.*[\w)\]'"] +in +[\w\["]`,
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
		example: "n = 1 if ok else 2",
		says:    syntaxError,
		line:    `[\w)\]'"] +if .* else +\w`,
		advice:  "`if` gives no value in Go: write `if` and `else` on lines of their own.",
	},
	{
		example: "if n > 0:\nn--",
		says:    syntaxError,
		when:    nearby(`^\s*(?:\} *)?(?:if|for|else|func|switch)\b[^{]*:\s*$`),
		advice:  "A block starts with `{` in place of `:`, and ends with `}`.",
	},
	{
		example: "if n = 1 {\n}",
		says:    `cannot use (?:assignment )?.* = .* as value`,
		line:    `\b(?:if|for)\b[^;]*[^=!<>:]=[^=][^;]*\{`,
		advice:  "To compare, write `==`, since one `=` stores a value.",
	},
	{
		example: "if p != point{1, 0} {\n}",
		usual:   true,
		says:    syntaxError,
		line:    `^\s*(?:\} *else +)?(?:if|for|switch) [^(){]*(?:\([^(){]*\)[^(){]*)*(?:[=!]=|range) *(\w+)\{([^{}]*)\}.*\{`,
		advice:  "Go takes this `{` for the start of the block, so write `($1{$2})`, in round brackets.",
	},
	{
		example: "if ok {\n}\nelse {\n}",
		usual:   true,
		says:    `unexpected (?:keyword )?else`,
		line:    `^\s*else\b`,
		advice:  "`else` must be on the line of the `}` before it: `} else {`.",
	},
	{
		example: "if ok {\n} else n > 0 {\n}",
		says:    `else must be followed by`,
		line:    `\belse +[^{\s].*\{`,
		advice:  "To test something more, write `else if`.",
	},
	{
		example: "if ok\n{\n}",
		usual:   true,
		says:    syntaxError,
		when:    nearby(`^\s*(?:\} *else +)?(if|for|func|switch)\b[^{]*[^{,(&|\s]\s*$`),
		advice:  "This `$1` needs a `{` at the end of its own line, and a `}` after its block.",
	},
	{
		example: "ok = n > 0\n\t&& n < 9",
		says:    syntaxError,
		line:    `^\s+(&&|\|\||\.)[ a-zA-Z]`,
		advice:  "A line cannot start with `$1`: if it continues the line above, move the `$1` to the end of that one.",
	},
	{
		example: "list = [1, 2, 3]",
		says:    syntaxError,
		line:    `(?:=|\breturn|\brange) *\[(?:[^\[\]]*,[^\[\]]*)?\]\s*(?:$|\{)`,
		advice:  "A slice has its type and then braces, as in `[]int{1, 2, 3}`.",
	},
	{
		example: "n = list[::-1]",
		line:    `\[[^\[\]]*::`,
		advice:  "A slice cannot step: use `slices.Reverse`, or a loop.",
	},
	{
		example: "p = (1, 2)",
		says:    `unexpected comma, expected \)`,
		advice:  "Go has no tuples: a struct has its type and then braces, as in `point{1, 2}`.",
	},
	{
		example: "p = {1, 2}",
		says:    `unexpected \{, expected expression`,
		line:    `[=,(] *\{.*\}|return *\{`,
		advice:  "Put the type before this `{`, as in `point{1, 2}`.",
	},
	{
		example: "p = point{x = 1}",
		says:    `unexpected = in composite literal`,
		advice:  "Between the braces, a field gets its value with `:`, as in `point{x: 1}`.",
	},
	{
		example: "\ntype size struct {\nwidth: int\n}",
		says:    `unexpected :, expected type`,
		advice:  "A name and its type have only a space between them: delete the `:`.",
	},
	{
		example: "switch n {\ncase 1\nn++\n}",
		says:    `expected :`,
		line:    `^\s*(?:case\b|default)[^:]*$`,
		advice:  "A `case` line ends with `:`.",
	},
	{
		example: "n = ++n",
		says:    `unexpected (\+\+|--)`,
		line:    `^[^;,]*$`,
		advice:  "`$1` stands after its variable, as a statement of its own: `n$1`.",
	},
	{
		example: "p = point{n // 2, 0}",
		when:    floorDivision,
		advice:  "`//` starts a comment in Go: divide with `/`, which drops the remainder.",
	},
	{
		example: "n = max(n, 1",
		says:    syntaxError,
		when:    openBracket,
		advice:  "A `$1` on this line has no `$2`.",
	},
	{
		example: "n = max(n, 1))",
		says:    syntaxError,
		when:    spareBracket,
		advice:  "A `)` on this line has no `(`.",
	},
	{
		example: "for range n {\n\tn--",
		usual:   true,
		says:    syntaxError,
		when:    missingBrace,
		advice:  "`$1` lacks a `}`: by the indentation, this is the `{` that is never closed.",
	},
	{
		example: "}\nn++",
		says:    syntaxError,
		when:    spareBrace,
		advice:  "`$1` has more `}` than `{`: delete the spare `}`, or add the missing `{`.",
	},
	{
		example: "func twice(n int) int {\nreturn 2 * n\n}",
		says:    syntaxError,
		line:    `^\s*func +(?:\([^)]*\) *)?(\w+)\(`,
		when:    inAnother,
		advice:  "`$1` is inside the function `$2`: move it out, to after that function's last `}`.",
	},
	{
		example: "list = []int{\n1,\n2\n}",
		says:    `unexpected newline in (?:composite literal|argument list|parameter list)`,
		advice:  "In a list over several lines, each line ends with a comma, the last one too.",
	},
	{
		example: "\nfmt.Println(1)",
		says:    `outside function body`,
		advice:  "This line is outside every function: move it between the `{` and `}` of one.",
	},
}
