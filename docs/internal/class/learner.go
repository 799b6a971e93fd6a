package class

import (
	"cmp"
	"html/template"
	"maps"
	"net/http"
	"slices"

	"example.com/blockfall/docs/internal/book"
	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

// A learnerPage shows one file of one of a learner's folders.
type learnerPage struct {
	tile
	Picks  []pick
	Seats  []folder.Seat // to choose a partner from
	Offers []offer

	Folders, Files []string
	Folder, File   string
	Playable       *course.Item // the item of Folder, if it has one
	Listing        template.HTML
	Names          []string // those that File declares

	Changes    []change
	SinceCheck bool // Changes came after the last verdict, and not before it
}

// A change is to one file.
type change struct {
	File  string
	Lines template.HTML
}

func (s *server) learnerPage(r *http.Request) (any, error) {
	seat, err := s.seat(r)
	if err != nil {
		return nil, err
	}
	page := learnerPage{tile: s.tile(seat.Learner, s.now()), Picks: s.allPicks(), Seats: s.class.Seats()}
	if page.With != nil {
		if page.Offers, err = s.offers(seat.Learner, page.With); err != nil {
			return nil, err
		}
	}
	if page.Folders, err = seat.Folders(); err != nil || len(page.Folders) == 0 {
		return page, err
	}
	var current, shared string
	if page.At != nil {
		current = page.At.Folder
	} else if page.With != nil {
		if it := s.item(page.With.Status().Item); it != nil {
			shared = it.Folder
		}
	}
	page.Folder = firstAmong(page.Folders, r.FormValue("folder"), current, shared)
	if i := slices.IndexFunc(s.items, func(it *course.Item) bool { return it.Folder == page.Folder }); i >= 0 {
		page.Playable = s.items[i]
	}
	files, err := seat.Files(page.Folder)
	if err != nil {
		return nil, err
	}
	code := folder.Code(files)

	var fault classroom.Place
	wanted := []string{r.FormValue("file")}
	if page.Folder == current {
		page.Changes, page.SinceCheck = changes(seat.Learner, code)
		fault = placeOf(page.Verdict)
		wanted = append(wanted, fault.File)
	}
	if page.Playable != nil {
		wanted = append(wanted, workFiles(page.Playable, code)...)
	}
	page.Files = slices.Concat(code.Code().Names(), code.Tests().Names())
	page.File = firstAmong(page.Files, append(wanted, "main.go")...)
	if page.File != fault.File || page.SinceCheck { // the lines may have moved
		fault.Line = 0
	}
	page.Listing = book.Listing(shown(code[page.File]), fault.Line)
	for _, p := range parts(code[page.File]) {
		if p.name != "" {
			page.Names = append(page.Names, p.name)
		}
	}
	return page, nil
}

// workFiles returns the files in which a learner's work on an item may be, the likeliest first.
// Where a task names none, they are those that the learner has changed, and then those that the answer does.
func workFiles(it *course.Item, code source.Files) []string {
	content, err := it.Content()
	if err != nil || it.Kind == course.Lesson || len(it.Open) > 0 {
		return it.Open
	}
	changed := func(files source.Files) []string {
		return files.Code().Where(func(name string) bool { return files[name] != content.Starter[name] }).Names()
	}
	return append(changed(code), changed(content.Solution)...)
}

// firstAmong returns the first of wanted that is in list, or else list's first.
func firstAmong(list []string, wanted ...string) string {
	for _, name := range wanted {
		if slices.Contains(list, name) {
			return name
		}
	}
	return cmp.Or(list...)
}

// placeOf returns where a verdict points, as far as it does.
func placeOf(v *classroom.Verdict) classroom.Place {
	switch {
	case v == nil:
		return classroom.Place{}
	case len(v.Problems) > 0:
		return v.Problems[0].Place
	}
	return cmp.Or(v.Place, classroom.Place{File: v.Next.File})
}

// changes returns what the learner has changed since their last verdict. If that
// is nothing, it returns what they changed to get that verdict.
func changes(l *folder.Learner, now source.Files) (all []change, sinceCheck bool) {
	before, earlier := l.Checked()
	sinceCheck = before != nil && !maps.Equal(before, now)
	if !sinceCheck {
		before = earlier
	}
	if before == nil {
		return nil, false
	}
	for _, name := range before.With(now).Names() {
		if before[name] != now[name] && len(all) < 10 {
			all = append(all, change{name, book.Changes(shown(before[name]), shown(now[name]))})
		}
	}
	return all, sinceCheck
}
