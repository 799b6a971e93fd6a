package player

// This file does for main what the system does for a process: it gives it
// arguments, takes its last words, and notes how it ends.

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing/synctest"
	"time"

	"example.com/blockfall/exercises/course/standin/hook"
)

// A process is one run of main.
type process struct {
	Ended  bool
	Status int
	// BadFlags says that package flag has refused the command line.
	BadFlags bool

	mayRefuse bool     // see ExpectRefusal
	panicked  bool     // which has words of its own
	lastWords *os.File // nil until the program's output is kept

	mu   sync.Mutex        // a bot may make a game while main does
	made map[uint64][]Game // by seed
}

// Start starts main with these arguments, and lets it run until it first waits.
func (p *Player) Start(args ...string) {
	p.Ended, p.Status = false, 0
	os.Args = append([]string{"blockfall"}, args...)
	flag.CommandLine = ownFlags()
	flag.CommandLine.Usage = func() {
		p.BadFlags = true
		if p.mayRefuse { // otherwise the list would bury the complaint
			flag.Usage()
		}
		p.exit(2) // before package flag calls the real os.Exit
	}
	p.hookExits()
	p.hookNewGame()
	hookClock()
	go func() {
		if p.mayRefuse {
			defer p.takePanicAsRefusal()
		}
		p.Program.Main()
		p.exit(0)
	}()
	synctest.Wait()
}

// ownFlags returns the flags that the game has made so far, without those of package testing.
func ownFlags() *flag.FlagSet {
	own := flag.NewFlagSet(os.Args[0], flag.ExitOnError)
	flag.VisitAll(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") {
			own.Var(f.Value, f.Name, f.Usage)
		}
	})
	own.Parse(nil) // package testing panics if the flags are not parsed
	return own
}

// ExpectRefusal says that the program will have a good reason to end with an
// error. From now on, all that it prints counts as its last words.
func (p *Player) ExpectRefusal() {
	p.mayRefuse = true
	p.KeepWords()
}

// takePanicAsRefusal takes panic(err) as one way to end with an error.
func (p *Player) takePanicAsRefusal() {
	why := recover()
	if why == nil {
		return
	}
	_, isError := why.(error)
	_, isBug := why.(runtime.Error)
	if isBug || !isError && !strings.Contains(fmt.Sprint(why), errNoTerminal.Error()) {
		panic(why)
	}
	p.panicked = true
	p.exit(2)
}

// exit never returns, so no deferred call runs, as after os.Exit.
func (p *Player) exit(status int) {
	if !p.Ended {
		p.Ended, p.Status = true, status
		p.window.announce()
	}
	select {}
}

func (p *Player) hookExits() {
	hook.Set("os.Exit", p.exit)
	hook.Set("log.Fatal", func(v ...any) {
		log.Print(v...)
		p.exit(1)
	})
	hook.Set("log.Fatalln", func(v ...any) {
		log.Println(v...)
		p.exit(1)
	})
	hook.Set("log.Fatalf", func(format string, v ...any) {
		log.Printf(format, v...)
		p.exit(1)
	})
}

func (p *Player) hookNewGame() {
	if p.Program.WatchNewGame == nil || p.made != nil {
		return
	}
	p.made = map[uint64][]Game{}
	hook.Set("newGame", p.Program.WatchNewGame(func(seed uint64, g Game) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.made[seed] = append(p.made[seed], g)
	}))
}

// Made returns the games that the program has made, by their seeds.
func (p *Player) Made() map[uint64][]Game { return p.made }

// hookClock makes a loop sleep if it does nothing but look at the time, since
// synctest's clock would never move for it.
func hookClock() {
	var (
		mu    sync.Mutex
		last  time.Time
		looks int
	)
	isSpinning := func() bool {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); !now.Equal(last) {
			last, looks = now, 0
		}
		looks++
		return looks > 1000
	}
	now := func() time.Time {
		if isSpinning() {
			time.Sleep(10 * time.Millisecond)
		}
		return time.Now()
	}
	hook.Set("time.Now", now)
	hook.Set("time.Since", func(t time.Time) time.Duration { return now().Sub(t) })
	hook.Set("time.Until", func(t time.Time) time.Duration { return t.Sub(now()) })
}

// KeepWords sends what the program prints from now on to LastWords. That also
// happens when it closes the terminal.
func (p *Player) KeepWords() {
	if p.lastWords != nil {
		return
	}
	file, err := os.CreateTemp("", "")
	if err != nil {
		return // LastWords will say that it does not know
	}
	p.lastWords, os.Stdout, os.Stderr = file, file, file
	log.SetOutput(file)
}

// LastWords returns what was kept of the program's output, and whether that is all of it.
func (p *Player) LastWords() (text string, whole bool) {
	if p.lastWords == nil {
		return "", false
	}
	data, err := os.ReadFile(p.lastWords.Name())
	return string(data), err == nil && !p.panicked && !p.Program.UsesPrintln
}

// Silent reports whether the program has certainly had no last words.
func (p *Player) Silent() bool {
	text, whole := p.LastWords()
	return whole && strings.TrimSpace(text) == ""
}
