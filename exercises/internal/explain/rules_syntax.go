package explain

// syntax has the other slips that keep Go from reading a file: a sign or a
// bracket is missing, spare or in the wrong place.
var syntax = []rule{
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
		example: "[n, p.x] = [p.x, n]",
		says:    syntaxError,
		line:    `^\s*\[.*,.*\] *= *\[`,
		advice:  "Go needs no brackets here: write `a, b = b, a`.",
	},
	{
		example: "\nfunc (b *board) wipe() {\nb[0] = []\n}",
		says:    syntaxError,
		line:    `^\s*b\[[^\[\]]+\] *= *\[\]\s*$`,
		when:    inBoardMethod,
		advice:  "A row of the board is an array: an empty row is `[boardWidth]rune{}`.",
	},
	{
		example: "list = [1, 2, 3]",
		says:    syntaxError,
		line:    `(?:=|\breturn|\brange) *\[(?:[^\[\]]*,[^\[\]]*)?\]\s*(?:$|\{)`,
		advice:  "A slice has its type and then braces, as in `[]int{1, 2, 3}`.",
	},
	{
		example: "n = 2n",
		says:    syntaxError,
		line:    `[^\w.](\d+)([a-z]\w*)`,
		advice:  "To multiply, write `*`: `$1 * $2`.",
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
		example: "ages := {}",
		says:    `unexpected \{, expected expression`,
		line:    `:= *\{(?: *|.*" *:.*)\}`,
		advice:  "Put the type before this `{`: an empty map is written like `map[string]int{}`.",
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
		example: "var c chan int\nswitch {\ncase v := <-c:\n}",
		says:    `unexpected :?=, expected :`,
		line:    `^\s*case [\w, ]+:?= *<-`,
		advice:  "To wait for channels, the block must start with `select {`, and not with `switch`.",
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
		advice:  "`$1` is inside `$2`: move it out, to after the last `}` of `$2`.",
	},
	{
		example: "fmt.Println(func() {\n\tn++\n}",
		says:    `unexpected newline in argument list`,
		line:    `^\s*\}\s*$`,
		when:    openCall,
		advice:  "This `}` is inside a call, and that call has no `)`: write `})`.",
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
