package trace

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/trace/recorder"
)

// The columns of a terminal, and the most that a step's code takes of them.
const width, codeWidth = 79, 44

// String puts the whole trace into words, for a terminal.
func (t Trace) String() string { return paragraphs(t.Opening(), t.lines(), t.Closing()) }

// Opening says which call this is, and what it was given.
func (t Trace) Opening() string {
	caller := "as " + t.Test + " calls it"
	if t.Scene {
		caller = "while I play your game"
	} else if t.Test == "" {
		caller = "before the first test"
	}
	lines := []string{layout.Wrap(fmt.Sprintf("`%s`, at %s:%d,\n%s.", source.Short(t.Function), t.Path, t.Line, caller))}
	for _, p := range t.Parameters {
		switch p.Passing {
		case recorder.Copy:
			lines = append(lines, fmt.Sprintf("%s is a copy of the caller's %s.", p.Name, p.Type))
		case recorder.Pointer:
			lines = append(lines, fmt.Sprintf("%s points to the caller's %s.", p.Name, strings.TrimPrefix(p.Type, "*")))
		case recorder.Shared:
			lines = append(lines, fmt.Sprintf("%s shares its elements with the caller's %s.", p.Name, p.Type))
		}
	}
	var texts []string
	var pictures []string
	for _, v := range t.Start {
		if v.Picture == nil {
			texts = append(texts, v.Name+" = "+v.Text)
		} else {
			pictures = append(pictures, sideBySide([]string{v.Name}, v.Picture))
		}
	}
	return paragraphs(strings.Join(lines, "\n"), filled("    ", texts), beside(pictures))
}

