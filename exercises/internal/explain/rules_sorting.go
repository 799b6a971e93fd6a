package explain

import (
	"go/ast"
	"regexp"
	"slices"
)

const comparison = "`func(a, b point) int { return cmp.Compare(a.x, b.x) }`"

// sorting has the slips in saying how to order a slice.
var sorting = []rule{
	{
		example: "list = sorted(list, key=double)",
		says:    `unexpected = in argument list`,
		line:    `\b(?:sorted|[sS]ort\w*)\(.*\b(key|reverse) *=[^=]`,
		advice:  "Go has no `$1=`. Give `slices.SortFunc` a function that compares two items, such as " + comparison + ".",
	},
	{
		example: "n = max(list, key=double)",
		says:    `unexpected = in argument list`,
		line:    `\b[mM](ax|in)\w*\(.*\bkey *=[^=]`,
		advice:  "Go has no `key=`. Give `slices.M$1Func` a function that compares two items, such as " + comparison + ".",
	},
	{
		example: "n = cmp.Compare((p.x, p.y), (0, 0))",
		says:    `unexpected comma, expected \)`,
		when:    comparesTuples,
		advice:  "Go has no tuples. To order by two things, use `cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y))`, which is negative if `a` comes first.",
	},
	{
		example: "\nimport \"slices\"\nfunc order(list []point) {\nslices.SortFunc(list, func(a, b point) bool { return a.x < b.x })\n}",
		says:    `(?s)(slices\.(?:Sort|Sorted|SortStable|Max|Min)Func), type func\(.* does not match`,
		advice:  "`$1` needs a function that takes two items and returns an `int`, such as " + comparison + ".",
	},
	{
		example: "\nimport \"slices\"\nfunc order(list []point) {\nslices.SortFunc(list, func(a, b point) int { return a.x > b.x })\n}",
		says:    `^cannot use (\S+) ([<>])=? (\S+) \(untyped bool value\) as int value in return`,
		when:    inComparison,
		advice:  "This function must return a number, which is negative if the first item comes first: write `return cmp.Compare($4, $5)`.",
	},
	{
		example: "\nimport \"cmp\"\nfunc order(a, b point) int { return cmp.Compare(a.x, b.x) || cmp.Compare(a.y, b.y) }",
		says:    `operator (?:\|\||&&) not defined on cmp\.Compare\(`,
		advice:  "To order by two things, use `cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y))`. It gives the first result that is not 0.",
	},
	{
		example: "\nimport \"slices\"\nfunc tidy(ages map[string]int) { slices.Sort(ages) }",
		says:    `in call to slices\.Sort\w*, S \(type map\[`,
		advice:  "A map has no order, so you cannot sort it. Put its keys or its values in a slice, with a loop and `append`, and sort that slice.",
	},
	{
		example: "\nimport \"slices\"\nfunc order(list []point) {\nslices.Sort(list)\n}",
		says:    `(\S+) does not satisfy cmp\.Ordered`,
		line:    `\bslices\.(Sort|Max|Min)\(`,
		advice:  "A `$1` has no order of its own. Give `slices.$2Func` a function that compares two, such as " + comparison + ".",
	},
}

var (
	tuplesCompared = regexp.MustCompile(`\bCompare\( *\(|\( *[^(),]+,[^()]+\) *[<>]=? *\(`)
	returnsTuple   = regexp.MustCompile(`\breturn *\(`)
)

// orderedBy matches a call that orders a slice, up to the function that it is given.
const orderedBy = `\bslices\.(?:Sort|Sorted|SortStable|Max|Min)Func\(.*, *`

// comparesTuples is the condition that the line compares two tuples, or returns one as the key of a sort.
func comparesTuples(s *site) ([]string, bool) {
	line := Line(s.code, s.Line)
	inSort := regexp.MustCompile(orderedBy + `func\(`).MatchString(Line(s.code, s.Line-1) + line)
	return nil, tuplesCompared.MatchString(line) || inSort && returnsTuple.MatchString(line)
}

// inComparison is the condition that the error is in a function by which a slice is ordered.
// It finds the two sides of the < or >, with the smaller first.
func inComparison(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	sides := []string{s.found[0], s.found[2]}
	if s.found[1] == ">" {
		slices.Reverse(sides)
	}
	for n := range ast.Preorder(f.Body) {
		_, last := lastArgument(n, "SortFunc", "SortedFunc", "SortStableFunc", "MaxFunc", "MinFunc")
		if last != nil && last.Pos() <= s.pos() && s.pos() < last.End() {
			return sides, true
		}
	}
	return sides, regexp.MustCompile(orderedBy + f.Name.Name + `\)`).MatchString(s.code)
}
