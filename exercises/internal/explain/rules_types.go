package explain

import "slices"

// types has the errors about a value that does not fit where it stands.
var types = slices.Concat(calls, conditions, values, signatures)

const readNumberAdvice = "`$1` is a string, even if it holds digits. Read its number first, with `n, err := strconv.Atoi($1)`, and use `n` here."

// values has the errors about operators, indexes and assignments.
var values = []rule{
	{
		example: "\nfunc free(n int) bool {\nn == 0\n}",
		says:    ` is not used$`,
		when:    endsFunctionWithResult,
		advice:  "Go does not return the last value by itself: if this is the result, put `return` before it.",
	},
	{
		example: "\nfunc say(x, y int, text string) {}\nfunc greet(n int) { say(\"hello\", n, n) }",
		says:    `^cannot use .* in argument to (?:[\w.]+\.)?(\w+)$`,
		when:    takesItElsewhere,
		advice:  "Compare the order of the arguments with `$2`.",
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
		example: "for x, y := range []point{p} {\nn = double(y) + x\n}",
		says:    `cannot use (\w+) \(variable of (?:struct )?type point\) as int value`,
		when:    unpacksPoint,
		advice:  "`range` gives a position and a whole point: write `for _, c := range`, and use `c.x` and `c.y`.",
	},
	{
		example: "\nimport \"strings\"\nfunc read(text string) {\nfor _, line := range strings.Lines(text) {\nprintln(line)\n}\n}",
		says:    `iter\.Seq\[.* permits only one iteration variable`,
		line:    `\bfor _, *(\w+) *:=`,
		advice:  "This `range` gives each item, and no position: write `for $1 := range`.",
	},
	{
		example: "var value any\nfor range value {\n}",
		says:    `cannot range over (\w+) \(variable of (?:interface )?type any\)`,
		advice:  "Go does not know what `$1` holds. After `switch v := $1.(type)`, each case knows the type of `v`, so loop over `v`.",
	},
	{
		example: "\nimport \"bufio\"\nfunc read(input *bufio.Scanner) {\nfor range input {\n}\n}",
		says:    `cannot range over (\w+) \(variable of type \*bufio\.Scanner\)`,
		advice:  "To read each line, write `for $1.Scan() {`. In that loop, the line is `$1.Text()`.",
	},
	{
		example: "for _, i := range n {\n}",
		says:    `permits only one iteration variable`,
		advice:  "This `range` gives only one value, so it takes one name, as in `for i := range n {`.",
	},
	{
		example: `text = "." * n`,
		says:    `invalid operation: "[^"]*" \* .*mismatched types untyped string|\* "[^"]*" \(mismatched types`,
		advice:  "`*` cannot repeat a string: write `strings.Repeat(text, n)`.",
	},
	{
		example: "\nimport \"slices\"\nfunc gap(row [10]rune) bool { return slices.Contains(row, 0) }",
		says:    `\(type \[\d+\].*\) does not satisfy ~\[\]`,
		advice:  "This function needs a slice, and you gave it an array: put `[:]` after the array, as in `b[y][:]`.",
	},
	{
		example: `text = "%d rows" % n`,
		says:    `^invalid operation: (?:"[^"]*" % |operator % not defined on ")`,
		advice:  "`%` does not fill in a pattern in Go: use `fmt.Sprintf`, as in `fmt.Sprintf(\"%d rows\", n)`.",
	},
	{
		example: "n = text * 60",
		says:    `^invalid operation: ([\w.\[\]()]+) \* [^"]*\(mismatched types string and (?:untyped )?int\)`,
		advice:  readNumberAdvice + " If you want to repeat the string, use `strings.Repeat`.",
	},
	{
		example: "n = text / 60",
		says:    `^invalid operation: ([\w.\[\]()]+) (?:[-/%]|[<>]=?) [^"]*\(mismatched types string and (?:untyped )?int\)`,
		advice:  readNumberAdvice,
	},
	{
		example: "n = text - lines[0]",
		says:    `^invalid operation: operator [-*/] not defined on ([\w.]+(?:\[.*\])?) \(variable of type string\)`,
		line:    `[\w\])] *[-*/]`,
		advice:  readNumberAdvice,
	},
	{
		example: "for i := range map[string]int{} {\nn = i + 1\n}",
		says:    `^invalid operation: (\w+) \+ \d+ \(mismatched types string and untyped int\)`,
		advice:  "`$1` is a string, and not a number. If it comes from `range` over a map, it is a key, and not a position. If it holds digits, read them with `strconv.Atoi`.",
	},
	{
		example: "n += text",
		says:    `^invalid operation: [^"]* (?:[-*/%]=?|[<>]=?|\+=) ([\w.\[\]()]+(?: \+ \d\])?) \(mismatched types (?:untyped )?int and string\)`,
		advice:  readNumberAdvice,
	},
	{
		example: "n = n + text",
		says:    `^invalid operation: ([^"]+) \+ ([^"]+) \(mismatched types int and string\)`,
		advice:  "`+` cannot mix a number and a string. To add them, read a number from `$2` with `strconv.Atoi`. To join them, write `fmt.Sprint($1)`.",
	},
	{
		example: `text = "rows: " + n`,
		says:    `mismatched types (?:(?:untyped )?string and (?:untyped )?int|int and (?:untyped )?string)|\(variable of type int\) as string value`,
		line:    `^[^=!]*(?:[+:]?=[^=!]*)?$`,
		advice:  "Go does not make a string of a number by itself: use `fmt.Sprint(n)`.",
	},
	{
		example: `ok = n+" rows" == text`,
		says:    `^invalid operation: [^=<>]* \+ [^=<>]*\(mismatched types (?:(?:untyped )?string and int|int and (?:untyped )?string)\)`,
		advice:  "`+` cannot join a number and a string: put the number in `fmt.Sprint(...)`.",
	},
	{
		example: "\nconst empty = 0\ntype board [2][2]rune\nfunc (b *board) gap() bool { return b[0][0] == \" \" }",
		says:    `[=!]= ("[ .]+"|"\[\]") \(mismatched types rune and untyped string`,
		when:    aboutCells,
		advice:  "A cell never holds `$1`. It is `empty`, or it holds the letter of a piece: compare it with `empty`.",
	},
	{
		example: `ok = kind == "T"`,
		says:    `".".*mismatched types (?:rune|byte) and untyped string|"." \(untyped string constant\) (?:as|to type) rune`,
		advice:  "One character is a `rune`, and has single quotes, as in `'T'`.",
	},
	{
		example: "\nconst empty = 0\nfunc free(cell rune) bool { return cell == \"empty\" }",
		says:    `[=!]= "(\w+)" \(mismatched types \w+ and untyped string`,
		when:    isConstant,
		advice:  "In quotes, `\"$1\"` is only a string: to use the name `$1`, leave them out.",
	},
	{
		example: "\nconst plain = 0\nvar color uint64 = \"plain\"",
		says:    `^cannot use "(\w\w+)" \(untyped string constant\) as [\w.]+ value`,
		when:    isConstant,
		advice:  "In quotes, `\"$1\"` is only a string: to use the name `$1`, leave them out.",
	},
	{
		example: "\ntype board [2][2]rune\nconst empty = 0\nfunc free(b board) bool { return b == empty }",
		says:    `[=!]= empty \(mismatched types \*?(?:board|\[\d+\]rune) and untyped int`,
		advice:  "`empty` is one cell, and the left side has many. One cell needs two indexes, as in `b[y][x]`.",
	},
	{
		example: "ok = p != nil",
		says:    `[=!]= nil \(mismatched types (\w+) and untyped nil`,
		when:    isStruct,
		advice:  "`$1` is a struct, which is never `nil`: test one of its fields.",
	},
	{
		example: "\ntype bot interface{ String() string }\nfunc named(b bot, name string) bool { return b == name }",
		says:    `^invalid operation: (\S+) [=!]= \S+ \(mismatched types bot and string`,
		advice:  "`$1` is a whole bot: its name is `$1.String()`.",
	},
	{
		example: "ages := map[string]string{}\nok = ages[text] == nil",
		says:    `^invalid operation: (\w+\[.+\]) [=!]= nil \(mismatched types (?:string|int) and`,
		when:    indexesMap,
		advice:  "A missing key does not give `nil` here. Write `_, ok := $1`: `ok` is `true` if the key is in the map.",
	},
	{
		example: "text = nil",
		says:    `mismatched types string and untyped nil|cannot use nil as string value`,
		advice:  "A string is never `nil`: one with nothing in it is `\"\"`.",
	},
	{
		example: "ok = kind == nil",
		says:    `mismatched types (?:int|rune) and untyped nil|"" \(mismatched types (?:int|rune) and|cannot use (?:nil|"" \(.*\)) as (?:int|rune) value`,
		advice:  "A number or a `rune` is never `nil` or `\"\"`: one with nothing in it is 0.",
	},
	{
		example: `p = point{"x": 1}`,
		says:    `invalid field name "(\w+)" in struct literal`,
		advice:  "The name of a field has no quotes: write `$1:`.",
	},
	{
		example: "p = point(1, 2)",
		says:    `(?:too many arguments|missing argument) in conversion to (\w+)`,
		advice:  "To make a `$1`, use braces: `$1{...}`.",
	},
	{
		example: "n = int",
		says:    `^(int|bool|string|rune|float64) \(type\) is not an expression`,
		line:    `(?:=|return) *\w+\s*$`,
		advice:  "`$1` is a type, and a value is needed here. To make a variable of that type, write `var`, its name, and `$1`.",
	},
	{
		example: "list = []int",
		says:    `^((?:\[\w*\])*\w+) \(type\) is not an expression`,
		line:    `(?:=|return) *[\w\[\]]+\s*$`,
		when:    followedBy(`[\w\[\]]+\s*$`), // not the left side, as in state = asking
		advice:  "`$1` is a type: for an empty value of it, write `$1{}`.",
	},
	{
		example: "point.x = 1",
		says:    `\((\w+) is not a generic type\)|^(\w+)\.\w+ undefined \(type \w+ has no method|operand for field selector \w+ must be value of type (\w+)`,
		advice:  "`$1$2$3` is a type, and not a value: write the name of a variable here.",
	},
	{
		example: "\ntype mode int\ntype lamp struct{ mode mode }\nfunc (l *lamp) dim() { mode = 1 }",
		says:    `^(?:invalid method expression )?(\w+)(?: \(type\) is not an expression|\.\w+ \(needs pointer receiver)`,
		when:    memberOfVariable,
		advice:  "Alone, `$1` is the name of a type: for the field of the `$2`, write `$3.$1`.",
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
		says:    `\(untyped rune constant \d+\) (?:as|to type) string`,
		advice:  "A string needs double quotes, even if it has only one character.",
	},
	{
		example: "\ntype Attribute uint64\nfunc look(cell rune, solid Attribute) Attribute { return cell | solid }",
		says:    `^invalid operation: (\S+) \| \w+ \(mismatched types rune and \S*Attribute\)`,
		advice:  "`$1` is the letter of a kind, and not a colour: its colour is `colors[$1]`.",
	},
	{
		example: "\nimport \"time\"\nfunc pause(ms int) time.Duration { return ms }",
		says:    `cannot use (.+) \((?:value|variable) of type int\) as time\.Duration value`,
		advice:  "A time needs a type and a unit. If this number counts milliseconds, write `time.Duration($1) * time.Millisecond`.",
	},
	{
		example: "\nfunc check(ok bool) error { return \"no\" }",
		says:    `as error value.*: string does not implement error`,
		advice:  "A string is not an `error`: put it in `errors.New(...)`, or make the error with `fmt.Errorf`.",
	},
	{
		example: "kind = text[0]",
		says:    `cannot use (.+) \((?:value|variable) of type (?:int|int64|uint64|float64|byte|rune)\) as (int|int64|uint64|float64|byte|rune|time\.Duration) value`,
		advice:  "Go does not change a number's type by itself: if you mean this value, write `$2($1)`.",
	},
	{
		example: "\nimport \"time\"\nfunc pause(n int) time.Duration { return n * time.Second }",
		says:    `invalid operation: (.+) \* time\.\w+ \(mismatched types int and time\.Duration\)`,
		advice:  "Both sides must be a `time.Duration`: write `time.Duration($1)`.",
	},
	{
		example: "n = n * kind",
		says:    `mismatched types (int|int64|uint64|float64|byte|rune|time\.Duration) and (int|int64|uint64|float64|byte|rune|time\.Duration)\)`,
		advice:  "Both sides must have one type: put one of them in `$1(...)` or `$2(...)`.",
	},
	{
		example: "\nimport \"time\"\nvar pause = 0.5 * time.Second",
		says:    `\(untyped float constant(?: [\d.]+)?\) (?:truncated to|as time\.Duration)`,
		line:    `\btime\.(?:Second|Sleep|NewTicker|After)\b`,
		advice:  "A duration is a whole number, so count in milliseconds: half a second is `500 * time.Millisecond`.",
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
		says:    `"(\w\w+)" \(untyped string constant\) as (int|state) value`,
		advice:  "In quotes, `\"$1\"` is a string, and Go needs the type `$2` here. If you mean a name or a number, leave out the quotes.",
	},
	{
		example: "counts := map[rune]int{}\nn = counts[\"kind\"]",
		says:    `"(\w\w+)" \(untyped string constant\) as \w+ value`,
		when:    isVariableOrField,
		advice:  "In quotes, `\"$1\"` is only a string: to use the name `$1`, leave them out.",
	},
	{
		example: "\nfunc (g *game) reset() { g = game{} }",
		says:    `cannot use (.+) \((?:value|variable) of (?:\w+ )?type (\w+)\) as \*(\w+) value in assignment`,
		line:    `(?:^|[{;])\s*(\w+) *=[^=]`,
		when:    assignsToParameter,
		advice:  "`$4` is a pointer: to replace the whole `$2` that it points to, write `*$4 = $1`.",
	},
	{
		example: "other := g\nother = game{}\n_ = other",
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
		example: "var rows [2][3]rune\nrows[0] = 0",
		says:    `cannot use (?:\w+ \(untyped int constant(?: 0)?\)|nil|\[\]\w+\{\} \(.*\)) as \[\d+\](\w+) value in assignment`,
		advice:  "The left side is a whole array: an empty one is written `[n]$1{}`, with its length in place of `n`.",
	},
	{
		example: "var row []rune = text",
		says:    `cannot use (.+) \((?:value|variable) of type string\) as \[\]rune value`,
		advice:  "To make runes of a string, write `[]rune($1)`.",
	},
	{
		example: "var data []byte\ntext = data",
		says:    `cannot use (\w+) \(variable of type (?:\[\]byte|\[\]rune|rune)\) as string value`,
		advice:  "To make a string of `$1`, write `string($1)`.",
	},
	{
		example: "list = append(list, list)",
		says:    `cannot use (\S+) \(.* type \[\](\w+)\) as (\w+) value in argument to append`,
		when:    sameType,
		advice:  "`append` adds single items: to add all the items of `$1`, write `$1...`.",
	},
	{
		example: "kind = p",
		says:    `cannot use (.+) \((?:value|variable) of (?:\w+ )?type (.+)\) as (.+) value`,
		advice:  "Go needs the type `$3` here, and `$1` has the type `$2`.",
	},
	{
		example: "list = list + n",
		says:    `^invalid operation: (\S+) \+=? (\S+) \(mismatched types \[\]\w+ and (?:untyped )?\w+\)`,
		advice:  "`+` does not add an item to a slice: use `append($1, $2)`, and store what it returns.",
	},
	{
		example: "p = p + p",
		says:    `operator \+ not defined on .* struct type (\w+)\)`,
		advice:  "`+` does not work on a whole `$1`: add each field, as in `a.x + b.x`.",
	},
	{
		example: "text += kind",
		says:    ` \+=? .*mismatched types (?:(?:untyped )?string and (rune|byte)|(rune|byte) and (?:untyped )?string)\)`,
		advice:  "`+` cannot join a string and a `$1$2`: put the `$1$2` in `string(...)`.",
	},
	{
		example: "x, y := p",
		says:    `^assignment mismatch: \d+ variables but 1 value$`,
		advice:  "Each name on the left needs a value of its own on the right, as in `x, y := p.x, p.y`.",
	},
	{
		example: "\nimport \"strings\"\nvar word, rest = strings.Fields(\"a b\")",
		says:    `^assignment mismatch: \d+ variables but (strings\.(?:Split|SplitN|Fields)) returns 1 value$`,
		advice:  "`$1` gives one slice: store it as `words`, and use `words[0]`, `words[1]` and so on. `len(words)` says how many there are.",
	},
	{
		example: "var row [n]int",
		says:    `^invalid array length (\w+)$`,
		advice:  "The length of an array must be a constant. For a length that is worked out, make a slice, as in `make([]int, $1)`.",
	},
	{
		example: "list = list + list",
		says:    `operator \+ not defined on .* of (?:type \[\]|slice type)| \+ .*mismatched types (?:\[\]|\w+ and \[\])`,
		advice:  "`+` does not join slices: `slices.Concat(a, b)` returns a new slice with the items of both.",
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
		line:    `^\s*\w+\[[^\]]*\] *= *['"]`,
		advice:  "A string cannot be changed: make a `[]rune` of it, and change that.",
	},
	{
		example: "rows := []string{text}\nrows[0][1] = 'x'",
		says:    `cannot assign to (.+)\[[^\]]*\] \(neither addressable nor a map index`,
		line:    `^\s*[\w.]+\[[^\]]*\]\[[^\]]*\] *= *['"]`,
		advice:  "If `$1` is a string, you cannot change one letter of it: make a new string, and store that in `$1`.",
	},
	{
		example: "places := map[string]point{}\nplaces[text].x++",
		says:    `cannot assign to struct field (.+\])\.\w+ in map`,
		advice:  "A struct cannot be changed inside a map: write `v := $1`, change `v`, and then write `$1 = v`.",
	},
}
