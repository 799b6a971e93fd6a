//go:build unix

package terminal

import "sync"

// discards keeps the watchdog from throwing away the commands with which Close
// restores the screen.
var discards struct {
	sync.Mutex
	allowed, happened bool
}

// discard throws away what the terminal has not read, if that is allowed.
func discard() {
	discards.Lock()
	defer discards.Unlock()
	if discards.allowed {
		discardOutput()
		discards.happened = true
	}
}

// allowDiscards allows or forbids them, and reports whether there has been one
// since its last call.
func allowDiscards(allow bool) (happened bool) {
	discards.Lock()
	defer discards.Unlock()
	happened = discards.happened
	discards.allowed, discards.happened = allow, false
	return happened
}
