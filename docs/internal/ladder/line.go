package ladder

import (
	"strconv"
	"strings"
	"time"
)

// This is lesson 12's protocol, for the usual well: see message.go and meet.go
// in steps/12-versus.
const (
	hello       = "blockfall 1 10x20"
	wellSize    = 10 * 20
	cellLetters = ".#IJLOSTZ"
)

// A message is a line that the protocol allows after the hello.
type message struct {
	kind string // "well", "garbage", "lost" or "again"
	well string
	rows int
}

// parse reports false if the protocol does not allow line.
func parse(line string) (message, bool) {
	if line == "lost" || line == "again" {
		return message{kind: line}, true
	}
	kind, rest, _ := strings.Cut(line, " ")
	switch kind {
	case "well":
		return message{kind: kind, well: rest}, len(rest) == wellSize && strings.Trim(rest, cellLetters) == ""
	case "garbage":
		rows, err := strconv.Atoi(rest)
		return message{kind: kind, rows: rows}, err == nil && rows >= 1 && rows <= 4
	}
	return message{}, false
}

// A game may send a burst at once, and then its rate in each second. The bursts
// are large enough for all that an honest game sends while the Wi-Fi stalls.
const (
	lineBurst, lineRate       = 1000, 100
	garbageBurst, garbageRate = 16, 2 // in rows
)

// An allowance is how much a game may still send.
type allowance struct {
	burst, rate float64
	used        float64
	at          time.Time // when used was right
}

// take reports whether n more are allowed now.
func (a *allowance) take(n int) bool {
	now := time.Now()
	a.used = max(0, a.used-a.rate*now.Sub(a.at).Seconds()) + float64(n)
	a.at = now
	return a.used <= a.burst
}
