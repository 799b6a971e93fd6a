// Package film runs a real program on the stand-in, under a clock that moves
// only when a script says so, and turns what it draws into text or SVG.
package film

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/standin/camera"
)

// A Script is the text of a marker: "ARGS | MOVES | OPTIONS".
type Script struct {
	camera.Script
	top, bottom int // the first and last row to keep
}

var keys = map[string]string{
	"left": "Left", "right": "Right", "down": "Down", "cw": "Up",
	"ccw": "z", "drop": "Space", "hold": "c", "pause": "p",
}

// ParseScript reads a script.
func ParseScript(text string) (Script, error) {
	parts := strings.Split(text, "|")
	if len(parts) > 3 {
		return Script{}, errors.New("a script has at most three parts: ARGS | MOVES | OPTIONS")
	}
	parts = append(parts, "", "")
	s := Script{Script: camera.Script{Args: strings.Fields(parts[0]), Width: 80, Height: 24}, bottom: 999}
	var words []string
	next := func() (word string) {
		if len(words) > 0 {
			word, words = words[0], words[1:]
		}
		return word
	}
	for words = strings.Fields(parts[1]); len(words) > 0; {
		var m camera.Move
		switch word := next(); word {
		case "wait":
			ms, err := strconv.Atoi(next())
			if err != nil || ms < 0 || ms > 600_000 {
				return s, errors.New("wait needs a number of milliseconds, up to 600000")
			}
			m.Wait = time.Duration(ms) * time.Millisecond
		case "key":
			if m.Key = next(); len(m.Key) != 1 || m.Key < "a" || m.Key > "z" {
				return s, errors.New("key needs one letter, a to z")
			}
		case "record":
			m.Record = true
		default:
			if m.Key = keys[word]; m.Key == "" {
				return s, fmt.Errorf("%q is not a move", word)
			}
		}
		s.Moves = append(s.Moves, m)
	}
	for words = strings.Fields(parts[2]); len(words) > 0; {
		var ok bool
		switch word := next(); word {
		case "rows":
			if s.top, s.bottom, ok = pair(next(), "-"); !ok || s.top > s.bottom {
				return s, errors.New("rows needs a range such as 15-20")
			}
		case "size":
			if s.Width, s.Height, ok = pair(next(), "x"); !ok || s.Width == 0 || s.Height == 0 {
				return s, errors.New("size needs columns and rows such as 30x10")
			}
		default:
			return s, fmt.Errorf("%q is not an option: want rows or size", word)
		}
	}
	if s.top >= s.Height {
		return s, fmt.Errorf("the window has no row %d", s.top)
	}
	return s, nil
}

// pair reads two numbers from 0 to 255 with sep between them.
func pair(word, sep string) (a, b int, ok bool) {
	left, right, _ := strings.Cut(word, sep)
	x, errX := strconv.ParseUint(left, 10, 8)
	y, errY := strconv.ParseUint(right, 10, 8)
	return int(x), int(y), errX == nil && errY == nil
}
