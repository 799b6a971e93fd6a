package check

// A function of the learner's may repeat the work of another, where the course's
// calls that other. Both are right, until a later lesson changes the other. This
// file finds the call that is then missing.

import (
	"fmt"
	"go/ast"
	"path"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// A bypass is a call by which the course's version of a function comes to a
// change of this lesson's, while the learner's version never comes to it.
type bypass struct {
	caller, callee string
	change         course.Revision // of callee, or of something that it uses
}

func (b bypass) String() string {
	changed := source.Short(b.change.Name)
	how := fmt.Sprintf("This lesson changes `%s`", changed)
	if changed != b.callee {
		how += fmt.Sprintf(", which `%s` uses", b.callee)
	}
	return fmt.Sprintf("%s. Your `%s` does not call `%s`, so it misses the change. Make `%[2]s` call `%[3]s`.", how, b.caller, b.callee)
}

// bypassIn looks for a bypass in the learner's function d. model is the course's
// code after the first n revisions.
func (t trial) bypassIn(d source.Decl, model source.Files, n int) (bypass, bool) {
	dir := path.Dir(d.File)
	ours, _ := model.Lookup(dir, d.Name())
	callees := slices.DeleteFunc(calledBy(ours), func(name string) bool {
		return name == source.Short(d.Name()) // of an embedded type, but advice to call it would read as recursion
	})
	modelDecls := declsOf(model.In(dir))
	reached := usedBy(d, t.mine)

	revisions := t.item.Revisions()
	writesIt := func(r course.Revision) bool { return r.Verb() == "write" && r.Key() == source.Key(d.File, d.Name()) }
	if slices.ContainsFunc(revisions, writesIt) {
		return bypass{}, false // d is new, so no change has left it behind
	}
	for _, r := range revisions[:min(n, len(revisions))] {
		changed := source.Short(r.Name)
		if r.Verb() != "change" || !t.inStarter(r) || r.Name == d.Name() || reached[changed] {
			continue
		}
		if r.After.Fields() != nil && !slices.Contains(callees, "newGame") {
			continue // a new field is there with or without a call, but newGame gives it its value
		}
		if slices.Contains(callees, changed) {
			return bypass{source.Short(d.Name()), changed, r}, true
		}
		for _, callee := range modelDecls {
			name := source.Short(callee.Name())
			if slices.Contains(callees, name) && !reached[name] && usedBy(callee, modelDecls)[changed] {
				return bypass{source.Short(d.Name()), name, r}, true
			}
		}
	}
	return bypass{}, false
}

// calledBy returns the names of the functions and methods that d calls.
func calledBy(d source.Decl) (names []string) {
	for _, n := range bodyOf(d) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch f := call.Fun.(type) {
		case *ast.Ident:
			names = append(names, f.Name)
		case *ast.SelectorExpr:
			names = append(names, f.Sel.Name)
		}
	}
	return names
}

// usedBy returns the names in the body of d, and in the bodies of those of decls
// that it leads to. It does not tell methods of one name apart.
func usedBy(d source.Decl, decls []source.Decl) map[string]bool {
	used := map[string]bool{}
	for todo := []source.Decl{d}; len(todo) > 0; todo = todo[1:] {
		for _, n := range bodyOf(todo[0]) {
			id, ok := n.(*ast.Ident)
			if !ok || used[id.Name] {
				continue
			}
			used[id.Name] = true
			for _, other := range decls {
				if source.Short(other.Name()) == id.Name {
					todo = append(todo, other)
				}
			}
		}
	}
	return used
}

// bodyOf returns the nodes in the body of d, if d is a function.
func bodyOf(d source.Decl) []ast.Node {
	if f, ok := d.Node.(*ast.FuncDecl); ok && f.Body != nil {
		return slices.Collect(ast.Preorder(f.Body))
	}
	return nil
}
