package explain

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// numbers has the slips that compile, and give a wrong number.
var numbers = []rule{
	{
		example: "n = n // 2",
		usual:   true,
		node:    commentDivides,
		advice:  "`//` starts a comment, so nothing is divided: write `/`.",
	},
	{
		example: "n =+ 1",
		usual:   true,
		node:    signsSwapped,
		advice:  "`=$1` stores a value with a sign: to change what is there, write `$1=`.",
	},
	{
		example: "n = n ^ 2",
		node:    xorAsPower,
		advice:  "`^` is not a power in Go: multiply, as in `n * n`.",
	},
	{
		example: "n = list[-n-1]",
		node:    countsFromTheEnd,
		advice:  "An index cannot count from the end: the last is `$1[len($1)-1]`.",
	},
	{
		example: "\nimport \"time\"\nfunc soon() time.Time { return time.Now().Add(2) }",
		node:    nanoseconds,
		advice:  "A time with no unit is in nanoseconds: multiply `$1` by `time.Second` or `time.Millisecond`.",
	},
	{
		example: "\nimport \"time\"\nfunc pause(seconds float64) time.Duration { return time.Duration(seconds) * time.Second }",
		node:    dropsFraction,
		advice:  "A `time.Duration` is a whole number, so `$1` drops the fraction, and 0.9 becomes 0: count in milliseconds, and multiply by `time.Millisecond`.",
	},
	{
		example: "ok = n < 2 && n > 3",
		node:    neverBoth,
		advice:  "`$1` and `$2` cannot both be true, and `&&` means \"and\". If one of them is enough, use `||`, which means \"or\": `($1 || $2)`.",
	},
}

func commentDivides(f function, n ast.Node) ([]string, bool) {
	switch n.(type) {
	case *ast.AssignStmt, *ast.ReturnStmt, *ast.ValueSpec:
		after, _, _ := strings.Cut(f.from(n.End()), "\n")
		return nil, dividesByComment("x" + after)
	}
	return nil, false
}

// signsSwapped finds x =+ y and x =- y, and x = +y, which gofmt makes of the first.
func signsSwapped(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN {
		return nil, false
	}
	written := f.text(s.TokPos, s.End())
	if strings.HasPrefix(written, "=- ") {
		return []string{"-"}, true
	}
	return []string{"+"}, strings.HasPrefix(written, "=+") || strings.HasPrefix(written, "= +")
}

func xorAsPower(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	return nil, ok && x.Op == token.XOR && (f.code(x.X) == "2" || f.code(x.Y) == "2")
}

// countsFromTheEnd finds an index such as -1-i.
func countsFromTheEnd(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.IndexExpr)
	if !ok {
		return nil, false
	}
	index := f.code(x.Index)
	return []string{f.code(x.X)}, strings.HasPrefix(index, "-") && !strings.Contains(index, "+")
}

var takesDuration = []string{"time.Sleep", "time.NewTicker", "time.After", "time.Tick", "time.Now().Add"}

func nanoseconds(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 || !slices.Contains(takesDuration, f.code(call.Fun)) {
		return nil, false
	}
	number, ok := call.Args[0].(*ast.BasicLit)
	return []string{f.code(call.Args[0])}, ok && number.Value != "0"
}

// dropsFraction finds time.Duration(x) * time.Second, where x is a float.
func dropsFraction(f function, n ast.Node) ([]string, bool) {
	product, ok := n.(*ast.BinaryExpr)
	if !ok || product.Op != token.MUL {
		return nil, false
	}
	count, unit := product.X, product.Y
	if f.code(count) == "time.Second" {
		count, unit = unit, count
	}
	call, ok := count.(*ast.CallExpr)
	if !ok || f.code(unit) != "time.Second" || f.code(call.Fun) != "time.Duration" || len(call.Args) != 1 {
		return nil, false
	}
	return []string{f.code(call)}, f.isFloat(call.Args[0])
}

// isFloat reports whether an expression is plainly a float, and was not rounded.
func (f function) isFloat(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.BasicLit:
		return x.Kind == token.FLOAT && strings.Contains(x.Value, ".")
	case *ast.BinaryExpr:
		return f.isFloat(x.X) || f.isFloat(x.Y)
	case *ast.CallExpr:
		name := f.code(x.Fun)
		return name == "float64" || name == "math.Max" || (name == "max" || name == "min") && slices.ContainsFunc(x.Args, f.isFloat)
	case *ast.Ident:
		v, _ := f.variable(x)
		value := f.firstValue(x)
		return typeName(v.Type) == "float64" || value != nil && value.End() <= x.Pos() && f.isFloat(value)
	}
	return false
}

// neverBoth finds two comparisons of one value, joined by &&, that exclude each other.
func neverBoth(f function, n ast.Node) ([]string, bool) {
	and, ok := n.(*ast.BinaryExpr)
	if !ok || and.Op != token.LAND {
		return nil, false
	}
	parts := comparisonsIn(and)
	for _, a := range parts {
		for _, b := range parts {
			if f.code(a.X) == f.code(b.X) && !strings.Contains(f.code(a.X), "()") && f.isBelow(a, b) {
				if a.Pos() > b.Pos() {
					a, b = b, a
				}
				return []string{f.code(a), f.code(b)}, true
			}
		}
	}
	return nil, false
}

// comparisonsIn returns the parts of a && b && c that have an operator.
func comparisonsIn(x ast.Expr) []*ast.BinaryExpr {
	pair, ok := ast.Unparen(x).(*ast.BinaryExpr)
	switch {
	case !ok:
		return nil
	case pair.Op == token.LAND:
		return append(comparisonsIn(pair.X), comparisonsIn(pair.Y)...)
	}
	return []*ast.BinaryExpr{pair}
}

// isBelow reports whether every value that a allows is less than every value that b allows.
func (f function) isBelow(a, b *ast.BinaryExpr) bool {
	hasTop := a.Op == token.LSS || a.Op == token.LEQ || a.Op == token.EQL
	hasBottom := b.Op == token.GTR || b.Op == token.GEQ || b.Op == token.EQL
	top, err := strconv.ParseInt(f.code(a.Y), 0, 64)
	if !hasTop || !hasBottom || err != nil {
		return false
	}
	bottom, err := strconv.ParseInt(f.code(b.Y), 0, 64)
	if err != nil {
		length, ok := b.Y.(*ast.CallExpr)
		if !ok || f.code(length.Fun) != "len" {
			return false
		}
		bottom = 0 // no length is less
	}
	return top < bottom || top == bottom && (a.Op == token.LSS || b.Op == token.GTR)
}
