package guard

// This file is the runner's half, and is not built into a program.

import (
	_ "embed"
	"strings"
)

// Source is the text of guard.go, for building into a program.
//
//go:embed guard.go
var Source string

// CutReceipt returns what a program printed before its receipt, and the
// receipt. That has at least one text, or else no Kind.
func CutReceipt(out, mark string) (before string, r Receipt) {
	parts := strings.Split(out, mark)
	if len(parts) < 4 {
		return parts[0], Receipt{}
	}
	return parts[0], Receipt{Kind(parts[1]), parts[2 : len(parts)-1]}
}
