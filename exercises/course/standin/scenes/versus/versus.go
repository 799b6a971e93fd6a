// Package versus has the scenes of lesson 12, in which main plays against
// someone over a network in memory. It is apart from package scenes, so that
// the earlier lessons need not compile package net.
package versus

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing/synctest"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
	"example.com/blockfall/exercises/course/standin/scenes"
	"github.com/nsf/termbox-go"
)

// pastEveryDeadline is longer than the time for a greeting and the longest silence together.
const pastEveryDeadline = 25 * time.Second

var ownSeed = []string{"-seed", strconv.Itoa(scenes.Seed)}

// A rival is the course's game, on the other side of a match.
type rival struct {
	keys   chan termbox.Event
	game   player.Game // nil until the match has begun
	theirs []rune      // the learner's well, as it was last sent
	ended  bool
	err    error
}

func startRival(p *player.Player, hosts bool, seed uint64) *rival {
	r := &rival{keys: make(chan termbox.Event, 1)}
	look := func(own player.Game, theirs []rune) { r.game, r.theirs = own, theirs }
	go func() {
		r.err = p.Course.Versus(player.Side{Hosts: hosts, Address: address, Seed: seed, Events: r.keys, Look: look})
		r.ended = true
	}()
	synctest.Wait()
	return r
}

// Join plays a match that the course's game hosts, and then quits.
func Join(p *player.Player) {
	const did, hostsSeed = "I joined the course's game", scenes.Seed + 1
	newNetwork()
	r := startRival(p, true, hostsSeed)
	p.Start(append(ownSeed, "-join", address)...)
	r.begin(p, did)
	r.play(p, did, scenes.Follow(p, hostsSeed, did+", which had chosen another seed", "The match must use the link that `join` returns, and that link's seed"))

	p.Quit("q")
	synctest.Wait()
	if !r.ended {
		p.Remark("When you quit, your game does not close its link. Only the end of the program does.")
	}
}

// Host waits for the course's game, past two strangers, and plays until that quits.
func Host(p *player.Player) {
	const did = "I hosted a match for the course's game"
	n := newNetwork()
	p.KeepWords() // the address, and a line for each stranger
	p.Start(append(ownSeed, "-host", address)...)
	if !p.Within(player.Patience, n.isListening) {
		p.Fail("I started the game with -host "+address, "nobody was listening there")
	}
	if words, whole := p.LastWords(); whole && !strings.Contains(words, address) {
		p.Remark("While your game waits for a friend, it does not show the address that they must join.")
	}
	for _, words := range []string{"GET / HTTP/1.1\r\n\r\n", ""} {
		if stranger, err := n.dial("tcp", address); err == nil {
			go io.Copy(io.Discard, stranger)
			go io.WriteString(stranger, words)
		}
		p.Wait(pastEveryDeadline)
	}
	if p.Ended || !n.isListening() {
		p.Fail("I hosted a match, a stranger called", "the game stopped waiting for a friend")
	}

	r := startRival(p, false, 0)
	r.begin(p, did)
	r.play(p, did, scenes.Follow(p, scenes.Seed, did+" with -seed 7", "The host must play with the seed that it sends"))
	callAsThird(p, n)

	r.keys <- player.Key("q")
	if !p.Ends(player.Patience/2) || p.HasTerminal() {
		p.Fail("My opponent quit", "the game went on")
	}
	if p.Status != 0 {
		p.Remark("When the opponent quits, your game ends as if something had failed. Look for `errLeft`.")
	}
}

// callAsThird calls a host whose match has begun. Any answer will do, but not silence.
func callAsThird(p *player.Player, n *network) {
	third, err := n.dial("tcp", address)
	if err != nil {
		return
	}
	defer third.Close()
	go fmt.Fprintf(third, "blockfall 1 %dx%d\n", p.Program.Width, p.Program.Height)
	third.SetDeadline(time.Now().Add(3 * time.Second))
	if _, err := third.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		p.Complain("I hosted a match, a third player called, and nobody answered or refused that call.",
			"Close the listener when the guest has come.")
	}
}

