// Packer is the runner's helper that takes work out of a workspace. The runner
// builds and starts it, so its commands are typed as the runner's own:
//
//	go run ./exercises hand-in "Sam Lee"
package main

import "example.com/blockfall/exercises/internal/cli"

var commands = cli.Commands{
	"export":  runExport,
	"hand-in": runHandIn,
}

func main() {
	cli.Main(commands)
}
