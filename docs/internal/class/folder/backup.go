package folder

import (
	"os"
	"path/filepath"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// backUp keeps w among the learner's backups. Its name there has its version, so
// it replaces nothing, and is kept only once.
func (l *Learner) backUp(w classroom.Work) error {
	name := filepath.Join(disk.Backups, w.Folder+"_"+w.Version()[:16])
	if disk.Exists(l.work.path(name)) {
		return nil
	}
	if err := l.makeRoom(sizeOf(w.Files)); err != nil {
		return err
	}
	return l.work.replace(name, w.Files)
}

// keepIfPassed makes a backup of w, which is about to be replaced, if it is the
// version that passed. Whoever replaces it may be a partner, or at another computer.
// A folder has one such backup, so that many passes cannot fill the learner's room.
// A failure must not keep the new work from being saved, so it only reports whether it made one.
func (l *Learner) keepIfPassed(w classroom.Work) bool {
	if !l.isPass(w.Folder, w.Passed) || l.makeRoom(sizeOf(w.Files)) != nil {
		return false
	}
	return l.work.replace(filepath.Join(disk.Backups, w.Folder+classroom.PassedEnding), w.Files) == nil
}

// isPass reports whether a folder now has the files that got this pass.
func (l *Learner) isPass(folder, pass string) bool {
	if pass == "" {
		return false
	}
	files, err := source.ReadImported(os.DirFS(string(l.work)), folder)
	return err == nil && files.Fingerprint() == pass
}