// HostEverywhere hosts with a port alone, so the listener's own address leads to no computer.
func HostEverywhere(p *player.Player) {
	n := newNetwork()
	p.KeepWords()
	p.Start("-host", ":"+strconv.Itoa(port))
	p.Within(player.Patience, n.isListening)
	useless := "-join " + everywhere.String()
	if words, _ := p.LastWords(); strings.Contains(words, useless) {
		p.Complain("I started the game with -host :4000, and it told my friend to use "+useless+".",
			"That address means every network of this computer. A friend needs the computer's IP address.")
	}
}

// begin waits until both sides have greeted each other and are playing.
func (r *rival) begin(p *player.Player, did string) {
	if !p.Within(player.Patience, func() bool { return r.game != nil && p.HasTerminal() }) {
		r.fail(p, did, "the match did not begin")
	}
}

// play shows that each side sees the other's well, and that the link lasts.
func (r *rival) play(p *player.Player, did string, f *scenes.Follower) {
	began := time.Now()
	f.Press("Left", "Left")
	r.keys <- player.Key("Space")
	synctest.Wait()
	if !p.Sees(time.Second, func(set player.Set) { drawWell(p, set, p.Course.Well(r.game)) }) {
		r.fail(p, did, "did not see my opponent's well beside mine")
	}
	if !p.Within(player.Moment, func() bool { return slices.Equal(r.theirs, p.Program.Well(f.Twin)) }) {
		if slices.Contains(r.theirs, '#') {
			r.fail(p, did, "my well had garbage that nobody had sent. Remove the calls of `takeGarbage` from `main`")
		}
		r.fail(p, did, "my opponent did not see my well")
	}
	if p.Within(pastEveryDeadline, func() bool { return r.ended || p.Ended }) {
		seconds := time.Since(began).Round(time.Second).Seconds()
		r.fail(p, fmt.Sprintf("%s, played for %g seconds", did, seconds), "the match broke off")
	}
}

func (r *rival) fail(p *player.Player, did, saw string) {
	if r.err != nil {
		p.Fail(did, saw, "The course's game said: "+r.err.Error())
	}
	p.Fail(did, saw)
}

func drawWell(p *player.Player, set player.Set, cells []rune) {
	p.Program.DrawWalls(set)
	p.Program.DrawBoard(set, cells)
}

// AgainstTheBot plays with neither -host nor -join: one round, and the start of the next.
func AgainstTheBot(p *player.Player) {
	const did, bot = "I started a match against the bot", "hasty"
	began := time.Now()
	scenes.Open(p, append(ownSeed, "-bot", bot)...)
	f := scenes.Follow(p, scenes.Seed, did+" with -seed 7", "The match must use the link's seed")
	if time.Since(began) > time.Second { // behind a title screen, the bot has gone too far to follow
		p.Quit("q")
		return
	}

	theirs := p.Program.NewGame(scenes.Seed)
	keys := p.Program.BotKeys(bot, theirs)
	for _, key := range keys {
		theirs.Press(termbox.Event{Key: key})
	}
	f.Press("Left") // so that my well is not taken for the bot's
	hasPlayed := func() bool {
		return p.Sees(0, func(set player.Set) { drawWell(p, set, theirs.Board()) })
	}
	limit := time.Duration(len(keys)+2) * p.Program.BotInterval * 3 / 2
	if !f.Watch(limit, hasPlayed) {
		p.Fail(did, "did not see the bot play its first piece in the second well")
	}
	f.Lose()
	f.PlayAgain()
	p.Quit("q")
	const backwards = "You won 1, and lost 0" // in other words than the lesson's, nobody can tell
	if words, _ := p.LastWords(); strings.Contains(words, backwards) {
		p.Complain("I lost one round and quit, and the game said: " + backwards + ".")
	}
}

