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

//go:embed [0-9]*/[0-9]*/[A-Za-z]*.md [0-9]*/[0-9]*/check.txt [0-9]*/[0-9]*/_*/[a-z]*
var exercises embed.FS

func main() {
	debug.SetGCPercent(400) // the runner keeps little, and parses much
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	status := cli.Run(ctx, &course.Course{Steps: steps.Files, Exercises: exercises}, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}
