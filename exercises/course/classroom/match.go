package classroom

// MatchPath is where the room's address takes a WebSocket for one match.
//
// The learner's computer sends plain text: first the code, then Ready once it
// has built a game for the round, and from Start on each line that the game
// sends, without its end. The server sends each Event as JSON.
const MatchPath = Path + "/match"

// What a learner's computer says for itself.
const (
	Ready = "ready" // it wants an opponent
	Leave = "leave" // the game has ended, and it only waits for the result
)

// MaxLine is the most bytes in a line of a game, as in lesson 12.
const MaxLine = 264

// An Event is what the server says about a match.
type Event struct {
	Kind EventKind `json:"kind"`
	Text string    `json:"text,omitempty"`
	Bots bool      `json:"bots,omitempty"`
}

// An EventKind says what to do with an Event.
type EventKind string

// The kinds, in the order in which they come. End or Refused may come at any time, and is the last.
const (
	Round   EventKind = "round"   // build a game; with Bots, one that the learner's judge plays
	Say     EventKind = "say"     // show Text, which may hold any character
	Start   EventKind = "start"   // start the game, and let it join
	Line    EventKind = "line"    // give Text to the game, as a line
	End     EventKind = "end"     // stop the game, and show Text, which is the result
	Refused EventKind = "refused" // show Text, which says why there is no match
)
