// Package tty knows a terminal, takes single keys from it, and restores it
// after a game has crashed.
package tty

// leaveScreen asks a terminal for unmarked pastes, plain colours, a visible
// cursor, the usual keypad and the shell's screen.
const leaveScreen = "\x1b[?2004l\x1b[m\x1b[?25h\x1b[?1l\x1b>\x1b[?1049l"
