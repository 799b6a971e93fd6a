package terminal

import (
	"fmt"
	"os"
	"time"
)

// patience is how long the watchdog waits for anything.
const patience = time.Second

// timeToClose is how long a program has to call Close. A test shortens it.
var timeToClose = patience

// watchdog ends a program that does not call Close after Ctrl-C. While a game
// has the terminal, Ctrl-C is only a key, and an endless loop reads no keys.
func watchdog(q *queue) {
	select {
	case <-q.quitting:
	case <-q.closed:
		return
	}
	if closesInTime(q) {
		return
	}
	if writing.TryLock() {
		writing.Unlock()
	} else {
		// The program may be waiting for a terminal that has stopped reading.
		// Throwing away what is unread lets it go on, and quit by itself.
		discard()
		if closesInTime(q) {
			return
		}
	}

	// The rest writes to the terminal and may never finish, so it has a limit.
	limit := time.AfterFunc(patience, func() { os.Exit(1) })
	restoreTyping()
	stopWriting()
	if isClosed(q.closed) { // at the last moment
		limit.Stop()
		writing.Unlock()
		return
	}
	restoreScreen()
	fmt.Fprintln(os.Stderr, "The program did not quit when asked, so it was stopped. Look for a loop that never ends.")
	os.Exit(1)
}

// closesInTime waits for Close, and reports whether it came.
func closesInTime(q *queue) bool {
	select {
	case <-q.closed:
		return true
	case <-time.After(timeToClose):
		return false
	}
}

// stopWriting lets the program finish the frame that it is writing, but start
// no other, and leaves the terminal with room for our last words.
func stopWriting() {
	locked := make(chan struct{})
	go func() {
		writing.Lock()
		close(locked)
	}()
	for !isClosed(locked) {
		discard()
		time.Sleep(time.Millisecond)
	}
	discard()
}
