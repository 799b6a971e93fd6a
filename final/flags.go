package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
)

// manual is what -help prints.
//
//go:embed help.txt
var manual string

// options holds what the command line asks for.
type options struct {
	setup     rules.Setup
	given     map[string]string // the settings that were given, to win over a file's
	load      string
	record    string
	scores    string
	keys      string
	json      bool
	sound     bool
	wait      bool
	botPieces int // how many pieces the bot plays
}

// parseFlags reads the command line.
func parseFlags(args []string) (options, error) {
	opts := options{setup: rules.Setup{Seed: rand.Uint64()}, given: map[string]string{}}
	flags := flag.NewFlagSet("blockfall", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // main prints the error, or the manual
	for _, name := range gamefile.Settings {
		flags.Func(name, "", func(value string) error {
			opts.given[name] = value
			return gamefile.Set(&opts.setup, name, value)
		})
	}
	flags.Func("load", "", fileName(&opts.load))
	flags.Func("record", "", fileName(&opts.record))
	flags.Func("scores", "", fileName(&opts.scores))
	flags.Func("keys", "", fileName(&opts.keys))
	flags.BoolVar(&opts.json, "json", false, "")
	flags.BoolVar(&opts.sound, "sound", false, "")
	flags.BoolVar(&opts.wait, "wait", false, "")
	bot := flags.Bool("bot", false, "")
	pieces := -1 // until -pieces is given
	flags.Func("pieces", "", func(value string) (err error) {
		pieces, err = gamefile.Number(value, 0, math.MaxInt32)
		return err
	})

	if err := flags.Parse(args); err != nil {
		var names []string
		flags.VisitAll(func(f *flag.Flag) { names = append(names, "-"+f.Name) })
		return opts, fmt.Errorf("%w\nIf you need another, the flags are %s", err, strings.Join(names, " "))
	}
	switch {
	case flags.NArg() > 0:
		return opts, fmt.Errorf("%q is not a flag; to open a game file, use -load FILE", flags.Arg(0))
	case opts.record == "-" || opts.scores == "-" || opts.keys == "-":
		return opts, errors.New("only -load can be -; -record, -scores and -keys need the name of a file")
	case opts.wait && (opts.load == "" || opts.json):
		return opts, errors.New("-wait works only with -load, and not with -json")
	case pieces >= 0 && !*bot:
		return opts, errors.New("-pieces works only with -bot")
	case pieces < 0 && *bot && opts.json:
		return opts, errors.New("-bot -json needs -pieces N, or it might never end")
	case pieces >= 0:
		opts.botPieces = pieces
	case *bot:
		opts.botPieces = math.MaxInt
	}
	return opts, nil
}

// fileName returns a function that stores a flag's value in *name.
func fileName(name *string) func(string) error {
	return func(value string) error {
		if value == "" {
			return errors.New("must be the name of a file")
		}
		*name = value
		return nil
	}
}
