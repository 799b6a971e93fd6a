package member

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/layout"
)

// Leftovers is the error for a workspace that holds more than the class can
// take. It has a line for each such file or folder.
type Leftovers []string

func (l Leftovers) Error() string {
	const most = 10
	lines := slices.Clone(l[:min(len(l), most)])
	if len(l) > most {
		lines = append(lines, "and more")
	}
	return "you have not left, because the class cannot keep these:\n" + layout.Indent(layout.Printable(strings.Join(lines, "\n"))) +
		"\nMove them out of the workspace, or delete them. Then leave again."
}

// NextToLeave is Next for the round in which the learner leaves. It also sends
// the backups. Once the class has everything, Take erases the work, and the
// workspace is in no class.
func (m Member) NextToLeave(ctx context.Context) (q *classroom.Request, err error) {
	if !m.Joined() {
		return nil, nil
	}
	err = m.update(ctx, func(s *state) error {
		if q, err = m.next(ctx, s); q != nil || err != nil {
			return err
		}
		all, err := m.inventory(ctx, s)
		if err != nil {
			return err
		}
		if len(all.unsent) == 0 && len(all.leftovers) > 0 {
			return all.leftovers
		}
		q = s.request()
		if len(all.unsent) > 0 {
			q.Backup = &all.unsent[0]
		} else {
			q.Leaving = true
		}
		return nil
	})
	return q, err
}

// An inventory sorts all that is the learner's in a workspace.
type inventory struct {
	held      []string         // the folders that the class has, whole
	unsent    []classroom.Work // the backups that it has yet to get
	leftovers Leftovers        // all the rest
}

func (m Member) inventory(ctx context.Context, s *state) (all inventory, err error) {
	folders, err := m.folders(ctx, s)
	if err != nil {
		return all, err
	}
	for _, f := range folders {
		all.held = append(all.held, f.Folder)
		all.leaveOut(f.Folder, f)
		if f.version != "" && f.version != s.Versions[f.Folder] {
			all.leftovers = append(all.leftovers, strings.TrimSpace(f.Folder+"  "+s.refusal(f.Folder, f)))
		}
	}
	top, err := os.ReadDir(m.Workspace.Dir)
	if err != nil {
		return all, err
	}
	runners := []string{".blockfall", "go.mod", "go.sum", "steps", "vendor", "lessons", disk.Backups}
	for _, entry := range top {
		if name := entry.Name(); !slices.Contains(runners, name) && !slices.Contains(all.held, name) && !isLitter(name) {
			all.leftovers = append(all.leftovers, name)
		}
	}
	backups, err := os.ReadDir(filepath.Join(m.Workspace.Dir, disk.Backups))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return all, err
	}
	for _, entry := range backups {
		name := path.Join(disk.Backups, entry.Name())
		if !entry.IsDir() {
			if !isLitter(entry.Name()) {
				all.leftovers = append(all.leftovers, name)
			}
			continue
		}
		f, err := m.read(name)
		if err != nil {
			return all, err
		}
		all.leaveOut(name, f)
		if f.version == "" || f.version == s.Folders[name].Base {
			continue
		} else if why := s.refusal(name, f); why != "" {
			all.leftovers = append(all.leftovers, name+"  "+why)
		} else {
			all.unsent = append(all.unsent, f.Work)
		}
	}
	return all, nil
}

func (all *inventory) leaveOut(dir string, f folder) {
	for _, name := range f.leftOut {
		all.leftovers = append(all.leftovers, path.Join(dir, name))
	}
}

// erase takes the work off this computer. If that has changed since the last
// request, it does nothing, and the round goes on.
func (m Member) erase(ctx context.Context, s *state) error {
	all, err := m.inventory(ctx, s)
	if err != nil || len(all.unsent) > 0 || len(all.leftovers) > 0 {
		return err
	}
	if err := m.Workspace.Erase(ctx, append(all.held, disk.Backups)); err != nil {
		return err
	}
	return disk.Remove(m.Workspace.Private(stateFile))
}

// NoteLeft records that leaving has emptied the workspace. Whoever sits here
// next has most likely come for the class too, and must join before they work.
func (m Member) NoteLeft() error { return disk.WriteFile(m.Workspace.Private(leftFile), nil) }

// Left reports whether nobody has joined since NoteLeft.
func (m Member) Left() bool { return !m.Joined() && disk.Exists(m.Workspace.Private(leftFile)) }
