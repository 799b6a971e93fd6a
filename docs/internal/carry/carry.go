// Package carry compares neighbouring steps, and takes a change from one step
// to the later ones.
package carry

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"github.com/aymanbagabas/go-udiff"
)

// Diff writes what step n changes, as a unified diff. steps holds their folders, from root.
func Diff(w io.Writer, root string, steps []string, n int) error {
	after, err := source.Read(os.DirFS(root), steps[n-1])
	var before source.Files
	if n > 1 && err == nil {
		before, err = source.Read(os.DirFS(root), steps[n-2])
	}
	if err != nil {
		return err
	}
	for _, name := range before.With(after).Names() {
		from, to := "/dev/null", "/dev/null"
		if before[name] != "" {
			from = path.Join(steps[n-2], name)
		}
		if after[name] != "" {
			to = path.Join(steps[n-1], name)
		}
		fmt.Fprint(w, udiff.Unified(from, to, before[name], after[name]))
	}
	return nil
}

// Carry merges the uncommitted change to step n into the next step, the change
// to that one into the next, and so on. It stops after a step with a conflict.
func Carry(w io.Writer, root string, steps []string, n int) error {
	var work []source.Files
	for _, dir := range steps[n-1:] {
		files, err := source.Read(os.DirFS(root), dir)
		if err != nil {
			return err
		}
		for name, text := range files {
			if strings.Contains("\n"+text, "\n<<<<<<< ") {
				return fmt.Errorf("%s/%s still has conflict markers; nothing was changed", dir, name)
			}
		}
		work = append(work, files)
	}
	changed := false
	for i, dir := range steps[n:] {
		from := steps[n-1+i]
		base, err := committed(root, from)
		if err != nil {
			return err
		}
		if i == 0 && maps.Equal(base, work[0]) {
			return fmt.Errorf("%s has no uncommitted change to carry", from)
		}
		var conflicts []string
		base, now := base.MovedTo(dir), work[i].MovedTo(dir)
		for _, name := range base.With(now).Names() {
			target := path.Join(dir, name)
			merged, conflict, err := merge(work[i+1][name], base[name], now[name], target, path.Join(from, name))
			if err != nil {
				return err
			}
			if conflict != "" {
				conflicts = append(conflicts, "\t"+target+": "+conflict+"\n")
			}
			if merged == work[i+1][name] {
				continue
			}
			if merged == "" {
				err = os.Remove(filepath.Join(root, target))
			} else {
				err = disk.WriteFile(filepath.Join(root, target), []byte(merged))
			}
			if err != nil {
				return err
			}
			work[i+1][name], changed = merged, true
			fmt.Fprintln(w, "changed", target)
		}
		if len(conflicts) > 0 {
			return fmt.Errorf("stopped at a conflict; later steps are untouched:\n%sMend that by hand, do not commit yet, and go on with: go run ./docs carry %d",
				strings.Join(conflicts, ""), n+i+1)
		}
	}
	if !changed {
		fmt.Fprintln(w, "No later step needs a change.")
	}
	fmt.Fprintln(w, "Next: go run ./docs sync, then go test ./steps/...")
	return nil
}

// merge applies the change from base to theirs to ours. If it cannot, conflict
// says why, and the result keeps all of ours.
func merge(ours, base, theirs, ourName, theirName string) (merged, conflict string, err error) {
	switch {
	case base == theirs || ours == theirs:
		return ours, "", nil
	case ours == base:
		return theirs, "", nil
	case theirs == "":
		return ours, "it has changes of its own, but " + theirName + " was deleted", nil
	case ours == "":
		return ours, "it does not exist, but " + theirName + " was changed", nil
	}
	tmp, err := os.MkdirTemp("", "blockfall-carry")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(tmp)
	if err := (source.Files{"ours": ours, "base": base, "theirs": theirs}).Write(tmp); err != nil {
		return "", "", err
	}
	merged, err = git(tmp, "merge-file", "-p", "--diff3", "-L", ourName, "-L", "before the change", "-L", theirName, "ours", "base", "theirs")
	if exit := new(exec.ExitError); errors.As(err, &exit) && exit.ExitCode() > 0 && exit.ExitCode() < 128 {
		return merged, "both versions are in the file, between <<<<<<< and >>>>>>>", nil
	}
	return merged, "", err
}

// committed returns dir's files as they are in the last commit.
func committed(root, dir string) (source.Files, error) {
	archive, err := git(root, "archive", "--format=zip", "HEAD", dir)
	if err != nil {
		return nil, fmt.Errorf("carry needs git, and a last commit that has %s: %w", dir, err)
	}
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	return source.Read(files, dir)
}

func git(dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("git %s: %w %s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(out), err
}
