package main

//blockfall:change score.go "100*level" -> "100*millis(level)"
//blockfall:change score.go "time.Duration(ms) * time.Millisecond" -> "ms.duration()"

// A millis is a time in milliseconds. A uint16 is a whole number from 0 to
// 65,535, which is plenty: a time is never negative, and ours are short.
type millis uint16

// duration returns ms in the form that a ticker wants.
func (ms millis) duration() time.Duration {
	return time.Duration(ms) * time.Millisecond
}
