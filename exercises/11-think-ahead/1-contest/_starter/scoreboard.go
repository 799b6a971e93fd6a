package main

import "context"

//blockfall:change player.go "\t*game\n" -> "*game\nscoreboard\n"
//blockfall:change player.go "case ev.Ch == 'b':" -> "case ev.Ch == 'c':\np.startContest()\ncase ev.Ch == 'b':"
//blockfall:change player.go "p.game.draw(set)" -> "p.game.draw(set)\ndrawLines(set, panelCol, helpRow+8, p.table)"
//blockfall:change panel.go "\"q           quit\"," -> "\"c           contest\",\n\"q           quit\","
//blockfall:change main.go "defer g.leave()" -> "defer g.leave()\ndefer g.stopContest()"
//blockfall:change main.go "g.follow(best)" -> "g.follow(best)\ncase res, ok := <-g.results:\nif ok {\ng.list(res)\n} else {\ng.stopContest()\n}"

// A scoreboard shows the latest contest.
type scoreboard struct {
	results <-chan result // nil unless a contest is going on
	callOff context.CancelFunc
	table   []string
}

// startContest starts a contest with new pieces, in place of any other.
func (s *scoreboard) startContest() {
	s.stopContest()
	ctx, cancel := context.WithCancel(context.Background())
	seed := rand.Uint64()
	s.callOff, s.table = cancel, nil
	s.results = contest(bots, func(who bot) int { return playUnseen(ctx, who, seed) })
}

// stopContest tells the bots to stop, and listens to them no more.
func (s *scoreboard) stopContest() {
	if s.callOff != nil {
		s.callOff()
	}
	s.results = nil
}

// list adds a result to the table.
func (s *scoreboard) list(res result) {
	s.table = append(s.table, fmt.Sprintf("%-11s %6d", res.name, res.score))
}

// playUnseen lets a bot play 300 pieces, or until it loses, and returns its score.
func playUnseen(ctx context.Context, who bot, seed uint64) int {
	g := newGame(seed)
	for range 300 {
		if g.state != playing || ctx.Err() != nil {
			break
		}
		g.piece = choose(who, g.board, g.piece, g.next).landed
		g.lock()
		if g.flashing() {
			g.endFlash()
		}
	}
	return g.score
}
