// Teacher is the runner's helper for teachers and authors. The runner builds
// and starts it, so its commands are typed as the runner's own:
//
//	go run ./exercises grade
package main

import "example.com/blockfall/exercises/internal/cli"

var commands = cli.Commands{
	"grade":  runGrade,
	"kit":    runKit,
	"verify": runVerify,
}

func main() {
	cli.Main(commands)
}
