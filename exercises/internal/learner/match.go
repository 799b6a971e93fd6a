package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/member"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/tty"
	"example.com/blockfall/exercises/internal/versus"
)

func runMatch(ctx context.Context, c cli.Call, args []string) error {
	if _, err := c.Parse(args, 0); err != nil {
		return err
	}
	slip, err := c.Member().Slip()
	if err == member.ErrNotJoined {
		return fmt.Errorf("%w. With the address and the code from your slip, run:\n%s", err, layout.Indent(c.Command("join ADDRESS CODE")))
	} else if err != nil {
		return err
	}
	if !tty.IsTerminal(os.Stdout) { // the game would not start, and that is a loss
		return errors.New("a match needs a terminal")
	}
	if err := c.Workspace().Prepare(ctx); err != nil {
		return err
	}
	p := &player{call: c}
	result, err := versus.Play(ctx, client, slip.Address, slip.Code, p)
	if p.entry.Game != nil {
		p.entry.Game.Close()
	}
	if err != nil {
		return errors.New(layout.Wrap(layout.Printable(err.Error())))
	}
	p.Say("\n" + result)
	c.Say("For your next match: %s", c.Command("match"))
	return nil
}

// A player is the versus.Player of a terminal.
type player struct {
	call  cli.Call
	entry study.Entry
}

func (p *player) Build(ctx context.Context, bots bool) (err error) {
	p.Say("Building your game.")
	ws := p.call.Workspace()
	s := study.Study{Course: p.call.Course, Workspace: ws, Toolchain: toolchain.Local{Module: ws.Dir}}
	if p.entry, err = s.Enter(ctx, bots); err != nil {
		return err
	}
	p.Say(p.entry.String())
	return nil
}

func (p *player) Say(text string) { p.call.Say("%s", layout.Wrap(layout.Printable(text))) }

func (p *player) Run(ctx context.Context, address string) {
	ws := p.call.Workspace()
	folder := ws.Dir
	if p.entry.Own != nil {
		folder = ws.Folder(p.entry.Own)
	}
	p.call.RunGame(ctx, p.entry.Game, folder, "-join", address)
}
