// Package steps hands the source of package terminal to the runner, which puts
// a copy in each workspace. No step uses this package.
package steps

import "embed"

// Terminal holds the Go files of the folder terminal.
//
//go:embed terminal/[a-z]*[a-z0-9].go
var Terminal embed.FS
