package scenes

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
)

// UsualBot hands the game to the bot that main picks by itself.
func UsualBot(p *player.Player) {
	start(p).watchBot("")
}

// NamedBot hands the game to the bot that -bot names.
func NamedBot(p *player.Player) {
	const name = "hasty"
	startWithBot(p, name).watchBot(name)
}

// OtherBot names a second bot, since main may always take the one that NamedBot names.
func OtherBot(p *player.Player) {
	const name = "careful"
	f := startWithBot(p, name)
	before := f.lineUnder()
	handOver(p, name)
	if p.Program.Step == 10 {
		remarkOnLines(p, before, f.lineUnder())
		remarkOnWeakJudge(p)
	}
	p.Quit("q")
}

// lineUnder returns the line under the game, in small letters.
func (f *Follower) lineUnder() string {
	size := f.p.Program
	row := f.offset.Rows + size.ScreenHeight
	lines := f.p.Screen().Picture().Lines(f.offset.Cols, row, size.ScreenWidth, 1)
	return strings.ToLower(lines[0])
}

// The words of the line are the learner's, so these can give only a remark.
var (
	namesB    = regexp.MustCompile(`\bb\b`)
	startsBot = regexp.MustCompile(`\b(start|enable|activate|let (the|a|hasty|careful)|(turn|switch)( \w+){0,3} on)\b`)
	stopsBot  = regexp.MustCompile(`\b(stop|disable|deactivate|yourself|(turn|switch)( \w+){0,3} off|` +
		`take over from (the|hasty|careful)|take( \w+){0,2} back)\b`)
)

// remarkOnLines reads the line under the game, from before and after the first b.
func remarkOnLines(p *player.Player, before, after string) {
	says := func(line string, this, notThat *regexp.Regexp) bool {
		return this.MatchString(line) && !notThat.MatchString(line)
	}
	switch {
	case says(before, stopsBot, startsBot) && says(after, startsBot, stopsBot):
		p.Remark("Your two lines under the game seem to be the wrong way round. While `p.auto` is false, `b` starts the bot. Look at `draw` in `player.go`.")
	case !namesB.MatchString(before) && !namesB.MatchString(after):
		p.Remark("Your line under the game does not name the key `b`, so a player cannot know it. Look at `draw` in `player.go`.")
	}
}

// remarkOnWeakJudge lets the careful bot play a few games that nobody sees. With a judge
// that counts only holes, or miscounts, it loses after about 30 pieces. The lesson's lasts for hundreds.
func remarkOnWeakJudge(p *player.Player) {
	const games, enough = 3, 60
	if p.Program.Width < 10 || p.Program.Height < 20 {
		return // in a smaller well, a good bot loses soon too
	}
	losses := 0
	for seed := range uint64(games) {
		g := p.Program.NewGame(seed)
		for n := 0; n < enough && g.Phase() == player.Playing; n++ {
			for _, key := range p.Program.BotKeys("careful", g) {
				apply(g, player.KeyName(key))
			}
			if g.Flashing() {
				g.EndFlash()
			}
		}
		if g.Phase() != player.Playing {
			losses++
		}
	}
	if losses > games/2 {
		p.Remark(fmt.Sprintf("Your careful bot lost %d of %d games within %d pieces. "+
			"To last longer, it needs a `judge` that subtracts points for every hole, and for a surface that is not flat.", losses, games, enough))
	}
}

// startWithBot starts a game that must offer the bot of this name.
func startWithBot(p *player.Player, name string) *Follower {
	f := start(p, "-bot", name)
	offer := player.Drawn(func(set player.Set) { p.Program.DrawOffer(set, name, f.Twin) })
	if !p.Screen().Has(offer.LeftOf(p.Program.ScreenWidth), f.offset) { // a later step draws beyond that
		p.Fail(started+" with -bot "+name, "did not see the line that offers that bot. `main` must use the bot that `findBot` returns, and `show` must call `g.draw`")
	}
	return f
}

// handOver presses b, in a game that was started with this name after -bot, or with
// no -bot. A learner's line need not name the bot until then.
func handOver(p *player.Player, name string) {
	p.Press("b")
	screen := strings.ToLower(p.Screen().Picture().String())
	if name == "" || strings.Contains(screen, name) {
		return
	}
	for _, other := range []string{"hasty", "careful", "farsighted"} {
		if strings.Contains(screen, other) {
			p.Fail(started+" with -bot "+name+", pressed b", "the screen named the "+other+" bot",
				"`main` must keep the bot that `findBot(*name)` returns, and give that bot to the player.")
		}
	}
}

// watchBot lets a bot play two pieces, and takes the keys back.
func (f *Follower) watchBot(name string) {
	handOver(f.p, name)
	for range 2 {
		pace := f.p.Program.BotInterval * 3 / 2
		began := time.Now()
		deadline := began.Add(pace)
		keys := f.p.Program.BotKeys(name, f.Twin)
		slept := time.Since(began) > 0 // to think takes no time on a scene's clock
		for _, key := range keys {
			f.apply(player.KeyName(key))
			deadline = deadline.Add(pace)
			if !f.sees(time.Until(deadline)) {
				f.failBot(slept)
			}
		}
	}
	if f.Twin.Flashing() {
		return // in a narrow well: after the flash, a key and the bot's next tick could come in either order
	}
	f.p.Press("b")
	f.Press("Left")
	f.p.Quit("q")
}

// failBot complains of a bot that has not pressed its key in time.
func (f *Follower) failBot(slept bool) {
	const did = "I pressed b"
	if slept {
		f.p.Fail(did, "the bot was too slow, because it sleeps while it thinks. Remove the `time.Sleep`")
	}
	saw := "the bot did not play each piece, one key at each tick"
	if f.p.Program.Step >= 11 {
		saw += ". It needs a call of `update` in each round of the loop, and of `follow` for each answer"
	} else {
		saw += ". The loop must call the methods of the player, such as `g.tick`, and not those of `g.game`"
	}
	f.fail(did, saw)
}

// SlowBot hands the game to a bot that never stops thinking.
func SlowBot(p *player.Player) {
	done := make(chan struct{})
	p.Program.AddSlowBot("slow", done)
	f := start(p, "-bot", "slow")
	p.Press("b")
	f.apply(tick)
	if !f.sees(2 * f.Twin.Interval()) {
		p.Fail("I handed the game to a very slow bot", "the piece did not fall while it thought")
	}
	p.Press("b")
	f.Press("Left")
	remarkOnBusyLoop(p)
	close(done)
	p.Quit("q")
}

// remarkOnBusyLoop leaves the game alone, and counts how often it draws.
func remarkOnBusyLoop(p *player.Player) {
	const mostFrames = 30 // in a second: far more than ticks and messages can cause
	frames := 0
	p.Within(time.Second, func() bool {
		frames++
		return frames > mostFrames
	})
	if frames > mostFrames {
		p.Remark(busyLoop)
	}
}
