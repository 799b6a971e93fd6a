//go:build !unix

package files

// noWait is no flag here: opening a pipe never waits for a reader.
const noWait = 0
