package main

import (
	"fmt"
	"sync"
	"time"

	"github.com/nsf/termbox-go"
)

// A player is a game with a bot beside it, which can take the keys.
type player struct {
	*game
	bot  bot
	auto bool          // the bot has the keys
	keys []termbox.Key // those that it is about to press

	thought  thought
	thinkers sync.WaitGroup // counts the thoughts that have not ended
}

// press hands the game over at b, and passes other keys on to it.
func (p *player) press(ev termbox.Event) {
	switch {
	case ev.Ch == 'b':
		p.auto = !p.auto
		p.keys = nil
	case !p.auto || p.state != playing:
		p.game.press(ev)
	}
}

// botInterval is the time from one of the bot's keys to the next.
const botInterval = 200 * time.Millisecond

// interval returns the time from one tick to the next.
func (p *player) interval() time.Duration {
	if len(p.keys) > 0 {
		return botInterval
	}
	return p.game.interval()
}

// tick presses the bot's next key, or else lets the game tick.
func (p *player) tick() {
	if len(p.keys) == 0 {
		p.game.tick()
		return
	}
	p.helped = true
	p.steer(termbox.Event{Key: p.keys[0]})
	p.keys = p.keys[1:]
}

// draw draws the game, and a line under it that says who has the keys.
func (p *player) draw(set setCell) {
	p.game.draw(set)
	text := fmt.Sprintf("b: let the %v bot play", p.bot)
	if p.auto {
		text = fmt.Sprintf("b: take over from the %v bot", p.bot)
	}
	drawText(set, 0, screenHeight, text, plain)
}
