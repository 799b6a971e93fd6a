package tty

import (
	"os"

	"golang.org/x/sys/windows"
)

// IsTerminal reports whether f is a terminal that understands escape sequences.
// A console has to be asked to.
func IsTerminal(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// SaveTerminal notes the console's settings. If they differ when restore is
// called, a game has crashed: restore then puts back them and the screen.
func SaveTerminal() (restore func()) {
	var before, now uint32
	console := windows.Handle(os.Stdin.Fd())
	err := windows.GetConsoleMode(console, &before)
	return func() {
		if err == nil && windows.GetConsoleMode(console, &now) == nil && now != before {
			windows.SetConsoleMode(console, before)
			if IsTerminal(os.Stdout) {
				os.Stdout.WriteString(leaveScreen)
			}
		}
	}
}
