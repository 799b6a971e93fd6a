// Package relay is built into a game that plays a match from a page. There, Go's
// network is only in the program's own memory. This package waits in it as a
// host, and passes the lines to the page, so the game joins as it always does.
// docs/internal/workshop/assets/game.js is its other half.
package relay

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"syscall/js"
)

func init() {
	page := js.Global().Get("relay")
	if !page.Truthy() { // it is the check that comes before a match
		return
	}
	address := os.Args[len(os.Args)-1] // the page ends the command line with -join ADDRESS
	listener, err := net.Listen("tcp", address)
	if err != nil {
		panic(err)
	}
	go carry(listener, page)
}

func carry(listener net.Listener, page js.Value) {
	game, err := listener.Accept()
	if err != nil {
		return
	}
	toGame := make(chan string, 4096)
	page.Set("onheard", js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case toGame <- args[0].String():
		default: // the game does not read, and a call from the page must not block
		}
		return nil
	}))
	go func() {
		for line := range toGame {
			fmt.Fprintln(game, line)
		}
	}()
	for lines := bufio.NewScanner(game); lines.Scan(); {
		page.Call("say", lines.Text())
	}
}
