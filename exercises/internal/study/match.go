package study

import (
	"context"
	"errors"
	"fmt"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
)

// versus is the lesson whose game can join a match.
const versus = "12"

// usualWell compiles only in a game whose well has the course's size.
const usualWell = "package main\n\nvar _ [10][20]bool = [boardWidth][boardHeight]bool{}\n"

// noBot, laid over the course's game, takes away the key that lets the bot play.
const noBot = `package main

func (p *player) press(ev termbox.Event) { p.game.press(ev) }

func (p *player) draw(set setCell) { p.game.draw(set) }
`

// botsOnly, laid over the course's game, gives the keys to the bot for good.
const botsOnly = `package main

func newMatch(seed uint64, who bot) *match {
	m := &match{player: &player{bot: who, auto: true}}
	m.startRound(seed)
	return m
}

func (p *player) press(ev termbox.Event) {}

func (p *player) draw(set setCell) {
	p.game.draw(set)
	drawText(set, 0, screenHeight, "Your judge has the keys.", plain)
}
`

// judges are the items that have a judge.go. The contest's comes first.
var judges = []string{"9.2", "12", "11", "10"}

// An Entry is the game that a learner brings to a match.
type Entry struct {
	Game toolchain.Program
	Own  *course.Item // whose code it has; nil if it is all the course's
	Bots bool
}

// String says whose code plays.
func (e Entry) String() string {
	switch {
	case e.Bots && e.Own != nil:
		return fmt.Sprintf("This round is for bots. Your judge.go from %s plays for you.", e.Own.Folder)
	case e.Bots:
		return "This round is for bots. The course's judge plays for you, until your own passes 9.2 or lesson 10."
	case e.Own != nil:
		return "You play with your own lesson 12."
	}
	return "You play with the course's game. Your own needs to pass lesson 12, with a well of 10 by 20."
}

// Enter builds the game for a match. That is the learner's lesson 12 if it passes
// and has the usual well, and otherwise the course's. For a round of bots it is
// always the course's, with the learner's judge if they have one that passes.
func (s Study) Enter(ctx context.Context, bots bool) (Entry, error) {
	lesson, err := s.Course.Item(versus)
	if err != nil {
		return Entry{}, err
	}
	content, err := lesson.Content()
	if err != nil {
		return Entry{}, err
	}
	change, ids := noBot, []string{versus}
	if bots {
		change, ids = botsOnly, judges
	}
	game, err := content.Solution.Overlay(source.Files{"player.go": change})
	if err != nil {
		return Entry{}, err
	}
	withOwn := func(own source.Files) source.Files {
		if bots {
			return game.With(source.Files{"judge.go": own["judge.go"]})
		}
		return own.With(source.Files{standin.Prefix + "well.go": usualWell})
	}

	checker := check.Checker{Toolchain: s.Toolchain}
	for _, id := range ids {
		it, own, err := s.passing(ctx, id)
		if err != nil {
			return Entry{}, err
		} else if it == nil {
			continue
		}
		program, _, err := checker.Build(ctx, withOwn(own), s.Workspace.Folder(it))
		if program != nil || err != nil {
			return Entry{program, it, bots}, err
		}
	}
	program, broken, err := checker.Build(ctx, game, lesson.Path)
	if program == nil && err == nil {
		err = errors.New("the course's game does not build:\n" + broken.String())
	}
	return Entry{program, nil, bots}, err
}

// passing returns an item with the learner's files, or nil if those do not pass.
func (s Study) passing(ctx context.Context, id string) (*course.Item, source.Files, error) {
	it, err := s.Course.Item(id)
	if err != nil {
		return nil, nil, err
	}
	if passes, err := s.Passes(ctx, it); !passes || err != nil {
		return nil, nil, err
	}
	files, err := s.Workspace.Read(it)
	return it, files, err
}
