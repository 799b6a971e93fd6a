package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"strings"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/member"
)

const example = "    join 192.168.1.20:8420 k7m-x2p-9fd"

// runJoin with no slip is a round that the learner waits for.
func runJoin(ctx context.Context, c cli.Call, args []string) error {
	mine := c.Flags.Bool("mine", false, "")
	words, err := c.Parse(args, 10) // a code may be typed with spaces
	if err != nil {
		return err
	}
	m := c.Member()
	slip, err := m.Slip()
	if len(words) > 0 || err == member.ErrNotJoined {
		if slip, err = parseSlip(words); err != nil {
			return c.Usagef("%w", wrapped(err))
		}
	} else if err != nil {
		return err
	}
	switch err := m.Join(ctx, slip, post(ctx, slip, classroom.Request{}), *mine); {
	case err == member.ErrOtherLearner:
		return fmt.Errorf("%w\n"+
			"If you work as a pair, one code is enough. Tell your teacher who you are.\n"+
			"To save that work in its class, and take it off this computer:\n%s\n"+
			"If it is your own work, and you want it in the new class:\n%s",
			wrapped(err), layout.Indent(c.Command("leave")), layout.Indent(c.Command("leave -keep")+"\n"+c.Command("join -mine ADDRESS CODE")))
	case err == member.ErrKept:
		return fmt.Errorf("%w.\n"+
			"If it is someone else's, give this folder their name, and then join:\n%s\n"+
			"If it is your own work, and you want it in this class:\n%s",
			wrapped(err), layout.Indent(m.Workspace.Dir), layout.Indent(c.Command("join -mine ADDRESS CODE")))
	case isAway(err):
		return fmt.Errorf("no class answers at %s.\nLook at the address on your slip again.\nAre you on the same network as your teacher?", slip.Address)
	case err != nil:
		return wrapped(err)
	}
	if len(words) > 0 {
		c.Say("%s\n", c.Green("You are in the class."))
		c.Say("From now on, these go to your teacher's computer, and to no other:")
		c.Say("  - your work in the folder %s, at every check", m.Workspace.Dir)
		c.Say("  - the result of each check and of doctor, and how many hints you took")
		c.Say("  - your questions")
		c.Say("That computer is at %s.", slip.Address)
		c.Say("\nOn a shared computer, run this when you stop. It takes your work off it:\n%s\n", layout.Indent(c.Command("leave")))
	}
	if err := finish(c, round(ctx, m, m.Next)); err != nil {
		return err
	}
	c.SayClass(ctx)
	c.Say("")
	if err := m.Workspace.Prepare(ctx); err != nil { // for an editor, and for "go run ."
		return err
	}
	return c.SayNext(ctx)
}

// parseSlip reads an address and a code.
func parseSlip(words []string) (slip member.Slip, err error) {
	if len(words) < 2 {
		return slip, errors.New("join needs the address and the code from your slip, as in:\n" + example)
	}
	if _, isCode := classroom.ParseCode(words[0]); isCode && strings.ContainsAny(words[1], ".:") {
		return slip, errors.New("the address comes first, as in:\n" + example)
	}
	if slip.Address, err = parseAddress(words[0]); err != nil {
		return slip, err
	}
	slip.Code, err = member.ParseCode(strings.Join(words[1:], " "))
	return slip, err
}

// parseAddress takes the address as a slip has it, or as a browser shows any page of the book.
func parseAddress(typed string) (string, error) {
	whole := typed
	if !strings.Contains(typed, "://") {
		whole = "http://" + typed
	}
	u, err := url.Parse(whole)
	if err != nil || u.Hostname() == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" {
		return "", fmt.Errorf("%q is not an address. Type it as on your slip, as in:\n%s", typed, example)
	}
	if u.Port() == "" && whole != typed {
		u.Host = net.JoinHostPort(u.Hostname(), "8420")
	}
	return u.Scheme + "://" + u.Host, nil
}

