package cli

import (
	"os"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/member"
	"example.com/blockfall/exercises/internal/workspace"
	"example.com/blockfall/steps/terminal/termtest"
)

func TestDoctorOnATerminal(t *testing.T) {
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminal")
	}
	term, err := termtest.Start(os.Args[0], termtest.Options{
		Args: []string{"-dir", shared, "doctor"}, Env: []string{asRunner + "=1"}, Timeout: 5 * time.Minute,
	})
	must(t, err)
	defer term.Close()
	_, err = term.WaitForText("Press each")
	must(t, err)
	if before, _, _ := strings.Cut(string(term.Output()), "\x1b[?1049h"); before != "" {
		t.Errorf("%q is printed first, and a terminal with one screen would erase it", before)
	}
	must(t, term.Send(termtest.Up+termtest.Down+termtest.Left+termtest.Right))
	status, err := term.Wait()
	must(t, err)
	must(t, term.Restored())
	for _, want := range []string{"ok   Building", "ok   Size      80x24", "ok   Colours   256", "All four arrows", "is ready"} {
		if screen := term.Screen(); status != 0 || !screen.Contains(want) {
			t.Errorf("want status 0 and %q, got %d:\n%s", want, status, screen)
		}
	}
}

func TestWhoeverComesAfterALeaveIsToldToJoin(t *testing.T) {
	fresh(t)
	run(t, "start 1", 0)
	m := member.Member{Course: testCourse, Workspace: workspace.Workspace{Dir: shared}}
	must(t, m.NoteLeft())
	const reminder = "You are not in the class"
	run(t, "", 0, reminder, "join ADDRESS CODE")
	run(t, "start 1", 0, reminder)
	run(t, "check 1", 1, reminder)
	must(t, m.Stop(t.Context()))
	if out := run(t, "", 0); strings.Contains(out, reminder) {
		t.Errorf("after leave -keep, got:\n%s", out)
	}
}

func TestMuchFeedbackLeavesTheVerdictInSight(t *testing.T) {
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminal")
	}
	fresh(t)
	run(t, "start 1", 0)
	joined := `{"version": 1, "address": "http://127.0.0.1:8420", "code": "k7m-x2p-9fd", "folders": {},
		"feedback": {"id": "F", "text": "` + strings.Repeat(`a line\n`, 30) + `"}}`
	must(t, source.Files{".blockfall/class.json": joined}.Write(shared))
	defer os.Remove(workspace.Workspace{Dir: shared}.Private("class.json"))

	noHelpers := courseVariable + "=" + t.TempDir() // so nothing is sent
	term, err := termtest.Start(os.Args[0], termtest.Options{
		Args: []string{"-dir", shared, "check", "1"}, Env: []string{asRunner + "=1", noHelpers}, Timeout: 5 * time.Minute,
	})
	must(t, err)
	defer term.Close()
	_, err = term.Wait()
	must(t, err)
	if screen := term.Screen(); !screen.Contains("a line") || !screen.Contains("NOT YET") {
		t.Errorf("want the feedback and the verdict's headline, got:\n%s", screen)
	}
}

func TestAPairsVersionIsNotCalledTheNewestWork(t *testing.T) {
	r := runner{course: testCourse, ws: workspace.Workspace{Dir: t.TempDir()}}
	const joined = `{"version": 1, "address": "http://127.0.0.1:8420", "code": "k7m-x2p-9fd",
		"folders": {}, "changes": [{"kind": "brought", "folder": "1.1-twice-pair"}]}`
	must(t, source.Files{".blockfall/class.json": joined}.Write(r.ws.Dir))
	if news := r.classNews(t.Context()); !strings.Contains(news, "Your pair has another version") || strings.Contains(news, "newest") {
		t.Errorf("got:\n%s", news)
	}
}
