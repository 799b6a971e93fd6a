package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/scope"
)

// This file has the conditions about names. Go reports those only in code
// that parses. In each, s.found starts with what the rule took from the message.

// function returns the function that the error is in.
func (s *site) function() (function, bool) {
	d, _ := s.files.DeclAt(s.File, s.Line)
	return functionOf(d, s.program(), s.files)
}

// pos returns the error's position in its file.
func (s *site) pos() token.Pos {
	lines := strings.SplitAfter(s.code, "\n")
	above := lines[:min(max(s.Line-1, 0), len(lines))]
	return token.Pos(len(strings.Join(above, "")) + s.Column)
}

func (s *site) program() program { return programOf(s.files, s.File) }

func receiver(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok || f.Recv == nil || len(f.Recv.List) == 0 || len(f.Recv.List[0].Names) == 0 {
		return nil, false
	}
	return []string{f.Recv.List[0].Names[0].Name}, true
}

// oldRand is the condition that some file imports the first version of math/rand.
func oldRand(s *site) ([]string, bool) {
	return nil, slices.ContainsFunc(s.files.Names(), func(name string) bool { return source.Imports(s.files[name])["rand"] == "math/rand" })
}

// packages has the paths of the packages that the course uses.
var packages = strings.Fields(`bufio bytes cmp context encoding/json errors flag fmt io io/fs log maps math math/rand/v2
	net net/http os path/filepath slices sort strconv strings sync testing time unicode
	github.com/nsf/termbox-go ` + source.Module + `/steps/terminal`)

// knownPackage finds the path of a package that is used and not imported.
func knownPackage(s *site) ([]string, bool) {
	if !strings.HasPrefix(s.rest(), s.found[0]+".") {
		return nil, false
	}
	for _, importPath := range packages {
		if source.Imports(`package p; import "` + importPath + `"`)[s.found[0]] != "" {
			return []string{importPath}, true
		}
	}
	return nil, false
}

// similarName finds a name that can be used at the error, and is nearly the unknown one.
func similarName(s *site) ([]string, bool) {
	known := strings.Fields("append false len make print println return string true")
	for _, d := range s.program() {
		known = append(known, d.Names...)
	}
	if f, ok := s.function(); ok {
		for _, v := range f.variables {
			if v.VisibleAt(s.pos()) {
				known = append(known, v.Name)
			}
		}
	}
	return similar(s.found[0], known)
}

func similarMember(s *site) ([]string, bool) {
	return similar(s.found[0], s.program().members(s.found[1]))
}

// similar returns the one of known that a slip of the fingers would turn into name.
func similar(name string, known []string) ([]string, bool) {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	var near []string
	for _, other := range known {
		if other == name || slices.Contains(near, other) {
			continue
		}
		if plain(other) == plain(name) {
			return []string{other}, true
		}
		if len(other) > 3 && oneSlipApart(plain(name), plain(other)) { // short names are all alike
			near = append(near, other)
		}
	}
	return near, len(near) == 1
}

// oneSlipApart reports whether a letter is missing, spare or wrong, or two have changed places.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || len(a) <= 1 && len(b) <= 1
}

// memberOfField finds the one field of a struct that has the unknown member.
func memberOfField(s *site) ([]string, bool) {
	p := s.program()
	var owners []string
	for _, field := range p.members(s.found[2]) {
		if slices.Contains(p.members(typeName(p.field(s.found[2], field))), s.found[1]) {
			owners = append(owners, field)
		}
	}
	return owners, len(owners) == 1
}

// memberOfVariable finds the receiver or parameter that has the unknown name as a member, and its type.
func memberOfVariable(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	for _, v := range f.variables {
		if slices.Contains(f.program.members(typeName(v.Type)), s.found[0]) {
			return []string{typeName(v.Type), v.Name}, true
		}
	}
	return nil, false
}

// fieldOfVariable is memberOfVariable for a field, and finds only the variable.
// A line such as piece := g.piece does mean a new variable.
func fieldOfVariable(s *site) ([]string, bool) {
	found, ok := memberOfVariable(s)
	if !ok {
		return nil, false
	}
	typ, owner, name := found[0], found[1], s.found[0]
	_, value, _ := strings.Cut(s.rest(), ":=")
	copiesField := strings.TrimSpace(value) == owner+"."+name
	return []string{owner}, s.program().field(typ, name) != nil && !copiesField
}

// constantOfType is the condition that in a.b, a is a type and b is a constant.
func constantOfType(s *site) ([]string, bool) {
	p := s.program()
	return nil, p.declares(token.TYPE, s.found[0]) && p.declares(token.CONST, s.found[1])
}

func isConstant(s *site) ([]string, bool) { return nil, s.program().declares(token.CONST, s.found[0]) }

func hasEmpty(s *site) ([]string, bool) { return nil, s.program().declares(token.CONST, "empty") }

