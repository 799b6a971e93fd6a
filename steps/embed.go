// Package steps hands the files of the lessons to the runner, which cannot
// embed them itself: go:embed does not reach into a parent folder.
// No step uses this package.
package steps

import "embed"

// Files holds each step's lesson, code and tests, and the terminal package.
//
// The code is listed by name, in the order in which the lessons make it. A wider
// pattern could match a stray file such as "kim's board.go", which cannot be
// embedded, and would stop the runner from compiling.
//
//go:embed [0-9]*[a-z]/README.md [0-9]*[a-z]/[a-z]*_test.go
//go:embed [0-9]*[a-z]/main.go [0-9]*[a-z]/draw.go [0-9]*[a-z]/board.go [0-9]*[a-z]/panel.go
//go:embed [0-9]*[a-z]/piece.go [0-9]*[a-z]/game.go [0-9]*[a-z]/keys.go [0-9]*[a-z]/move.go
//go:embed [0-9]*[a-z]/rotate.go [0-9]*[a-z]/state.go [0-9]*[a-z]/score.go
//go:embed [0-9]*[a-z]/scores/[a-z]*[a-z].go [0-9]*[a-z]/records.go
//go:embed [0-9]*[a-z]/plan.go [0-9]*[a-z]/bot.go [0-9]*[a-z]/player.go [0-9]*[a-z]/judge.go
//go:embed [0-9]*[a-z]/think.go [0-9]*[a-z]/garbage.go [0-9]*[a-z]/message.go
//go:embed [0-9]*[a-z]/match.go [0-9]*[a-z]/link.go [0-9]*[a-z]/meet.go
//go:embed terminal/[a-z]*[a-z0-9].go
var Files embed.FS
