package class

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course"
)

// A projectorPage is given no name, and no text of a learner's but the code that
// the teacher has picked.
type projectorPage struct {
	Rooms   []string
	Present int
	Stages  []stage
	Picks   []pick
}

// A stage is an item that someone is at.
type stage struct {
	Item *course.Item
	Bars []bar
}

// A bar counts the learners at one section, or those who have passed.
type bar struct {
	Title  string
	Count  int
	Passed bool
}

func (s *server) projector(*http.Request) (any, error) {
	page := projectorPage{Rooms: s.rooms, Picks: s.allPicks()}
	at := map[*course.Item][]tile{}
	for _, t := range s.tiles() {
		if t.Present() {
			page.Present++
			at[t.At] = append(at[t.At], t)
		}
	}
	for _, it := range s.items {
		if at[it] != nil {
			page.Stages = append(page.Stages, stage{it, bars(it, at[it])})
		}
	}
	return page, nil
}

// heading matches those of a lesson, and not the rows of a drawn well, which also start with ##.
var heading = regexp.MustCompile(`(?m)^##+ ([^.\s].*)$`)

// bars takes its titles from the lesson, so that no learner can put words on the projector.
func bars(it *course.Item, tiles []tile) []bar {
	all := []bar{{Title: "At work"}}
	for _, m := range heading.FindAllStringSubmatch(it.Text, -1) {
		if it.Kind == course.Lesson {
			all = append(all, bar{Title: m[1]})
		}
	}
	passed := bar{Title: "Passed", Passed: true}
	for _, t := range tiles {
		if t.Passes() {
			passed.Count++
		} else {
			all[max(0, slices.IndexFunc(all, func(b bar) bool { return b.Title == t.Section }))].Count++
		}
	}
	all = append(all, passed)
	return slices.DeleteFunc(all, func(b bar) bool { return b.Count == 0 })
}

// A pick is an answer as it was when the teacher picked it, so its owner cannot
// change what the room sees.
type pick struct {
	Letter string
	Text   string
}

// letters are those of the picks. One more pick takes the place of the oldest.
var letters = []string{"A", "B", "C", "D"}

func (s *server) allPicks() []pick {
	s.mu.Lock()
	defer s.mu.Unlock()
	picks := slices.Clone(s.picks)
	for i := range picks {
		picks[i].Letter = letters[i]
	}
	return picks
}

func (s *server) pick(r *http.Request) (string, error) {
	seat, err := s.seat(r)
	if err != nil {
		return "", err
	}
	files, err := seat.Files(r.FormValue("folder"))
	if err != nil {
		return "", err
	}
	code := folder.Code(files)
	if file := r.FormValue("file"); file != "" { // two packages may have the name
		code = code.Where(func(name string) bool { return name == file })
	}
	p, found := named(code, r.FormValue("name"))
	if !found {
		return "", fmt.Errorf("the code of %s no longer has %s", seat.Name, r.FormValue("name"))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if picked := (pick{Text: withoutComments(p.text)}); !slices.Contains(s.picks, picked) {
		s.picks = append(s.picks, picked)
		s.picks = s.picks[max(0, len(s.picks)-len(letters)):]
	}
	return "", nil
}

func (s *server) unpick(*http.Request) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.picks = nil
	return "", nil
}
