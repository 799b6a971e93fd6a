package main

import "context"

//blockfall:change think.go "if best, err := think(ctx, who, g.board, g.piece, g.next); err == nil {" -> "limited, stop := context.WithTimeout(ctx, thinkTime)\ndefer stop()\nif best, err := bestInTime(limited, []bot{hasty{}, who}, g.board, g.piece, g.next); err == nil {"

// thinkTime is how long the bots may think about one piece.
const thinkTime = 200 * time.Millisecond

// bestInTime lets the bots think in turn, until ctx is cancelled. It returns
// the plan of the last one that finished, or an error if none did.
func bestInTime(ctx context.Context, bots []bot, b board, p piece, next rune) (plan, error) {
	var plans []plan
	for _, who := range bots {
		best, err := think(ctx, who, b, p, next)
		if err != nil {
			break
		}
		plans = append(plans, best)
	}
	if len(plans) == 0 {
		return plan{}, fmt.Errorf("no bot has finished: %w", ctx.Err())
	}
	return plans[len(plans)-1], nil
}
