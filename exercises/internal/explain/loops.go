package explain

import (
	"go/ast"
	"regexp"
	"strings"
)

// This file has the conditions about errors that come from a loop.

// endsInLoopThatRunsOnce is the condition that the function's last statement
// is a loop that returns in its first round. It moves the site to that loop.
func endsInLoopThatRunsOnce(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok || len(f.Body.List) == 0 {
		return nil, false
	}
	loop := f.Body.List[len(f.Body.List)-1]
	s.Line, s.Column = position(s.code, int(loop.Pos())-1)
	return loopsOnce(f, loop)
}

// indexAsValue finds the only variable of a range loop, if the error is about it.
func indexAsValue(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	for _, v := range f.variables {
		loop, ok := v.Block.(*ast.RangeStmt)
		if !ok || loop.Value != nil || !v.VisibleAt(s.pos()) || f.isNumber(loop.X) {
			continue
		}
		about := regexp.MustCompile(`^(?:invalid operation: )?(?:cannot \w+ (?:over )?)?` + v.Name + `\b`)
		isArgument := strings.Contains(s.Message, "does not satisfy") && strings.Contains(s.rest(), "("+v.Name+")")
		if isArgument || about.MatchString(s.Message) {
			return []string{v.Name}, true
		}
	}
	return nil, false
}

// unpacksPoint is the condition that the point is the y of a loop such as for x, y := range cells.
func unpacksPoint(s *site) ([]string, bool) {
	return nil, regexp.MustCompile(`\bfor +[a-zA-Z]\w*, *` + s.found[0] + ` *:= *range\b`).MatchString(s.code)
}
