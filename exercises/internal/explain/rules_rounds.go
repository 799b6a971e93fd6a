package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// rounds has the slips in which one round of a loop spoils what an earlier round did.
var rounds = []rule{
	{
		example: "for _, v := range list {\nok = v > 0\n}",
		loose:   true,
		node:    keepsLastAnswer,
		advice: "Every round sets `$1` again, so only the last round counts. To build on the round before, use `$1` on the right of the `=` too. " +
			"If one round decides the answer, set `$1` only in that round, or return there.",
	},
	{
		example: "for i := 1; i < n; i++ {\nlist[i] = list[i-1]\n}",
		loose:   true,
		node:    copiesWhatItWrote,
		advice:  "Each round copies what the round before has just written, so `$1` fills up with one value. Let the loop go the other way.",
	},
	{
		example: "t := g.rows\nfor y := range t {\nfor x := range t {\nt[y][x] = t[x][y]\n}\n}",
		loose:   true,
		node:    mirrorsInPlace,
		advice:  "This reads `$1` while it changes `$1`, so a later round meets what an earlier one wrote. Read from the shape that does not change.",
	},
}

// leavesEarly reports whether a loop's body has a return, a break or a continue.
func leavesEarly(body ast.Node) bool {
	for n := range ast.Preorder(body) {
		switch n.(type) {
		case *ast.ReturnStmt, *ast.BranchStmt:
			return true
		}
	}
	return false
}

// keepsLastAnswer finds a loop over a list whose rounds all end by setting one variable, which the loop never reads.
func keepsLastAnswer(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.RangeStmt)
	if !ok || len(loop.Body.List) == 0 || leavesEarly(loop.Body) {
		return nil, false
	}
	name, times := alwaysSets(loop.Body)
	uses := 0
	for inner := range ast.Preorder(loop.Body) {
		if id, ok := inner.(*ast.Ident); ok && id.Name == name {
			uses++
		}
	}
	return []string{name}, name != "" && name != "_" && uses == times
}

// alwaysSets returns the variable that every way through a statement ends by setting, and in how many places.
func alwaysSets(s ast.Stmt) (name string, times int) {
	switch s := s.(type) {
	case *ast.BlockStmt:
		if len(s.List) > 0 {
			return alwaysSets(s.List[len(s.List)-1])
		}
	case *ast.IfStmt:
		first, here := alwaysSets(s.Body)
		if second, there := alwaysSets(s.Else); first == second {
			return first, here + there
		}
	case *ast.AssignStmt:
		if id, ok := s.Lhs[0].(*ast.Ident); ok && s.Tok == token.ASSIGN && len(s.Lhs) == 1 {
			return id.Name, 1
		}
	}
	return "", 0
}

// counter returns the variable that a loop counts with, and whether it counts up.
func counter(f function, n ast.Node) (name string, up bool) {
	switch loop := n.(type) {
	case *ast.RangeStmt:
		if _, isCall := loop.X.(*ast.CallExpr); loop.Key != nil && loop.Value == nil && !isCall {
			return f.code(loop.Key), true
		}
	case *ast.ForStmt:
		if step, ok := loop.Post.(*ast.IncDecStmt); ok {
			return f.code(step.X), step.Tok == token.INC
		}
	}
	return "", false
}

// shift matches list[i] = list[j], perhaps with one more index on each side.
var shift = regexp.MustCompile(`^([\w.]+)\[([\w+-]+)\](\[\w+\])?=([\w.]+)\[([\w+-]+)\](\[\w+\])?$`)

// copiesWhatItWrote finds a loop that copies each element one place on, in the direction in which it counts.
func copiesWhatItWrote(f function, n ast.Node) ([]string, bool) {
	i, up := counter(f, n)
	if i == "" {
		return nil, false
	}
	ahead, behind := i+"+1", i+"-1"
	if !up {
		ahead, behind = behind, ahead
	}
	for inner := range ast.Preorder(n) {
		if _, ok := inner.(*ast.AssignStmt); !ok {
			continue
		}
		m := shift.FindStringSubmatch(strings.ReplaceAll(f.code(inner), " ", ""))
		if m == nil || m[1] != m[4] || m[3] != m[6] {
			continue
		}
		if slices.Contains([][2]string{{ahead, i}, {i, behind}}, [2]string{m[2], m[5]}) {
			return []string{m[1]}, true
		}
	}
	return nil, false
}

// mirror matches the start of t[y][x] = t[x][y], or of a swap of the two.
var mirror = regexp.MustCompile(`^(\w+)\[(\w+)\]\[(\w+)\](?:,[^=]+)?=(.+)`)

// mirrorsInPlace finds a cell that gets its mirror image from the same matrix, in loops that meet every pair twice.
func mirrorsInPlace(f function, n ast.Node) ([]string, bool) {
	outer, ok := n.(*ast.RangeStmt)
	if !ok || outer.Key == nil || len(outer.Body.List) != 1 {
		return nil, false
	}
	inner, ok := outer.Body.List[0].(*ast.RangeStmt)
	if !ok || len(inner.Body.List) != 1 || !wholeRow.MatchString(f.code(inner.X)) || f.code(inner.X) == f.code(outer.Key) {
		return nil, false
	}
	m := mirror.FindStringSubmatch(strings.ReplaceAll(f.code(inner.Body.List[0]), " ", ""))
	if m == nil {
		return nil, false
	}
	return m[1:2], strings.HasPrefix(m[4], m[1]+"["+m[3]+"]["+m[2]+"]")
}

// wholeRow matches what a loop goes through if it leaves nothing out: t, t[y], or the length of either.
var wholeRow = regexp.MustCompile(`^(?:len\()?\w+(?:\[\w+\])?\)?$`)
