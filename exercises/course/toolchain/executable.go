package toolchain

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// An Executable is a Program on the disk, at this path.
type Executable string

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
