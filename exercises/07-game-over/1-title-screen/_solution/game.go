package main

//blockfall:change game.go "// how many rows are covered at the top, and at the bottom" -> "// how many rows are covered at the top, and at the bottom\n\npromptHidden bool // the title screen is in the dark half of a blink"
//blockfall:change game.go "if g.state == closing {" -> "switch g.state {\ncase closing:"
//blockfall:change game.go "return 80 * time.Millisecond" -> "return 80 * time.Millisecond\ncase title:\nreturn 500 * time.Millisecond"
//blockfall:change game.go "g.closeCurtain()" -> "g.closeCurtain()\ncase title:\ng.promptHidden = !g.promptHidden"
