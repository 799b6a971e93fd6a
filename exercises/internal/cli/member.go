package cli

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/member"
	"example.com/blockfall/exercises/internal/study"
)

func (r *runner) member() member.Member { return member.Member{Course: r.course, Workspace: r.ws} }

// send starts the helper that talks to the class, if there is one, and does not
// wait for it. It does not build the helper, since join has done that.
func (r *runner) send() {
	if !r.member().Joined() {
		return
	}
	top, err := courseFolder(context.Background())
	exe, _ := learner.path(top) // without it, Start fails
	dir, _ := filepath.Abs(r.ws.Dir)
	cmd := exec.Command(exe, "-dir", dir, "send")
	cmd.Env = append(cmd.Environ(), courseVariable+"="+top)
	cmd.Dir = os.TempDir() // on Windows, the folder that a program runs in cannot be moved
	toolchain.Detach(cmd)
	r.cannotSend = err != nil || cmd.Start() != nil
	if !r.cannotSend {
		go cmd.Wait()
	}
}

// checkAndSend is Study.Check. The files go to the class while they are being
// checked, so that its answer is here by the time of the verdict.
func (r *runner) checkAndSend(ctx context.Context, it *course.Item) (study.Result, error) {
	if !r.member().Joined() {
		return r.study().Check(ctx, it)
	}
	before, _ := r.ws.Read(it) // the check tells of files that cannot be read
	r.send()
	result, err := r.study().Check(ctx, it)
	if err != nil {
		return result, err
	}
	if after, _ := r.ws.Read(it); !maps.Equal(before, after) { // the class may have brought newer ones
		result.Notices = append(result.Notices, "Your files changed during this check. Check again.")
		return result, nil
	}
	r.noted(r.member().NoteCheck(ctx, it, result.Verdict))
	return result, nil
}

// noted sends what has just been kept for the class. If that failed, the
// command goes on, and sayClass tells why.
func (r *runner) noted(err error) {
	if err == nil {
		r.send()
	}
}

// sayClass tells a learner in a class what is new, and whether their work is saved.
// It returns how many rows the news took.
func (r *runner) sayClass(ctx context.Context) (newsRows int) {
	news := r.classNews(ctx)
	if text := news + r.classLine(ctx); text != "" {
		r.say("%s", text)
	}
	return strings.Count(news, "\n")
}

// news is what classNews returned, and when.
type news struct {
	text string
	at   time.Time
}

// sayClassAgain is sayClass for watch. There each save clears the window, so news is repeated for a while.
func (r *runner) sayClassAgain(ctx context.Context) {
	if text := r.classNews(ctx); text != "" {
		r.lastNews = news{text, time.Now()}
	} else if time.Since(r.lastNews.at) > 2*time.Minute {
		r.lastNews = news{}
	}
	if text := r.lastNews.text + r.classLine(ctx); text != "" {
		r.say("%s", text)
	}
}

// sayComment shows the teacher's last comment once more, and then does as sayClass.
func (r *runner) sayComment(ctx context.Context) {
	if status, err := r.member().Status(ctx); err == nil && status.Comment.Shown {
		r.say("\n%s", r.note("Your teacher's last comment:", status.Comment))
	}
	r.sayClass(ctx)
}

func (r *runner) note(title string, note member.Note) string {
	return r.paint(yellow, title) + "\n" + wrap(strings.TrimSpace(note.Text))
}

// classNews returns what the learner has not been told yet, and takes it as told.
func (r *runner) classNews(ctx context.Context) string {
	m := r.member()
	status, err := m.Status(ctx)
	if err != nil {
		return ""
	}
	var parts, brought []string
	for _, c := range status.Changes {
		folder := filepath.Join(r.ws.Dir, c.Folder)
		backup := indent(filepath.Join(r.ws.Dir, disk.Backups, c.Backup))
		if c.Backup == "" {
			backup = indent("your teacher's backups")
		}
		own, isPairs := strings.CutSuffix(folder, classroom.PairEnding)
		switch {
		case c.Kind == member.Brought && isPairs:
			parts = append(parts, wrap("Your pair has another version, in "+folder+". To carry on from it, copy its files over those in "+own+"."))
		case c.Kind == member.Brought:
			brought = append(brought, c.Folder)
		case c.Kind == member.Replaced:
			parts = append(parts, wrap("The class had other work in "+folder+", and that is there now. What this computer had is in:")+"\n"+backup)
		case c.Kind == member.Displaced:
			parts = append(parts, wrap(folder+" was changed on another computer too. This computer's version stays. The other one is in:")+"\n"+backup)
		}
	}
	if len(brought) > 0 {
		parts = slices.Insert(parts, 0, wrap("Your work has come from the class: "+strings.Join(slices.Compact(brought), ", ")+". If your editor has older files open, close them."))
	}
	if status.Feedback.ID != "" && !status.Feedback.Shown {
		parts = append(parts, r.note("Feedback on your work:", status.Feedback))
	}
	if status.Comment.ID != "" && !status.Comment.Shown {
		parts = append(parts, r.note("Your teacher says:", status.Comment))
	}
	if len(parts) == 0 {
		return ""
	}
	m.Shown(ctx, status.Changes, status.Comment.ID, status.Feedback.ID) // if this fails, they are shown again
	return "\n" + strings.Join(parts, "\n\n") + "\n\n"
}

// classLine says whether the work is saved. It is empty for a learner who has no class.
func (r *runner) classLine(ctx context.Context) string {
	status, err := r.member().Status(ctx)
	var text, command string
	switch {
	case r.member().Left():
		text, command = "You are not in the class. To get your work back, and to save it:", r.command("join ADDRESS CODE")
	case err == member.ErrNotJoined:
		return ""
	case err != nil:
		text = fmt.Sprintf("Not saved: %v.", err)
	case r.cannotSend:
		text, command = "Nothing is being sent. To send your work again:", r.command("join")
	case status.Trouble != nil && status.Trouble.Reason == classroom.WrongCode:
		text, command = "Nothing is being sent. "+status.Trouble.Message, r.command("join ADDRESS CODE")
	case len(status.Problems) > 0:
		text = "Not all saved. " + status.Problems[0]
	case status.Saved && status.Trouble != nil:
		text = "Your work is saved. " + status.Trouble.Message
	case status.Saved:
		text = "Your work is saved."
	case status.Trouble != nil:
		text = "Not saved yet. " + status.Trouble.Message + " It will be sent later."
	default:
		text = "Your work is being sent."
	}
	if status.HandUp && status.HandSent {
		text += " Your hand is up."
	}
	const margin = "       "
	return layout.Fill("Class  ", margin, text) + strings.TrimRight("\n"+margin+command, "\n ")
}
