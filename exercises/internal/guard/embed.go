package guard

import _ "embed"

// Source is the text of guard.go, for building into a program.
//
//go:embed guard.go
var Source string
