// Learner is the runner's helper for a learner in a class. The runner builds
// and starts it, so its commands are typed as the runner's own:
//
//	go run ./exercises join 192.168.1.20:8420 k7m-x2p-9fd
//
// Package member decides what to send. This program only carries it.
package main

import "example.com/blockfall/exercises/internal/cli"

var commands = cli.Commands{
	"join":  runJoin,
	"leave": runLeave,
	"ask":   runAsk,
	"match": runMatch,
	"send":  runSend, // only the runner uses this
}

func main() {
	cli.Main(commands)
}
