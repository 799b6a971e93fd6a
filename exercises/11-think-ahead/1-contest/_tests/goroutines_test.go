package main

// This file has no tests. It lets a test see what goroutines are doing.

import (
	"regexp"
	"runtime"
)

// heading is the first line of a goroutine in a stack trace, with its number and state.
var heading = regexp.MustCompile(`^goroutine (\d+) .*?\[([^\],]+)`)

// goOwn matches a goroutine that Go has started, on a computer or in a browser.
var goOwn = regexp.MustCompile(`created by runtime\.|runtime\.handle(Async)?Event`)

// goroutines returns the state of each goroutine, such as "chan send", by its
// number. It leaves out those that Go starts for its own work.
func goroutines() map[string]string {
	text := make([]byte, 1<<20)
	states := map[string]string{}
	for _, stack := range strings.Split(string(text[:runtime.Stack(text, true)]), "\n\n") {
		if m := heading.FindStringSubmatch(stack); m != nil && !goOwn.MatchString(stack) {
			states[m[1]] = m[2]
		}
	}
	return states
}

// waiting matches the states in which a goroutine can only be woken by another.
var waiting = regexp.MustCompile(`^(chan |select|sync\.)`)

// settle lets all goroutines that are not in old run until they end or must
// wait, and returns the states of those that are left. So a test need not guess
// how long to wait.
func settle(t *testing.T, old map[string]string) []string {
	t.Helper()
	for range 2000 {
		var left []string
		for number, state := range goroutines() {
			if old[number] == "" {
				left = append(left, state)
			}
		}
		if !slices.ContainsFunc(left, func(state string) bool { return !waiting.MatchString(state) }) {
			slices.Sort(left)
			return left
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("got a goroutine that loops or sleeps for ever, want every goroutine to end, or to wait on a channel")
	return nil
}
