package book

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// Build writes the book of the course in root into dir, as a static site. It
// replaces or removes only files that an earlier Build wrote and that nobody
// has changed since. A dead link is an error, and then nothing is written.
func Build(root, dir string, noAnswers bool) error {
	b, err := load(os.DirFS(root), noAnswers)
	if err != nil {
		return err
	}
	if len(b.problems) > 0 {
		return errors.Join(b.problems...)
	}
	fmt.Printf("Compiling %d games for the browser.\n", len(b.games))
	ctx, stop := Interrupt()
	defer stop()
	makers := (&compiler{ctx: ctx, root: root}).makers(b)
	for _, url := range slices.Sorted(maps.Keys(makers)) {
		file, err := makers[url]()
		if err != nil {
			return err
		}
		b.files[url] = file.Data
	}
	if err := writeSite(dir, b.files); err != nil {
		return err
	}
	fmt.Printf("Wrote %d pages to %s. Put that folder on any web server.\n", len(b.pages), dir)
	return nil
}

// The manifest lists the files that are the book's own.
const (
	manifestName   = ".blockfall-book"
	manifestHeader = "blockfall book 1"
)

// An entry is a line of the manifest: a file's SHA-256 and its url.
type entry struct{ sum, url string }

func newEntry(url string, data []byte) entry {
	return entry{fmt.Sprintf("%x", sha256.Sum256(data)), url}
}

// writeSite makes dir hold files, and leaves alone whatever is not the book's.
func writeSite(dir string, files map[string][]byte) error {
	old, err := readManifest(dir)
	if err != nil {
		return err
	}
	var now []entry
	for _, url := range slices.Sorted(maps.Keys(files)) {
		file := filepath.Join(dir, url)
		if _, err := os.Lstat(file); err == nil && !ours(dir, url, old) {
			return fmt.Errorf("%s is in the way, and the book did not write it: move it, or choose another folder", file)
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		now = append(now, newEntry(url, files[url]))
	}

	// With both lists on record, a build that is cut short can be run again.
	if err := writeManifest(dir, slices.Concat(old, now)); err != nil {
		return err
	}
	for _, e := range now {
		if err := disk.WriteFile(filepath.Join(dir, e.url), files[e.url]); err != nil {
			return err
		}
	}
	for _, e := range old {
		if _, wanted := files[e.url]; wanted || !ours(dir, e.url, old) {
			continue
		}
		if err := os.Remove(filepath.Join(dir, e.url)); err != nil {
			return err
		}
		// Folders go too, up to the first that is not empty.
		for up := path.Dir(e.url); up != "." && removeEmpty(filepath.Join(dir, up)); {
			up = path.Dir(up)
		}
	}
	return writeManifest(dir, now)
}

func removeEmpty(dir string) bool {
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir() && os.Remove(dir) == nil
}

// ours reports whether the file at url is just as a build left it.
func ours(dir, url string, manifest []entry) bool {
	file := filepath.Join(dir, url)
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(file)
	return err == nil && slices.Contains(manifest, newEntry(url, data))
}

var manifestLine = regexp.MustCompile(`^([0-9a-f]{64})  (.+)$`)

func readManifest(dir string) ([]entry, error) {
	file := filepath.Join(dir, manifestName)
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimSpace(source.Text(data)), "\n")
	if lines[0] != manifestHeader {
		return nil, fmt.Errorf("%s:1: want %q: choose another folder", file, manifestHeader)
	}
	var entries []entry
	for i, l := range lines[1:] {
		m := manifestLine.FindStringSubmatch(l)
		if m == nil || !filepath.IsLocal(m[2]) {
			return nil, fmt.Errorf("%s:%d: want a checksum and a file of the book: choose another folder", file, i+2)
		}
		entries = append(entries, entry{m[1], m[2]})
	}
	return entries, nil
}

func writeManifest(dir string, entries []entry) error {
	text := []byte(manifestHeader + "\n")
	for _, e := range entries {
		text = fmt.Appendf(text, "%s  %s\n", e.sum, e.url)
	}
	return disk.WriteFile(filepath.Join(dir, manifestName), text)
}
