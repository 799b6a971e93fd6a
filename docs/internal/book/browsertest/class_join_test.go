package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestANewCodeLeadsToJoin(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t).join(class.room, class.code(t, "Ada"))
	b.expect(result, "You are in the class")
	if err := os.WriteFile(filepath.Join(class.dir, "codes.csv"), []byte("name,code\nAda,k7m-x2p-9fd\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	b.expect(result, "a new code, press Join the class")
	b.leaveRefused()
	b.MustElement("dialog[open] .cancel").MustClick()
	b.expect(result, "the class refuses this code")
	b.ask("join", "k7m-x2p-9fd")
	b.expect(result, "You are in the class")
	if text := b.value(shown); !strings.Contains(text, "Code …9fd") {
		t.Errorf("the workshop shows:\n%s", text)
	}
	b.take(&b.errors) // the console reports the refusal
}

// leaveRefused presses Leave, and waits for the offer to put the work away.
func (b *tab) leaveRefused() {
	b.t.Helper()
	b.click("leaveClass")
	b.reply()
	b.expect(question, "put it away")
}

func TestARefusedCodeDoesNotKeepTheNextLearnerOut(t *testing.T) {
	t.Parallel()
	const newCode = "k7m-x2p-9fd"
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	oldCode, bob := class.code(t, "Ada"), class.code(t, "Bob")
	b := newTab(t).join(class.room, oldCode)
	b.expect(result, "You are in the class")
	b.do("start")
	b.newFile("main.go")
	b.is(saving, "Saved in the class")
	codes := "name,code\nAda," + newCode + "\nBob," + bob + "\n"
	if err := os.WriteFile(filepath.Join(class.dir, "codes.csv"), []byte(codes), 0o666); err != nil {
		t.Fatal(err)
	}
	b.expect(saving, "Nothing is being sent")
	b.write("package main // never sent\n")
	putAway := func() {
		b.leaveRefused()
		b.MustElement("dialog[open] .main").MustClick()
		b.MustElementR("a.join", "Join the class")
	}

	putAway()
	b.join(class.room, bob).expect(result, "You are in the class")
	b.is(`Blockfall.store.read().then((files) => [...files.keys()].filter((path) => path[0] !== "."))`, "")
	b.click("leaveClass")
	b.MustElement("dialog[open] .main").MustClick()
	b.MustElementR("a.join", "You have left")

	// The old code shows the work, though the class still refuses it.
	b.join(class.room, oldCode).expect(question, "does not know that code")
	b.MustElement("dialog[open] .cancel").MustClick()
	b.expect(code, "never sent")

	putAway()
	b.join(class.room, newCode).expect(result, "You are in the class")
	b.expect(code, "never sent")
	b.is(saving, "Saved in the class")
	newTab(t).join(class.room, newCode).expect(code, "never sent")
	b.take(&b.errors) // the console reports the refusals
}

func TestKeptWorkIsNotTheNextLearners(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	ada, bob := class.code(t, "Ada"), class.code(t, "Bob")
	b := newTab(t).join(class.room, ada)
	b.expect(result, "You are in the class")
	b.do("start")
	b.newFile("main.go")
	b.write("package main // kept\n")
	keepForBob := func() {
		b.is(saving, "Saved in the class")
		b.click("leaveClass")
		b.MustElement("dialog[open] [name=keep]").MustClick()
		reloaded := b.MustWaitNavigation()
		b.MustElement("dialog[open] .main").MustClick()
		reloaded()
		b.join(class.room, bob).expect(question, "kept by another learner")
	}

	keepForBob()
	b.MustElement("dialog[open] .main").MustClick()
	b.MustElementR("a.join", "Join the class")
	b.join(class.room, bob).expect(result, "You are in the class")
	b.is(`Blockfall.store.read().then((files) => [...files.keys()].filter((path) => path[0] !== "."))`, "")
	b.click("leaveClass")
	b.MustElement("dialog[open] .main").MustClick()
	b.MustElementR("a.join", "You have left")
	b.join(class.room, ada).expect(result, "You are in the class")
	b.expect(code, "// kept")
	b.is(told, "") // it has come from the shelf, and not from the class

	keepForBob()
	b.MustElement("dialog[open] [name=mine]").MustClick()
	b.MustElement("dialog[open] .main").MustClick()
	b.expect(result, "You are in the class")
	b.expect(code, "// kept")
	b.is(saving, "Saved in the class")
}

func TestJoinNamesTheWorkThatIsAlreadyThere(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t)
	b.open(class.room).MustElement("a.join").MustClick()
	b.is(question+`?.includes("already has work")`, "false")
	b.MustElement("dialog[open] .cancel").MustClick()
	b.do("start")
	b.click("join")
	b.expect(question, "already has work, in 01-draw-board. It will become yours.")
}

func TestALessonIsNotOfferedWhileItsWorkMayBeComing(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	b := newTab(t)
	b.MustEvalOnNewDocument(slowClass)
	b.open(class.room).MustElement("a.join").MustClick()
	b.MustElement("dialog[open]")
	b.expect(shown, "join the class first")
	b.reply(class.code(t, "Ada"))
	b.expect(result, "Joining the class")
	b.is(shown+`.match(/Start lesson|Join the class/)`, "null")
	b.MustEval(`() => answer()`)
	b.expect(shown, "Start lesson 1")
}

func TestWorkThatVersion1PutAwayComesBack(t *testing.T) {
	t.Parallel()
	class := startClass(t, filepath.Join(t.TempDir(), "class"), "127.0.0.1:0")
	state := `{"version":1,"address":"http://127.0.0.1:8420","code":"k7m-x2p-9fd","learner":"` + class.id(t, "Ada") + `","folders":{}}`
	b := newTab(t).open(class.room)
	b.storeFiles("blockfall-aside", 1, map[string]string{
		"1700000000000/.blockfall/class.json":    state,
		"1700000000000/.blockfall/progress.json": `{"version":1}`,
		"1700000000000/01-draw-board/main.go":    "package main // put away\n",
	})
	b.join(class.room, class.code(t, "Ada")).expect(result, "You are in the class")
	b.expect(code, "// put away")
}
