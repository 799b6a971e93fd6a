package main

// No rule of this exercise is about the end of the host's last line, so a test may leave it out.
//blockfall:change link.go "\tlines.Split(wholeLines)\n" -> ""
//blockfall:delete wholeLines
