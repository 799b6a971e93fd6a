package explain

// conditions has the errors about what an if, a case or a const may be given.
var conditions = []rule{
	{
		example: "switch kind {\ncase 'y' || 'Y':\n}",
		says:    `operator \|\| not defined on`,
		line:    `^\s*case [^=<>]*\|\|`,
		advice:  "A `case` lists its values with commas, as in `case 'y', 'Y':`.",
	},
	{
		example: "ok = (kind == 'y' || 'n') && n == 1",
		says:    `\|\| ('.'|".*"|\d+|\w+\.[A-Z]\w*) \(mismatched types (?:untyped )?bool and`,
		line:    `==[^=]+\|\|[^=]*(?:$|\))`,
		advice:  "Each side of `||` needs a whole comparison: write a name and `==` before `$1` too.",
	},
	{
		example: "\nconst esc, tab = 1, 2\nfunc stops(n int) bool { return n == esc || n == 0 || tab }",
		says:    `==.* \|\| (\w+) \(mismatched types (?:untyped )?bool and`,
		when:    isConstant,
		advice:  "Each side of `||` needs a whole comparison: write a name and `==` before `$1` too.",
	},
	{
		example: "switch n {\ncase n > 1:\n}",
		says:    `^cannot convert .* \(untyped bool value\) to type`,
		line:    `^\s*case `,
		advice:  "Each `case` here is a condition, so write only `switch {`, with no value after it.",
	},
	{
		example: "ok = ok & ok",
		says:    `operator ([&|]) not defined on .*\bbool\b`,
		advice:  "For true and false, write the sign twice: `$1$1`.",
	},
	{
		example: "var c chan int\nselect {\ncase c:\n}",
		says:    `select case must be`,
		advice:  "To wait for a channel, put `<-` before it.",
	},
	{
		example: "const a = n",
		says:    `is not constant`,
		advice:  "A `const` must be known before the program runs: write `var` in place of `const`.",
	},
	{
		example: "var err error\nif err {\n}",
		says:    `non-boolean condition`,
		line:    `(?:\bif|;) +(err\w*) *\{`,
		advice:  "An `error` is not true or false: `$1 != nil` means that something went wrong.",
	},
	{
		example: "\nconst empty = 0\nfunc taken(b [2][2]rune) {\nif b[0][1] {\n}\n}",
		says:    `non-boolean condition|operator (?:!|&&|\|\|) not defined on .*\brune\)|(?:&&|\|\|) .*mismatched types (?:rune and (?:untyped )?bool|(?:untyped )?bool and rune)`,
		line:    `(?:\bif|!|&&|\|\|) *((?:b|[\w.]*board)\[[^\]]+\]\[[^\]]+\]|cell) *(?:$|\{|&&|\|\|)`,
		when:    hasEmpty,
		advice:  "A cell is not true or false: compare it, with `$1 != empty` or `$1 == empty`.",
	},
	{
		example: "\ntype state int\nconst playing state = 0\ntype match struct{ state state }\nfunc (m *match) press() {\nif playing {\n}\n}",
		says:    notBoolean,
		when:    loneConstantOfField,
		advice:  "`$1` is a constant, and is not true or false: compare `$2` with it, as in `$2 == $1` or `$2 != $1`.",
	},
	{
		example: "\nconst empty = 0\nfunc look() {\nif empty {\n}\n}",
		says:    notBoolean,
		when:    loneConstant,
		advice:  "`$1` is a constant, and is not true or false: compare another value with it, with `== $1` or `!= $1`.",
	},
	{
		example: "for n {\n}",
		says:    `non-boolean condition in for`,
		line:    `^[^;]*$`,
		advice:  "To repeat a number of times, or to go through a list, write `for range`. To repeat while something is true, compare, as in `for n > 0 {`.",
	},
	{
		example: "\nimport \"strings\"\nfunc find(text string) {\nif strings.Index(text, \"a\") {\n}\n}",
		says:    `non-boolean condition`,
		line:    `\bif +((?:strings|slices)\.Index)\(`,
		advice:  "`$1` gives a position, which may be 0, or -1 if it finds nothing: put `>= 0` after the call.",
	},
	{
		example: "if n {\n}",
		says:    `non-boolean condition`,
		advice:  "A condition must be true or false: compare this with the value that you mean, as in `n != 0`, `len(list) > 0` or `p != nil`.",
	},
	{
		example: "var err error\nok = !err",
		says:    `operator ! not defined on (\w+) \(variable of (?:interface )?type error\)`,
		advice:  "An `error` is not true or false: `$1 == nil` means that all is well.",
	},
	{
		example: "\ntype Attribute uint64\nfunc join(color, style Attribute) Attribute { return color || style }",
		says:    `operator \|\| not defined on .*\bAttribute\)`,
		advice:  "To join a colour and a style, write one `|`: `||` is only for true and false.",
	},
	{
		example: "ok = !n == 1",
		says:    `operator ! not defined on ([\w.]+) `,
		line:    `![\w.]+ *==`,
		advice:  "`!` applies only to `$1`, and not to the comparison: write `$1 !=` and no `!`.",
	},
	{
		example: "ok = !list",
		says:    `operator ! not defined on (\S+) \(.* type (?:string\)|\[\]|map\[)`,
		advice:  "`!` works only on true and false: to ask if `$1` is empty, write `len($1) == 0`.",
	},
	{
		example: "ok = !n",
		says:    `operator (!|&&|\|\|) not defined on`,
		advice:  "`$1` works only on true and false, so compare, as in `n == 0` or `p == nil`.",
	},
	{
		example: "ok = ok && kind",
		says:    `^invalid operation: [^()]* (&&|\|\|) [^()]*\(mismatched types (?:(?:untyped )?bool and \S+|\S+ and (?:untyped )?bool)\)`,
		advice:  "Each side of `$1` must be true or false, so compare, as in `n != 0` or `len(list) > 0`.",
	},
	{
		example: "ok = 0 <= n < 9",
		usual:   true,
		says:    `mismatched types untyped bool and|cannot convert .* to type (?:untyped )?bool`,
		line:    `[<>]=? *[\w.]+ *[<>]`,
		advice:  "Comparisons cannot form a chain: write two, as in `0 <= n && n < 9`.",
	},
}
