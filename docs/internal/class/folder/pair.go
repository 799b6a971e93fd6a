package folder

import (
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
)

// Partner returns the other learner in l's pair, or nil.
func (c *Class) Partner(l *Learner) *Learner {
	id := l.Status().Partner
	if id == "" {
		return nil
	}
	for _, seat := range c.Seats() {
		if seat.ID == id && seat.Status().Partner == l.ID {
			return seat.Learner
		}
	}
	return nil
}

// Pair makes a and b a pair, and ends any other that either is in. With nil for
// b, a works alone again.
func (c *Class) Pair(a, b *Learner) error {
	if old := c.Partner(a); old != nil {
		if err := old.setPartner(""); err != nil {
			return err
		}
	}
	if b == nil {
		return a.setPartner("")
	}
	if err := a.setPartner(b.ID); err != nil {
		return err
	}
	return b.setPartner(a.ID)
}

func (l *Learner) setPartner(id string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.Status()
	s.Partner = id
	if id != "" && !slices.Contains(s.Partners, id) {
		s.Partners = append(slices.Clip(s.Partners), id) // copies of the status share the old list
	}
	return l.store(s)
}

// Share gives l what their partner has saved in the place of the files before, which
// may be nil. It never takes the place of work of l's own.
func (l *Learner) Share(s classroom.Save, before map[string][]byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.load(); err != nil {
		return err
	}
	if had := l.versions[s.Folder]; had != "" && had != s.Base && had != s.Version() {
		w, err := l.fetch(s.Folder)
		if err != nil {
			return err
		}
		if l.isOwn(w, s.Files, before) {
			s.Folder += classroom.PairEnding
		}
	}
	if it := l.itemIn(s.Folder); it != nil && s.Passed == "" {
		s.Passed = l.progress.Passed[it.ID] // the partner's computer may not know of it
	}
	if err := s.Check(); err != nil {
		return err
	}
	_, err := l.save(s, time.Now())
	return err
}

// Follow takes l to the item that their partner has reported, unless l's own code
// is in use on other work. The verdict is l's only if they have the same files.
func (l *Learner) Follow(partner *Learner, it *course.Item, r classroom.Report, now time.Time) error {
	theirs, err := partner.allVersions()
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.load(); err != nil {
		return err
	}
	s := l.Status()
	sameFiles := l.versions[it.Folder] == theirs[it.Folder]
	if s.Here(now) && (s.Item != it.ID || !sameFiles) {
		return nil
	}
	if !sameFiles {
		r.Verdict = nil
	}
	if err := l.noteCode(it, r); err != nil {
		return err
	}
	s.report(r, now)
	return l.store(s)
}

// isOwn reports whether w is more than a starter, and differs from each of the
// pair's versions in more than comments and layout.
func (l *Learner) isOwn(w classroom.Work, pairs ...map[string][]byte) bool {
	if it := l.itemIn(w.Folder); it != nil && w.IsStarter(it) {
		return false
	}
	return !slices.ContainsFunc(pairs, func(files map[string][]byte) bool {
		return classroom.Work{Files: files}.Shape() == w.Shape()
	})
}

// retirePairs makes a backup of the pair's version of a folder, once s has taken it
// or gone on from it. The pair's later saves go to the folder itself, so it would only grow old.
func (l *Learner) retirePairs(s classroom.Save) {
	folder := s.Folder + classroom.PairEnding
	version := l.versions[folder]
	if version == "" || version != s.Version() && version != s.Base {
		return
	}
	if disk.Retire(l.work.path(folder), l.work.path(disk.Backups, folder)) == nil { // or the next save may
		delete(l.versions, folder)
	}
}

// Unshared returns the folders of l's that partner does not have as they are now, sorted.
func (l *Learner) Unshared(partner *Learner) ([]string, error) {
	mine, err := l.allVersions()
	if err != nil {
		return nil, err
	}
	theirs, err := partner.allVersions()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(mine, func(folder, version string) bool {
		shared := theirs[folder] == version || theirs[folder+classroom.PairEnding] == version
		return shared || strings.HasSuffix(folder, classroom.PairEnding)
	})
	return slices.Sorted(maps.Keys(mine)), nil
}

func (l *Learner) allVersions() (map[string]string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.load()
	return maps.Clone(l.versions), err
}
