package export

import (
	"cmp"
	"go/format"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"github.com/aymanbagabas/go-udiff"
	"github.com/aymanbagabas/go-udiff/lcs"
)

// A merger makes in a game the changes that lead from base to answer. The game
// is some lessons further on than those, and may be in its owner's own words.
type merger struct {
	game, base, answer source.Files

	left []string // the names of the declarations that it could not merge
	diff string   // and their changes
}

// merge goes declaration by declaration, and takes each whole or not at all.
// It deletes nothing, since the game may use what the answer does not.
func (m *merger) merge() error {
	if _, err := m.game.Parts(); err != nil {
		return err
	}
	decls, err := m.answer.Decls()
	if err != nil {
		return err
	}
	m.game = m.answer.Where(func(name string) bool { return path.Ext(name) != ".go" }).With(m.game)
	_, arranged := m.answer.Lookup(".", "game.arrange")
	for _, d := range decls {
		was, ours := find(m.base, d), find(m.game, d)
		if d.Tokens() == was.Tokens() || d.Tokens() == ours.Tokens() {
			continue
		}
		if arranged && (d.Name() == "game.arrange" || d.Name() == "main") {
			continue // the position in which the exercise opens
		}
		if steer, found := m.game.Lookup(".", "game.steer"); found && d.Name() == "game.press" && find(m.base, steer).Text == "" {
			ours = steer // as lesson 7 renames it
		}
		text, clean := d.Text, was.Text == "" && ours.Text == ""
		if was.Text != "" && ours.Text != "" {
			text, clean = mergeLines(was.Text, d.Text, formatted(ours.Text))
		}
		if clean && m.put(d.File, text) {
			continue
		}
		name := source.Short(d.Name())
		to := "your game has no " + name
		if ours.Text != "" {
			name = source.Short(ours.Name())
			if len(d.Names) > 1 {
				name = changedIn(d, was)
			}
			to = "make these changes to " + name + " in " + ours.File
		}
		m.left = append(m.left, name)
		m.diff += udiff.Unified(source.Short(d.Name())+" in the exercise", to, was.Text+"\n", d.Text+"\n") + "\n"
	}
	return nil
}

// changedIn lists the names of a group whose lines are not as they were.
func changedIn(group, was source.Decl) string {
	var names []string
	for _, line := range words(strings.Split(group.Text, "\n"), false) {
		if name, _, _ := strings.Cut(line, " "); slices.Contains(group.Names, name) && count(was.Text, []string{line}) == 0 {
			names = append(names, name)
		}
	}
	return cmp.Or(strings.Join(names, ", "), group.Name())
}

// put lays a declaration from a file of the answer over the game, and reports whether it could.
func (m *merger) put(file, text string) bool {
	parts, _ := source.Parse(file, m.answer[file]) // merge has reported any error
	head := slices.DeleteFunc(parts, func(d source.Decl) bool { return !d.IsHead() })
	game, err := m.game.Code().Overlay(source.Files{file: source.Join(head) + "\n" + text + "\n"})
	if err == nil {
		m.game = m.game.With(game)
	}
	return err == nil
}

// find returns the declaration in files that shares a name with d, or else an empty one.
func find(files source.Files, d source.Decl) source.Decl {
	for _, name := range d.Names {
		if other, found := files.Code().Lookup(path.Dir(d.File), name); found {
			return other
		}
	}
	return source.Decl{}
}

// mergeLines makes in ours the changes that lead from base to theirs. That is
// clean if ours still has the lines that go, and a line beside any that come.
func mergeLines(base, theirs, ours string) (merged string, clean bool) {
	b, t, o := strings.Split(base, "\n"), strings.Split(theirs, "\n"), strings.Split(ours, "\n")
	place := places(words(b, false), words(o, false))
	last := len(o)
	for _, d := range slices.Backward(lcs.DiffLines(words(b, true), words(t, true))) {
		gone, come := b[d.Start:d.End], t[d.ReplStart:d.ReplEnd]
		if len(come) > 0 && count(ours, come) > count(base, come) {
			continue // both have made this change
		}
		at := place[d.Start]
		if at < 0 && len(gone) == 0 && d.Start > 0 && place[d.Start-1] >= 0 {
			at = place[d.Start-1] + 1
		}
		end := at + len(gone)
		if at >= 0 && end <= last && slices.Equal(words(o[at:end], false), words(gone, false)) {
			o, last = slices.Replace(o, at, end, come...), at
		} else if (source.Decl{Text: strings.Join(slices.Concat(gone, come), "\n")}).Tokens() != "" { // more than comments
			return "", false
		}
	}
	return strings.Join(o, "\n"), true
}

// places returns where each line of a is in b, or -1. One more -1 ends the list.
func places(a, b []string) []int {
	var place []int
	j := 0
	for _, d := range append(lcs.DiffLines(a, b), lcs.Diff{Start: len(a), End: len(a) + 1}) {
		for ; len(place) < d.Start; j++ {
			place = append(place, j)
		}
		place, j = append(place, slices.Repeat([]int{-1}, d.End-d.Start)...), d.ReplEnd
	}
	return place
}

// words returns lines without the spaces that gofmt lines things up with. A
// line keeps its indent if asked to, or if only that tells it from other braces.
func words(lines []string, indented bool) []string {
	var out []string
	for _, line := range lines {
		text := strings.Join(strings.Fields(line), " ")
		if indented || text == "}" {
			text = line[:len(line)-len(strings.TrimLeft(line, "\t"))] + text
		}
		out = append(out, text)
	}
	return out
}

// count returns how often a run of whole lines occurs in text.
func count(text string, lines []string) int {
	flat := func(lines []string) string { return "\n" + strings.Join(words(lines, false), "\n") + "\n" }
	return strings.Count(flat(strings.Split(text, "\n")), flat(lines))
}

// formatted returns text as gofmt would, or as it is if it has a syntax error.
func formatted(text string) string {
	if out, err := format.Source([]byte(text)); err == nil {
		return string(out)
	}
	return text
}
