package explain

// calls has the errors about a call that is missing, or that is not wanted.
var calls = []rule{
	{
		example: "append(list, 1)",
		usual:   true,
		says:    `append\(([^,]+),.* is not used`,
		advice:  "`append` returns the longer slice, so store that: `$1 = append($1, ...)`.",
	},
	{
		example: "\nfunc later(f func()) {}\nfunc start() { later(double) }",
		says:    `^cannot use ([\w.]+) \(value of type (func\(.*)\) as (.+) value`,
		when:    wantsFunction,
		advice:  "A `$3` is needed here, and `$1` is a `$2`: compare what the two take and return.",
	},
	{
		example: "g.lock",
		usual:   true,
		says:    `(\S+) \(value of type func\(.*\) is not used|(?:cannot range over|cannot use|not defined on|invalid argument:) ([\w.]+) \(value of type func\(`,
		advice:  "To call `$1$2`, put round brackets after it: `$1$2(...)`.",
	},
	{
		example: "rows := func() []int { return nil }\nfor range rows {\n}",
		says:    `cannot range over (\w+) \(variable of type func\(\) `,
		advice:  "`$1` is a function, and not its result: a `()` is missing, here or where `$1` gets its value.",
	},
	{
		example: "\nimport \"context\"\nfunc stop(cancel context.CancelFunc) {\ncancel\n}",
		says:    `(\S+) \(variable of (?:func type \S+|type func\(.*)\) is not used`,
		advice:  "To call `$1`, put round brackets after it: `$1(...)`.",
	},
	{
		example: "ok = g.over == ok",
		says:    `invalid operation: ([\w.]+) \S+ .*\(mismatched types func\(`,
		advice:  "To call `$1`, put round brackets after it: `$1(...)`.",
	},
	{
		example: "if g.over {\n}",
		says:    `non-boolean condition|mismatched types (?:func\(|.* and func\()`,
		when:    uncalled,
		advice:  "To call `$1`, put round brackets after it: `$1(...)`.",
	},
	{
		example: "max := 0\nn = max(n, 1)",
		says:    `cannot call (?:non-function )?(\w+) \(variable`,
		when:    isFunctionToo,
		advice:  "Here `$1` is your variable, which hides the function `$1`: give the variable another name.",
	},
	{
		example: "n = 2(n + 1)",
		says:    `cannot call (?:non-function )?(\d+) `,
		advice:  "To multiply, write `*`: `$1 * (...)`.",
	},
	{
		example: "n = g.score()",
		says:    `cannot call (?:non-function )?([\w.]+) \((?:variable|constant|untyped)`,
		advice:  "`$1` is not a function here: leave out the `()`, or use `[]` for an index, or `*` to multiply.",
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
}

// These match the ends of the two lists of types in an error about arguments.
const (
	givesTwoColours = `have \(.*Attribute, \S*Attribute\)`
	takesOneColour  = `want \((?:[^A]*, )?\S*Attribute\)`
)

// signatures has the errors about what a function takes and returns.
var signatures = []rule{
	{
		example: "\nimport \"strconv\"\nvar total = 1 + strconv.Atoi(\"2\")",
		says:    `^multiple-value (strconv\.Atoi\(.*\)) \(value of type \(int, error\)\) in single-value`,
		advice:  "`Atoi` gives a number and an error, so it needs a line of its own: `n, err := $1`. Then use `n` here.",
	},
	{
		example: "\nimport \"strings\"\nvar word, rest = strings.Cut(\"a b\", \" \")",
		says:    `assignment mismatch: (?:1 variable but (\S+) returns ([2-9])|2 variables but (\S+) returns ([3-9])) values`,
		advice:  "`$1$3` gives $2$4 values, and each needs a name on the left: write `_` for one that you do not use.",
	},
	{
		example: "\nfunc sign(n int) int {\nreturn 1\nif n < 0 {\nreturn -1\n}\n}",
		says:    `missing return`,
		when:    returnsTooSoon,
		advice:  earlyReturnAdvice,
	},
	{
		example: "\nfunc all(list []bool) bool {\nfor _, ok := range list {\nif !ok {\nreturn false\n} else {\nreturn true\n}\n}\n}",
		says:    `missing return`,
		when:    endsInLoopThatRunsOnce,
		advice:  oneRoundAdvice,
	},
	{
		example: "\nfunc sign(n int) int {\nif n < 0 {\nreturn -1\n}\n}",
		says:    `missing return`,
		advice:  "The function can get here with no result: it needs a `return` and a value before this `}`.",
	},
	{
		example: "return true",
		says:    `too many return values\s+have \((\w+)\)\s+want \(\)`,
		advice:  "This function has no result. To leave it, write only `return`. If it must give a value, put the type after the `)` in its first line.",
	},
	{
		example: "\nfunc half(n int) int {\nreturn\n}",
		says:    `(?:not enough|too many) return values\s+have (\(.*\))\s+want (\(.*\))`,
		advice:  "This function must return `$2`, and this line gives `$1`.",
	},
	{
		example: "\nimport \"sync\"\nfunc start(wg *sync.WaitGroup) {\nwg.Go(func() {\n}())\n}",
		says:    `\(no value\) used as value`,
		line:    `\.Go\(.*\(\)\)|\.Go\(func\(\) *\{\s*$|^\s*\}\(\)\)`,
		advice:  "`Go` takes a function, and calls it itself: delete the `()` after yours.",
	},
	{
		example: "Show := func(int, func()) {}\nShow(n, g.lock())",
		says:    `\(no value\) used as value`,
		line:    `\b(Preview|Show)\(.*, *[\w.]+\(.*\)\)\s*$`,
		advice:  "`$1` takes a function, and calls it itself: write only its name, with no `()`, or put your call inside `func() { ... }`.",
	},
	{
		example: "\nimport \"slices\"\nfunc back(list []int) []int { return slices.Reverse(list) }",
		says:    `(?s)^(slices\.(?:Reverse|Sort\w*))\(.*\(no value\) used as value`,
		advice:  "`$1` changes the slice itself, and returns nothing. Have the slice in a variable, call `$1` on a line of its own, and then use that variable.",
	},
	{
		example: "\nfunc (g *game) fall() {}\nfunc (g *game) drop() {\nfor g.fall() {\n}\n}",
		says:    `^g\.fall\(\) \(no value\) used as value`,
		advice:  "`fall` returns nothing. `g.move(0, 1)` moves the piece down too, and returns `true` if it could.",
	},
	{
		example: "ok = g.lock()",
		says:    `\(no value\) used as value`,
		advice:  "This function returns nothing: call it on a line of its own, or give it a result.",
	},
	{
		example: "\nimport \"slices\"\nfunc order(a, b int) int { return a - b }\nfunc tidy(list []int) {\nslices.SortFunc(list, order())\n}",
		says:    `not enough arguments in call to (\w+)\s+have \(\)`,
		line:    `\b(Sort\w*Func)\(.*, *\w+\(\)\)\s*$`,
		advice:  "`$2` takes a function, and calls it itself: write only `$1`, with no `()`.",
	},
	{
		example: "\ntype setCell func()\nfunc drawDot(set setCell, x int) {}\nfunc draw(set setCell) { drawDot(1) }",
		says:    `not enough arguments in call to (\S+)\s+have \((.*)\)\s+want \(setCell\b`,
		when:    lacksSet,
		advice:  "`$1` needs `set` as its first argument, to draw with.",
	},
	{
		example: "\nfunc inside(x, y int) bool { return true }\nfunc fits(c point) bool { return inside(c) }",
		says:    `not enough arguments in call to (\w+)\s+have \(point\)\s+want \(int, int\)`,
		advice:  "`$1` takes two numbers, and not a whole point: give it the point's `.x` and `.y`.",
	},
	{
		example: "\nfunc highest[T any](items []T, mark func(T) int) {}\nfunc best(list []point) { highest(list, double) }",
		says:    `^in call to (\w+), type func.* of ([\w.]+) does not match inferred type (func\(\w+\) \w+) for`,
		advice:  "`$1` needs a `$3` here. Give it a function with no name that has this type, and call `$2` inside that.",
	},
	{
		example: "\ntype Attribute uint64\nfunc dot(color Attribute) {}\nfunc draw(color, solid Attribute) { dot(color, solid) }",
		says:    `too many arguments in call to \S+\s+` + givesTwoColours + `\s+` + takesOneColour,
		line:    `, *(?:solid|plain)\)`,
		advice:  "A colour and a style are one argument: join them with `|` in place of the comma.",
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
