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
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/workspace"
)

// Folder is the one folder that a kit unpacks to.
const Folder = "blockfall"

// comment marks a zip file as a kit, which a newer kit may replace.
const comment = "Blockfall kit"

// parts are the course. Anything else at its top, such as work that was handed
// in, is the teacher's own.
var parts = []string{
	"README.md", "LICENSE", "go.mod", "go.sum", "steps", "final", "exercises", "docs",
	".ci", ".gitattributes", ".gitignore",
}

// Write packs the course in the folder root into a zip file, whole or not at all.
// With noAnswers, it leaves out what gives an exercise away.
func Write(ctx context.Context, root, file string, noAnswers bool) error {
	if info, err := os.Stat(file); err == nil && (info.IsDir() || info.Size() > 0 && !isKit(file)) {
		return fmt.Errorf("%s is there already, and is not a kit: choose another name", file)
	}
	if !disk.Exists(filepath.Dir(file)) {
		return fmt.Errorf("cannot write %s: there is no such folder", file)
	}
	tmp, err := toolchain.TempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)
	if err := copyCourse(root, filepath.Join(tmp, Folder)); err != nil {
		return err
	}
	if noAnswers {
		if err := removeAnswers(filepath.Join(tmp, Folder)); err != nil {
			return err
		}
	}
	if err := vendor(ctx, root, filepath.Join(tmp, Folder)); err != nil {
		return err
	}
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	if err := errors.Join(w.SetComment(comment), w.AddFS(os.DirFS(tmp)), w.Close(), ctx.Err()); err != nil {
		return err
	}
	return disk.WriteFile(file, packed.Bytes())
}

func isKit(file string) bool {
	r, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer r.Close()
	return r.Comment == comment
}

// copyCourse copies the course from root to dir. It leaves out workspaces,
// hidden files, links, built programs, zip files and tables of marks.
func copyCourse(root, dir string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		from, to := filepath.Join(root, name), filepath.Join(dir, name)
		wanted := slices.Contains(parts, name) || path.Dir(name) != "." && !strings.HasPrefix(entry.Name(), ".")
		ext := strings.ToLower(path.Ext(name))
		switch {
		case entry.IsDir() && (!wanted || entry.Name() == disk.Backups || workspace.Is(from)):
			return fs.SkipDir
		case !wanted || !entry.Type().IsRegular() || slices.Contains([]string{".exe", ".test", ".zip", ".csv"}, ext):
			return nil
		}
		data, err := os.ReadFile(from)
		if err != nil || ext == "" && bytes.ContainsRune(data, 0) { // a program, as Unix names it
			return err
		}
		mode := fs.FileMode(0o666)
		if bytes.HasPrefix(data, []byte("#!")) {
			mode = 0o777
		}
		if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
			return err
		}
		return os.WriteFile(to, data, mode)
	})
}

// wrongAnswer matches the first line of a wrong answer in check.txt.
var wrongAnswer = regexp.MustCompile(`(?i)^\s*==\s*wrong\s*:`)

// removeAnswers removes each exercise's model answer, hints and wrong answers
// from the copy in dir. The bugs that a learner's test must catch stay.
func removeAnswers(dir string) error {
	checks, err := fs.Glob(os.DirFS(dir), "exercises/[0-9]*/[0-9]*/check.txt")
	for _, name := range checks {
		file := filepath.Join(dir, name)
		for _, answer := range []string{"_solution", "solution.md", "hints.md"} {
			err = errors.Join(err, os.RemoveAll(filepath.Join(filepath.Dir(file), answer)))
		}
		text, readErr := source.ReadText(os.DirFS(dir), name)
		kept, wrong := "", false
		for line := range strings.Lines(text) {
			if strings.HasPrefix(strings.TrimSpace(line), "==") {
				wrong = wrongAnswer.MatchString(line)
			}
			if !wrong {
				kept += line
			}
		}
		err = errors.Join(err, readErr, os.WriteFile(file, []byte(kept), 0o666))
	}
	return err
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
