package member

import (
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/workspace"
)

// keep makes a backup of the other computer's version, and tells the learner.
func (m Member) keep(s *state, w classroom.Work) error {
	change := Change{Kind: Displaced, Folder: w.Folder}
	backup, err := disk.Keep(texts(w.Files), filepath.Join(m.Workspace.Dir, disk.Backups, w.Folder))
	if err == nil {
		change.Backup = filepath.Base(backup)
	}
	s.tell(change)
	return err
}

// fetched puts w, which was last edited age ago, in the workspace, unless what is there outranks it.
func (m Member) fetched(ctx context.Context, s *state, w classroom.Work, age time.Duration) error {
	folders, err := m.folders(ctx, s)
	if err != nil {
		return err
	}
	size := sizeOf(w)
	var mine folder
	for _, f := range folders {
		if f.Folder == w.Folder {
			mine = f
		} else if s.Versions[f.Folder] == f.version {
			size += sizeOf(f.Work)
		}
	}
	if size > classroom.MaxWork {
		return errNonsense
	}
	if s.need(mine) != fetch {
		return nil
	}
	r := s.Folders[w.Folder]
	bothChanged := r.Base != "" && mine.version != "" && mine.version != r.Base
	edited := r.Asked.Add(-age) // at the earliest, however long the answer was on its way
	if bothChanged && !isStale(mine, w, edited) {
		r.Outranked = w.Version() // so mine is saved next, and the class backs up its own
		s.Folders[w.Folder] = r
		return nil
	}
	if m.outranks(ctx, s, mine, w) {
		s.Folders[w.Folder] = record{Base: w.Version()} // so mine is saved next
		return m.keep(s, w)
	}
	if mine.version != w.Version() {
		if err := m.replace(ctx, s, mine, w); err != nil {
			return err
		}
	}
	if it := m.items()[w.Folder]; it == nil {
		w = classroom.Work{Folder: w.Folder, Files: w.Files}
	} else if err := m.Workspace.Update(ctx, func(p *workspace.Progress) { takeProgress(p, w, it.ID) }); err != nil {
		return err
	}
	s.Folders[w.Folder] = record{Base: w.Version(), Progress: progressSum(w), Fetched: true}
	return nil
}

// isStale reports whether mine should give way, where two computers have changed
// a folder. A few words that were never sent must not replace the next day's
// work, and work that has never passed must not replace work that has.
func isStale(mine folder, theirs classroom.Work, theirsEdited time.Time) bool {
	const unsure = 2 * time.Second // some disks keep a file's time no more exactly
	if (mine.Passed == "") != (theirs.Passed == "") {
		return mine.Passed == ""
	}
	return theirsEdited.Sub(mine.edited) > unsure
}

// outranks reports whether mine should stay, although this computer meets the
// class's folder for the first time. That is so where only mine has passed, as
// when a learner forgot to join, and began again.
func (m Member) outranks(ctx context.Context, s *state, mine folder, theirs classroom.Work) bool {
	it := m.items()[theirs.Folder]
	if it == nil || theirs.Passed != "" || mine.version == theirs.Version() || s.Folders[theirs.Folder].Base != "" {
		return false
	}
	p, err := m.Workspace.Progress(ctx)
	return err == nil && m.Workspace.Status(p, it) == workspace.Passed
}

func sizeOf(w classroom.Work) (size int) {
	for _, data := range w.Files {
		size += len(data)
	}
	return size
}

// replace writes the class's files in the place of mine, and tells the learner.
func (m Member) replace(ctx context.Context, s *state, mine folder, w classroom.Work) error {
	files := texts(w.Files)
	for name := range files {
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			if slices.Contains(mine.leftOut, parent) { // such as a link, which leads out of the workspace
				return errors.New(filepath.Join(m.Workspace.Dir, w.Folder, parent) + " is in the way of your work from the class: move it")
			}
		}
	}
	// With no base, a folder that is left half written is fetched again, and not saved.
	before := s.Folders[w.Folder]
	delete(s.Folders, w.Folder)
	if err := m.save(*s); err != nil {
		return err
	}
	gone := texts(mine.Files).Where(func(name string) bool {
		_, stays := files[name]
		return !stays
	})
	backup, err := m.Workspace.Swap(ctx, w.Folder, files, gone.Names())
	if err != nil {
		return err
	}
	change := Change{Kind: Brought, Folder: w.Folder}
	if backup != "" {
		change.Backup = filepath.Base(backup)
	}
	if mine.version != "" && mine.version != before.Base {
		change.Kind = Replaced
	}
	// While someone types on another computer, this one would fill up with
	// backups of versions that only passed through it.
	if backup != "" && before.Fetched && m.holdsOnly(path.Join(disk.Backups, change.Backup), before.Base) {
		os.RemoveAll(backup) // if it stays, it does no harm
		change.Backup = ""
	}
	s.tell(change)
	s.Checks = slices.DeleteFunc(s.Checks, func(r classroom.Report) bool { // those were about other files
		it, err := m.Course.Item(r.Item)
		return err == nil && it.Folder == w.Folder
	})
	return nil
}

// holdsOnly reports whether a folder has the files of this version, and nothing more.
func (m Member) holdsOnly(name, version string) bool {
	f, err := m.read(name)
	return err == nil && f.version == version && len(f.leftOut) == 0
}

// retirePairs makes a backup of each pair's version that the class no longer has,
// unless it was changed here. It returns the other folders.
func (m Member) retirePairs(s *state, folders []folder) (rest []folder, err error) {
	for _, f := range folders {
		isGone := strings.HasSuffix(f.Folder, classroom.PairEnding) && s.Versions[f.Folder] == ""
		if !isGone || f.version == "" || f.version != s.Folders[f.Folder].Base {
			rest = append(rest, f)
			continue
		}
		dir := m.Workspace.Dir
		if err := disk.Retire(filepath.Join(dir, f.Folder), filepath.Join(dir, disk.Backups, f.Folder)); err != nil {
			return nil, err
		}
		delete(s.Folders, f.Folder)
		s.Changes = slices.DeleteFunc(s.Changes, func(c Change) bool { return c.Folder == f.Folder })
	}
	return rest, nil
}
