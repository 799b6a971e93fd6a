package explain

import (
	"go/ast"
	"strings"
)

// callees has the slips that compile, and call the wrong one of two like methods.
var callees = []rule{
	{
		example: "\ntype wise struct{ then *wise }\nfunc (w *wise) mark() { w.mark() }",
		node:    asksItself,
		advice:  "`$1` is this bot itself, so it asks itself again: ask the bot that it holds, `$1.then`.",
	},
	{
		example: "\ntype player struct{ *game }\nfunc (p *player) lock() { p.lock() }",
		node:    callsItselfForEmbedded,
		advice:  "`$1.$3` is this method itself, so it calls itself again. For the `$3` of the `$2`, write `$1.$2.$3`.",
	},
	{
		example: "\nfunc (g *game) press() {}\nfunc (g *game) steer() {}\nfunc play(g *game) { g.steer() }",
		loose:   true,
		node:    steersInEveryState,
		advice:  "`steer` only moves the piece, so no key can answer \"Play again?\". Call `$1.press` here.",
	},
}

// asksItself finds a mark that calls mark or choose for its own bot, which holds another.
func asksItself(f function, n ast.Node) ([]string, bool) {
	if _, ok := n.(*ast.CallExpr); !ok || f.Name.Name != "mark" || f.Recv.NumFields() != 1 {
		return nil, false
	}
	receiver := f.Recv.List[0]
	if len(receiver.Names) == 0 || f.program.field(typeName(receiver.Type), "then") == nil {
		return nil, false
	}
	name, call := receiver.Names[0].Name, f.code(n)
	return []string{name}, strings.HasPrefix(call, name+".mark(") || strings.HasPrefix(call, "choose("+name+",")
}

// callsItselfForEmbedded finds a method that calls itself, where it hides one of an embedded type.
func callsItselfForEmbedded(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.Recv.NumFields() != 1 || len(f.Recv.List[0].Names) == 0 {
		return nil, false
	}
	receiver, method := f.Recv.List[0], f.Name.Name
	name := receiver.Names[0].Name
	if f.code(call.Fun) != name+"."+method {
		return nil, false
	}
	embedded, found := f.program.embeddedWith(typeName(receiver.Type), method)
	return []string{name, embedded, method}, found
}

// embeddedWith finds the nearest type that a struct embeds, and that has a method.
func (p program) embeddedWith(structName, method string) (string, bool) {
	for _, field := range p.fields(structName) {
		embedded := typeName(field.Type)
		if len(field.Names) > 0 {
			continue
		}
		if p.function(embedded+"."+method) != nil {
			return embedded, true
		}
		for _, inner := range p.fields(embedded) {
			if len(inner.Names) == 0 && p.function(typeName(inner.Type)+"."+method) != nil {
				return typeName(inner.Type), true
			}
		}
	}
	return "", false
}

// steersInEveryState finds a call of steer where every key must be passed on:
// in the loop, or in the press of a player. It finds the game whose press is needed.
func steersInEveryState(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.program.function("game.press") == nil {
		return nil, false
	}
	owner, steers := strings.CutSuffix(f.code(call.Fun), ".steer")
	body := blanked(f.code(f.Body))
	if !steers || strings.Contains(body, ".press(") || strings.Contains(body, ".answer(") {
		return nil, false
	}
	switch f.decl.Name() {
	case "play", "run":
		return []string{owner}, true
	case "player.press":
		return []string{strings.TrimSuffix(owner, ".game") + ".game"}, true
	}
	return nil, false
}
