package explain

// lists has Python's ways to make a list, to ask about one, and to pass one on.
var lists = []rule{
	{
		example: "ok = all(v > 0 for v in list)",
		says:    syntaxError,
		line:    `(?:^|[^\w.])(all|sum)\([^{]* for .* in `,
		when:    listedIn(functions),
		advice:  "Go has no `$1`. $2",
	},
	{
		example: "if any(list) {\n}",
		says:    `unexpected keyword for|non-boolean condition|\bany\(.*\(value of (?:interface )?type any\)|mismatched types (?:any and bool|bool and any)`,
		line:    `(?:^|[^\w.])any\([^{]* for .* in |(?:\bif|\breturn|!|&&|\|\||\bok :?=) *any\([\w.\[\]]+\)(?:[^.]|$)`,
		advice:  "In Go, `any` is a type. Write a loop that returns `true` at the first good item, and `return false` after the loop.",
	},
	{
		example: "list = [2 * v for v in list]",
		says:    `unexpected keyword for`,
		line:    `[(\[][^{]*\S +for .* in `,
		advice:  "A `for` cannot stand inside brackets. Make a slice first, and `append` to it in a loop: `for _, v := range list {`.",
	},
	{
		example: "\nfunc (b *board) wipe() {\nb[0] = [empty] * 10\n}",
		line:    `= *\[(?:empty|0)\] *\*`,
		when:    inBoardMethod,
		advice:  "Go cannot repeat a list. A row of the board is an array: an empty row is `[boardWidth]rune{}`.",
	},
	{
		example: "\ntype board [2][2]rune\nfunc (b *board) cut(y int) { delete(b, y) }",
		says:    `type \*?board\) is not a map|^cannot use append\(.* as \*?board value`,
		advice:  "A board is an array, so no row can be taken out or added. Copy rows to their new places, as in `b[y] = b[y-1]`.",
	},
	{
		example: "list = [0] * n",
		says:    `is not (?:an expression|a type)|expected type`,
		line:    `(?:=|\breturn) *\[+[^\[\]]+\] *\*`,
		advice:  "Go cannot repeat a list: `make([]int, n)` gives n zeros, and so does an array such as `[10]int{}`.",
	},
	{
		example: "list = list * n",
		says:    `^invalid operation: [^=<>]* \*=? [^=<>]*\(mismatched types (?:\[\]\S+ and (?:untyped )?int|(?:untyped )?int and \[\]\S+)\)`,
		advice:  "`*` cannot repeat a slice: write `slices.Repeat(list, n)`, or `make([]int, n)` for n zeros.",
	},
	{
		example: "n = max(list)",
		says:    `invalid argument: (\S+) \((?:variable|value) of type \[\](?:int|float64|string|rune)\) cannot be ordered`,
		advice:  "`max` and `min` take single values: for a slice, write `slices.Max($1)` or `slices.Min($1)`.",
	},
	{
		example: "\nfunc total(*args) {\n}",
		says:    `undefined: args$|syntax error`,
		line:    `^func (?:\([^)]*\) *)?\w+\((?:[^)]*, *)?\*args\b`,
		advice:  "For any number of values, put `...` before the type, as in `args ...int`.",
	},
	{
		example: "list = append(list, *list)",
		says:    `cannot indirect ([\w.]+) \(variable of type \[\]`,
		line:    `\w\((?:.*, *)?\*[\w.]+\)`,
		advice:  "`*` does not unpack a slice in Go: to pass all its items, write `$1...`.",
	},
}
