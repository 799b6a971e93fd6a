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

// compare notes each answer that is the model answer, or another learner's, to the letter.
func (c *Class) compare() {
	writers := map[string][]*learner{}
	each := func(do func(l *learner, id string, t *try)) {
		for _, l := range c.learners {
			for i, tries := range l.tries {
				if len(tries) > 0 && tries[0].likeness != natural {
					do(l, c.items[i].ID, tries[0])
				}
			}
		}
	}
	each(func(l *learner, id string, t *try) { writers[id+t.code] = append(writers[id+t.code], l) })
	each(func(l *learner, id string, t *try) {
		var others []string
		for _, other := range writers[id+t.code] {
			if other != l {
				others = append(others, other.name)
			}
		}
		if t.likeness == model {
			l.alike = addTo(l.alike, id, "the same as the model answer, to the letter")
		} else if len(others) > 0 {
			l.alike = addTo(l.alike, id, "the same as the answer of "+plain.List(others)+", to the letter")
		}
	})
}

// A remark is something that holds for some items.
type remark struct {
	ids  []string
	text string
}

func texts(remarks []remark) (lines []string) {
	for _, r := range remarks {
		lines = append(lines, strings.Join(r.ids, ", ")+": "+r.text)
	}
	return lines
}

// addTo says text of one more item.
func addTo(remarks []remark, id, text string) []remark {
	for i := range remarks {
		if remarks[i].text == text {
			remarks[i].ids = append(remarks[i].ids, id)
			return remarks
		}
	}
	return append(remarks, remark{[]string{id}, text})
}
