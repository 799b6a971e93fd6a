// The runner makes your folder for a lesson or an exercise, checks your code,
// and says what to do next. README.md describes its commands.
package main

import (
	"context"
	"embed"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/steps"
)

// exercises holds what course.Files names. The patterns are narrow, since a file
// such as "teacher's notes.md" cannot be embedded, and would stop the build. The
// first is README.md, hints.md and solution.md in one, since each pattern must
// match some file, and a kit may have no answers. The third is *.go and *.json.
//
//go:embed [0-9]*[a-z0-9]/[0-9]*[a-z0-9]/[Rhs][Eio][Anl][Dtu]*[Esn].md
//go:embed [0-9]*[a-z0-9]/[0-9]*[a-z0-9]/check.txt
//go:embed [0-9]*[a-z0-9]/[0-9]*[a-z0-9]/_*[a-z]/[a-z]*[a-z0-9].[gj]*[on]
//go:embed [0-9]*[a-z0-9]/[0-9]*[a-z0-9]/_*[a-z]/[a-z]*/[a-z]*[a-z0-9].go
var exercises embed.FS

func main() {
	debug.SetGCPercent(400) // the runner keeps little, and parses much
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	status := cli.Run(ctx, &course.Course{Steps: steps.Files, Exercises: exercises}, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}
