package download

import (
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Catalogue tells which lesson or exercise some work is.
type Catalogue struct {
	Items []*course.Item // the whole course
	Asked []*course.Item // those that are being graded

	owners map[string][]*course.Item // by name, the items that hand out a declaration of it
}

var (
	exerciseID  = regexp.MustCompile(`(?:^|[^\d.])0?([1-9]\d?\.\d\d?)(?:$|\.?[^\d.])`)
	lessonID    = regexp.MustCompile(`(?i)^(?:(?:lesson|step)\W?0?(\d\d?)(?:$|\D)|0?(\d\d?)(?: \(\d+\))?$|0([1-9])-\pL|(1\d)-\pL)`)
	taskHeading = regexp.MustCompile(`^# (\d+\.\d+) `)
	mainPackage = regexp.MustCompile(`(?m)^package main\b`)
	anyPackage  = regexp.MustCompile(`(?m)^package \w`)
)

func (c *Catalogue) find(is func(*course.Item) bool) *course.Item {
	if i := slices.IndexFunc(c.Items, is); i >= 0 {
		return c.Items[i]
	}
	return nil
}

func (c *Catalogue) byID(id string) *course.Item {
	return c.find(func(it *course.Item) bool { return it.ID == id })
}

// exact returns the item whose folder "start" gives this name.
func (c *Catalogue) exact(name string) *course.Item {
	return c.find(func(it *course.Item) bool { return it.Folder == name })
}

// idIn returns the ID that a name gives, if any.
func idIn(name string) string {
	if m := exerciseID.FindStringSubmatch(name); m != nil {
		return m[1]
	}
	if m := lessonID.FindStringSubmatch(name); m != nil {
		return strings.Join(m[1:], "")
	}
	return ""
}

// named returns the item that a folder's name stands for, however it was retyped or copied.
func (c *Catalogue) named(name string) *course.Item {
	if exerciseID.MatchString(name) {
		return c.byID(idIn(name))
	}
	folded := plain.Fold(name)
	if it := c.find(func(it *course.Item) bool {
		_, slug, _ := strings.Cut(it.Folder, "-")
		return strings.Contains(folded, plain.Fold(it.ID+slug)) || it.Kind != course.Lesson && strings.Contains(slug, "-") && folded == plain.Fold(slug)
	}); it != nil {
		return it
	}
	return c.byID(idIn(name))
}

// recognise returns the ID of work in a folder that is not named for any item. It
// goes by the task, by what only one item declares, by the names of the file and of
// the folders around it, or by a lesson's tests. The course may have no such ID.
func (c *Catalogue) recognise(folder, readme string, files source.Files, names []string) (id string) {
	if m := taskHeading.FindStringSubmatch(readme); m != nil {
		return m[1]
	}
	if id := idIn(folder); id != "" && strings.ContainsAny(folder, "-.") { // a bare number may be a seat's
		return id
	}
	mine := declared(files)
	var only []*course.Item
	for _, name := range mine {
		if owners := c.ownersOf(name); len(owners) == 1 && !slices.Contains(only, owners[0]) {
			only = append(only, owners[0])
		}
	}
	if len(only) == 1 && !c.mixed(only[0], files) {
		return only[0].ID
	}
	for i, name := range names {
		if it := c.named(name); it != nil && (i > 0 || len(files) == 1) && (it.Kind != course.Lesson || plain.Fold(name) != it.ID) {
			return it.ID
		}
	}
	if len(only) > 0 || files["exercise_test.go"] != "" || !slices.Contains(mine, "main") { // a lesson is a whole game
		return ""
	}
	for _, it := range slices.Backward(c.Items) {
		if content, err := it.Content(); err == nil && it.Kind == course.Lesson &&
			slices.ContainsFunc(content.First, func(test string) bool { return slices.Contains(mine, test) }) {
			return it.ID
		}
	}
	return ""
}

// mixed reports whether loose files, which seem to be for it, include one that
// its task does not name and that another of the asked exercises hands out.
func (c *Catalogue) mixed(it *course.Item, files source.Files) bool {
	if files["main.go"] != "" || files["exercise_test.go"] != "" { // one exercise's whole folder
		return false
	}
	return slices.ContainsFunc(c.Asked, func(other *course.Item) bool {
		content, err := other.Content()
		return err == nil && other != it && other.Kind != course.Lesson && slices.ContainsFunc(files.Names(), func(name string) bool {
			return content.Starter[name] != "" && !slices.Contains(it.Open, name)
		})
	})
}

func (c *Catalogue) ownersOf(name string) []*course.Item {
	if c.owners == nil {
		c.owners = map[string][]*course.Item{}
		for _, it := range c.Items {
			if content, err := it.Content(); err == nil { // grading reports an error
				for _, name := range declared(content.Given.Tests().With(content.Starter)) {
					c.owners[name] = append(c.owners[name], it)
				}
			}
		}
	}
	return c.owners[name]
}

// declared returns the names that files declare, as far as they can be parsed.
func declared(files source.Files) []string {
	var names []string
	for name, text := range files {
		decls, _ := source.Parse(name, text)
		for _, d := range decls {
			if !d.IsHead() {
				names = append(names, d.Names...)
			}
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "_" || name == "init" })
}

// isProgram reports whether files may be a game, and not a package that one imports.
func isProgram(files source.Files) bool {
	for _, text := range files {
		if mainPackage.MatchString(text) || !anyPackage.MatchString(text) {
			return true
		}
	}
	return false
}
