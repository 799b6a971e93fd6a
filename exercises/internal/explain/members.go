package explain

import (
	"slices"
	"strings"
)

// This file has the conditions about receivers, fields and methods.

func receiver(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok || f.Recv == nil || len(f.Recv.List) == 0 || len(f.Recv.List[0].Names) == 0 {
		return nil, false
	}
	return []string{f.Recv.List[0].Names[0].Name}, true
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
// A line such as piece := g.piece does mean a new variable, and so does one
// whose value the field cannot hold.
func fieldOfVariable(s *site) ([]string, bool) {
	found, ok := memberOfVariable(s)
	if !ok {
		return nil, false
	}
	typ, owner, name := found[0], found[1], s.found[0]
	_, value, _ := strings.Cut(s.rest(), ":=")
	copiesField := strings.TrimSpace(value) == owner+"."+name
	field := s.program().field(typ, name)
	return []string{owner}, field != nil && !copiesField && !s.valueCannotBe(field)
}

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
