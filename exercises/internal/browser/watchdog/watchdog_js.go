// Package watchdog is built into a program that is played in a page. While such
// a program is busy, its worker hears nothing, not even Ctrl-C. But goroutines
// still take turns, so this one can tell the worker where the program is.
// docs/internal/workshop/assets/game.js is its other half.
package watchdog

import (
	"runtime"
	"syscall/js"
	"time"
)

func init() { go watch(js.Global().Get("watchdog")) }

func watch(worker js.Value) {
	for range time.Tick(100 * time.Millisecond) {
		if worker.Call("wantsTrace").Bool() {
			trace := make([]byte, 64<<10)
			worker.Call("report", string(trace[:runtime.Stack(trace, true)]))
		}
	}
}
