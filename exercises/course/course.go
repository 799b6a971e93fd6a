// Package course is the one model of the course: its steps, chapters and
// exercises, in the format that docs/writing-exercises.md describes. It and its
// subpackages serve the course's own tools, and are not offered to other programs.
package course

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course/source"
)

// PartOne is how many lessons make the course that is complete by itself.
const PartOne = 8

// builtOn lists the chapters that do not build on the step with their own number.
var builtOn = map[string]int{"09-projects": PartOne}

// A Course is the files of the lessons and exercises.
type Course struct {
	Steps     fs.FS // the steps folder
	Exercises fs.FS // the exercises folder
}

// Open returns the course whose top folder is root.
func Open(root fs.FS) *Course {
	steps, _ := fs.Sub(root, "steps") // the only error is a bad name
	exercises, _ := fs.Sub(root, "exercises")
	return &Course{steps, exercises}
}

// The kinds of item that the runner treats in a way of their own.
const (
	Lesson = "lesson"
	Test   = "test"
)

var exerciseKinds = []string{"write", "fix", Test, "extend", "project", Program}

// An Item is a lesson or an exercise.
type Item struct {
	ID     string // "6" or "6.2"
	Title  string
	Kind   string
	Open   []string // the files that the task says to open; may be empty
	Folder string   // the name of its folder in a workspace
	Path   string   // its folder in the repository
	Text   string   // the lesson or the task
	Step   int      // a lesson's number, or the step that an exercise builds on

	course *Course

	once    sync.Once // guards the result of Content
	content *Content
	err     error
}

// String returns a name such as "Lesson 3: Move".
func (it *Item) String() string {
	if it.Kind == Lesson {
		return "Lesson " + it.ID + ": " + it.Title
	}
	return "Exercise " + it.ID + ": " + it.Title
}

// A place is where an item is stored. number is 0 for a lesson.
type place struct {
	step, chapter, number int
	dir                   string
}

func (p place) id() string {
	return strings.TrimSuffix(fmt.Sprintf("%d.%d", p.chapter, p.number), ".0")
}

// numbered returns the folders in dir whose names start with a number and a hyphen.
func numbered(fsys fs.FS, dir string) []place {
	var places []place
	entries, _ := fs.ReadDir(fsys, dir) // a folder that cannot be read holds no items
	for _, entry := range entries {
		m := folderName.FindStringSubmatch(entry.Name())
		if m == nil || !entry.IsDir() {
			continue
		}
		if n, _ := strconv.Atoi(m[1]); n > 0 {
			places = append(places, place{step: cmp.Or(builtOn[entry.Name()], n), chapter: n, dir: path.Join(dir, entry.Name())})
		}
	}
	return places
}

// places returns where every item is, in the order of the course.
func (c *Course) places() []place {
	places := numbered(c.Steps, ".")
	for _, chapter := range numbered(c.Exercises, ".") {
		for _, p := range numbered(c.Exercises, chapter.dir) {
			places = append(places, place{chapter.step, chapter.chapter, p.chapter, p.dir})
		}
	}
	slices.SortStableFunc(places, func(a, b place) int {
		return cmp.Or(a.step-b.step, a.chapter-b.chapter, a.number-b.number)
	})
	return places
}

// Lessons returns the lessons. Lesson n is at index n-1.
func (c *Course) Lessons() ([]*Item, error) {
	var lessons []*Item
	for i, p := range numbered(c.Steps, ".") {
		if p.step != i+1 {
			return nil, fmt.Errorf("steps/%s: want step %d here; steps are numbered from 01 without gaps", p.dir, i+1)
		}
		lessons = append(lessons, c.lesson(p))
	}
	return lessons, nil
}

// IDs returns the ID of every item, in the order of the course.
func (c *Course) IDs() []string {
	var ids []string
	for _, p := range c.places() {
		ids = append(ids, p.id())
	}
	return slices.Compact(ids)
}

// Items returns every item, in the order of the course. If some are damaged, it
// returns the others, and the first error.
func (c *Course) Items() (items []*Item, first error) {
	places := c.places() // once, since it lists many folders
	for _, p := range places {
		if it, err := c.itemAmong(places, p.id()); err == nil {
			items = append(items, it)
		} else if first == nil {
			first = err
		}
	}
	return items, first
}

