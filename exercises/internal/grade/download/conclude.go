package download

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// conclude settles what could not be told before everything had been seen.
func (w *Work) conclude() error {
	differs := func(f *Folder) bool { return f.files() != w.unknown[0].files() }
	alone := len(w.homes)+len(w.Folders) == 0 && !slices.ContainsFunc(w.unknown, differs)
	for _, f := range w.unknown {
		unclear := f.files() + ": it is not clear which lesson or exercise this is, so it was not graded"
		switch {
		case alone && len(w.catalogue.Asked) == 1:
			w.add(f, w.catalogue.Asked[0], true)
		case alone:
			w.Notes = append(w.Notes, unclear+". Look at it with one ID after -only, or "+askFor)
		default:
			w.Notes, w.Unread = append(w.Notes, unclear+": "+askFor), w.Unread || !f.inside
		}
	}
	if a, b := w.strangers(); b != "" {
		advice := "Unpack it, and give each of them"
		if given := w.learner.parts[0]; given.mode.IsDir() {
			advice = "To grade each, give " + filepath.Join(given.path, path.Dir(a), "*")
		}
		return fmt.Errorf("it holds both %s and %s, which may be two learners' work. %s", a, b, advice)
	}
	// Two downloads of a class hold everything twice.
	w.Notes, w.others = slices.Compact(w.Notes), slices.Compact(slices.Sorted(slices.Values(w.others)))
	found := len(w.Folders)+len(w.homes) > 0
	switch {
	case !found && len(w.Notes) > 0:
		return errors.New(strings.Join(w.Notes[:min(len(w.Notes), 2)], " | "))
	case !found && w.courses != nil:
		return errors.New("it is a copy of the course with no workspace, which git leaves out: " + askFor)
	case !found && len(w.others) > 0:
		return fmt.Errorf("there is no workspace in it, only %s: %s", plain.List(w.others), askFor)
	case !found:
		return errors.New("there is no workspace in it: " + askFor)
	}
	if pages := slices.DeleteFunc(w.others, func(name string) bool { return !document.MatchString(name) }); len(pages) > 0 {
		w.Notes = append(w.Notes, "not graded: "+plain.List(pages))
	}
	if len(w.homes) > 1 {
		for i, home := range w.homes {
			w.homes[i] = cmp.Or(home, "the top folder")
		}
		w.Notes = append(w.Notes, "there is work in more than one place: "+plain.List(w.homes))
	}
	return nil
}

var (
	// document matches a file into which a learner may have pasted their code.
	document = regexp.MustCompile(`(?i)\.(html|pdf|docx?|odt|rtf|pages)$`)
	// noName matches what a file's name may hold besides the name of a learner.
	noName = regexp.MustCompile(`(?i)(workspace|blockfall)[-_ \d]*|\(\d+\)|\b(copy|old|new|backup)\b( \d+)?`)
)

// strangers returns two places in a hand-in that seem to be named after different people.
func (w *Work) strangers() (a, b string) {
	if w.learner.System != "" {
		return "", ""
	}
	seen := map[string]string{} // by folder, the first thing in it that has a name
	who := func(place string) string {
		return plain.Fold(noName.ReplaceAllString(archive.Stem(path.Base(place)), ""))
	}
	own := func(name string) bool { return name == "" || name == plain.Fold(w.learner.Name) }
	places := slices.Clone(w.courses) // a clone is someone's, even with no work in it
	for _, f := range w.Folders {
		places = append(places, f.owner)
	}
	for _, place := range places {
		for ; place != "" && place != "." && place != "/"; place = path.Dir(place) {
			if own(who(place)) || versionName.MatchString(path.Base(place)) || w.catalogue.named(path.Base(place)) != nil {
				continue
			}
			first := cmp.Or(seen[path.Dir(place)], place)
			if seen[path.Dir(place)] = first; who(first) != who(place) {
				return first, place
			}
		}
	}
	return "", ""
}
