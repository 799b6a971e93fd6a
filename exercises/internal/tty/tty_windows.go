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

// A Terminal is the user's console, if there is one, and its settings at one moment.
type Terminal struct {
	saved     uint32
	listening bool
}

var (
	console = windows.Handle(os.Stdin.Fd())
	msvcrt  = windows.NewLazySystemDLL("msvcrt.dll")
)

// Save notes the console's settings. The caller must call Restore.
func Save() *Terminal {
	t := &Terminal{}
	windows.GetConsoleMode(console, &t.saved) // with no console, Changed is false
	return t
}

// Changed reports whether the settings are not the saved ones, as while a game runs.
func (t *Terminal) Changed() bool {
	var now uint32
	return windows.GetConsoleMode(console, &now) == nil && now != t.saved
}

// Restore puts back the settings and the screen, if a game has crashed and left them changed.
func (t *Terminal) Restore() {
	if t.Changed() {
		if windows.SetConsoleMode(console, t.saved); IsTerminal(os.Stdout) {
			os.Stdout.WriteString(leaveScreen)
		}
	}
}

// Listen makes keys arrive at once, and unseen.
func (t *Terminal) Listen() { t.listening = true }

// Key returns a character that has been typed since Listen, or else 0.
func (t *Terminal) Key() rune {
	var typed []rune
	for t.listening {
		if waiting, _, _ := msvcrt.NewProc("_kbhit").Call(); int32(waiting) == 0 {
			break
		}
		ch, _, _ := msvcrt.NewProc("_getwch").Call()
		if typed = append(typed, rune(uint16(ch))); uint16(ch) == 0 || uint16(ch) == 0xE0 { // an arrow comes as two
			msvcrt.NewProc("_getwch").Call()
		}
	}
	if len(typed) != 1 {
		return 0
	}
	return typed[0]
}
