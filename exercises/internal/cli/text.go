package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/tty"
	"example.com/blockfall/exercises/internal/workspace"
)

// The styles of paint.
const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

// onTerminal reports whether the output goes to a terminal.
func (r *runner) onTerminal() bool {
	f, ok := r.out.(*os.File)
	return ok && tty.IsTerminal(f)
}

// paint gives text a style, if there is one, on a terminal and unless NO_COLOR is set.
func (r *runner) paint(style, text string) string {
	if style == "" || os.Getenv("NO_COLOR") != "" || !r.onTerminal() {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[m"
}

// defaultDir returns the workspace that the working folder is in, or else
// "workspace". One above the course, or above that folder, does not hide it.
func defaultDir() string {
	for up, dir := range disk.Parents(".") {
		way := strings.Repeat("../", up)
		if isCourse(dir) || up == 0 && workspace.Is("workspace") {
			return filepath.Clean(way + "workspace")
		} else if workspace.Is(dir) {
			return filepath.Clean(way)
		}
	}
	return "workspace"
}

func isCourse(dir string) bool {
	return disk.Exists(filepath.Join(dir, "exercises/main.go")) && disk.Exists(filepath.Join(dir, "steps/embed.go"))
}

// inCheckout reports whether the working folder is the top of the course.
func inCheckout() bool { return isCourse(".") }

// program returns what the learner types to start the runner.
func program() string {
	if told := os.Getenv(programVariable); told != "" { // this is a helper
		return told
	}
	if inCheckout() {
		return "go run ./exercises"
	}
	// "go run" keeps the program in a folder called exe, or in its cache.
	dir := filepath.Base(filepath.Dir(os.Args[0]))
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" && (dir == "exe" || strings.HasSuffix(dir, "-d")) {
		return "go run " + info.Path + "@" + info.Main.Version
	}
	return Quote(os.Args[0])
}

// command returns a command line that the learner can paste.
func (r *runner) command(words ...string) string {
	line := program()
	if r.ws.Dir != defaultDir() {
		line += " -dir " + Quote(r.ws.Dir)
	}
	return line + " " + strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:+-]+$`)

// Quote makes text one word for this system's shell.
func Quote(text string) string {
	switch {
	case plainWord.MatchString(filepath.ToSlash(text)):
		return text
	case runtime.GOOS == "windows":
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

var (
	markupLine = regexp.MustCompile(`^(?:<!--.*-->|# .*)$`)
	link       = regexp.MustCompile(`(^|\s)!?\[([^\]]+)\]\([^)\s]*[./#][^)\s]*\)`)
)

// plain makes Markdown fit for a terminal: no title, comments or links' addresses,
// code indented in place of fences, and commands that work for this learner.
func (r *runner) plain(markdown string) string {
	var lines []string
	inCode := false
	for line := range strings.SplitSeq(strings.ReplaceAll(markdown, "go run ./exercises ", r.command()), "\n") {
		switch {
		case strings.HasPrefix(strings.TrimSpace(line), "```"):
			inCode = !inCode
		case inCode:
			lines = append(lines, indent(line))
		case !markupLine.MatchString(line):
			lines = append(lines, link.ReplaceAllString(line, "$1$2"))
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// These have short names, since nearly every command uses them.
var (
	indent = layout.Indent
	wrap   = layout.Wrap
)
