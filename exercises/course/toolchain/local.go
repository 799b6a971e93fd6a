package toolchain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Local is the Toolchain of the go command. It only reads Module, and may be
// used from many goroutines at once.
type Local struct {
	// Module is the course or a workspace. It supplies go.mod, steps/ and vendor/.
	Module string
	// Temporary says that Module has a new path each time. The builds then use
	// -trimpath, so that the build cache still hits. Others do not, so that
	// they share the cache with plain "go run" and "go test".
	Temporary bool
}

// An Executable is a Program on the disk, at this path.
type Executable string

// Build returns an Executable.
func (l Local) Build(ctx context.Context, job Job) (Program, error) {
	tmp, err := TempDir()
	if err != nil {
		return nil, err
	}
	exe := Executable(filepath.Join(tmp, "blockfall.exe"))
	args := []string{"build"}
	if job.Test {
		args = []string{"test", "-c", "-vet=off"}
	}
	if err := l.run(ctx, tmp, job, append(args, "-ldflags=-s -w", "-o", string(exe))); err != nil {
		exe.Close()
		return nil, err
	}
	return exe, nil
}

// Compile is Build without the time that it takes to make a program.
func (l Local) Compile(ctx context.Context, job Job) error {
	tmp, err := TempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)
	return l.run(ctx, tmp, job, []string{"list", "-export", "-f", " "})
}

// run runs a go command on the job's files, which reach it as an overlay.
func (l Local) run(ctx context.Context, tmp string, job Job, args []string) error {
	files, overlay := source.Files{}, source.Files{}
	for name, text := range job.Files.MovedTo(Scratch) {
		name = filepath.Join(Scratch, name)
		files[name], overlay[name] = text, filepath.Join(tmp, name)
	}
	list, err := json.Marshal(map[string]source.Files{"Replace": overlay})
	files["overlay.json"] = string(list)
	if err := errors.Join(err, files.Write(tmp)); err != nil {
		return err
	}
	gcflags := "-gcflags=./" + Scratch + "/...=-e -dwarf=false" // someone is waiting
	if !job.Inline {
		gcflags += " -l"
	}
	if l.Temporary {
		args = append(args, "-trimpath")
	}
	cmd := Go(l.Module, append(args, gcflags, "-overlay", filepath.Join(tmp, "overlay.json"), "./"+path.Join(Scratch, job.Package))...)
	cmd.Env = append(cmd.Env, "GOGC=400", "GOTMPDIR="+tmp) // in tmp, nothing stays behind after Ctrl-C
	out, err := cmd.Run(ctx)
	if !Failed(err) && err != ErrOutput {
		return err
	}
	// The go command writes a path in full, or from its own folder if that is shorter.
	folders := regexp.QuoteMeta(tmp)
	if module, err := filepath.Abs(l.Module); err == nil {
		if rel, err := filepath.Rel(module, tmp); err == nil {
			folders += "|" + regexp.QuoteMeta(rel) + "|" + regexp.QuoteMeta(module)
		}
	}
	if errs := job.Errors(regexp.MustCompile(`(?:\.[/\\])?(?:`+folders+`)[/\\]`).ReplaceAllString(out, "")); len(errs) > 0 {
		return errs
	}
	return fmt.Errorf("the go command failed:\n%.2000s", strings.TrimSpace(out))
}

// Run runs the program in a new folder, which is also its home and its place for temporary files.
func (e Executable) Run(ctx context.Context, in Input) (Output, error) {
	dir, err := os.MkdirTemp(filepath.Dir(string(e)), "run")
	if err != nil {
		return Output{}, err
	}
	if err := in.Files.Write(dir); err != nil {
		return Output{}, err
	}
	all := []string{"GOTRACEBACK=single", "GODEBUG=", "GOGC=100"}
	for _, name := range strings.Fields("TMPDIR TMP GOTMPDIR HOME XDG_CONFIG_HOME AppData") {
		all = append(all, name+"="+dir)
	}
	cmd := Command{dir, append(all, in.Env...), append([]string{string(e)}, in.Args...)}
	out, err := cmd.run(ctx, in.Stdin, in.Separate)
	if in.Separate {
		out.Files = FilesLeft(os.DirFS(dir))
	}
	return out, err
}

// FilesLeft returns the ordinary files in a program's folder, up to MaxOutput bytes in all.
func FilesLeft(folder fs.FS) source.Files {
	files, room := source.Files{}, int64(MaxOutput)
	fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return nil
		}
		info, err := entry.Info()
		if err != nil || info.Size() > room {
			return nil
		}
		if data, err := fs.ReadFile(folder, name); err == nil {
			files[name] = string(data)
			room -= info.Size()
		}
		return nil
	})
	return files
}

// Close removes the program.
func (e Executable) Close() error { return os.RemoveAll(filepath.Dir(string(e))) }
