package main

import "fmt"

// A state says what each event means to the safe.
type state int

const (
	open state = iota
	closed
	locked
	blocked
)

var stateNames = map[state]string{
	open:    "open",
	closed:  "closed",
	locked:  "locked",
	blocked: "blocked",
}

// maxTries is how many wrong codes block the safe.
const maxTries = 3

type safe struct {
	state state
	code  string // the code that locked the safe
	tries int    // how many tries are left
}

// handle acts on one event, and returns what the safe says.
func (s *safe) handle(event, digits string) string {
	switch {
	case s.state == open && event == "close":
		return s.become(closed)
	case s.state == closed && event == "open":
		return s.become(open)
	case s.state == closed && event == "code":
		s.code = digits
		s.tries = maxTries
		return s.become(locked)
	case s.state == locked && event == "code":
		return s.try(digits)
	case s.state == locked && event == "key":
		return s.become(closed)
	case s.state == blocked && event == "key":
		return s.become(closed)
	default:
		return "nothing happens"
	}
}

// try acts on a code that is typed while the safe is locked.
func (s *safe) try(digits string) string {
	if digits == s.code {
		return s.become(closed)
	}
	s.tries--
	if s.tries == 0 {
		return s.become(blocked)
	}
	return fmt.Sprint("wrong code, tries left: ", s.tries)
}

// become changes the state, and returns its name.
func (s *safe) become(next state) string {
	s.state = next
	return stateNames[next]
}
