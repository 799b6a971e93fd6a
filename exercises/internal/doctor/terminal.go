package doctor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

const (
	// The largest screen of the course is that of the final game.
	leastWidth, leastHeight = 64, 23

	// patience is how long the check of the keys waits for the next one.
	patience = 20 * time.Second
)

// editors are known by a variable that they give to the programs that they run.
var editors = []struct{ variable, part, name string }{
	{"VSCODE_PID", "", "Visual Studio Code"},
	{"TERM_PROGRAM", "vscode", "Visual Studio Code"},
	{"IDEA_INITIAL_DIRECTORY", "", "GoLand"},
	{"__CFBundleIdentifier", "jetbrains", "GoLand"},
	{"GIO_LAUNCHED_DESKTOP_FILE", "jetbrains", "GoLand"},
	{"INSIDE_EMACS", "", "Emacs"},
}

// openTerminal says how to get a terminal that can show the game.
func (c computer) openTerminal() string {
	return c.pick(
		"Use Windows Terminal, with PowerShell or Command Prompt: press the\nWindows key, and type \"terminal\".",
		"Use Terminal: press Cmd-Space, and type \"terminal\".",
		"Use a terminal window. Ctrl-Alt-T often opens one.")
}

// terminalKind says what kind of window the output goes to.
func (c computer) terminalKind() Finding {
	f := Finding{Subject: "Terminal"}
	if c.onTerminal {
		f.Text = cmp.Or(c.getenv("TERM_PROGRAM"), c.getenv("TERM"), "Windows console")
		if c.getenv("WT_SESSION") != "" {
			f.Text = "Windows Terminal"
		}
		return f
	}
	f.Failed, f.Advice = true, c.openTerminal()
	for _, e := range editors {
		if value := c.getenv(e.variable); value != "" && strings.Contains(value, e.part) {
			f.Text = "This looks like an output window of " + e.name + ",\nwhich is not a terminal."
			f.Advice += "\nThe editor's own terminal will do too, but not its Run button."
			return f
		}
	}
	switch {
	case c.system == "windows" && c.getenv("MSYSTEM") != "":
		f.Text = "This is Git Bash, whose window cannot show the game."
	case c.getenv("TERM") == "dumb":
		f.Text = `TERM is "dumb", so this window cannot show the game.`
	default:
		f.Text = "This is not a terminal. It may be an editor's Run window, or the\noutput may be going to a file or a pipe."
	}
	return f
}

// checkTerminal opens the terminal as a game does, asks for the arrow keys, and
// returns all that there is to say about it.
func (c computer) checkTerminal() []Finding {
	kind := c.terminalKind()
	if kind.Failed {
		return []Finding{kind}
	}
	events, err := terminal.Open()
	if err != nil {
		return []Finding{{kind.Subject, true, err.Error(), c.openTerminal()}}
	}
	defer terminal.Close()
	missing := askForArrows(events, patience, showQuestion)
	return []Finding{
		kind,
		c.size(termbox.Size()),
		c.colors(termbox.SetOutputMode(termbox.OutputCurrent) == termbox.Output256),
		c.keys(missing),
	}
}

var arrows = map[termbox.Key]string{
	termbox.KeyArrowLeft: "Left", termbox.KeyArrowRight: "Right", termbox.KeyArrowUp: "Up", termbox.KeyArrowDown: "Down",
}

// askForArrows returns the names of the arrows that did not come before a quit or a silence.
func askForArrows(events <-chan termbox.Event, silence time.Duration, show func(missing string)) string {
	for waiting := maps.Clone(arrows); len(waiting) > 0; {
		missing := strings.Join(slices.Sorted(maps.Values(waiting)), ", ")
		show(missing)
		select {
		case ev := <-events:
			if terminal.IsQuit(ev) {
				return missing
			}
			delete(waiting, ev.Key)
		case <-time.After(silence):
			return missing
		}
	}
	return ""
}

func showQuestion(missing string) {
	terminal.Show(1, 1, func() {
		for y, line := range []string{"Press each of these arrow keys: " + missing, "If one does nothing, press q."} {
			for x, ch := range line {
				termbox.SetChar(x, y, ch)
			}
		}
	})
}

func (c computer) size(width, height int) Finding {
	f := Finding{Subject: "Size", Text: fmt.Sprintf("%dx%d", width, height)}
	if width < leastWidth || height < leastHeight {
		f.Failed = true
		f.Text += fmt.Sprintf(" is too small. The final game needs %dx%d.", leastWidth, leastHeight)
		f.Advice = "Enlarge the window to 80x24, or make the letters smaller with\n" +
			c.pick("Ctrl and minus.", "Cmd and minus.", "Ctrl and minus.")
	}
	return f
}

// colors never fails: the game can be played in any of them.
func (c computer) colors(many bool) Finding {
	f := Finding{Subject: "Colours", Text: "256"}
	if !many {
		f.Text = "The basic ones, so the orange piece has the colour of text."
		if c.system != "windows" {
			f.Advice = "If this terminal has more, run: export TERM=xterm-256color"
		}
	}
	if c.getenv("NO_COLOR") != "" {
		f.Text += "\nNO_COLOR is set, so the final game and the runner use none."
	}
	return f
}

func (c computer) keys(missing string) Finding {
	if missing == "" {
		return Finding{Subject: "Keys", Text: "All four arrows arrive."}
	}
	return Finding{Subject: "Keys", Failed: true, Text: "These arrows did not arrive: " + missing + ".",
		Advice: "Click in the window, and try again with no other key held down.\n" + c.openTerminal()}
}
