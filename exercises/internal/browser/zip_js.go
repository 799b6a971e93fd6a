package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/workspace"
)

const (
	openedZip = "opened.zip" // the worker puts it in /tmp
	maxZip    = 32 << 20     // packed or unpacked
)

// save makes the zip that hand-in does.
func (s session) save(context.Context) error {
	f, err := handin.Zip(os.DirFS(s.Workspace.Dir), append([]string{s.Name}, s.Partners...))
	if err != nil {
		return err
	}
	s.say("The zip file is among your downloads. It holds %s.", strings.Join(f.Work, ", "))
	if len(f.LeftOut) > 0 {
		s.say("These files are too large, and are not in it: %s.", strings.Join(f.LeftOut, ", "))
	}
	return s.send(f.Data)
}

// open takes the folders of a hand-in, and their passes. A zip may be older than
// the work that is here, so nothing changes until the learner has chosen what to replace.
func (s session) open(ctx context.Context) error {
	theirs := workspace.Workspace{Dir: "/tmp/opened"}
	manifest, err := unzip(theirs.Dir)
	if err != nil {
		s.say("Nothing was changed.")
		return fmt.Errorf("the file cannot be opened: %w", err)
	}
	if manifest.Name != "" {
		s.Authors = append([]string{manifest.Name}, manifest.Partners...)
	}
	folders, clashes, err := s.foldersIn(theirs.Dir)
	if err != nil {
		return err
	}
	if len(clashes) > 0 && !s.Asked {
		s.Clashes = clashes
		return nil
	}
	var taken, kept []string
	for _, name := range folders {
		if slices.Contains(clashes, name) && !slices.Contains(s.Folders, name) {
			kept = append(kept, name)
			continue
		}
		if err := s.take(ctx, &course.Item{Folder: name}, path.Join(theirs.Dir, name)); err != nil {
			return err
		}
		taken = append(taken, name)
	}
	whose := ""
	if len(s.Authors) > 0 {
		whose = " of " + strings.Join(s.Authors, ", ")
	}
	s.say("Opened the zip file%s. It holds %s.", whose, strings.Join(folders, ", "))
	if len(kept) > 0 {
		s.say("You kept this browser's version of %s.", strings.Join(kept, ", "))
	}
	return s.takePasses(ctx, theirs, taken)
}

// foldersIn returns the learner's folders in dir, and those of them that have other files in this browser.
func (s session) foldersIn(dir string) (folders, clashes []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() || source.Ignored(name) || handin.Support(name) {
			continue
		}
		files, err := everything(path.Join(dir, name))
		if err != nil {
			return nil, nil, err
		}
		folders = append(folders, name)
		mine, _ := everything(path.Join(s.Workspace.Dir, name)) // the folder may be new
		if len(mine) > 0 && !maps.Equal(mine, files) {
			clashes = append(clashes, name)
		}
	}
	return folders, clashes, nil
}

// takePasses takes the passes of these folders, where this browser's own do not hold.
func (s session) takePasses(ctx context.Context, theirs workspace.Workspace, folders []string) error {
	passes, err := theirs.Progress(ctx)
	if err != nil {
		return err
	}
	items, damaged := s.Course.Items()
	err = s.Workspace.Update(ctx, func(p *workspace.Progress) {
		for _, it := range items {
			if !slices.Contains(folders, it.Folder) {
				continue
			}
			s.Items = append(s.Items, linkTo(it))
			if pass := passes.Passed[it.ID]; pass != "" && s.Workspace.Status(*p, it) != workspace.Passed {
				p.Passed[it.ID] = pass
			}
		}
	})
	return errors.Join(damaged, err, s.notePasses(ctx, items...))
}

// unzip writes the one workspace that is in the opened zip to dir, and says whose it is.
func unzip(dir string) (m handin.Manifest, err error) {
	r := archive.Reader{Limit: maxZip}
	defer r.Close()
	z, err := r.Open(os.DirFS("/tmp"), openedZip)
	if err != nil {
		return m, err
	}
	var tops []string
	for _, f := range z.File {
		top, _, found := strings.Cut("/"+f.Name, "/.blockfall/")
		if top = path.Join(".", top); found && !slices.Contains(tops, top) && !strings.HasPrefix(top, "__MACOSX") {
			tops = append(tops, top)
		}
	}
	if len(tops) != 1 {
		return m, fmt.Errorf("it holds %d workspaces. Choose a file that Save a zip or hand-in made", len(tops))
	}
	if m, err = handin.ReadManifest(z, tops[0]); err != nil {
		return m, err
	}
	files, err := fs.Sub(z, tops[0])
	if err != nil {
		return m, err
	}
	return m, archive.Plain(os.CopyFS(dir, files))
}

// take gives the item's folder the files that are in dir, unless it has them already.
func (s session) take(ctx context.Context, it *course.Item, dir string) error {
	files, err := everything(dir)
	if mine, _ := everything(s.Workspace.Folder(it)); err != nil || maps.Equal(mine, files) { // the folder may be new
		return err
	}
	backup, err := s.Workspace.Replace(ctx, it, files)
	s.sayBackup(it, backup)
	return err
}

// everything returns all the files in dir, and not only those of a program.
func everything(dir string) (source.Files, error) {
	files := source.Files{}
	return files, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path.Join(dir, name))
		files[name] = string(data)
		return err
	})
}