// lines shows each step: its code on the left, and what came of it on the right.
func (t Trace) lines() string {
	column := 0
	for _, s := range t.Steps {
		column = max(column, min(length(codeOf(s)), codeWidth))
	}
	margin := strings.Repeat(" ", 6+column+2)
	var lines []string
	before := t.Start
	for _, s := range t.Steps {
		notes, shapes, pictures := s.notes(before)
		before = s.Values
		if s.Omitted > 0 {
			lines = append(lines, fmt.Sprintf("      %s... %d more rounds ...", indentOf(codeOf(s)), s.Omitted))
			continue
		}
		left := fmt.Sprintf("%4d  %s", s.Line, clipped(codeOf(s), width-6))
		right := filled(margin, notes)
		for _, row := range shapes {
			right = strings.TrimPrefix(right+"\n"+margin+row, "\n")
		}
		switch onOneLine := left + "  " + strings.TrimSpace(right); {
		case right == "":
			lines = append(lines, left)
		case length(left) < len(margin):
			lines = append(lines, left+right[length(left):])
		case length(onOneLine) <= width && shapes == nil:
			lines = append(lines, onOneLine)
		default:
			lines = append(lines, left, right)
		}
		lines = append(lines, beside(pictures))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// codeOf returns a step's code with narrow indentation, and without its comment.
func codeOf(s Step) string {
	code := strings.TrimPrefix(s.Code, "\t")
	if before, _, found := strings.Cut(code, " // "); found && strings.Count(before, `"`)%2 == 0 {
		code = before
	}
	return strings.ReplaceAll(strings.TrimRight(code, " \t"), "\t", "  ")
}

func indentOf(code string) string { return code[:len(code)-len(strings.TrimLeft(code, " "))] }

// notes says what a step has done: in words, in the rows of small pictures, and in large pictures.
func (s Step) notes(before []Value) (notes, shapes, pictures []string) {
	for _, v := range s.Values {
		old, _ := find(before, v.Name)
		rows := changedRows(old.Picture, v.Picture)
		switch {
		case !v.Changed:
		case v.Picture == nil:
			notes = append(notes, v.Name+" = "+v.Text)
		case len(v.Picture) <= 4 && widest(v.Picture) <= 4:
			label := v.Name + " = "
			for _, row := range v.Picture {
				shapes = append(shapes, label+row)
				label = strings.Repeat(" ", length(label))
			}
		case len(old.Picture) == len(v.Picture) && len(rows) <= 2:
			for _, y := range rows {
				notes = append(notes, fmt.Sprintf("%s[%d] = %s", v.Name, y, v.Picture[y]))
			}
		default:
			pictures = append(pictures, sideBySide([]string{v.Name + " is now"}, v.Picture))
		}
	}
	if s.Truth != "" {
		notes = append(notes, s.Truth)
	}
	if s.Drew != "" {
		notes = append(notes, "draws "+s.Drew)
	}
	return notes, shapes, pictures
}

// drawing says what some strokes have put on the screen.
func drawing(strokes []recorder.Stroke) string {
	switch len(strokes) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%q at col %d, row %d", clipped(strokes[0].Text, 12), strokes[0].Col, strokes[0].Row)
	}
	return fmt.Sprintf("in %d places", len(strokes))
}

// Closing says how the call ended, beside how the course's function ends it.
func (t Trace) Closing() string {
	if t.Scene && t.Ending == Unfinished { // which may be no fault, in the game's loop
		return "The game was still in this call when I stopped playing."
	}
	lines := []string{t.sentence("It")}
	want, theirs := Outcome{}, "The course's "+source.Short(t.Function)
	if t.Want != nil {
		want = *t.Want
		lines[0] = t.sentence("Yours")
		if want.sentence("") != t.sentence("") {
			lines = append(lines, want.sentence(theirs))
		}
	}
	for _, name := range t.Lost {
		lines = append(lines, fmt.Sprintf("The caller does not see the change to %s, which was a copy.", name))
	}
	texts, pictures := t.comparisons(want)
	if len(texts)+len(pictures) == 0 && t.Want != nil && len(lines) == 1 {
		lines = append(lines, theirs+" draws in other colours, or outside this picture.")
	}
	return paragraphs(layout.Wrap(strings.Join(lines, "\n")), strings.Join(texts, "\n"), beside(pictures))
}

// sentence says how a call ended, with its result if that is short.
func (o Outcome) sentence(subject string) string {
	switch {
	case o.Ending == Panicked:
		return subject + " panics in the last line above: " + o.Panic
	case o.Ending == Unfinished:
		return subject + " had not returned when I stopped following it."
	case len(o.Results) == 0 || slices.ContainsFunc(o.Results, isPart):
		return subject + " returns."
	}
	var texts []string
	for _, v := range o.Results {
		texts = append(texts, v.Text)
	}
	return subject + " returns " + strings.Join(texts, ", ") + "."
}

// isPart reports whether a result is a picture or a field, and so does not fit in a sentence.
func isPart(v Value) bool { return v.Picture != nil || strings.Contains(v.Name, ".") }

// comparisons shows each value that either version has returned or changed: before, after, and the course's.
func (t Trace) comparisons(want Outcome) (texts, pictures []string) {
	mine, theirs := slices.Clone(t.Effects), slices.Clone(want.Effects)
	if slices.ContainsFunc(slices.Concat(t.Results, want.Results), isPart) {
		mine, theirs = append(mine, t.Results...), append(theirs, want.Results...)
	}
	done := map[string]bool{}
	for _, v := range slices.Concat(mine, theirs) {
		if done[v.Name] || t.Ending != Returned {
			continue
		}
		done[v.Name] = true
		before, existed := find(t.Start, v.Name)
		after, changed := find(mine, v.Name)
		if !changed {
			after = before
		}
		right, found := find(theirs, v.Name)
		if !found {
			right = before
		}
		differs := t.Want != nil && !same(after, right)

		if v.Picture == nil {
			text := fmt.Sprintf("    %s = %s", v.Name, clipped(after.Text, 28))
			if existed && changed {
				text += ", and was " + clipped(before.Text, 28)
			}
			if differs {
				text += "; the course's gives " + clipped(right.Text, 28)
			}
			texts = append(texts, text)
			continue
		}
		titles, shown := []string{v.Name}, [][]string{after.Picture}
		if existed {
			titles, shown = []string{v.Name + " before", "after"}, [][]string{before.Picture, after.Picture}
		}
		if differs {
			titles, shown = append(titles, "the course's"), append(shown, right.Picture)
		}
		pictures = append(pictures, sideBySide(titles, shown...))
	}
	return texts, pictures
}

// filled puts notes one after another, on as few lines as fit. Each line starts with margin.
func filled(margin string, notes []string) string {
	var lines []string
	for _, note := range notes {
		note = clipped(note, width-len(margin))
		if last := len(lines) - 1; last >= 0 && length(lines[last]+", "+note) <= width {
			lines[last] += ", " + note
		} else {
			lines = append(lines, margin+note)
		}
	}
	return strings.Join(lines, "\n")
}

// clipped shortens a text in its middle, since a list grows at its end.
func clipped(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	tail := (most - 3) / 2
	return string(runes[:most-3-tail]) + "..." + string(runes[len(runes)-tail:])
}

func length(text string) int { return utf8.RuneCountInString(text) }

// paragraphs joins the texts that are not empty, without any control character from the learner's code.
func paragraphs(texts ...string) string {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	return layout.Printable(strings.Join(texts, "\n\n"))
}
