package toolchain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// An Overlay is how the go command is to see a module differently from the
// disk. Its paths are from the top of the module, with slashes.
type Overlay struct {
	Files  source.Files
	Hidden []string
}

// Write puts the overlay in the folder dir, and returns the go command's flag for it.
func (o Overlay) Write(dir string) (flag string, err error) {
	replace := map[string]string{}
	for _, name := range o.Hidden {
		replace[filepath.FromSlash(name)] = ""
	}
	for name := range o.Files {
		replace[filepath.FromSlash(name)] = filepath.Join(dir, name)
	}
	list, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	err = o.Files.With(source.Files{"overlay.json": string(list)}).Write(dir)
	return "-overlay=" + filepath.Join(dir, "overlay.json"), err
}

// add adds files to a folder.
func (o *Overlay) add(folder string, files source.Files) {
	for name, text := range files {
		o.Files[path.Join(folder, name)] = text
	}
}

// Standin returns the overlay that puts package standin under a module's programs.
func Standin(ctx context.Context, module string) (Overlay, error) {
	o := Overlay{Files: source.Files{}}
	o.add(standin.Folder, standin.Packages())
	return o, errors.Join(o.swapTermbox(ctx, module), o.trimTerminal(module))
}

const (
	termboxModule = "github.com/nsf/termbox-go"
	termboxTypes  = "api_common.go" // the one file of the real termbox that stays
)

// swapTermbox swaps termbox's files where they lie, if that is in vendor. The go
// command takes no overlay for its module cache, so there go.mod replaces the module.
func (o *Overlay) swapTermbox(ctx context.Context, module string) error {
	disk := os.DirFS(module)
	vendored := path.Join("vendor", termboxModule)
	if names, _ := fs.Glob(disk, vendored+"/*.go"); len(names) > 0 { // the pattern is well formed
		for _, name := range names {
			if path.Base(name) != termboxTypes {
				o.Hidden = append(o.Hidden, name)
			}
		}
		o.add(vendored, standin.Termbox())
		return nil
	}

	real, err := realTermbox(ctx, module)
	if err != nil {
		return err
	}
	goMod, err := source.ReadText(disk, "go.mod")
	const folder = standin.Folder + "/_termbox/module"
	o.Files["go.mod"] = fmt.Sprintf("%s\nreplace %s => ./%s\n", goMod, termboxModule, folder)
	o.add(folder, standin.Termbox().With(real))
	return err
}

// cached holds what realTermbox has found, since that takes a go command.
var cached struct {
	sync.Mutex
	files source.Files
}

// realTermbox returns termbox's go.mod and its types, from the module cache.
func realTermbox(ctx context.Context, module string) (source.Files, error) {
	cached.Lock()
	defer cached.Unlock()
	if cached.files != nil {
		return cached.files, nil
	}
	out, err := Go(module, "list", "-find", "-f", "{{.Dir}}", termboxModule).Run(ctx)
	if Failed(err) {
		return nil, goFailed(out)
	} else if err != nil {
		return nil, err
	}
	out = strings.TrimSpace(out)
	dir := out[strings.LastIndex(out, "\n")+1:] // after any word of a download
	files := source.Files{}
	for _, name := range []string{"go.mod", termboxTypes} {
		if files[name], err = source.ReadText(os.DirFS(dir), name); err != nil {
			return nil, err
		}
	}
	cached.files = files
	return files, nil
}

// trimTerminal gives package terminal, on every system, the files that it has
// in a browser. Those reach the terminal only through termbox.
func (o *Overlay) trimTerminal(module string) error {
	const folder = "steps/terminal"
	dir := filepath.Join(module, folder)
	files, err := source.Read(os.DirFS(dir), ".")
	browser := build.Default
	browser.GOOS, browser.GOARCH = "js", "wasm"
	for name, text := range files.In(".").Code() {
		wanted, _ := browser.MatchFile(dir, name) // it has been read already
		everywhere := strings.Replace(text, "//go:build", "//", 1)
		if wanted && everywhere == text && !strings.Contains(name, "_") {
			continue
		}
		o.Hidden = append(o.Hidden, path.Join(folder, name))
		if wanted {
			o.Files[path.Join(folder, strings.ReplaceAll(name, "_", "-"))] = everywhere
		}
	}
	return err
}
