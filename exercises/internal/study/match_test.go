package study

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/workspace"
)

func TestLongEnter(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") != "1" {
		t.Skip("set BLOCKFALL_LONG=1 to build the games for a match")
	}
	const top = "../../.."
	s := Study{course.Open(os.DirFS(top)), workspace.Workspace{Dir: t.TempDir()}, toolchain.Local{Module: top}}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	// pass gives the learner the model answer, with a well of some width, as one that has passed.
	pass := func(id, width string) {
		it, err := s.Course.Item(id)
		must(err)
		content, err := it.Content()
		must(err)
		files := content.Solution.With(nil)
		files["board.go"] = strings.Replace(files["board.go"], "= 10\n", "= "+width+"\n", 1)
		must(files.Write(s.Workspace.Folder(it)))
		files, err = s.Workspace.Read(it)
		must(err)
		must(s.Workspace.Update(t.Context(), func(p *workspace.Progress) { p.Passed[id] = files.Fingerprint() }))
	}
	expect := func(bots bool, want string) {
		t.Helper()
		entry, err := s.Enter(t.Context(), bots)
		must(err)
		entry.Game.Close()
		if !strings.Contains(entry.String(), want) {
			t.Errorf("got %q, want %q in it", entry, want)
		}
	}
	expect(false, "the course's game")
	expect(true, "The course's judge")
	pass("12", "12")
	expect(false, "the course's game")
	expect(true, "from 12-versus")
	pass("12", "10")
	expect(false, "your own lesson 12")
	pass("9.2", "10")
	expect(true, "from 9.2")
}
