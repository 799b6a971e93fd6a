package film

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// Scratch is where a program that has no folder of its own is compiled. Files
// reach the go command as an overlay, so the folder never exists, and as its
// path never changes, the build cache serves every later run.
const Scratch = "_scratch"

// A Builder runs the go command on files that need not be on disk. It may be
// used by several goroutines, and does the same work only once.
type Builder struct {
	Module string // the folder with go.mod
	Tmp    string // an empty folder, which the caller removes
	done   sync.Map
}

// A CompileError is what the go command printed, without temporary paths.
type CompileError string

func (e CompileError) Error() string { return string(e) }

// Compile compiles the package in dir. The keys of files are paths from dir.
func (b *Builder) Compile(dir string, files map[string]string) error {
	_, err := b.run(dir, files, "list", "-export", "-buildvcs=false", "-f", " ")
	return err
}

// Tests builds the tests of the package in dir, and returns the executable.
func (b *Builder) Tests(dir string, files map[string]string) (string, error) {
	return b.run(dir, files, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o")
}

//go:embed virtual/virtual.go
var virtual string

var (
	replaced      = regexp.MustCompile(`\b(time)\.(Now|Since|Until|After|Sleep|NewTimer|NewTicker|Timer|Ticker)\b|\b(terminal)\.(Open)\b`)
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	comment       = regexp.MustCompile(`(?m)^\s*//.*`)
)

// Program builds the program in dir for Run, and returns the executable.
func (b *Builder) Program(dir string, files map[string]string) (string, error) {
	const home = "_virtual" // an internal package could not be imported
	all := map[string]string{strings.Repeat("../", strings.Count(dir, "/")+1) + home + "/virtual.go": virtual}
	for name, src := range files {
		uses := replaced.FindAllStringSubmatch(comment.ReplaceAllString(src, ""), -1)
		if len(uses) > 0 {
			src = replaced.ReplaceAllString(src, "virtual.$2$4")
			src = packageClause.ReplaceAllString(src, `$0; import virtual "example.com/blockfall/`+home+`"`)
		}
		for _, use := range uses { // keep the imports in use
			src += map[string]string{"time": "\nvar _ time.Month\n", "terminal": "\nvar _ = terminal.Open\n"}[use[1]+use[3]]
		}
		all[name] = src
	}
	return b.run(dir, all, "build", "-buildvcs=false", "-ldflags=-s -w", "-o")
}

var (
	// A path may hold spaces. It starts its line, or follows "declared at".
	folders = regexp.MustCompile(`(?m)(^\t*| at )(?:[A-Za-z]:)?[^\s:][^\n:]*?[/\\](\w+\.go:\d)`)
	heading = regexp.MustCompile(`(?m)^(#|FAIL\s|go: downloading).*\n`)
)

// run runs the go command. If args ends in -o, it returns the output file.
func (b *Builder) run(dir string, files map[string]string, args ...string) (string, error) {
	once, _ := b.done.LoadOrStore(fmt.Sprintf("%q %q %q", dir, files, args), sync.OnceValues(func() (string, error) {
		tmp, err := os.MkdirTemp(b.Tmp, "")
		if err != nil {
			return "", err
		}
		overlay, err := b.overlay(tmp, dir, files)
		if err != nil {
			return "", err
		}
		exe := filepath.Join(tmp, "blockfall.exe")
		if args[len(args)-1] == "-o" {
			args = append(args, exe)
		}
		cmd := exec.Command("go", append(args, "-overlay", overlay, "./"+dir)...)
		cmd.Dir = b.Module
		out, err := cmd.CombinedOutput()
		if exit := new(exec.ExitError); errors.As(err, &exit) {
			text := folders.ReplaceAllString(heading.ReplaceAllString(string(out), ""), "$1./$2")
			err = CompileError(strings.TrimSpace(text))
		}
		return exe, err
	}))
	return once.(func() (string, error))()
}

// overlay writes files under tmp, and returns the file that lists them.
func (b *Builder) overlay(tmp, dir string, files map[string]string) (string, error) {
	replace := map[string]string{}
	for name, src := range files {
		name = path.Join(dir, name)
		copied := filepath.Join(tmp, name)
		replace[filepath.FromSlash(name)] = copied
		if err := errors.Join(os.MkdirAll(filepath.Dir(copied), 0o777), os.WriteFile(copied, []byte(src), 0o666)); err != nil {
			return "", err
		}
	}
	list := filepath.Join(tmp, "overlay.json")
	data, err := json.Marshal(map[string]any{"Replace": replace})
	return list, errors.Join(err, os.WriteFile(list, data, 0o666))
}