// Silence joins a host who stops answering.
func Silence(p *player.Player) {
	mute := make(chan struct{})
	close(mute)
	p.ExpectRefusal()
	scenes.Open(p, quietHost(p.Program.Width, p.Program.Height, scenes.Seed, mute)...)
	scenes.Follow(p, scenes.Seed, "I joined a host", "The match must use the link's seed")
	scenes.ExpectError(p, "I played a match in which my opponent fell silent", "the error from `beat`")
}

// CutShort joins a host who quits in the middle of a line. That gets only a
// remark, since the first release of the lesson took such a line for nonsense.
func CutShort(p *player.Player) {
	if joinBriefly(p, newNetwork(), "well ...") && p.Status != 0 {
		p.Remark("When the opponent quits in the middle of a line, your game ends as if something had failed. " +
			"The lesson's `newLink` drops such a line, with `lines.Split`.")
	}
}

// NetworkFails joins a host over a network that then fails. That gets only a
// remark, since the first release of the lesson asked for errLeft there.
func NetworkFails(p *player.Player) {
	n := newNetwork()
	n.fails = true
	if !joinBriefly(p, n, "") || p.Status != 0 {
		return
	}
	if words, whole := p.LastWords(); whole && !strings.Contains(words, errDown.Error()) {
		p.Remark("When the network fails, your game ends as if the opponent had left. " +
			"In `read`, return `errLeft` only if `closedByThem` is true, and wrap an error of the network.")
	}
}

// joinBriefly joins a host who greets, sends a text and hangs up. It reports whether the game has ended.
func joinBriefly(p *player.Player, n *network, text string) bool {
	listener, _ := n.listen("tcp", address)
	go func() {
		if conn, _ := greetGuest(listener, p.Program.Width, p.Program.Height, scenes.Seed); conn != nil {
			go io.Copy(io.Discard, conn)
			io.WriteString(conn, text)
			conn.Close()
		}
	}()
	p.ExpectRefusal()
	p.Start("-join", address)
	return p.Ends(2 * player.Patience)
}

// NobodyHosts joins an address at which nobody waits.
func NobodyHosts(p *player.Player) {
	newNetwork()
	scenes.MustRefuse(p, "I started the game with -join, when nobody was hosting", "the error from `join`", "-join", address)
}

// AnotherWell joins a host whose well has another size.
func AnotherWell(p *player.Player) {
	const did = "I joined a host whose well has another size"
	flags := quietHost(p.Program.Width+1, p.Program.Height, scenes.Seed, nil)
	scenes.MustRefuse(p, did, "the error from `greet`", flags...)
	if p.FirstScreen().Cells != nil {
		p.Complain(did + ", and the match began. Look at the error from `greet`.")
	}
}

// PortInUse hosts at an address that another program has.
func PortInUse(p *player.Player) {
	newNetwork().listen("tcp", address)
	scenes.MustRefuse(p, "I started the game with -host, at a port that was in use", "the error from `host`", "-host", address)
}

// BothAddresses gives -host and -join.
func BothAddresses(p *player.Player) {
	newNetwork()
	p.ExpectRefusal()
	p.Start("-host", address, "-join", address)
	if !p.Ends(player.Moment) || p.Status != 2 {
		p.Remark("I started your game with both -host and -join, and it did not take that as a wrong command line.")
	}
	if p.Ended && p.Silent() {
		p.Complain("I started the game with both -host and -join, and it ended without saying why.")
	}
}

// NamedOpponent plays against a bot that main can know only from -bot.
func NamedOpponent(p *player.Player) {
	done := make(chan struct{})
	asked := p.Program.AddSlowBot("slow", done)
	scenes.Open(p, append(ownSeed, "-bot", "slow")...)
	scenes.Follow(p, scenes.Seed, "I started a match against the bot with -seed 7", "The match must use the link's seed")
	if !p.Within(time.Second, asked) {
		p.Remark("Your opponent is not the bot that -bot names. Give `challenge` the bot that `findBot` returns, and use it there.")
	}
	close(done)
	p.Quit("q")
}
