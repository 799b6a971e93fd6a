package grade

import (
	"maps"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/layout"
)

// A likeness says what it would mean if an answer were the same as another.
type likeness int

const (
	natural likeness = iota // right answers are alike anyway
	telling
	model // it is the model answer
)

// enough is how many bytes of new lines make an answer too long for two people
// to write alike by chance.
const enough = 120

func likenessOf(it *course.Item, content *course.Content, own source.Files) likeness {
	if it.Kind == course.Lesson || it.Kind == "fix" {
		return natural
	}
	given := map[string]bool{}
	for _, text := range content.Starter {
		for line := range strings.Lines(text) {
			given[strings.TrimSpace(line)] = true
		}
	}
	added := 0
	for _, text := range own {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); !given[line] {
				added += len(line)
			}
		}
	}
	switch {
	case added < enough:
		return natural
	case maps.Equal(own, check.Own(content, content.Solution)):
		return model
	}
	return telling
}

// sharing names the learners whose answer to item i is the same as cell, but for except.
func (c *Class) sharing(i int, cell try, except *learner) (names []string) {
	for _, l := range c.learners {
		if l != except && l.cells[i].code == cell.code {
			names = append(names, l.name)
		}
	}
	return names
}

// likenesses names each of l's answers that is the model answer, or another learner's, to the letter.
func (c *Class) likenesses(l *learner) []string {
	var alike remarks
	for i, cell := range l.cells {
		if others := c.sharing(i, cell, l); cell.likeness == model {
			alike.add(c.items[i].ID, "the same as the model answer, to the letter")
		} else if cell.likeness == telling && others != nil {
			alike.add(c.items[i].ID, "the same as the answer of "+plain.List(others)+", to the letter")
		}
	}
	return alike.lines()
}

// alike names each such group of learners once, for the report.
func (c *Class) alike() (lines []string) {
	var groups remarks
	for i, it := range c.items {
		for _, l := range c.learners {
			switch names := c.sharing(i, l.cells[i], nil); {
			case l.cells[i].likeness == natural || names[0] != l.name:
			case l.cells[i].likeness == model:
				groups.add(it.ID, "the model answer; "+strings.Join(names, "; "))
			case len(names) > 1:
				groups.add(it.ID, strings.Join(names, "; "))
			}
		}
	}
	for _, text := range groups.lines() {
		lines = append(lines, layout.Fill("  ", "      ", text))
	}
	return lines
}
