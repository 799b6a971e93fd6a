// The runner makes your folder for a lesson or an exercise, checks your code,
// and says what to do next. README.md describes its commands.
package main

import (
	"runtime/debug"

	"example.com/blockfall/exercises/internal/cli"
)

func main() {
	debug.SetGCPercent(400) // the runner keeps little, and parses much
	cli.Main(nil)
}
