package main

//blockfall:delete millis millis.duration
//blockfall:change score.go "100*millis(level)" -> "100*level"
//blockfall:change score.go "ms.duration()" -> "time.Duration(ms) * time.Millisecond"
