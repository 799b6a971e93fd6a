package explain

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
