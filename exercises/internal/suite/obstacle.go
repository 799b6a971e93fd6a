package suite

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Ways to use the network or the clock that a scene cannot follow.
var (
	realNetwork = strings.Fields(`net.Dialer net.ListenConfig net.DialTCP net.ListenTCP net.TCPConn net.TCPListener
		net.ListenPacket net.DialUDP net.ListenUDP net.LookupHost net.LookupIP`)
	channelMakers = strings.Fields("time.NewTicker time.NewTimer time.Tick time.After context.WithCancel")
)

// obstacle returns why a scene cannot play the main of some code, or "" if it can.
//
// synctest's clock moves only while every goroutine waits for something that the
// scene's own goroutines have made. Code that waits for anything else may well
// be right, but its scene would never end.
func obstacle(code source.Files) string {
	decls, _ := code.Decls() // the compiler reports syntax errors
	used := map[string]bool{}
	for _, d := range decls {
		names := namesIn(d, source.Imports(code[d.File]))
		for _, name := range names {
			used[name] = true
		}
		makesChannel := slices.ContainsFunc(names, func(name string) bool { return name == "make(chan)" || slices.Contains(channelMakers, name) })
		if makesChannel && runsBeforeMain(d) {
			return fmt.Sprintf("`%s` makes a channel or a timer before `main` starts, and my clock cannot drive that.", d.Name())
		}
	}
	for _, name := range realNetwork {
		if used[name] {
			return fmt.Sprintf("It uses %s, and my network has only net.Listen, net.Dial and net.DialTimeout.", name)
		}
	}
	switch {
	case used["os/signal.Notify"] || used["os/signal.NotifyContext"]:
		return "It waits for signals, and my clock stops while it does. Package terminal already turns them into Ctrl-C."
	case used["time.Sleep"] && (used["sync.Mutex"] || used["sync.RWMutex"]):
		return "It has both time.Sleep and a mutex, and my clock stops if a goroutine waits for one that sleeps."
	}
	return ""
}

func runsBeforeMain(d source.Decl) bool {
	switch node := d.Node.(type) {
	case *ast.FuncDecl:
		return node.Recv == nil && node.Name.Name == "init"
	case *ast.GenDecl:
		return node.Tok == token.VAR
	}
	return false
}

// namesIn returns what d uses of other packages, as "import path.Name", and "make(chan)" if it has that.
func namesIn(d source.Decl, imports map[string]string) (names []string) {
	if d.IsHead() {
		return nil
	}
	for n := range ast.Preorder(d.Node) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			if pkg, ok := n.X.(*ast.Ident); ok && imports[pkg.Name] != "" {
				names = append(names, imports[pkg.Name]+"."+n.Sel.Name)
			}
		case *ast.CallExpr:
			if len(n.Args) == 0 {
				continue
			}
			if _, ok := n.Args[0].(*ast.ChanType); ok {
				names = append(names, "make(chan)")
			}
		}
	}
	return names
}