// wrapped fits the first line of an error to the window, where the runner's name comes before it.
func wrapped(err error) error {
	const name = "exercises: "
	return errors.New(strings.TrimPrefix(layout.Wrap(name+err.Error()), name))
}

func isAway(err error) bool {
	var refusal *classroom.Refusal
	return errors.As(err, &refusal) && refusal.Reason == member.Away
}

// finish leaves a round that the class has cut short to the background. The status says why.
func finish(c cli.Call, err error) error {
	if errors.As(err, new(*classroom.Refusal)) {
		c.Send()
		return nil
	}
	return err
}

func runLeave(ctx context.Context, c cli.Call, args []string) error {
	keep := c.Flags.Bool("keep", false, "")
	if _, err := c.Parse(args, 0); err != nil {
		return err
	}
	m := c.Member()
	if *keep {
		if err := m.Stop(ctx); err != nil {
			return err
		}
		c.Say("You have left the class. Your work stays on this computer, and nothing\nmore is sent. It is sent again when you join again.")
		return nil
	}
	slip, err := m.Slip()
	if err != nil {
		return err
	}
	err = round(ctx, m, m.NextToLeave)
	if err == nil && !m.Joined() {
		c.Say("%s %s", c.Green("You have left."), whatStays(os.DirFS(".")))
		c.Say("Close your editor too. To get your work back, here or anywhere:\n%s", layout.Indent(c.Command("join", strings.TrimPrefix(slip.Address, "http://"), "YOUR-CODE")))
		return m.NoteLeft()
	}
	status, _ := m.Status(ctx)
	if status.Trouble != nil && status.Trouble.Reason == classroom.WrongCode {
		return fmt.Errorf("you have not left, since the class refuses this computer's code.\n"+
			"If the work here is yours, join with your new code.\n"+
			"If it is someone else's, give this folder their name, and then join:\n%s", layout.Indent(m.Workspace.Dir))
	} else if status.Trouble != nil {
		err = fmt.Errorf("you have not left, and your work is still on this computer.\n%s", layout.Wrap(status.Trouble.Message+" Try again later."))
	}
	return fmt.Errorf("%w\n\nTo stop sending, and keep your work here:\n%s", err, layout.Indent(c.Command("leave -keep")))
}

// whatStays says what leave has left in dir, where hand-in writes. A zip is
// not deleted, since it may be someone else's, or not be uploaded yet.
func whatStays(dir fs.FS) string {
	zips := handin.Find(dir)
	if len(zips) == 0 {
		return "The class has all your work, and it is off this computer."
	}
	return "The class has all your work, and your workspace is empty.\n" +
		"The next learner can still open these. Hand in yours, and then delete it:\n" +
		layout.Indent(layout.Printable(strings.Join(zips, "\n")))
}

func runAsk(ctx context.Context, c cli.Call, args []string) error {
	down := c.Flags.Bool("down", false, "")
	// Flags end at the first word, so that a question may have "-1" in it.
	if err := c.Flags.Parse(args); err != nil {
		return c.Usagef("%w", err)
	}
	m := c.Member()
	hand := classroom.Hand{Up: !*down, Text: strings.Join(c.Flags.Args(), " ")}
	if err := m.NoteHand(ctx, hand); err == member.ErrNotJoined {
		return fmt.Errorf("%w.\nWith the address and the code from your slip, run:\n%s", err, layout.Indent(c.Command("join ADDRESS CODE")))
	} else if err != nil {
		return wrapped(err)
	}
	if err := finish(c, round(ctx, m, m.Next)); err != nil {
		return err
	}
	status, err := m.Status(ctx)
	switch {
	case err != nil:
		return err
	case !status.HandSent:
		c.Say("Your teacher cannot see this yet. It will be sent later.")
	case status.HandUp:
		c.Say("%s An answer will show at your next check.\nTo lower your hand: %s", c.Green("Your hand is up."), c.Command("ask -down"))
	default:
		c.Say("Your hand is down.")
	}
	c.Say("")
	c.SayClass(ctx)
	return nil
}
