package workspace

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/steps"
)

// These are copies of the root's files, which go:embed cannot reach.
var (
	//go:embed go.mod.txt
	goMod []byte
	//go:embed go.sum.txt
	goSum []byte
)

// stampFile, in vendor/, holds the fingerprint of that folder and of the files that it was made for.
const stampFile = "blockfall.txt"

// Prepare makes the workspace a Go module in which the games build, or brings
// it up to date. When there is nothing to do, it starts no program.
func (w Workspace) Prepare(ctx context.Context) error {
	support, err := SupportFiles()
	if err != nil {
		return err
	}
	return w.locked(ctx, func() error {
		if err := w.vendor(ctx, support); err != nil {
			return err
		}
		if err := w.refresh(support); err != nil {
			return err
		}
		if disk.Exists(w.progressPath()) {
			return nil
		}
		return w.save(Progress{})
	})
}

// SupportFiles returns the files that the runner keeps fresh, by path.
func SupportFiles() (source.Files, error) {
	terminal, err := source.Read(steps.Terminal, "terminal")
	if err != nil {
		return nil, err
	}
	files := source.Files{"go.mod": source.Text(goMod), "go.sum": source.Text(goSum)}
	for name, text := range terminal.In(".").Code() {
		files["steps/terminal/"+name] = text
	}
	return files, nil
}

// refresh writes the support files that differ, after a backup.
func (w Workspace) refresh(support source.Files) error {
	stale := support.Where(func(name string) bool {
		text, _ := source.ReadText(os.DirFS(w.Dir), name) // a new workspace has none
		return text != support[name]
	})
	var gone []string
	for _, dir := range []string{"steps/terminal", "steps/guard"} { // an earlier course put the second there
		inOwnPackage := func(name string) bool { return path.Dir(name) != dir } // such as a copy of termtest
		gone = append(gone, slices.DeleteFunc(surplus(w.Dir, dir, support), inOwnPackage)...)
	}
	backup, err := w.exchange("support", w.Dir, stale, gone)
	if backup != "" {
		w.notify("Your copy of go.mod, go.sum or steps/ was not the course's, and has been\nreplaced. The old files are in %s.", backup)
	}
	return err
}

// stamp sums up the support files, and the name and size of each file in vendor.
func stamp(support source.Files, vendor string) string {
	sizes := support.With(nil)
	fs.WalkDir(os.DirFS(vendor), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && (path.Ext(name) == ".go" || path.Ext(name) == ".s" || name == "modules.txt") && !source.Ignored(entry.Name()) {
			if info, err := entry.Info(); err == nil {
				sizes["vendor/"+name] = fmt.Sprint(info.Size())
			}
		}
		return nil // what cannot be read is missing from the sum
	})
	return sizes.Fingerprint()
}

// vendor fills vendor/, unless it is whole and was made for these support files.
func (w Workspace) vendor(ctx context.Context, support source.Files) error {
	vendor := filepath.Join(w.Dir, "vendor")
	if data, _ := os.ReadFile(filepath.Join(vendor, stampFile)); string(data) == stamp(support, vendor) {
		return nil
	}
	// It is made apart from the learner's code, whose imports may be wrong.
	draft, err := w.draft()
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := support.Write(draft); err != nil {
		return err
	}
	made := filepath.Join(draft, "vendor")
	if kit := w.kitVendor(); kit != "" {
		if err := os.CopyFS(made, os.DirFS(kit)); err != nil {
			return err
		}
	} else if out, err := toolchain.Go(draft, "mod", "vendor").Run(ctx); toolchain.Failed(err) {
		return fmt.Errorf("cannot get the libraries that the game needs. Connect to the network once,\nor use the offline kit. The go command said:\n%s", out)
	} else if err != nil {
		return err
	}
	if err := (source.Files{stampFile: stamp(support, made)}).Write(made); err != nil {
		return err
	}
	if err := disk.Rename(vendor, filepath.Join(draft, "old")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return disk.Rename(made, vendor)
}

// kitVendor returns the vendor folder of the offline kit, if the working
// folder or the workspace is inside one.
func (w Workspace) kitVendor() string {
	for _, start := range []string{".", w.Dir} {
		for _, dir := range disk.Parents(start) {
			data, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
			vendor := filepath.Join(dir, "vendor")
			if source.Text(data) == source.Text(goMod) && !Is(dir) && disk.Exists(filepath.Join(vendor, "modules.txt")) {
				return vendor
			}
		}
	}
	return ""
}
