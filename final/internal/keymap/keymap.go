// Package keymap says which key does what, and how fast a held key repeats.
// docs/playing.md describes the file in which a player changes that.
package keymap

import (
	"slices"
	"time"

	"example.com/blockfall/final/rules"
	"github.com/nsf/termbox-go"
)

// Keys have two more actions than the rules do.
const (
	Restart = rules.Pause + 1 + iota
	Quit
)

// A Key is one key, by the name that the screen shows: "Left", "Space" or "x".
type Key string

// names holds the keys whose name is a word.
var names = map[termbox.Key]Key{
	termbox.KeyArrowLeft: "Left", termbox.KeyArrowRight: "Right", termbox.KeyArrowUp: "Up", termbox.KeyArrowDown: "Down",
	termbox.KeySpace: "Space", termbox.KeyEnter: "Enter", termbox.KeyEsc: "Esc", termbox.KeyTab: "Tab",
	termbox.KeyBackspace: "Backspace", termbox.KeyBackspace2: "Backspace",
}

// comma needs a name too, since in a file a comma stands between keys.
const comma Key = "Comma"

// KeyOf returns the key of an event, or "" for one that no action can have.
func KeyOf(ev termbox.Event) Key {
	switch ev.Ch {
	case 0:
		return names[ev.Key]
	case ',':
		return comma
	}
	return Key(ev.Ch)
}

// A Map holds a player's keys.
type Map struct {
	Keys   map[rules.Action][]Key // no key is there twice
	Delay  time.Duration          // from the press of a key until it first repeats
	Repeat time.Duration          // from one repeat to the next
}

// Default returns the keys of a player who has no key file.
// The digits are for a number pad that sends no arrows.
func Default() Map {
	return Map{
		Keys: map[rules.Action][]Key{
			rules.Left:             {"Left", "a", "h", "4"},
			rules.Right:            {"Right", "d", "l", "6"},
			rules.Down:             {"Down", "s", "j", "2"},
			rules.Clockwise:        {"Up", "x", "w", "k", "8"},
			rules.CounterClockwise: {"z"},
			rules.Drop:             {"Space"},
			rules.Hold:             {"c"},
			rules.Pause:            {"p"},
			Restart:                {"r"},
			Quit:                   {"q"},
		},
		Delay:  170 * time.Millisecond,
		Repeat: 50 * time.Millisecond,
	}
}

// Action returns what a key does, or zero.
func (m Map) Action(key Key) rules.Action {
	for action, keys := range m.Keys {
		if slices.Contains(keys, key) {
			return action
		}
	}
	return 0
}

// First returns the first key of an action, or "" if it has none.
func (m Map) First(action rules.Action) Key {
	if keys := m.Keys[action]; len(keys) > 0 {
		return keys[0]
	}
	return ""
}

// add gives a key to an action, and takes it from the one that had it.
func (m Map) add(action rules.Action, key Key) {
	if old := m.Action(key); old != 0 {
		m.Keys[old] = slices.DeleteFunc(m.Keys[old], func(k Key) bool { return k == key })
	}
	m.Keys[action] = append(m.Keys[action], key)
}
