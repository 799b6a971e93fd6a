package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/nsf/termbox-go"
)

// A match is a player's side of the games against one opponent.
type match struct {
	*player
	round
	seed         uint64 // of this round
	wins, losses int
	outbox       []message // what waits to be sent
	silence      int       // seconds since the opponent's last message
}

// A round is what a match forgets when a new game starts.
type round struct {
	gaps      *rand.Rand // picks the gaps, and leaves the pieces alone
	incoming  int        // rows of garbage that are about to rise
	theirs    board      // the opponent's well
	told      board      // our well, as the opponent last saw it
	result    string     // "" until the round is decided
	weAgree   bool       // to play again
	theyAgree bool
}

// newMatch starts the first round. Both sides must use the same seed.
func newMatch(seed uint64, who bot) *match {
	m := &match{player: &player{bot: who}}
	m.startRound(seed)
	return m
}

// startRound starts a new game.
func (m *match) startRound(seed uint64) {
	m.seed = seed
	m.game = newGame(seed)
	m.round = round{gaps: rand.New(rand.NewPCG(seed, 1))}
}

// send adds msg to the messages that wait to be sent.
func (m *match) send(msg message) {
	m.outbox = append(m.outbox, msg)
}

// endFlash clears the full rows, and sends the garbage that they have earned.
func (m *match) endFlash() {
	before := m.lines
	m.game.endFlash()
	if rows := garbageFor[m.lines-before]; rows > 0 {
		m.send(message{kind: "garbage", rows: rows})
	}
}

// receive does what a message from the opponent means.
func (m *match) receive(msg message) {
	m.silence = 0
	switch msg.kind {
	case "well":
		m.theirs = msg.well
	case "garbage":
		m.incoming += msg.rows
	case "lost":
		if m.state == playing {
			m.state, m.result = closing, "YOU WIN!"
			m.wins++
		}
	case "again":
		m.theyAgree = true
	}
}

// agree answers yes to the question, if it is being asked.
func (m *match) agree() {
	if m.state == asking && !m.weAgree {
		m.weAgree = true
		m.send(message{kind: "again"})
	}
}

// press passes keys on to the player, but y must wait for the opponent.
func (m *match) press(ev termbox.Event) {
	if m.state == asking && ev.Ch == 'y' {
		m.agree()
	} else {
		m.player.press(ev)
	}
}

// update does what follows from a change to the game. Call it after each.
func (m *match) update() {
	if m.weAgree && m.theyAgree {
		m.startRound(m.seed + 1)
	}
	if m.incoming > 0 && !m.flashing() {
		gap := m.gaps.IntN(boardWidth)
		for ; m.incoming > 0 && m.state == playing; m.incoming-- {
			m.takeGarbage(gap)
		}
	}
	if m.state != playing && m.result == "" {
		m.result = "YOU LOSE"
		m.losses++
		m.send(message{kind: "lost"})
	}
	well := m.board
	well.place(m.piece)
	if well != m.told && len(m.outbox) == 0 {
		m.told = well
		m.send(message{kind: "well", well: well})
	}
	m.player.update()
}

// maxSilence is how many seconds an opponent may say nothing.
const maxSilence = 10

// beat is called once a second. It shows the opponent that we are still here,
// and returns an error if the opponent is not.
func (m *match) beat() error {
	if len(m.outbox) == 0 {
		m.send(message{kind: "well", well: m.told})
	}
	m.silence++
	if m.silence >= maxSilence {
		return fmt.Errorf("the other game has not answered for %d seconds", maxSilence)
	}
	return nil
}

// shifted returns a setCell that draws further to the right.
func shifted(set setCell, cols int) setCell {
	return func(col, row int, ch rune, fg, bg termbox.Attribute) {
		set(col+cols, row, ch, fg, bg)
	}
}

// matchWidth is the width of the game and of the opponent's well beside it.
const matchWidth = screenWidth + 1 + wellCols

// draw draws both sides.
func (m *match) draw(set setCell) {
	m.player.draw(set)
	if m.result != "" {
		drawText(set, wellCols/2-6, max(boardHeight/2-4, 0), "  "+m.result+"  ", solid)
	}

	right := shifted(set, screenWidth+1)
	drawWalls(right)
	drawBoard(right, m.theirs)
	text := fmt.Sprintf("You %d, them %d", m.wins, m.losses)
	if m.weAgree {
		text = "Waiting for them"
	}
	drawText(right, 0, screenHeight, text, plain)
}
