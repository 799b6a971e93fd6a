package grade

import (
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// This file notes work that is the same as other work. That changes no mark.

// An answer is what is known of where the code of a try came from.
type answer struct {
	code    string // its shape, which comments and layout do not change
	telling bool   // it is too long for two people to write alike by chance
	model   bool   // it is the model answer
	applied bool   // "solution -apply" wrote the folder
	changed bool   // and the learner has changed it since
}

// enough is how many letters of new code make an answer telling.
const enough = 60

func answerOf(it *course.Item, content *course.Content, work check.Work) answer {
	own := check.Own(content, work.Files)
	a := answer{code: own.Shape(), applied: work.Handed.Answer}
	a.changed = a.applied && a.code != work.Handed.Code
	a.telling = !isDictated(it) && added(content.Starter, own) >= enough
	a.model = a.telling && a.code == check.Own(content, content.Solution).Shape()
	return a
}

// isDictated reports whether right answers to an item are alike anyway.
func isDictated(it *course.Item) bool { return it.Kind == course.Lesson || it.Kind == "fix" }

// added counts the letters, without comments and spaces, in the lines of own that starter lacks.
func added(starter, own source.Files) (letters int) {
	code := func(line string) string {
		line, _, _ = strings.Cut(line, "//")
		return strings.Join(strings.Fields(line), "")
	}
	given := map[string]bool{}
	for _, text := range starter {
		for line := range strings.Lines(text) {
			given[code(line)] = true
		}
	}
	for _, text := range own {
		for line := range strings.Lines(text) {
			if !given[code(line)] {
				letters += len(code(line))
			}
		}
	}
	return letters
}

// A likeness is one fact about the work of some learners.
type likeness struct {
	ids      string // empty for a whole hand-in
	fact     string
	shared   bool // the fact is that the learners' work is the same
	learners []*learner
}

// noteCopies finds the likenesses.
func (c *Class) noteCopies() {
	copied := map[*download.HandIn]string{}
	for _, group := range c.sharing(wholeOf) {
		c.likenesses = append(c.likenesses, likeness{"", "the whole hand-in is the same", true, group.learners})
		for _, h := range group.handIns {
			copied[h] = group.key
		}
	}
	for i, it := range c.items {
		note := func(fact string, is func(answer) bool) {
			learners := slices.DeleteFunc(slices.Clone(c.learners), func(l *learner) bool { return !is(l.cells[i].answer) })
			c.addLikeness(likeness{it.ID, fact, false, learners})
		}
		note("solution -apply wrote it", func(a answer) bool { return a.applied && !a.changed })
		note("solution -apply wrote it, and it was changed afterwards", func(a answer) bool { return a.changed })
		note("the same as the model answer", func(a answer) bool { return a.model && (!a.applied || a.changed) })

		answers := func(l *learner) map[*download.HandIn]string {
			if cell := l.cells[i]; cell.answer.telling && !cell.answer.model {
				return map[*download.HandIn]string{cell.from: cell.answer.code}
			}
			return nil
		}
		for _, group := range c.sharing(answers) {
			whole := copied[group.handIns[0]]
			if whole == "" || slices.ContainsFunc(group.handIns, func(h *download.HandIn) bool { return copied[h] != whole }) {
				c.addLikeness(likeness{it.ID, "the same answer", true, group.learners})
			}
		}
	}
}

// addLikeness adds a fact. One that holds for the same learners in several items is said once.
func (c *Class) addLikeness(more likeness) {
	if len(more.learners) == 0 {
		return
	}
	for i, old := range c.likenesses {
		if old.fact == more.fact && slices.Equal(old.learners, more.learners) {
			c.likenesses[i].ids += ", " + more.ids
			return
		}
	}
	c.likenesses = append(c.likenesses, more)
}

// A group is the hand-ins that have something in common, and their learners.
type group struct {
	key      string
	handIns  []*download.HandIn
	learners []*learner
}

// sharing returns the groups of learners whose hand-ins have the same key. It
// leaves out those who handed in together, or were a pair in a class, since they have said so.
func (c *Class) sharing(keys func(*learner) map[*download.HandIn]string) []*group {
	var groups []*group
	byKey := map[string]*group{}
	for _, l := range c.learners {
		keyOf := keys(l)
		for _, h := range l.handIns {
			key := keyOf[h]
			if key == "" {
				continue
			}
			if byKey[key] == nil {
				byKey[key] = &group{key: key}
				groups = append(groups, byKey[key])
			}
			g := byKey[key]
			g.handIns = append(g.handIns, h)
			if len(g.learners) == 0 || g.learners[len(g.learners)-1] != l {
				g.learners = append(g.learners, l)
			}
		}
	}
	return slices.DeleteFunc(groups, func(g *group) bool {
		return slices.ContainsFunc(g.learners[0].handIns, func(h *download.HandIn) bool {
			return !slices.ContainsFunc(g.learners, func(l *learner) bool { return !l.tookPartIn(h) })
		})
	})
}

// tookPartIn reports whether h is the learner's hand-in, or that of a partner in a class.
func (l *learner) tookPartIn(h *download.HandIn) bool {
	return slices.ContainsFunc(l.handIns, func(own *download.HandIn) bool {
		return own == h || slices.Contains(h.Partners, own.SeatID)
	})
}

// wholeOf sums up the code of each of a learner's hand-ins that has work in it.
func wholeOf(l *learner) map[*download.HandIn]string {
	sums := map[*download.HandIn]string{}
	for _, h := range l.handIns {
		if !slices.ContainsFunc(l.cells, func(cell try) bool { return cell.from == h && cell.answer.code != "" }) {
			continue
		}
		if !slices.ContainsFunc(h.Folders, func(f download.Folder) bool { return f.Item.Kind != "fix" }) {
			continue // two who mend the same line have the same files, to the letter
		}
		folders := source.Files{}
		for _, f := range h.Folders {
			folders[f.Item.ID] += sumOf(f)
		}
		sums[h] = folders.Fingerprint()
	}
	return sums
}

// sumOf sums up a folder, comments apart. Where it is just the code that the
// course dictates, only its comments and layout can tell a copy, so they count.
func sumOf(f download.Folder) string {
	content, err := f.Item.Content()
	if err != nil {
		return ""
	}
	own := check.Own(content, f.Files)
	if shape := own.Shape(); !isDictated(f.Item) || shape != check.Own(content, content.Solution).Shape() {
		return shape
	}
	return own.Fingerprint()
}

// describe puts a likeness into words, with names after it if there are any.
func (k likeness) describe(before, names string) string {
	text := k.fact
	if k.ids != "" {
		text = k.ids + ": " + text
	}
	if names != "" {
		text += before + names
	}
	return text
}

// likenessNotes returns the likenesses of each learner, for the CSV file.
func (c *Class) likenessNotes() map[*learner][]string {
	notes := map[*learner][]string{}
	for _, k := range c.likenesses {
		for _, l := range k.learners {
			var others []string
			for _, other := range k.learners[:min(len(k.learners), 6)] { // plain.List shows only a few
				if other != l && k.shared {
					others = append(others, other.name)
				}
			}
			notes[l] = append(notes[l], k.describe(" as that of ", plain.List(others)))
		}
	}
	return notes
}
