// Package disk writes files so that an interrupted write loses nothing.
package disk

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const draftPrefix = ".part-"

// IsDraft reports whether a file of this name is one that an interrupted WriteFile has left.
func IsDraft(name string) bool { return strings.HasPrefix(name, draftPrefix) }

// WriteFile writes a new file to the disk, and then renames it to path. On Unix
// a rename is one step; Windows does not promise that. It makes folders as needed.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft, err := os.Create(filepath.Join(filepath.Dir(path), fmt.Sprintf("%s%x", draftPrefix, rand.Uint64())))
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return Rename(draft.Name(), path)
}

// WriteJSON is WriteFile for a value as JSON. A write waits for the disk, so a
// file that holds the value already is left alone.
func WriteJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	data = append(data, '\n')
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return WriteFile(path, data)
}

// Rename renames a file or a folder, patiently.
func Rename(from, to string) error {
	return Patiently(func() error { return os.Rename(from, to) })
}

// Remove removes a file, patiently.
func Remove(path string) error {
	return Patiently(func() error { return os.Remove(path) })
}

// Patiently calls do, which reads, removes or renames something. Windows refuses
// while another runner, a virus scanner or OneDrive has that open, so there a
// failure is tried again for some seconds.
func Patiently(do func() error) error {
	if runtime.GOOS != "windows" {
		return do()
	}
	return retry(do)
}

func retry(do func() error) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := do()
		if err == nil || errors.Is(err, fs.ErrNotExist) || wait > 3*time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// Exists reports whether there is anything at path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Parents returns the full path of dir and of each folder above it.
func Parents(dir string) []string {
	var dirs []string
	for dir, err := filepath.Abs(dir); err == nil && !slices.Contains(dirs, dir); dir = filepath.Dir(dir) {
		dirs = append(dirs, dir)
	}
	return dirs
}

// Same reports whether two paths lead to one file or folder, which need not exist yet.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	fullA, _ := filepath.Abs(a)
	fullB, _ := filepath.Abs(b)
	return a != "" && b != "" && fullA == fullB
}
