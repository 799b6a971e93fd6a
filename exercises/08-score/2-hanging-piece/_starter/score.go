package main

// fallInterval returns how long a piece takes to fall one row at a level.
func fallInterval(level int) time.Duration {
	ms := max(1000-100*millis(level), 60) // never zero: a ticker would panic
	return ms.duration()
}

// A millis is a time in milliseconds. A uint16 is a whole number from 0 to
// 65,535, which is plenty: a time is never negative, and ours are short.
type millis uint16

// duration returns ms in the form that a ticker wants.
func (ms millis) duration() time.Duration {
	return time.Duration(ms) * time.Millisecond
}
