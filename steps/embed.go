// Package steps hands the files of the lessons to the runner, which cannot
// embed them itself: go:embed does not reach into a parent folder.
// No step uses this package.
package steps

import "embed"

// Files holds each step's lesson, code and tests, and the terminal package.
//
//go:embed [0-9]* terminal/[a-z]*.go
var Files embed.FS
