package guard

import _ "embed"

// Source is the text of guard.go, for copying into a workspace.
//
//go:embed guard.go
var Source string
