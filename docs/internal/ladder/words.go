package ladder

import "fmt"

// faults has what each Reason says of the loser.
var faults = map[Reason]string{
	Lost:        "%s filled the well first.",
	Left:        "%s left the match.",
	Silent:      "%s fell silent: the game or the network stopped.",
	Nonsense:    "%s sent a line that lesson 12's protocol does not allow.",
	TooFast:     "%s sent lines or garbage faster than a game can.",
	LessGarbage: "The time was up, and %s had sent less garbage.",
	MoreBlocks:  "The time was up, and %s had more blocks left.",
}

// words tells one side about a decision.
func (d decision) words(side int, opponent string) string {
	switch {
	case d.why == Void:
		return "The match does not count, since neither game could be heard."
	case d.why == Draw:
		return fmt.Sprintf("It is a draw against %s. The time was up, with the same garbage and blocks.", opponent)
	case d.loser != side:
		return fmt.Sprintf("You won! "+faults[d.why], opponent)
	case d.why == LessGarbage || d.why == MoreBlocks:
		return fmt.Sprintf("%s won. "+faults[d.why], opponent, "you")
	}
	return fmt.Sprintf("%s won. "+faults[d.why], opponent, "You")
}
