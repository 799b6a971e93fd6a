package scenes

import (
	"flag"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
)

// MustRefuse starts a game that cannot be played. It must end, and say why.
func MustRefuse(p *player.Player, did, advice string, args ...string) {
	p.ExpectRefusal()
	p.Start(args...)
	ExpectError(p, did, advice)
}

// ExpectError waits for the game to end with an error. advice says where the error comes from.
func ExpectError(p *player.Player, did, advice string) {
	switch {
	case !p.Ends(2 * player.Patience):
		p.Complain(did + ", and it did not end. Look at " + advice + ".")
	case p.HasTerminal():
		p.Fail(did, "it ended")
	case p.Silent():
		p.Complain(did + ", and it ended without saying why. Print " + advice + ".")
	case saidOnlyGoodbye(p):
		p.Complain(did + ", and it ended without saying why. Look at " + advice + ": each function must return it, until `main` prints it.")
	case p.Status == 0:
		p.Remark(did + ", and it ended with status 0, which means that all went well.")
	}
}

// saidOnlyGoodbye reports whether the last words are just those of the lesson's game when all is well.
func saidOnlyGoodbye(p *player.Player) bool {
	words, whole := p.LastWords()
	return whole && strings.TrimSpace(words) == "Thanks for playing!"
}

// NoTerminal starts the game where it cannot draw. As it gives no -seed, it
// also shows whether the pieces are then left to chance.
func NoTerminal(p *player.Player) {
	const did, advice = started + " where there is no terminal", "the error from terminal.Open"
	seedIsGlobal := flag.Lookup("seed") != nil
	p.RemoveTerminal()
	MustRefuse(p, did, advice)

	// A large seed, or one from before main, may have come by chance and still be the same each time.
	if seed, ok := onlySeed(p); !ok || seed > 1_000_000 || seedIsGlobal {
		return
	}
	for range 3 {
		time.Sleep(61*time.Minute + 1234567891*time.Nanosecond) // a seed may come from the clock
		forgetFlags()
		p.Start()
		p.Ends(player.Patience)
	}
	if seed, ok := onlySeed(p); ok && len(p.Made()[seed]) > 3 {
		p.Complain(started+" four times without -seed, and got the same pieces every time.",
			"When there is no -seed, the seed must come by chance.")
	}
}

// onlySeed returns the seed of all the games that main has made, if they have only one.
func onlySeed(p *player.Player) (seed uint64, ok bool) {
	for seed := range p.Made() {
		return seed, len(p.Made()) == 1
	}
	return 0, false
}

// forgetFlags lets main define its flags again.
func forgetFlags() {
	flag.CommandLine = flag.NewFlagSet("blockfall", flag.ExitOnError)
}

// StrayWord gives a seed without its flag.
func StrayWord(p *player.Player) {
	p.ExpectRefusal()
	p.Start("7")
	if !p.Ends(player.Moment) {
		p.Remark("I started your game with 7 in place of -seed 7, and it did not tell me that this is wrong.")
	} else if p.Silent() {
		p.Complain(started + " with 7 in place of -seed 7, and it ended without saying why.")
	}
}

// NoSuchBot names a bot that there is not.
func NoSuchBot(p *player.Player) {
	MustRefuse(p, started+" with -bot nobody", "the error from `findBot`", "-bot", "nobody")
}
