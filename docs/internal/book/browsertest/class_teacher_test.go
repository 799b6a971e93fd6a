package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheTeacherPlaysALearnersGameApart(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	work := filepath.Join(class.dir, "Ada/workspace/06-clear-lines")
	if err := os.CopyFS(work, os.DirFS(filepath.Join(root, "steps/06-clear-lines"))); err != nil {
		t.Fatal(err)
	}

	b := newTab(t).open(class.teacher)
	b.open(b.value(`document.querySelector("a.tile").href`))
	b.value(`document.querySelector("form[action=play]").removeAttribute("target")`) // the test has one tab
	loaded := b.MustWaitNavigation()
	b.MustElement("form[action=play] button").MustClick()
	loaded()
	b.MustElementR(".whose", "Ada")
	b.expect(`Boolean(document.querySelector(".workshop").dataset.has)`, "true")
	b.click("play")
	b.expect(ownGame, "NEXT")

	origin := b.value(`location.origin`) + "/"
	if strings.HasPrefix(class.teacher, origin) || origin == class.room {
		t.Errorf("the game runs at %s, and the class is at %s and %s", origin, class.teacher, class.room)
	}
}
