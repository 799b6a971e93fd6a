package member

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/workspace"
)

func TestTwoComputersLoseNeitherVersion(t *testing.T) {
	c := newClass()
	a := joined(t, c, source.Files{mainGo: "start"})
	b := joined(t, c, nil)
	b.wantChange(Brought, "")
	a.write(source.Files{mainGo: "a"})
	b.write(source.Files{mainGo: "b"})
	a.sync()
	b.sync()
	b.wantChange(Displaced, "a")
	b.wantMain("b")
	a.sync()
	a.wantChange(Brought, "a")
	a.wantMain("b")

	b.write(source.Files{mainGo: "b again"})
	b.sync()
	a.sync()
	a.wantMain("b again")
	if backups := a.files("_backups"); len(backups) != 1 {
		t.Errorf("the backups are %q, want none of a version that only passed through", backups)
	}
}

func TestWhichOfTwoChangedFoldersStays(t *testing.T) {
	type edit struct {
		age    time.Duration
		passed string
	}
	for name, test := range map[string]struct {
		first, second edit // in the order in which they are sent
		firstStays    bool
	}{
		"words that a closed tab never sent": {edit{age: time.Hour}, edit{age: 24 * time.Hour}, true},
		"the next seat, some seconds later":  {edit{age: 20 * time.Second}, edit{age: 50 * time.Second}, true},
		"later work with no network":         {edit{age: 24 * time.Hour}, edit{age: time.Hour}, false},
		"a key pressed in an old copy":       {edit{time.Hour, "sum"}, edit{}, true},
		"a pass that was never sent":         {edit{}, edit{time.Hour, "sum"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClass()
			change := func(pc computer, text string, e edit) {
				pc.write(source.Files{mainGo: text})
				then := time.Now().Add(-e.age)
				must(t, os.Chtimes(filepath.Join(pc.Workspace.Dir, mainGo), then, then))
				if e.passed != "" {
					pc.progress(func(p *workspace.Progress) { p.Passed["1"] = e.passed })
				}
				pc.sync()
			}
			second := joined(t, c, source.Files{mainGo: "start"})
			change(joined(t, c, nil), "first", test.first)
			change(second, "second", test.second)
			if test.firstStays {
				second.wantChange(Replaced, "second")
				second.wantMain("first")
			} else {
				second.wantChange(Displaced, "first")
				second.wantMain("second")
			}
		})
	}
}

func TestTheStatusTellsOfWorkThatIsComing(t *testing.T) {
	c := newClass()
	joined(t, c, source.Files{mainGo: "start"})
	pc := newComputer(t, c, nil)
	must(t, pc.join())
	before := pc.status().Coming
	pc.sync()
	if after := pc.status().Coming; !before || after {
		t.Errorf("Coming is %v before the first round, and %v after it", before, after)
	}
}

func TestAnEditDuringAFetchIsNotOverwritten(t *testing.T) {
	c := newClass()
	a := joined(t, c, source.Files{mainGo: "start"})
	joinedAgain := joined(t, c, nil)
	joinedAgain.write(source.Files{mainGo: "b"})
	joinedAgain.sync()
	c.interfere = func(q classroom.Request, answer func() Answer) Answer {
		if q.Fetch != "" {
			a.write(source.Files{mainGo: "typed just now"})
		}
		return answer()
	}
	a.sync()
	a.wantChange(Displaced, "b")
	a.wantMain("typed just now")
}

func TestALostAnswerIsNoSecondComputer(t *testing.T) {
	c := newClass()
	pc := newComputer(t, c, source.Files{mainGo: "one"})
	must(t, pc.join())
	c.interfere = losesAnswersToSaves
	if err := pc.round(pc.Next); err != errAway || pc.status().Saved {
		t.Errorf("got %v and %+v, want work that is not known to be saved", err, pc.status())
	}
	c.interfere = nil
	pc.write(source.Files{mainGo: "two"})
	pc.sync()
	pc.wantMain("two")
	if s := pc.status(); len(s.Changes) > 0 || s.Trouble != nil {
		t.Errorf("the status is %+v, want nothing to tell", s)
	}
}

func TestALostAnswerDoesNotHideASecondComputer(t *testing.T) {
	c := newClass()
	a := joined(t, c, source.Files{mainGo: "start"})
	b := joined(t, c, nil)
	b.write(source.Files{mainGo: "b"})
	b.sync()
	a.write(source.Files{mainGo: "a"})
	c.interfere = losesAnswersToSaves
	a.round(a.Next)
	c.interfere = nil
	a.sync()
	a.wantChange(Displaced, "")
}

func losesAnswersToSaves(q classroom.Request, answer func() Answer) Answer {
	if a := answer(); q.Save == nil {
		return a
	}
	return Answer{}
}

// Whatever is lost on the way, each version that was on a computer when it last
// spoke to the class stays somewhere, unless that computer has typed over it.
func TestNoVersionIsLostOnABadNetwork(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	c := newClass()
	pcs := []computer{joined(t, c, source.Files{mainGo: "start"}), joined(t, c, nil)}
	c.interfere = func(q classroom.Request, answer func() Answer) Answer {
		switch random.IntN(6) {
		case 0:
			return Answer{}
		case 1:
			answer()
			return Answer{}
		}
		return answer()
	}
	wanted := map[string]bool{}
	for i := range 40 {
		pc := pcs[random.IntN(2)]
		if random.IntN(2) == 0 {
			delete(wanted, pc.files(lesson1)["main.go"])
			wanted[fmt.Sprint("edit ", i)] = true
			pc.write(source.Files{mainGo: fmt.Sprint("edit ", i)})
		}
		pc.round(pc.Next)
	}
	c.interfere = nil
	for _, pc := range slices.Concat(pcs, pcs) {
		pc.sync()
	}
	pcs[0].wantMain(pcs[1].files(lesson1)["main.go"])
	for _, pc := range pcs {
		for _, text := range pc.files(".") {
			delete(wanted, text)
		}
	}
	if len(wanted) > 0 {
		t.Errorf("these are lost: %v", wanted)
	}
}
