package member

import (
	"maps"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// keptForBob returns a computer on which Ada has kept these files, and which now reaches Bob's seat.
func keptForBob(t *testing.T, files source.Files) computer {
	pc := joined(t, newClass(), files)
	must(t, pc.Stop(t.Context()))
	pc.class = newClass()
	pc.class.learner = "bob"
	return pc
}

func TestKeptWorkIsNotTheNextLearners(t *testing.T) {
	for _, name := range []string{mainGo, "_backups/" + lesson1 + "_2026-03-09_141502/main.go"} {
		pc := keptForBob(t, source.Files{name: "ada's"})
		before := pc.files(".")
		if err := pc.join(); err != ErrKept || pc.Joined() || !maps.Equal(pc.files("."), before) {
			t.Errorf("with %s: got %v, and the files %q", name, err, pc.files(".").Names())
		}
		if kept := before[".blockfall/"+keptFile]; strings.Contains(kept, "k7m") {
			t.Errorf("the code is still here:\n%s", kept)
		}
	}
	must(t, keptForBob(t, nil).join())
}

func TestKeptWorkGoesToAnotherClassOnTheLearnersWord(t *testing.T) {
	pc := keptForBob(t, source.Files{mainGo: "one"})
	must(t, pc.joinSaying(true))
	pc.sync()
	pc.wantMain("one")
}

func TestKeptWorkIsSentWhenItsLearnerIsBack(t *testing.T) {
	pc := joined(t, newClass(), source.Files{mainGo: "one"})
	must(t, pc.Stop(t.Context()))
	pc.write(source.Files{mainGo: "two"})
	must(t, pc.join())
	pc.sync()
	pc.wantMain("two")
}

func TestKeptWorkOfVersion1Opens(t *testing.T) {
	const sample = `{"version": 1, "learner": "ada", "folders": {}}`
	pc := newComputer(t, newClass(), source.Files{mainGo: "one", ".blockfall/" + keptFile: sample})
	must(t, pc.join())
}
