package class

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// A comparison has the same part of many learners' code, side by side.
type comparison struct {
	snag
	Stuck   bool   // it is of those who have the snag, and not of everyone
	Folder  string // of the item
	Items   []*course.Item
	Answers []answer
	More    bool // there may be more than Answers
	Picks   []pick
}

// maxAnswers is how many a comparison shows.
const maxAnswers = 40

// An answer is one learner's part of a comparison.
type answer struct {
	tile
	Part string // the name that Text declares, if it has one
	Text string // empty if the learner has no such code
}

func (s *server) comparison(r *http.Request) (any, error) {
	page := comparison{
		snag:  snag{r.FormValue("item"), strings.TrimSpace(r.FormValue("name")), r.FormValue("text")},
		Stuck: r.Form.Has("stuck"),
		Items: s.items,
		Picks: s.allPicks(),
	}
	tiles := s.tiles()
	slices.SortFunc(tiles, func(a, b tile) int { return cmp.Compare(a.Name, b.Name) }) // so that none moves under the mouse
	it := s.item(page.Item)
	if it == nil || page.Name == "" && !page.Stuck {
		page.Item = cmp.Or(page.Item, commonest(tiles))
		return page, nil
	}
	page.Folder = it.Folder
	for _, t := range tiles {
		if snag, _ := t.snag(); page.Stuck && snag != page.snag {
			continue
		}
		if len(page.Answers) == maxAnswers {
			page.More = true
			break
		}
		files, err := t.learner.Files(it.Folder)
		if err != nil {
			return nil, err
		}
		if p := partFor(page.Name, t, it, folder.Code(files)); p.text != "" || page.Stuck {
			page.Answers = append(page.Answers, answer{t, p.name, p.text})
		}
	}
	return page, nil
}

// partFor returns the declaration of name. With no name, it returns the code that
// the learner's verdict points to, or else the file that their work is in.
func partFor(name string, t tile, it *course.Item, code source.Files) part {
	if name != "" {
		p, _ := named(code, name)
		return p
	}
	if place := placeOf(t.Verdict); place.Line > 0 {
		return around(code[place.File], place.Line)
	}
	return part{text: shown(code[firstAmong(code.Names(), slices.Concat(workFiles(it, code), []string{"main.go"})...)])}
}

// commonest returns the ID of the item that most learners are at.
func commonest(tiles []tile) (id string) {
	counts := map[string]int{}
	for _, t := range tiles {
		if t.At == nil || !t.Present() {
			continue
		}
		if counts[t.Item]++; counts[t.Item] > counts[id] {
			id = t.Item
		}
	}
	return id
}
