package roster

import (
	"fmt"
	"slices"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Match says whose a hand-in is.
type Match struct {
	Rows     []*Row // those whose work it certainly is
	Maybe    []*Row // those whose it may also be
	Likely   []*Row // those whose name is a part of one that fits nobody, or the other way round
	Twins    []Twin // those who may have typed the name of one of Rows
	Anyone   bool   // it may also be the work of anyone else
	Disputed bool   // two sources give it to different people
	Note     string // for the teacher
}

// A Twin is a learner whose name, without its accents, is another learner's.
type Twin struct{ Row, Of *Row }

// index fills in the roster's ways of finding a row.
func (r *Roster) index() {
	r.byName, r.byNumber = nameIndex{}, map[string]*Row{}
	r.byWord, r.byGroup = map[string][]*Row{}, map[string][]*Row{}
	var groups []int
	for i, title := range r.titles {
		// Moodle's column of groups has another title in each language, and stands before the marks.
		inMoodles := r.system == download.Moodle && (r.mark == none || i < r.mark) && i != r.number && !slices.Contains(r.names, i)
		if inMoodles || isTitle(title, "Group") || isTitle(title, "Team") {
			groups = append(groups, i)
		}
	}
	for _, row := range r.Rows {
		r.byName.add(row.Name, row)
		for _, word := range plain.Words(plain.Bare(row.Name)) {
			r.byWord[word] = append(r.byWord[word], row)
		}
		if row.Number != "" {
			r.byNumber[row.Number] = row
		}
		for _, column := range groups {
			if group := plain.Fold(textAt(row.cells, column)); group != "" {
				r.byGroup[group] = append(r.byGroup[group], row)
			}
		}
	}
}

// Match finds whose a hand-in is, from what its system says and what it says itself.
func (r *Roster) Match(h *download.HandIn) Match {
	bySystem, byZip := r.matchLabel(h.Label), r.matchNames(h)
	switch {
	case bySystem.Disputed:
		bySystem.Maybe = union(bySystem.Maybe, union(byZip.Rows, byZip.Maybe))
		return bySystem
	case len(bySystem.Rows) == 0 && len(byZip.Rows) > 0:
		byZip.Maybe = union(byZip.Maybe, bySystem.Maybe)
		byZip.Anyone = byZip.Anyone || bySystem.Anyone
		return byZip
	case len(bySystem.Rows) == 0 && bySystem.Note != "":
		bySystem.Maybe = union(bySystem.Maybe, byZip.Maybe)
		return bySystem
	case len(bySystem.Rows) == 0:
		return byZip
	}
	return r.compare(h, bySystem, byZip)
}

// compare returns the match for a hand-in whose system has said whose it is.
func (r *Roster) compare(h *download.HandIn, bySystem, byZip Match) Match {
	isOwner := func(row *Row) bool { return slices.Contains(bySystem.Rows, row) }
	if len(r.names) == 0 && r.system == download.Moodle { // marking is anonymous, so no name can be compared
		return bySystem
	}
	names := h.Names
	if names == nil { // an older zip has its maker's name only in its file's name
		names = slices.DeleteFunc(slices.Clone(h.Trail), func(name string) bool { return len(r.byName.find(name)) == 0 })
	}
	m, agrees := bySystem, len(names) == 0
	for _, name := range names {
		rows := r.byName.find(name)
		mayBe := func(row *Row) bool { return len(rows) == 0 && compatible(name, row.Name) }
		switch {
		case slices.ContainsFunc(rows, isOwner) || slices.ContainsFunc(bySystem.Rows, mayBe):
			agrees = true
		case len(rows) == 1 && len(bySystem.Rows) > 1: // someone from another group
			return dispute(h, names, bySystem, byZip)
		case len(rows) == 1 && h.Names != nil:
			m.Rows = union(m.Rows, rows)
		default:
			m.Maybe = union(m.Maybe, rows)
			m.Anyone = m.Anyone || len(rows) == 0
			m.Note = fmt.Sprintf("it also has the name %s, which was given to nobody", name)
		}
	}
	if !agrees {
		return dispute(h, names, bySystem, byZip)
	}
	return m
}

func dispute(h *download.HandIn, names []string, bySystem, byZip Match) Match {
	return Match{
		Maybe:    union(union(bySystem.Rows, bySystem.Maybe), union(byZip.Rows, byZip.Maybe)),
		Anyone:   bySystem.Anyone,
		Disputed: true,
		Note:     fmt.Sprintf("%s has it as the work of %s, but the zip says %s", h.Label.System, h.Label.Name, plain.List(names)),
	}
}

// matchLabel returns what Moodle or Canvas says.
func (r *Roster) matchLabel(label download.Label) Match {
	if label.Name == "" {
		return Match{}
	}
	var numbered *Row
	if label.System == r.system {
		numbered = r.byNumber[label.Number]
	}
	named, group := r.byName.find(label.Name), r.byGroup[plain.Fold(label.Name)]
	switch {
	case numbered != nil && r.isCalled(numbered, label.Name):
		return Match{Rows: []*Row{numbered}}
	case len(group) > 0: // in Moodle, a group's number may also be a learner's
		return Match{Rows: group}
	case numbered != nil && len(named) > 0:
		note := fmt.Sprintf("the roster gives the number %s to %s, and not to %s", label.Number, numbered.Name, label.Name)
		return Match{Maybe: union(named, []*Row{numbered}), Disputed: true, Note: note}
	case numbered != nil && r.system == download.Canvas:
		// Canvas names a group's files after the group, with the number of one member.
		return Match{Rows: []*Row{numbered}, Anyone: true, Note: "Canvas has it as " + label.Name + ", which may be a group"}
	case len(named) == 1 && label.System == r.system:
		return Match{Rows: named, Note: "matched by name, as the roster does not have the number " + label.Number}
	case len(named) == 1:
		return Match{Rows: named}
	case len(named) > 1:
		return Match{Maybe: named, Disputed: true, Note: fitsSeveral(label.Name, named)}
	}
	// Canvas's numbers are always learners', so one that the roster lacks is a stranger's.
	isStranger := label.System == download.Canvas && r.system == download.Canvas
	return Match{Anyone: !isStranger, Note: label.Name + " is no learner and no group in the roster"}
}

// isCalled reports whether name is what a system would call the learner in a
// download. Moodle may put more before it, or give only its word for "Participant".
func (r *Roster) isCalled(row *Row, name string) bool {
	own, called := plain.Bare(row.Name), plain.Bare(name)
	return sameName(own, called) || within(own, called) || plain.Fold(name)+row.Number == plain.Fold(textAt(row.cells, r.number))
}

// matchNames returns what a hand-in says itself. One with no names inside it is
// matched only if its path has the exact name of one learner.
func (r *Roster) matchNames(h *download.HandIn) (m Match) {
	var onPath []*Row
	for _, name := range h.Trail {
		onPath = union(onPath, r.byName.find(name))
	}
	if h.Names == nil {
		switch len(onPath) {
		case 0:
			return Match{Likely: r.resembling(h.Trail...), Anyone: true, Note: "it has no name that is in the roster"}
		case 1:
			return Match{Rows: onPath, Twins: r.twins(onPath[0])}
		}
		return Match{Maybe: onPath, Note: fitsSeveral("its path", onPath)}
	}

	for _, name := range h.Names {
		switch rows := r.byName.find(name); len(rows) {
		case 0:
			m.Likely = union(m.Likely, r.resembling(name))
			m.Anyone, m.Note = true, "the name "+name+" is not in the roster"
		case 1:
			m.Rows = union(m.Rows, rows)
			if h.Seat == "" { // a class has its names from the teacher
				m.Twins = append(m.Twins, r.twins(rows[0])...)
			}
		default:
			m.Maybe, m.Note = union(m.Maybe, rows), fitsSeveral("the name "+name, rows)
		}
	}
	for _, row := range onPath {
		if !slices.Contains(m.Rows, row) && !slices.Contains(m.Maybe, row) {
			m.Maybe = append(m.Maybe, row)
			m.Note = fmt.Sprintf("%s has the name of %s, but the zip says %s", h.Path, row.Name, plain.List(h.Names))
		}
	}
	return m
}

// resembling returns the rows with a name like one of these, as "Sam Lee" is
// like "Sam Lee - Copy". Such a hand-in may be that learner's second, and better.
func (r *Roster) resembling(names ...string) (rows []*Row) {
	const common = 50 // a word of so many names tells nothing
	for _, name := range names {
		for _, word := range plain.Words(plain.Bare(name)) {
			if len(r.byWord[word]) > common {
				continue
			}
			for _, row := range r.byWord[word] {
				if compatible(name, row.Name) {
					rows = union(rows, []*Row{row})
				}
			}
		}
	}
	return rows
}

func (r *Roster) twins(of *Row) (twins []Twin) {
	for _, row := range r.resembling(of.Name) {
		if row != of && sameName(plain.Bare(row.Name), of.Name) {
			twins = append(twins, Twin{row, of})
		}
	}
	return twins
}

func fitsSeveral(what string, rows []*Row) string {
	return fmt.Sprintf("%s fits %d learners in the roster", what, len(rows))
}
