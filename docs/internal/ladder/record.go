package ladder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"
)

// File is the name of the ladder's file in the class's folder.
const File = "matches.json"

const version = 1

// A record is what File holds. It knows a learner only by their ID, so a learner
// who is forgotten leaves no name behind.
type record struct {
	Version int      `json:"version"`
	Players []string `json:"players"` // in the order that gives them their animals
	Results []Result `json:"results"`
	Cleared int      `json:"cleared"` // how many of the first results no longer count
}

// A Result is a match that has ended. The bot's ID is empty.
type Result struct {
	Ended  time.Time `json:"ended"`
	Bots   bool      `json:"bots,omitempty"` // it was in a round for bots
	Winner string    `json:"winner"`
	Loser  string    `json:"loser"`
	Why    Reason    `json:"why"` // after a Draw, the two IDs are in no order
}

// A Reason is why the loser lost.
type Reason string

// The reasons. The last two have no loser.
const (
	Lost        Reason = "lost"
	Left        Reason = "left"
	Silent      Reason = "silent"
	Nonsense    Reason = "nonsense"
	TooFast     Reason = "too fast"
	LessGarbage Reason = "less garbage"
	MoreBlocks  Reason = "more blocks"
	Draw        Reason = "draw"
	Void        Reason = "void" // such a match is not kept
)

func readRecord(file string) (record, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return record{Version: version}, nil
	} else if err != nil {
		return record{}, err
	}
	var r record
	err = json.Unmarshal(data, &r)
	switch {
	case r.Version > version:
		return record{}, fmt.Errorf("%s is from a newer course: update this copy of the course", file)
	case err != nil || r.Version < 1 || r.Cleared < 0 || r.Cleared > len(r.Results):
		return record{}, fmt.Errorf("%s is damaged: move it away to start with an empty ladder", file)
	}
	return r, nil
}

// counted returns the results that count for one kind of round.
func (r record) counted(bots bool) []Result {
	results := slices.Clone(r.Results[r.Cleared:])
	return slices.DeleteFunc(results, func(result Result) bool { return result.Bots != bots })
}

var animals = strings.Fields(`
	Otter Falcon Panda Tiger Koala Heron Lynx Dolphin Badger Gecko Puffin Zebra Bison Crane Fox Jaguar
	Lemur Moose Orca Owl Penguin Raven Seal Swan Toucan Wolf Yak Beaver Cheetah Eagle Gazelle Hare`)

// animal returns what one of the players is called while names are hidden.
func (r record) animal(learner string) string {
	i := slices.Index(r.Players, learner)
	if i < 0 {
		return "Someone"
	}
	name := animals[i%len(animals)]
	if i >= len(animals) {
		name += fmt.Sprint(" ", 1+i/len(animals))
	}
	return name
}
