package source

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"
)

// This file looks into declarations, and changes parts of them. They must come from whole files.

// Part returns the text of d between two of its positions.
func (d Decl) Part(from, to token.Pos) string {
	return d.Text[int(from)-1-d.Offset : int(to)-1-d.Offset]
}

// A Splice puts new text in the place of some bytes of a file.
type Splice struct {
	File     string
	From, To int
	Text     string
}

// Splice returns the splice that puts text between two positions of d.
func (d Decl) Splice(from, to token.Pos, text string) Splice {
	return Splice{d.File, int(from) - 1, int(to) - 1, text}
}

// Spliced returns f after the splices, which must not overlap.
func (f Files) Spliced(splices []Splice) Files {
	out := f.With(nil)
	lastFirst := slices.SortedStableFunc(slices.Values(splices), func(a, b Splice) int { return b.From - a.From })
	for _, s := range lastFirst {
		out[s.File] = out[s.File][:s.From] + s.Text + out[s.File][s.To:]
	}
	return out
}

// DeclAt returns the declaration that a line of a file is in.
func (f Files) DeclAt(file string, line int) (Decl, bool) {
	decls, _ := Parse(file, f[file]) // a file that does not parse has none
	for _, d := range decls {
		first := 1 + strings.Count(f[file][:d.Offset], "\n")
		if first <= line && line <= first+strings.Count(d.Text, "\n") {
			return d, true
		}
	}
	return Decl{}, false
}

// Signature returns the types that a function takes and returns, without their
// names. It is empty for any other declaration.
func (d Decl) Signature() string {
	f, ok := d.Node.(*ast.FuncDecl)
	if !ok {
		return ""
	}
	return "(" + d.typesOf(f.Type.Params) + ") (" + d.typesOf(f.Type.Results) + ")"
}

func (d Decl) typesOf(fields *ast.FieldList) string {
	if fields == nil {
		return ""
	}
	var list []string
	for _, field := range fields.List {
		kind := Tokens(d.Part(field.Type.Pos(), field.Type.End()))
		for range max(1, len(field.Names)) {
			list = append(list, kind)
		}
	}
	return strings.Join(list, ", ")
}

// A Field is one field of a struct.
type Field struct{ Name, Text string }

// Fields returns the fields of the struct that d declares, if it declares one.
func (d Decl) Fields() (fields []Field) {
	body := d.structBody()
	if body == nil {
		return nil
	}
	for _, field := range body.List {
		kind := d.Part(field.Type.Pos(), field.Type.End())
		if len(field.Names) == 0 { // it is embedded
			fields = append(fields, Field{Short(strings.TrimPrefix(kind, "*")), kind})
		}
		for _, id := range field.Names {
			fields = append(fields, Field{id.Name, id.Name + " " + kind})
		}
	}
	return fields
}

// FieldsLacking returns the fields of other that d lacks, if both are structs.
func (d Decl) FieldsLacking(other Decl) []Field {
	if d.structBody() == nil {
		return nil
	}
	have := d.Fields()
	return slices.DeleteFunc(other.Fields(), func(field Field) bool {
		return slices.ContainsFunc(have, func(own Field) bool { return own.Name == field.Name })
	})
}

func (d Decl) structBody() *ast.FieldList {
	if group, ok := d.Node.(*ast.GenDecl); ok && group.Tok == token.TYPE && len(d.Names) == 1 {
		if body, ok := group.Specs[0].(*ast.TypeSpec).Type.(*ast.StructType); ok {
			return body.Fields
		}
	}
	return nil
}

// WithFieldsOf returns f, in which each struct also has the fields that its
// namesake in other has. Every line keeps its number.
func (f Files) WithFieldsOf(other []Decl) Files {
	var splices []Splice
	for _, theirs := range other {
		if theirs.structBody() == nil {
			continue
		}
		own, _ := f.Lookup(path.Dir(theirs.File), theirs.Name())
		for _, field := range own.FieldsLacking(theirs) {
			start := own.structBody().Opening + 1
			splices = append(splices, own.Splice(start, start, field.Text+"; "))
		}
	}
	return f.Spliced(splices)
}
