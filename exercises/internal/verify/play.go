package verify

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/steps/terminal/termtest"
)

// play builds a game and, in a pseudo-terminal, waits for its screen, presses
// keys and quits.
func (p *proof) play(ctx context.Context, game source.Files) error {
	tmp, err := toolchain.TempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)
	program, broken, err := p.checker.Build(ctx, game, p.item.Folder)
	if err != nil {
		return err
	}
	if program == nil {
		return errors.New(broken.String())
	}
	defer program.Close()
	if !termtest.Supported {
		return nil
	}

	// A game that keeps a file must not find the real home folder.
	term, err := termtest.Start(string(program.(toolchain.Executable)), termtest.Options{Dir: tmp, Env: []string{"HOME=" + tmp, "XDG_CONFIG_HOME=" + tmp}})
	if err != nil {
		return err
	}
	defer term.Close()
	defer context.AfterFunc(ctx, func() { term.Process().Kill() })()
	if _, err := term.WaitFor(func(s termtest.Screen) bool { return s.String() != "" }); err != nil {
		return err
	}
	if term.Restored() == nil || term.Screen().Contains("too small") {
		return fmt.Errorf("want a game in an 80x24 window, got:\n%s", term.Screen())
	}
	sendErr := term.Send(termtest.Enter + " " + termtest.Left + termtest.Right + termtest.Down + termtest.Up + "xz q")
	status, err := term.Wait()
	if err == nil && status != 0 {
		err = fmt.Errorf("the game ends with status %d, and shows:\n%s", status, term.Screen())
	}
	return errors.Join(sendErr, err, term.Restored())
}
