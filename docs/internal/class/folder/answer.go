package folder

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

const maxProgress = 12 << 10 // bytes of JSON, for one item

// Answer carries out a request. An error that is no *classroom.Refusal is the
// disk's, and is for the teacher's eyes only: its paths have the learner's name.
func (l *Learner) Answer(req classroom.Request, now time.Time) (reply classroom.Reply, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := check(req); err != nil {
		return reply, err
	}
	if err := l.load(); err != nil {
		return reply, err
	}
	if req.Backup != nil {
		if err := l.backUp(*req.Backup); err != nil {
			return reply, err
		}
	}
	if req.Save != nil {
		if reply.Displaced, err = l.save(*req.Save, now); err != nil {
			return reply, err
		}
	}
	if l.versions[req.Fetch] != "" {
		work, err := l.fetch(req.Fetch)
		if err != nil {
			return reply, err
		}
		if len(work.Files) > 0 {
			reply.Fetched, reply.Age = &work, l.age(req.Fetch, now)
		}
	}
	if err := l.hear(req, now); err != nil {
		return reply, err
	}

	s := l.Status()
	reply.Learner = l.ID
	reply.Versions = maps.Clone(l.versions)
	reply.Current = s.Item
	reply.HandUp = !s.Raised.IsZero()
	if !s.CommentSeen { // or each new computer would show it as news, about code that has changed since
		reply.Comment = unseen(s.Comment, req.Seen)
	}
	reply.Feedback = unseen(l.feedback(), req.Seen)
	return reply, nil
}

// check refuses a request that is wrong in itself.
func check(req classroom.Request) error {
	if req.Hand != nil && utf8.RuneCountInString(req.Hand.Text) > classroom.MaxText {
		return classroom.Refuse(classroom.TooLarge, "A question can have at most %d letters.", classroom.MaxText)
	}
	if req.Backup != nil {
		if err := req.Backup.Check(); err != nil {
			return err
		}
	}
	if req.Save == nil {
		return nil
	}
	if err := req.Save.Check(); err != nil {
		return err
	}
	progress := req.Save.Work
	progress.Files = nil
	if data, _ := json.Marshal(progress); len(data) > maxProgress { // it came from JSON
		return classroom.Refuse(classroom.TooLarge, "The progress of %s is over %d KiB.", progress.Folder, maxProgress>>10)
	}
	return nil
}

// load reads the workspace at the learner's first request. It does so again if
// the teacher has deleted it, or a learner could leave believing that their work is safe.
func (l *Learner) load() error {
	if l.versions != nil && (len(l.versions) == 0 || disk.Exists(string(l.work))) {
		return nil
	}
	folders, err := l.work.folders()
	if err != nil {
		return err
	}
	versions := map[string]string{}
	for _, folder := range folders {
		files, err := l.work.read(folder)
		if err != nil {
			return err
		}
		if len(files) > 0 {
			versions[folder] = classroom.Work{Files: files}.Version()
		}
	}
	l.progress = progress{}
	readJSON(l.work.progressPath(), &l.progress) // without it, no code is lost
	l.versions, l.size = versions, l.work.measure()
	return nil
}

// fetch returns a folder as it is on the disk, where the teacher may have changed it.
func (l *Learner) fetch(folder string) (classroom.Work, error) {
	files, err := l.work.read(folder)
	if err != nil {
		return classroom.Work{}, err
	}
	w := classroom.Work{Folder: folder, Files: files}
	if it := l.itemIn(folder); it != nil {
		l.progress.addTo(&w, it.ID)
		if pass := l.progress.BackedUp[it.ID]; pass != w.Passed && l.isPass(folder, pass) { // the teacher has given it back
			w.Passed = pass
		}
	}
	l.versions[folder] = w.Version()
	if len(files) == 0 {
		delete(l.versions, folder)
	}
	return w, nil
}

// age returns the time since the learner last edited a folder. save notes that moment as the folder's time.
func (l *Learner) age(folder string, now time.Time) time.Duration {
	info, err := os.Stat(l.work.path(folder))
	if err != nil {
		return 0
	}
	return max(0, now.Sub(info.ModTime()))
}

