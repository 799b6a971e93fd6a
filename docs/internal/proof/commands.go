package proof

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/steps/terminal/termtest"
)

// A shell runs a page's commands in a temporary folder.
type shell struct {
	root     string // the course
	top, dir string // the temporary folder, and the current one in it
	env      []string
	stopped  bool // there is no way to run commands here, or one has failed
}

// commands proves a block under a commands: marker.
func (p *prover) commands(b page.Block) error {
	if b.Lang != "sh" && (b.Lang == "" || !filepath.IsLocal(b.Directive)) {
		return errors.New(`want a fence marked "sh" next, or else the name of a file and a fence with its text`)
	}
	if os.Getenv("BLOCKFALL_LONG") == "" {
		return p.fence(b)
	}
	if p.shell == nil {
		p.shell = &shell{root: p.root, stopped: true}
		if err := p.shell.open(); err != nil {
			return err
		}
	}
	if p.shell.stopped {
		return p.fence(b)
	} else if b.Lang != "sh" {
		return source.Files{b.Directive: b.Text}.Write(p.shell.dir)
	}
	for _, line := range slices.Concat(strings.Split(b.Directive, ";"), strings.Split(b.Text, "\n")) {
		if out, err := p.shell.run(line); err != nil {
			p.shell.stopped = true
			return fmt.Errorf("%s: %w\n%s", strings.TrimSpace(line), err, out)
		}
	}
	return nil
}

// open makes the folder, unless the module cache cannot stand in for the network.
func (s *shell) open() error {
	out, err := toolchain.Go(s.root, "env", "GOMODCACHE").Run(context.Background())
	cache := filepath.Join(strings.TrimSpace(out), "cache", "download")
	if err != nil || !disk.Exists(filepath.Join(cache, "github.com", "nsf", "termbox-go")) {
		return err
	}
	if s.top, err = toolchain.TempDir(); err != nil {
		return err
	}
	proxy := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(cache))}
	s.dir, s.stopped = filepath.Join(s.top, "course"), false
	s.env = append(toolchain.Go("").Env, "GOPROXY="+proxy.String(), "GOSUMDB=off",
		"GOPRIVATE=", "GONOPROXY=none", "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+filepath.Join(s.top, "gitconfig"))
	return os.Mkdir(s.dir, 0o777)
}

func (s *shell) close() {
	if s != nil && s.top != "" {
		os.RemoveAll(s.top)
	}
}

var commandWord = regexp.MustCompile(`"[^"]*"|#.*|\S+`)

// run runs one line, and returns what it printed.
func (s *shell) run(line string) (string, error) {
	cmd := toolchain.Command{Dir: s.dir, Env: slices.Clone(s.env)}
	for _, word := range commandWord.FindAllString(line, -1) {
		if len(cmd.Args) == 0 && word[0] != '#' && strings.Contains(word, "=") {
			cmd.Env = append(cmd.Env, word)
		} else if word[0] != '#' {
			cmd.Args = append(cmd.Args, strings.Trim(word, `"`))
		}
	}
	if len(cmd.Args) == 0 {
		return "", nil
	}
	switch name, rest := cmd.Args[0], strings.Join(cmd.Args[1:], " "); {
	case name == "cd" || name == "mkdir":
		dir := filepath.Join(s.dir, rest)
		if !strings.HasPrefix(dir, s.top) {
			return "", errors.New("that is outside the page's temporary folder")
		} else if name == "mkdir" {
			return "", os.Mkdir(dir, 0o777)
		}
		s.dir = dir
		_, err := os.ReadDir(dir)
		return "", err
	case name == "git":
		if _, err := exec.LookPath("git"); err != nil {
			return "", nil
		}
	case name != "go":
		return "", errors.New("want cd, mkdir, go or git")
	case strings.HasPrefix(rest, "get "):
		// Termbox asks for an older x/sys than the course's, which the module cache need not have.
		sys, err := toolchain.Go(s.root, "list", "-m", "-f", "{{.Path}}@{{.Version}}", "golang.org/x/sys").Run(context.Background())
		if err != nil {
			return sys, err
		}
		cmd.Args = append(cmd.Args, strings.TrimSpace(sys))
	case rest == "run .":
		return "", playAndQuit(cmd)
	case strings.HasPrefix(rest, "run ./exercises") && s.dir == filepath.Join(s.top, "course"):
		runner := filepath.Join(s.top, "exercises.exe")
		if !disk.Exists(runner) {
			if out, err := toolchain.Go(s.root, "build", "-o", runner, "./exercises").Run(context.Background()); err != nil {
				return out, err
			}
		}
		cmd.Args = append([]string{runner, "-dir", "workspace"}, cmd.Args[3:]...)
	}
	return cmd.Run(context.Background())
}

// playAndQuit runs a program in a pseudo-terminal, where there is one.
func playAndQuit(cmd toolchain.Command) error {
	if !termtest.Supported {
		return nil
	}
	term, err := termtest.Start("go", termtest.Options{Args: cmd.Args[1:], Dir: cmd.Dir, Env: cmd.Env, Timeout: 2 * time.Minute})
	if err != nil {
		return err
	}
	defer term.Close()
	if _, err := term.WaitFor(func(s termtest.Screen) bool { return s.String() != "" }); err != nil {
		return err
	}
	sendErr := term.Send("q")
	status, err := term.Wait()
	if err == nil && status != 0 {
		err = fmt.Errorf("it ends with status %d, and shows:\n%s", status, term.Screen())
	}
	return cmp.Or(err, sendErr, term.Restored())
}