// Item returns the lesson or exercise with this ID.
func (c *Course) Item(id string) (*Item, error) { return c.itemAmong(c.places(), id) }

func (c *Course) itemAmong(all []place, id string) (*Item, error) {
	places := slices.DeleteFunc(slices.Clone(all), func(p place) bool { return p.id() != id })
	switch {
	case len(places) == 0:
		return nil, fmt.Errorf("there is no lesson or exercise %q", id)
	case len(places) > 1:
		return nil, fmt.Errorf("%s and %s both have the ID %s", places[0].dir, places[1].dir, id)
	case places[0].number == 0:
		return c.lesson(places[0]), nil
	}
	it, err := c.exercise(places[0])
	if err != nil {
		return nil, fmt.Errorf("exercises/%s/README.md: %w", places[0].dir, err)
	}
	return it, nil
}

var (
	heading   = regexp.MustCompile(`(?m)^# +(?:(?:Lesson|Step|Exercise|Project) +)?(?:([\d.]*\d)[.:]? +)?(.+)`)
	goFile    = regexp.MustCompile(`[\w/]+\.go\b`)
	taskField = regexp.MustCompile(`(?m)^- (Kind|Minutes|Open): *(.+)`)
)

func (c *Course) lesson(p place) *Item {
	it := &Item{ID: p.id(), Title: p.dir, Kind: Lesson, Folder: p.dir, Path: "steps/" + p.dir, course: c, Step: p.step}
	it.Text, _ = source.ReadText(c.Steps, p.dir+"/README.md") // a step can be checked without its lesson
	if m := heading.FindStringSubmatch(it.Text); m != nil {
		it.Title = m[2]
	}
	return it
}

func (c *Course) exercise(p place) (*Item, error) {
	text, err := source.ReadText(c.Exercises, p.dir+"/README.md")
	if err != nil {
		return nil, err
	}
	m := heading.FindStringSubmatch(text)
	if m == nil || m[1] != p.id() {
		return nil, fmt.Errorf("the first line must be \"# %s The title\"", p.id())
	}
	_, slug, _ := strings.Cut(path.Base(p.dir), "-")
	it := &Item{
		ID: p.id(), Title: m[2], Folder: p.id() + "-" + slug, Path: "exercises/" + p.dir, Text: text,
		course: c, Step: p.step,
	}
	fields := map[string]string{}
	for _, m := range taskField.FindAllStringSubmatch(text, -1) {
		fields[m[1]] = cmp.Or(fields[m[1]], strings.TrimSpace(m[2]))
	}
	it.Kind, it.Open = fields["Kind"], goFile.FindAllString(fields["Open"], -1)
	if !slices.Contains(exerciseKinds, it.Kind) {
		return nil, fmt.Errorf("want a line \"- Kind: \" with one of %v", exerciseKinds)
	}
	if minutes, err := strconv.Atoi(fields["Minutes"]); err != nil || minutes <= 0 {
		return nil, fmt.Errorf("want a line such as \"- Minutes: 10\"")
	}
	if len(it.Open) == 0 && it.Kind != "fix" {
		return nil, fmt.Errorf("want a line such as \"- Open: `board.go`\"")
	}
	return it, nil
}

// stored returns the path in Course.Exercises of something in an exercise's folder.
func (it *Item) stored(name string) string {
	return strings.TrimPrefix(it.Path, "exercises/") + "/" + name
}

var hintBlock = regexp.MustCompile(`(?s)<summary>.*?</summary>(.*?)</details>`)

// Hints returns an exercise's three hints.
func (it *Item) Hints() ([]string, error) {
	text, err := source.ReadText(it.course.Exercises, it.stored("hints.md"))
	if err != nil {
		return nil, err
	}
	var hints []string
	for _, m := range hintBlock.FindAllStringSubmatch(text, -1) {
		hints = append(hints, strings.TrimSpace(m[1]))
	}
	if len(hints) != 3 || slices.Contains(hints, "") {
		return nil, fmt.Errorf("%s/hints.md: want three hints, each in <details><summary>", it.Path)
	}
	return hints, nil
}

// Explanation returns why an exercise's model answer works.
func (it *Item) Explanation() (string, error) {
	text, err := source.ReadText(it.course.Exercises, it.stored("solution.md"))
	if text = strings.TrimSpace(text); err == nil && text == "" {
		err = fmt.Errorf("%s/solution.md is empty", it.Path)
	}
	return text, err
}
