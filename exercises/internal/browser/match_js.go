package main

import (
	"context"

	"example.com/blockfall/exercises/internal/guard"
)

// match builds the game for a match. It is the page that runs it.
func (s session) match(ctx context.Context) error {
	s.Toolchain = importing{s.Toolchain, "relay"}
	entry, err := s.Enter(ctx, s.Bots)
	if err != nil {
		return err
	}
	s.say("%v", entry)
	s.file = string(entry.Game.(program))
	s.Env = map[string]string{guard.LimitVariable: "0"}
	return nil
}