// receiverElsewhere finds the type whose methods give their receiver the unknown
// name, and lists the receiver and the parameters of the function with the error.
func receiverElsewhere(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok || !strings.HasPrefix(s.rest(), s.found[0]+".") {
		return nil, false
	}
	var own []string
	for _, v := range f.variables {
		if v.Pos() < f.Body.Pos() {
			own = append(own, "`"+v.Name+"`")
		}
	}
	for _, d := range f.program {
		other, ok := functionOf(d, f.program, f.files)
		if !ok || len(other.variables) == 0 {
			continue
		}
		if first := other.variables[0]; first.Name == s.found[0] && first.Pos() < other.Name.Pos() {
			return []string{typeName(first.Type), strings.Join(own, ", ")}, len(own) > 0
		}
	}
	return nil, false
}

// receiversField returns the one field of the receiver that has a type, as in "g.board".
func (s *site) receiversField(typ string) (string, bool) {
	name, ok := receiver(s)
	if !ok {
		return "", false
	}
	f, _ := s.function()
	owner := typeName(f.Recv.List[0].Type)
	fields := slices.DeleteFunc(f.program.members(owner), func(field string) bool {
		return typeName(f.program.field(owner, field)) != typ
	})
	if len(fields) != 1 {
		return "", false
	}
	return name[0] + "." + fields[0], true
}

// receiverAsField is receiverElsewhere, where the receiver has a field of that type.
func receiverAsField(s *site) ([]string, bool) {
	found, ok := receiverElsewhere(s)
	if !ok {
		return nil, false
	}
	field, ok := s.receiversField(found[0])
	return []string{found[0], field}, ok
}

// methodOfType finds the one type that has the unknown function as a method.
func methodOfType(s *site) ([]string, bool) {
	all := s.program().called(s.found[0])
	if len(all) != 1 || all[0].Recv.NumFields() != 1 || !strings.HasPrefix(s.rest(), s.found[0]+"(") {
		return nil, false
	}
	typ := typeName(all[0].Recv.List[0].Type)
	return []string{typ}, typ != ""
}

// methodOfField is methodOfType, where the receiver has a field of that type.
func methodOfField(s *site) ([]string, bool) {
	found, ok := methodOfType(s)
	if !ok {
		return nil, false
	}
	field, ok := s.receiversField(found[0])
	return []string{found[0], field}, ok
}

// firstField finds a field of the struct that the message names.
func firstField(s *site) ([]string, bool) {
	fields := s.program().fields(s.found[1])
	if len(fields) == 0 || len(fields[0].Names) == 0 {
		return nil, false
	}
	return []string{fields[0].Names[0].Name}, true
}

func isStruct(s *site) ([]string, bool) { return nil, s.program().fields(s.found[0]) != nil }

func plainFunction(s *site) ([]string, bool) {
	return nil, s.program().function(s.found[0]) != nil
}

// calledWithNoDot is the condition that other code, such as a test, calls the
// function as it is. A receiver would break that code.
func calledWithNoDot(s *site) ([]string, bool) {
	if _, ok := plainFunction(s); !ok {
		return nil, false
	}
	call := regexp.MustCompile(`(?m)^[ \t](?:.*[^\w.\n])?` + s.found[0] + `\(`)
	for _, text := range s.files {
		if call.MatchString(blanked(text)) {
			return nil, true
		}
	}
	return nil, false
}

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

// madeInBlock finds the line on which a block that has ended made the unknown variable.
func madeInBlock(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	for _, v := range f.variables {
		if v.Name == s.found[0] && v.Block.End() < s.pos() {
			return []string{f.lineOf(v)}, true
		}
	}
	return nil, false
}

func hidesAnother(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	all := f.variables
	i := slices.IndexFunc(all, func(v scope.Variable) bool { return v.Pos() == s.pos() })
	return nil, i >= 0 && all.Hides(all[i])
}

var lastName = regexp.MustCompile(`([\w.]*?(\w+))\b *(?:$|[^\w(. ])`)

// uncalled finds a function or a method that the error's line names, and does not call.
func uncalled(s *site) ([]string, bool) {
	for _, m := range lastName.FindAllStringSubmatch(s.rest(), -1) {
		if len(s.program().called(m[2])) > 0 {
			return []string{m[1]}, true
		}
	}
	return nil, false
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

// sameType is the condition that a message's two types differ only by a *.
func sameType(s *site) ([]string, bool) { return nil, s.found[1] == s.found[2] }

// outsideGenerics is the condition that the program has no type parameters, whose brackets do take commas.
func outsideGenerics(s *site) ([]string, bool) {
	generic := regexp.MustCompile(`(?m)^(?:func|type) \w+\[`)
	return nil, !slices.ContainsFunc(s.files.Names(), func(name string) bool { return generic.MatchString(s.files[name]) })
}
