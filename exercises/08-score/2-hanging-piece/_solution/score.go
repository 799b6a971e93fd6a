package main

//blockfall:delete millis millis.duration

// fallInterval returns how long a piece takes to fall one row at a level.
func fallInterval(level int) time.Duration {
	ms := max(1000-100*level, 60) // never zero: a ticker would panic
	return time.Duration(ms) * time.Millisecond
}
