package explain

// types has the errors about a value that does not fit where it stands.
var types = []rule{
	{
		example: "append(list, 1)",
		usual:   true,
		says:    `append\(([^,]+),.* is not used`,
		advice:  "`append` returns the longer slice, so store that: `$1 = append($1, ...)`.",
	},
	{
		example: "g.lock",
		usual:   true,
		says:    `(\S+) \(value of type func\(.*\) is not used|(?:cannot range over|cannot use|not defined on|invalid argument:) ([\w.]+) \(value of type func\(`,
		advice:  "To call `$1$2`, put round brackets after it: `$1$2(...)`.",
	},
	{
		example: "if g.over {\n}",
		says:    `non-boolean condition|mismatched types (?:func\(|.* and func\()`,
		when:    uncalled,
		advice:  "To call `$1`, put round brackets after it: `$1(...)`.",
	},
	{
		example: "n = g.score()",
		says:    `cannot call (?:non-function )?([\w.]+) \((?:variable|constant|untyped)`,
		advice:  "`$1` is not a function here: leave out the `()`, or use `[]` for an index.",
	},
	{
		example: "n = p[0]",
		says:    `cannot index (.+) \((?:variable|value) of (?:struct )?type (\w+)\)`,
		when:    firstField,
		advice:  "A `$2` has fields, and no index: write a dot and a name, as in `$1.$3`.",
	},
	{
		example: "n = double[n]",
		says:    `cannot index ([\w.]+) \(value of type func\(`,
		advice:  "`$1` is a function: call it with `()`, and not `[]`.",
	},
	{
		example: "f := g.over\nn = list[f]",
		says:    `(\w+) \(variable of type func\(.*(?:must be integer|as (?:int|bool|rune|string) value)`,
		advice:  "`$1` holds a function, and not its result: add `()` where `$1` gets its value.",
	},
	{
		example: "switch kind {\ncase 'y' || 'Y':\n}",
		says:    `operator \|\| not defined on`,
		line:    `^\s*case [^=<>]*\|\|`,
		advice:  "A `case` lists its values with commas, as in `case 'y', 'Y':`.",
	},
	{
		example: "var c chan int\nselect {\ncase c:\n}",
		says:    `select case must be`,
		advice:  "To wait for a channel, put `<-` before it.",
	},
	{
		example: "const a = n",
		says:    `is not constant`,
		advice:  "A `const` must be known before the program runs: make a variable, with `:=`.",
	},
	{
		example: "if n {\n}",
		says:    `non-boolean condition`,
		advice:  "A condition must be true or false, so compare, as in `n != 0` or `len(list) > 0`.",
	},
	{
		example: "var err error\nok = !err",
		says:    `operator ! not defined on (\w+) \(variable of (?:interface )?type error\)`,
		advice:  "An `error` is not true or false: `$1 == nil` means that all is well.",
	},
	{
		example: "ok = !n",
		says:    `operator (!|&&|\|\|) not defined on`,
		advice:  "`$1` works only on true and false, so compare, as in `n == 0`.",
	},
	{
		example: "ok = 0 <= n < 9",
		usual:   true,
		says:    `mismatched types untyped bool and|cannot convert .* to type (?:untyped )?bool`,
		line:    `[<>]=? *[\w.]+ *[<>]`,
		advice:  "Comparisons cannot form a chain: write two, as in `0 <= n && n < 9`.",
	},
	{
		example: "n == 1",
		says:    `== .* is not used`,
		advice:  "`==` only compares: to store a value, write `=`.",
	},
	{
		example: "n + 1",
		says:    `^([\w.]+) ([-+*/]) .* is not used`,
		advice:  "This result is not stored: to change `$1`, write `$2=`.",
	},
	{
		example: "n = n ** 2",
		says:    `cannot indirect`,
		line:    `[\w)] *\*\*`,
		advice:  "Go has no `**`: multiply, as in `n * n`.",
	},
	{
		example: "n = list[-1]",
		says:    `index -\d+ .*must not be negative`,
		advice:  "An index cannot count from the end: the last is `list[len(list)-1]`.",
	},
	{
		example: "n = g.rows[n, n]",
		line:    `\w\[[\w.+\- ]+,[\w.+\- ]+\]`,
		when:    outsideGenerics,
		advice:  "Each index has brackets of its own, as in `b[y][x]`.",
	},
	{
		example: "for line := range lines {\ntext = line\n}",
		usual:   true,
		says:    `cannot use \w+ \(variable of type int\)|undefined \(type int has|\(type int\) does not satisfy|cannot (?:index|range over) \w+ \(variable of type int|mismatched types int and`,
		when:    indexAsValue,
		advice:  "With one name, `range` gives the index: for the values, write `for _, $1 := range`.",
	},
	{
		example: "for _, i := range n {\n}",
		says:    `permits only one iteration variable`,
		advice:  "This `range` gives only one value, so it takes one name, as in `for i := range n {`.",
	},
	{
		example: `text = "rows: " + n`,
		says:    `mismatched types (?:(?:untyped )?string and (?:untyped )?int|int and (?:untyped )?string)|\(variable of type int\) as string value`,
		line:    `^[^=!]*(?:[+:]?=[^=!]*)?$`,
		advice:  "Go does not make a string of a number by itself: use `fmt.Sprint(n)`.",
	},
	{
		example: `ok = kind == "T"`,
		says:    `".".*mismatched types (?:rune|byte) and untyped string|"." \(untyped string constant\) (?:as|to type) rune`,
		advice:  "One character is a `rune`, and has single quotes, as in `'T'`.",
	},
	{
		example: "ok = kind == nil",
		says:    `mismatched types (?:int|rune) and untyped nil|"" \(mismatched types (?:int|rune) and|cannot use (?:nil|"" \(.*\)) as (?:int|rune) value`,
		advice:  "A number or a `rune` is never `nil` or `\"\"`: one with nothing in it is 0.",
	},
	{
		example: "p = point(1, 2)",
		says:    `too many arguments in conversion to (\w+)`,
		advice:  "To make a `$1`, use braces: `$1{...}`.",
	},
	{
		example: "list = []int",
		says:    `^(\[\w*\]\w+|\w+) \(type\) is not an expression`,
		line:    `(?:=|return) *[\w\[\]]+\s*$`,
		advice:  "`$1` is a type: for an empty value of it, write `$1{}`.",
	},
	{
		example: "point.x = 1",
		says:    `\((\w+) is not a generic type\)|^(\w+)\.\w+ undefined \(type \w+ has no method|operand for field selector \w+ must be value of type (\w+)`,
		advice:  "`$1$2$3` is a type, and not a value: write the name of a variable here.",
	},
	{
		example: "list = [0] * n",
		says:    `is not (?:an expression|a type)`,
		line:    `= *\[\w+\] *\*`,
		advice:  "Go cannot repeat a list: `make([]int, n)` gives n zeros, and so does an array such as `[10]int{}`.",
	},
	{
		example: "n = len(point)",
		says:    `^(\w+) \(type\) is not an expression`,
		advice:  "`$1` is the name of a type, and a value is needed here: use a variable or a field that holds a `$1`.",
	},
	{
		example: "text = fmt.Printf(\"%d\", n)",
		says:    `fmt\.P(rint\w*)(?:\(.*single-value| returns 2 values)`,
		advice:  "`fmt.P$1` prints: to get a string, use `fmt.Sp$1`.",
	},
	{
		example: "text = 'T'",
		says:    `\(untyped rune constant \d+\) as string`,
		advice:  "A string needs double quotes, even if it has only one character.",
	},
	{
		example: "kind = text[0]",
		says:    `cannot use (.+) \((?:value|variable) of type (?:int|int64|uint64|float64|byte|rune)\) as (int|int64|uint64|float64|byte|rune|time\.Duration) value`,
		advice:  "Go does not change a number's type by itself: if you mean this value, write `$2($1)`.",
	},
	{
		example: "n = n * kind",
		says:    `mismatched types (int|int64|uint64|float64|byte|rune|time\.Duration) and (int|int64|uint64|float64|byte|rune|time\.Duration)\)`,
		advice:  "Both sides must have one type: put one of them in `$1(...)` or `$2(...)`.",
	},
	{
		example: "n = n * 0.5",
		says:    `\(untyped float constant\) truncated to`,
		advice:  "A whole number cannot be used with a fraction: multiply first and then divide, as in `n * 1 / 2`.",
	},
	{
		example: "g = *new(game)",
		says:    `cannot use \*.* as \*\w+ value in assignment`,
		advice:  "To replace what a pointer points to, the left side needs a `*` too.",
	},
	{
		example: "n = \"score\"",
		says:    `"(\w\w+)" \(untyped string constant\) as (?:int|state) value`,
		advice:  "In quotes, `\"$1\"` is only a string: to use the name `$1`, leave them out.",
	},
	{
		example: "g = game{}",
		says:    `cannot use (.+) \((?:value|variable) of (?:\w+ )?type (\w+)\) as \*(\w+) value`,
		when:    sameType,
		advice:  "A pointer is needed here: write `&$1`.",
	},
	{
		example: "p = &p",
		says:    `cannot use (.+) \((?:value|variable) of type \*(\w+)\) as (\w+) value`,
		when:    sameType,
		advice:  "`$1` is a pointer, and a `$2` is needed here: put `*` before it, or take away its `&`.",
	},
	{
		example: "kind = p",
		says:    `cannot use (.+) \((?:value|variable) of (?:\w+ )?type (.+)\) as (.+) value`,
		advice:  "Go needs the type `$3` here, and `$1` has the type `$2`.",
	},
	{
		example: "list = list + list",
		says:    `operator \+ not defined on .* of (?:type \[\]|slice type)| \+ .*mismatched types (?:\[\]|\w+ and \[\])`,
		advice:  "`+` does not join slices: write `append(a, b...)`.",
	},
	{
		example: "p = nil",
		says:    `cannot use nil as (\w+) value`,
		when:    isStruct,
		advice:  "A struct is never `nil`: an empty one is `$1{}`.",
	},
	{
		example: "var c <-chan int\nc <- 1",
		says:    `cannot send to receive-only channel`,
		advice:  "Its type lets this channel only receive: keep what `make` returns in a variable, and send on that.",
	},
	{
		example: "ok = n == text",
		says:    `[=!]= .*\(mismatched types (?:untyped )?(\S+) and (?:untyped )?(\S+)\)`,
		advice:  "Both sides must have one type, but the left has `$1` and the right has `$2`.",
	},
	{
		example: "ok = list == list",
		says:    `slice can only be compared to nil`,
		advice:  "`==` cannot compare slices: use `slices.Equal`.",
	},
	{
		example: "text[0] = 'T'",
		says:    `cannot assign to .* \(neither addressable nor a map index`,
		line:    `^\s*\w+\[[^\]]*\] *= *'`,
		advice:  "A string cannot be changed: make a `[]rune` of it, and change that.",
	},
	{
		example: "\nfunc sign(n int) int {\nif n < 0 {\nreturn -1\n}\n}",
		says:    `missing return`,
		advice:  "The function can get here with no result: add a `return` before this `}`.",
	},
	{
		example: "return true",
		says:    `too many return values\s+have \((\w+)\)\s+want \(\)`,
		advice:  "To return a value, put its type after the `)` in the function's first line.",
	},
	{
		example: "\nfunc half(n int) int {\nreturn\n}",
		says:    `(?:not enough|too many) return values\s+have (\(.*\))\s+want (\(.*\))`,
		advice:  "This function must return `$2`, and this line gives `$1`.",
	},
	{
		example: "\nimport \"sync\"\nfunc start(wg *sync.WaitGroup, work func()) { wg.Go(work()) }",
		says:    `\(no value\) used as value`,
		line:    `\.Go\(.*\(\)\)|^\s*\}\(\)\)`,
		advice:  "`Go` takes a function, and calls it itself: delete the `()` after yours.",
	},
	{
		example: "ok = g.lock()",
		says:    `\(no value\) used as value`,
		advice:  "This function returns nothing: call it on a line of its own, or give it a result.",
	},
	{
		example: "n = double()",
		says:    `(?:not enough|too many) arguments in call to (\S+)\s+have (\(.*\))\s+want (\(.*\))`,
		advice:  "`$1` takes `$3`, and this call gives it `$2`.",
	},
	{
		example: "\nfunc add(a, b) int {\nreturn 0\n}",
		says:    `undefined: (\w+)$`,
		line:    `^func (?:\([^)]*\) *)?\w+\(\w+(?:, *\w+)*\)`,
		when:    followedBy(`\w+[,)]`),
		advice:  "Each parameter needs a name and then a type, as in `(x, y int)`.",
	},
	{
		example: "\nfunc add(int a) {\n}",
		says:    `undefined: (\w+)$`,
		line:    `^func .*[(,] *(int|bool|string|rune) +\w+[,)]`,
		advice:  "The name comes before the type: write `$1 $2`.",
	},
	{
		example: "n = twice(n)",
		usual:   true,
		says:    `undefined: (\w+)$`,
		advice:  "Nothing is called `$1` here: check its spelling, or write it and save its file.",
	},
}
