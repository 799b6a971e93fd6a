package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// Implied stands in for a roster where the teacher has given none. It returns a
// row for each learner that the hand-ins name, and the match of each hand-in.
func Implied(handIns []*download.HandIn) ([]*Row, []Match) {
	c := implied{byName: nameIndex{}, byKey: map[string]*Row{}}
	matches := make([]Match, len(handIns))
	// Seats and numbers come first, since only they tell two learners of one name apart.
	for i, h := range handIns {
		if h.Seat != "" { // Li Wei and Wei Li, in one class, are two learners
			row := c.row("seat "+h.Seat, h.Names[0], "")
			c.byName.add(row.Name, row)
			matches[i].Rows = []*Row{row}
		}
	}
	for i, h := range handIns {
		if h.Label.System != "" {
			matches[i] = c.matchLabel(h)
		}
	}
	for i, h := range handIns {
		if !matches[i].Disputed && h.Seat == "" {
			c.addNames(h, &matches[i])
		}
	}
	places := placeNames(handIns)
	for i, h := range handIns {
		if h.Label.System == "" && h.Names == nil && (!h.NoCode || len(h.Trail) == 1) {
			matches[i].Rows = c.matchPlace(h, places[h])
		}
	}
	slices.SortStableFunc(c.rows, func(a, b *Row) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return c.rows, matches
}

// implied is a roster that is being made from hand-ins.
type implied struct {
	rows   []*Row
	byName nameIndex
	byKey  map[string]*Row
}

// row returns the row with a key, which it makes if there is none.
func (c *implied) row(key, name, number string) *Row {
	if c.byKey[key] == nil {
		c.byKey[key] = &Row{Name: name, Number: number}
		c.rows = append(c.rows, c.byKey[key])
	}
	return c.byKey[key]
}

func (c *implied) matchLabel(h *download.HandIn) Match {
	label := h.Label
	own := slices.IndexFunc(h.Names, func(name string) bool { return compatible(name, label.Name) })
	name := cmp.Or(label.Name, label.Number)
	switch {
	case own >= 0:
		name = h.Names[own]
	case len(h.Names) > 1 || len(h.Names) == 1 && label.Name == "":
		return Match{} // the label is a group's, or is anonymous
	case len(h.Names) == 1:
		note := fmt.Sprintf("%s has it as the work of %s, but the zip says %s. A roster shows whether that is a group", label.System, label.Name, h.Names[0])
		return Match{Disputed: true, Note: note}
	}
	key := fmt.Sprint(label.System, label.Name, label.Number)
	// So far, a row with no number is a seat in a class that no label has taken.
	if rows := union(c.byName.find(label.Name), c.byName.find(name)); c.byKey[key] == nil && len(rows) == 1 && rows[0].Number == "" {
		c.byKey[key], rows[0].Number = rows[0], label.Number
	}
	row := c.row(key, name, label.Number)
	if !slices.Contains(c.byName.find(name), row) {
		c.byName.add(name, row)
	}
	return Match{Rows: []*Row{row}}
}

// addNames adds to m the learners that h names.
func (c *implied) addNames(h *download.HandIn, m *Match) {
	for _, name := range h.Names {
		rows := c.byName.find(name)
		switch {
		case len(rows) == 0:
			row := c.row("name "+name, name, "")
			c.byName.add(name, row)
			m.Rows = append(m.Rows, row)
		case len(rows) == 1:
			m.Rows = union(m.Rows, rows)
		case !slices.ContainsFunc(rows, func(row *Row) bool { return slices.Contains(m.Rows, row) }):
			m.Note = fmt.Sprintf("the name %s fits %d learners", name, len(rows))
		}
	}
}

// matchPlace returns the row for a hand-in that names nobody, which is named after its place.
func (c *implied) matchPlace(h *download.HandIn, place string) []*Row {
	if rows := c.byName.find(place); len(rows) == 1 {
		return rows
	}
	return []*Row{c.row("place "+h.Given+"/"+place, place, "")}
}

// placeNames returns for each hand-in the shortest path that leads to no other,
// without the folders that all of them are in.
func placeNames(handIns []*download.HandIn) map[*download.HandIn]string {
	start := func(h *download.HandIn, n int) string { return h.Given + "/" + strings.Join(h.Trail[:n], "/") }
	below := map[string]map[string]bool{} // for the start of a trail, the whole trails
	all := map[string]bool{}
	for _, h := range handIns {
		if h.NoCode && len(h.Trail) > 1 {
			continue
		}
		whole := start(h, len(h.Trail))
		all[whole] = true
		for n := 1; n <= len(h.Trail); n++ {
			if below[start(h, n)] == nil {
				below[start(h, n)] = map[string]bool{}
			}
			below[start(h, n)][whole] = true
		}
	}
	places := map[*download.HandIn]string{}
	for _, h := range handIns {
		var names []string
		for n, name := range h.Trail {
			others := len(below[start(h, n+1)]) - 1
			if others == 0 || others < len(all)-1 || n == len(h.Trail)-1 {
				names = append(names, name)
			}
			if others == 0 {
				break
			}
		}
		places[h] = cmp.Or(plain.Line(strings.Join(names, "/")), h.Path)
	}
	return places
}
