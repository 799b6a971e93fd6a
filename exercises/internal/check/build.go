package check

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/internal/course"
	"example.com/blockfall/exercises/internal/source"
	"example.com/blockfall/exercises/internal/system"
)

// A compileError is one message from the compiler.
type compileError struct {
	file string // the name alone
	text string // the whole message, with a path that an editor can open
}

// Build builds the game in folder, without its tests, into the folder tmp.
// If it does not compile, program is empty and problems says why.
func (c Checker) Build(ctx context.Context, folder, tmp string) (program, problems string, err error) {
	files, err := source.Read(os.DirFS(folder), ".")
	if err != nil {
		return "", "", fmt.Errorf("%s: %w", folder, err)
	}
	files = Buildable(files)
	t := trial{Checker: c, folder: folder}
	if len(files) == 0 {
		return "", "There is no code yet. Start with " + t.path("main.go") + ".", nil
	}
	if v, found := t.wrongEncoding(files); found {
		return "", printable(v.String()), nil
	}
	dir, err := filepath.Abs(folder)
	if err != nil {
		return "", "", err
	}
	program = filepath.Join(tmp, "blockfall.exe")
	// An overlay adds the guard, and writes nothing in the learner's folder.
	guarded := source.Files{"zz_runner.go": "package main\n\nimport _ " + guardImport + "\n"}
	overlay, err := json.Marshal(map[string]source.Files{
		"Replace": {filepath.Join(dir, "zz_runner.go"): filepath.Join(tmp, "zz_runner.go")},
	})
	if err == nil {
		err = guarded.With(source.Files{"overlay.json": string(overlay)}).Write(tmp)
	}
	if err != nil {
		return "", "", err
	}
	errs, err := t.compile(ctx, dir, files.With(guarded), tmp, "build", "-o", program, "-overlay", filepath.Join(tmp, "overlay.json"))
	if err != nil {
		return "", "", err
	}
	if len(errs) == 0 {
		return program, "", nil
	}
	for _, e := range errs[:min(len(errs), 5)] {
		problems += e.text + "\n"
	}
	return "", printable(strings.TrimSpace(problems)), nil
}

var (
	errorPlace = regexp.MustCompile(`([^/\\]+\.go):\d+`)
	unknownPkg = regexp.MustCompile(`(?s)(?:cannot find module providing package|no required module provides package) ([^\s:;]+).*|package (\S+) is not in std.*`)
	wrongName  = regexp.MustCompile(`found packages (\S+) \((.+?)\) and (\S+) \((.+?)\)`)
)

// compile runs a go command on the files, which are in dir, and returns the
// errors in them. Naming the files lets dir be outside the module, and keeps
// build tags from leaving a test out.
func (t trial) compile(ctx context.Context, dir string, files source.Files, tmp string, args ...string) ([]compileError, error) {
	// The learner is waiting, so there is no debugging data. There is no inlining
	// either, unless the exercise has asked for more time to run.
	gcflags := "-gcflags=-e -lang=go1.24 -dwarf=false"
	if t.content != nil && t.content.Limit <= course.DefaultLimit {
		gcflags += " -l"
	}
	args = append(args, gcflags, "-ldflags=-s -w")
	if t.Temporary {
		args = append(args, "-trimpath")
	}
	for _, name := range files.Names() {
		args = append(args, filepath.Join(dir, name))
	}
	cmd := system.Go(t.Module, args...)
	cmd.Env = append(cmd.Env, "GOGC=400", "GOTMPDIR="+tmp) // in tmp, nothing stays behind after Ctrl-C
	out, err := cmd.Run(ctx)
	if !system.Failed(err) && err != system.ErrOutput {
		return nil, err
	}

	// The go command writes a path in full, or from its own folder if that is shorter.
	const slash = string(filepath.Separator)
	anyPath := regexp.QuoteMeta(dir + slash)
	if module, err := filepath.Abs(t.Module); err == nil {
		if rel, err := filepath.Rel(module, dir); err == nil {
			anyPath += "|" + regexp.QuoteMeta(rel+slash)
		}
	}
	out = regexp.MustCompile(anyPath).ReplaceAllLiteralString(out, filepath.Clean(t.folder)+slash)

	if m := wrongName.FindStringSubmatch(out); m != nil {
		name := m[2]
		if m[1] == "main" {
			name = m[4]
		}
		return []compileError{{name, t.path(name) + ":1: the file must start with `package main`"}}, nil
	}
	if strings.Contains(out, "function main is undeclared") {
		return []compileError{{"main.go", t.path("main.go") + ":1: there is no `func main`"}}, nil
	}
	var errs []compileError
	inError := false
	for line := range strings.Lines(out) {
		line = strings.TrimRight(line, "\r\n")
		m := errorPlace.FindStringSubmatch(line)
		if inError && strings.HasPrefix(line, "\t") {
			errs[len(errs)-1].text += "\n" + line
			continue
		}
		if inError = m != nil; inError {
			_, inError = files[m[1]]
		}
		if inError {
			errs = append(errs, compileError{m[1], strings.TrimSpace(line)})
		}
	}
	for i, e := range errs {
		errs[i].text = unknownPkg.ReplaceAllString(e.text, `there is no package "$1$2": check its spelling`)
	}
	if len(errs) == 0 {
		return nil, fmt.Errorf("the go command failed:\n%s", printable(clip(out)))
	}
	return errs, nil
}

// path returns the path of one of the learner's files.
func (t trial) path(name string) string { return filepath.Join(t.folder, name) }

// broken is the verdict on code that does not compile. It shows the first few
// errors in the learner's own files, since the cause is not always the very
// first, or else the first that the tests meet.
func (t trial) broken(errs []compileError) Verdict {
	v := Verdict{Outcome: Broken, Summary: "Your code does not compile."}
	var own []string
	for _, e := range errs {
		if t.inOwnFile(e) && len(own) < 3 {
			own = append(own, e.text)
		}
	}
	if len(own) > 0 {
		v.Detail = clip(strings.Join(own, "\n"))
		return v
	}
	for _, e := range errs {
		if e.file != harnessFile {
			v.Summary = "Your code does not compile with the tests."
			v.Detail = clip(e.text) + "\n\nCompare your names and types with the ones that this line uses."
			return v
		}
	}
	v.Detail = "The game needs a `func main`, and must leave the name TestMain to Go."
	return v
}

func (t trial) inOwnFile(e compileError) bool {
	_, given := t.content.Given[e.file]
	return !given && e.file != harnessFile
}
