// Blockfall is a game of falling blocks for the terminal.
//
// Run it with -help for the keys and the flags. README.md is a guide to its source.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/blockfall/final/internal/bot"
	"example.com/blockfall/final/internal/files"
	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/internal/keymap"
	"example.com/blockfall/final/internal/scores"
	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/internal/ui"
	"example.com/blockfall/final/rules"
)

func main() {
	opts, err := parseFlags(os.Args[1:])
	if errors.Is(err, flag.ErrHelp) {
		fmt.Print(manual)
		return
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "blockfall: %v\nRun it with -help for the manual.\n", err)
		os.Exit(2)
	}

	if err := run(opts); err != nil {
		var inFile *textfile.Error
		if !errors.As(err, &inFile) { // editors look for FILE:LINE at the start
			fmt.Fprint(os.Stderr, "blockfall: ")
		}
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run sets up a game, plays it, and saves the recording.
func run(opts options) (err error) {
	keys, err := loadKeys(opts)
	if err != nil {
		return err
	}
	file, err := load(opts)
	if err != nil {
		return err
	}
	g, err := rules.New(file.Setup)
	if err != nil {
		return err
	}
	var recording *gamefile.Recording
	if opts.record != "" {
		out, problem := files.Prepare(opts.record) // now, and not after the game
		if problem != nil {
			return fmt.Errorf("cannot record: %w", problem)
		}
		recording = new(gamefile.Recording)
		defer func() { err = errors.Join(err, save(recording, out, opts.record)) }() // after a panic too
	}

	if opts.json {
		return playAtOnce(g, file.Moves, opts.botPieces, recording)
	}
	return playOnScreen(g, file.Moves, keys, opts, recording)
}

// load returns the game file that -load names, or else a game with no moves.
func load(opts options) (gamefile.File, error) {
	name, r := "stdin", io.Reader(os.Stdin)
	if opts.load == "" {
		return gamefile.File{Setup: opts.setup}, nil
	}
	if opts.load != "-" {
		f, err := os.Open(opts.load)
		if err != nil {
			return gamefile.File{}, err
		}
		defer f.Close()
		name, r = opts.load, f
	}
	return gamefile.Read(name, r, opts.given)
}

// loadKeys returns the keys in the file that -keys names, or else in keys.txt
// beside the scores, or else the default keys.
func loadKeys(opts options) (keymap.Map, error) {
	path := opts.keys
	if path == "" {
		beside := cmp.Or(opts.scores, scores.DefaultPath())
		path = filepath.Join(filepath.Dir(beside), "keys.txt")
		if _, err := os.Stat(path); err != nil || beside == "" || opts.json {
			return keymap.Default(), nil
		}
	}
	f, err := os.Open(path)
	if err != nil {
		return keymap.Map{}, err
	}
	defer f.Close()
	return keymap.Read(path, f)
}

// playOnScreen plays in the terminal until the player quits.
func playOnScreen(g *rules.Game, moves []gamefile.Move, keys keymap.Map, opts options, recording *gamefile.Recording) error {
	store := scores.Open(opts.scores)
	first := ui.Opening{Game: g, Loaded: opts.load != "", Moves: moves}
	err := ui.Run(first, ui.Options{
		Wait:      opts.wait,
		BotPieces: opts.botPieces,
		Keys:      keys,
		Scores:    store,
		Recording: recording,
		Sound:     opts.sound,
		NoColor:   os.Getenv("NO_COLOR") != "",
		Touch:     os.Getenv("BLOCKFALL_TOUCH") != "",
	})
	for _, warning := range store.Warnings {
		fmt.Fprintln(os.Stderr, "blockfall: warning:", warning)
	}
	if err == nil {
		fmt.Println("Thanks for playing!")
	}
	return err
}

// playAtOnce makes the moves and then the bot's, and prints the state.
func playAtOnce(g *rules.Game, moves []gamefile.Move, botPieces int, recording *gamefile.Recording) error {
	recording.Start(g.Setup())
	for _, m := range moves {
		recording.Add(m)
		m.Apply(g)
	}
	var plan []rules.Action
	for ; botPieces > 0 && !g.Ended(); botPieces-- {
		plan = bot.Plan(plan[:0], g)
		for i, pieces := 0, g.Pieces(); g.Pieces() == pieces; i++ { // it may lock before the drop
			recording.Add(gamefile.Move{Action: plan[i]})
			g.Do(plan[i])
		}
	}
	state, err := gamefile.JSON(g)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%s\n", state)
	return err
}

// save writes the recording to out, which is at path, if a game was recorded.
func save(recording *gamefile.Recording, out *files.Output, path string) error {
	text := recording.Text()
	if text == nil {
		return nil
	}
	if recording.CutShort() {
		fmt.Fprintln(os.Stderr, "blockfall: warning: the recording stops early, because the game is longer than a game file may be")
	}
	backup, err := out.Write(text)
	if backup != "" {
		fmt.Fprintf(os.Stderr, "blockfall: the old %s is now %s\n", path, backup)
	}
	return err
}
