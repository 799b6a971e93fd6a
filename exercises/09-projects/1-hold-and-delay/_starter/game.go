package main

//blockfall:change game.go "// how many rows have been cleared" -> "// how many rows have been cleared\n\nheld rune // the kind of piece in the HOLD box, or empty\nwaited time.Duration // the time since the last tick"
