package grade

import (
	"maps"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/plain"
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

// likenesses names each of l's answers that is the model answer, or another learner's, to the letter.
func (c *Class) likenesses(l *learner) []string {
	var alike remarks
	for i, cell := range l.cells {
		var others []string
		for _, other := range c.learners {
			if other != l && other.cells[i].code == cell.code {
				others = append(others, other.name)
			}
		}
		if cell.likeness == model {
			alike.add(c.items[i].ID, "the same as the model answer, to the letter")
		} else if cell.likeness == telling && others != nil {
			alike.add(c.items[i].ID, "the same as the answer of "+plain.List(others)+", to the letter")
		}
	}
	return alike.lines()
}