// save returns the other computer's version, if s replaces one.
func (l *Learner) save(s classroom.Save, now time.Time) (displaced *classroom.Work, err error) {
	if err := l.checkFolder(s.Folder); err != nil {
		return nil, err
	}
	old, err := l.fetch(s.Folder)
	if err != nil {
		return nil, err
	}
	had, version := l.versions[s.Folder], s.Version()
	keptPass := false
	if version != had {
		if had != "" && had != s.Base {
			displaced = &old
			if err := l.backUp(old); err != nil {
				return nil, err
			}
		}
		if err := l.makeRoom(sizeOf(s.Files) - sizeOf(old.Files)); err != nil {
			return nil, err
		}
		keptPass = l.keepIfPassed(old)
		if err := l.work.write(s.Folder, old.Files, s.Files); err != nil {
			return nil, err
		}
		os.Chtimes(l.work.path(s.Folder), now, now.Add(-max(0, s.Age))) // if this fails, the edit only seems newer
		l.versions[s.Folder] = version
	}
	if it := l.itemIn(s.Folder); it != nil {
		next := l.progress.with(s.Work, it.ID)
		if keptPass {
			next.BackedUp[it.ID] = old.Passed
		}
		if !reflect.DeepEqual(next, l.progress) {
			if err := disk.WriteJSON(l.work.progressPath(), next); err != nil {
				return nil, err
			}
			l.progress = next
		}
	}
	l.retirePairs(s)
	return displaced, nil
}

// checkFolder refuses a new folder that the workspace cannot take.
func (l *Learner) checkFolder(folder string) error {
	if l.versions[folder] != "" {
		return nil
	}
	if len(l.versions) >= classroom.MaxFolders {
		return classroom.Refuse(classroom.TooLarge, "The class has %d of your folders, and takes no more.", classroom.MaxFolders)
	}
	for other := range l.versions {
		if strings.EqualFold(tidy(other), tidy(folder)) {
			return classroom.Refuse(classroom.Invalid, "Some computers cannot have both %s and %s. Rename the new folder.", other, folder)
		}
	}
	return nil
}

// makeRoom counts growth towards the learner's limit, or refuses it.
func (l *Learner) makeRoom(growth int64) error {
	if growth <= 0 {
		return nil
	}
	if l.size+growth > classroom.MaxWork {
		l.size = l.work.measure()
	}
	if l.size+growth > classroom.MaxWork {
		return classroom.Refuse(classroom.TooLarge, "The class keeps %d MiB for you, and that is full. Move out large files, or ask your teacher.", classroom.MaxWork>>20)
	}
	l.size += growth
	return nil
}

// hear changes the learner's status by what a request says.
func (l *Learner) hear(req classroom.Request, now time.Time) error {
	var it *course.Item
	if req.Report != nil {
		if it = l.item(func(it *course.Item) bool { return it.ID == req.Report.Item }); it == nil {
			req.Report = nil // their copy of the course has more in it, which is no reason to refuse their work
		}
	}
	if it != nil {
		if err := l.noteCode(it, *req.Report); err != nil {
			return err
		}
	}
	old := l.Status()
	s := old.after(req, now)
	l.status.Store(&s)
	old.Heard = now
	if !reflect.DeepEqual(s, old) { // a page that only asks for news costs no write
		l.store(s) // on a full disk the board still works, and learners can still fetch their work
	}
	return nil
}

// noteCode keeps the code that a report on the item is about. Call it before the status takes the report.
func (l *Learner) noteCode(it *course.Item, r classroom.Report) error {
	if it.ID != l.Status().Item {
		l.forgetVerdicts()
	}
	if r.Verdict == nil {
		return nil
	}
	files, err := l.work.read(it.Folder)
	if err != nil {
		return err
	}
	l.noteVerdict(files)
	return nil
}

func (l *Learner) itemIn(folder string) *course.Item {
	return l.item(func(it *course.Item) bool { return it.Folder == folder })
}

// feedback returns what grade has left for the learner, if anything. It says
// when that was, since the learner may have passed more by the time they read it.
func (l *Learner) feedback() classroom.Note {
	file := filepath.Join(l.dir, classroom.FeedbackFile)
	info, err := os.Stat(file)
	if err != nil {
		return classroom.Note{}
	}
	text, err := readText(file)
	if err != nil || text == "" {
		return classroom.Note{}
	}
	when := info.ModTime().Format("2 January at 15:04")
	dated := "This is about the work that your teacher had on " + when + ".\n" + text
	return classroom.Note{ID: source.Files{"": text}.Fingerprint(), Text: short(dated, maxList)}
}

func unseen(note classroom.Note, seen []string) *classroom.Note {
	if note.ID == "" || slices.Contains(seen, note.ID) {
		return nil
	}
	return &note
}
