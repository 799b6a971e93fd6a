// Package kit packs the course with its libraries, for a room with no network.
package kit

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/publish"
	"example.com/blockfall/exercises/course/toolchain"
)

// Folder is the one folder that a kit unpacks to.
const Folder = "blockfall"

// comment marks a zip file as a kit, which a newer kit may replace.
const comment = "Blockfall kit"

// Write packs the course in the folder root into a zip file, whole or not at all.
// With noAnswers, it leaves out what gives an exercise away. It returns the other
// files and folders in root, which are not the course's, and so are not packed.
func Write(ctx context.Context, root, file string, noAnswers bool) (leftOut []string, err error) {
	if info, err := os.Stat(file); err == nil && (info.IsDir() || info.Size() > 0 && !isKit(file)) {
		return nil, fmt.Errorf("%s is there already, and is not a kit: choose another name", file)
	}
	if !disk.Exists(filepath.Dir(file)) {
		return nil, fmt.Errorf("cannot write %s: there is no such folder", file)
	}
	files, err := publish.Read(os.DirFS(root), noAnswers)
	if err != nil {
		return nil, err
	}
	if leftOut, err = publish.LeftOut(os.DirFS(root)); err != nil {
		return nil, err
	}
	packed, err := pack(ctx, root, files)
	if err != nil {
		return nil, err
	}
	return leftOut, disk.WriteFile(file, packed)
}

// pack returns a zip of the course's files and of their libraries.
func pack(ctx context.Context, root string, files fs.FS) ([]byte, error) {
	tmp, err := toolchain.TempDir()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp)
	dir := filepath.Join(tmp, Folder)
	if err := os.CopyFS(dir, files); err != nil {
		return nil, err
	}
	if err := vendor(ctx, root, dir); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	err = errors.Join(w.SetComment(comment), w.AddFS(os.DirFS(tmp)), w.Close(), ctx.Err())
	return packed.Bytes(), err
}

func isKit(file string) bool {
	r, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer r.Close()
	return r.Comment == comment
}

// vendor gives the copy in dir its libraries. A kit passes on its own.
func vendor(ctx context.Context, root, dir string) error {
	if disk.Exists(filepath.Join(root, "vendor", "modules.txt")) {
		return os.CopyFS(filepath.Join(dir, "vendor"), os.DirFS(filepath.Join(root, "vendor")))
	}
	out, err := toolchain.Go(dir, "mod", "vendor").Run(ctx)
	if toolchain.Failed(err) {
		return fmt.Errorf("cannot get the libraries. Make the kit where there is a network.\nThe go command said:\n%s", out)
	}
	return err
}
