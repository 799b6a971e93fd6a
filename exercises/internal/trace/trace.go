// Package trace shows one call of a function, line by line. It rewrites a copy
// of that function, runs the course's tests, and picks the call that matters.
// A trace decides nothing, so the verdict never depends on this package.
package trace

import (
	"go/ast"
	"maps"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/trace/recorder"
)

// These come from the traced program as they are.
type (
	Value     = recorder.Value
	Parameter = recorder.Parameter
)

// A Trace is one call of a function.
type Trace struct {
	Function string `json:"function"` // a method is "type.name"
	File     string `json:"file"`     // its name in the item's folder
	Path     string `json:"path"`     // what messages call the file
	Line     int    `json:"line"`
	Test     string `json:"test"`            // with its subtest
	Scene    bool   `json:"scene,omitempty"` // Test is a scene: the game was played
	Call     int    `json:"call"`            // its number in the run, from 1

	Parameters []Parameter `json:"parameters"`
	Start      []Value     `json:"start"` // of the parameters
	Steps      []Step      `json:"steps"`

	Outcome
	Lost []string `json:"lost,omitempty"` // the parameters whose changes the caller does not see
	Want *Outcome `json:"want,omitempty"` // of the course's function, where that differs in the same call
}

// A Step is one line that ran.
type Step struct {
	Line    int     `json:"line"`
	Code    string  `json:"code"`
	Truth   string  `json:"truth,omitempty"`   // "true" or "false" for a condition, and "no more" where a range ends
	Drew    string  `json:"drew,omitempty"`    // what the line put on the screen
	Omitted int     `json:"omitted,omitempty"` // the step stands for so many rounds of the loop at Line
	Values  []Value `json:"values"`            // all that can be seen after it
}

// An Outcome is what a call has left to its caller.
type Outcome struct {
	Ending  Ending  `json:"ending"`
	Panic   string  `json:"panic,omitempty"`
	Results []Value `json:"results,omitempty"`
	Effects []Value `json:"effects,omitempty"` // the caller's values that have changed, and the screen
}

// An Ending is the way in which a call ended.
type Ending string

// The endings.
const (
	Returned   Ending = "returned"
	Panicked   Ending = "panicked"
	Unfinished Ending = "unfinished" // it ran too long, or ended the program
)

// traceOf makes a trace of the events of one call of d, whose file has this text.
func traceOf(events []recorder.Event, d source.Decl, text string) Trace {
	start, last := events[0], events[len(events)-1]
	t := Trace{
		Function:   d.Name(),
		File:       d.File,
		Line:       lineAt(text, d.Node.Pos()),
		Call:       start.Call,
		Parameters: start.Parameters,
		Start:      start.Values,
		Outcome:    outcomeOf(events),
	}
	lines := strings.Split(text, "\n")
	for i, e := range events {
		if e.Kind == recorder.Line {
			after := events[min(i+1, len(events)-1)] // an event tells of the line before it
			t.Steps = append(t.Steps, Step{Line: e.Line, Code: lines[e.Line-1], Truth: after.Truth, Drew: drawing(after.Drew), Values: after.Values})
		}
	}
	t.Steps = shortened(t.Steps, loopsOf(d, text))
	before := t.Start
	for _, s := range t.Steps {
		for i, v := range s.Values {
			s.Values[i].Changed = !has(before, v)
		}
		before = s.Values
	}

	for _, p := range t.Parameters {
		differs := func(v Value) bool { return belongsTo(v, p.Name) && !has(last.Callers, v) }
		if t.Ending == Returned && p.Passing == recorder.Copy && slices.ContainsFunc(last.Values, differs) {
			t.Lost = append(t.Lost, p.Name)
		}
	}
	return t
}

func outcomeOf(events []recorder.Event) Outcome {
	start, end := events[0], events[len(events)-1]
	if end.Kind != recorder.End {
		return Outcome{Ending: Unfinished}
	}
	o := Outcome{Ending: Returned, Panic: end.Panic, Results: end.Results}
	if o.Panic != "" {
		o.Ending = Panicked
	}
	for _, v := range end.Callers {
		if !has(start.Values, v) {
			o.Effects = append(o.Effects, v)
		}
	}
	return o
}

func find(values []Value, name string) (Value, bool) {
	i := slices.IndexFunc(values, func(v Value) bool { return v.Name == name })
	if i < 0 {
		return Value{}, false
	}
	return values[i], true
}

func same(a, b Value) bool { return a.Text == b.Text && slices.Equal(a.Picture, b.Picture) }

// has reports whether v is among values, under the same name.
func has(values []Value, v Value) bool {
	other, found := find(values, v.Name)
	return found && same(other, v)
}

// belongsTo reports whether v is a variable, or one of its fields.
func belongsTo(v Value, variable string) bool { return strings.HasPrefix(v.Name+".", variable+".") }

// loopsOf returns the last line of each loop in d, by its first.
func loopsOf(d source.Decl, text string) map[int]int {
	loops := map[int]int{}
	for n := range ast.Preorder(d.Node) {
		if isLoop(n) {
			first := lineAt(text, n.Pos())
			loops[first] = max(loops[first], lineAt(text, n.End()))
		}
	}
	return loops
}

// shortened returns steps with the dull rounds of each loop left out.
func shortened(steps []Step, loops map[int]int) (short []Step) {
	for len(steps) > 0 {
		first := steps[0].Line
		last, startsLoop := loops[first]
		if !startsLoop {
			short, steps = append(short, steps[0]), steps[1:]
			continue
		}
		var rounds [][]Step
		for ; len(steps) > 0 && first <= steps[0].Line && steps[0].Line <= last; steps = steps[1:] {
			if steps[0].Line == first {
				rounds = append(rounds, nil)
			}
			rounds[len(rounds)-1] = append(rounds[len(rounds)-1], steps[0])
		}
		short = append(short, shortenedLoop(rounds, loops)...)
	}
	return short
}

// shortenedLoop keeps the first two rounds, the last, and each that takes a new
// way through the loop. The test that ends the loop may follow as a round of one step.
func shortenedLoop(rounds [][]Step, loops map[int]int) (short []Step) {
	last := len(rounds) - 1
	if len(rounds[last]) == 1 {
		last--
		if end := &rounds[len(rounds)-1][0]; end.Truth == "" && strings.Contains(end.Code, "range ") {
			end.Truth = "no more"
		}
	}
	var seen []map[int]bool
	keep := make([]bool, len(rounds))
	for i, round := range rounds {
		way := map[int]bool{}
		for _, s := range round {
			way[s.Line] = true
		}
		isNew := !slices.ContainsFunc(seen, func(old map[int]bool) bool { return maps.Equal(old, way) })
		if isNew {
			seen = append(seen, way)
		}
		keep[i] = i < 2 || i >= last || isNew
	}

	for i := 0; i < len(rounds); {
		// To leave out a single round would save nothing.
		if dull := slices.Index(keep[i:], true); dull > 1 {
			i += dull
			round := rounds[i-1]
			short = append(short, Step{Line: round[0].Line, Code: round[0].Code, Omitted: dull, Values: round[len(round)-1].Values})
			continue
		}
		short = append(short, rounds[i][0])
		short = append(short, shortened(rounds[i][1:], loops)...)
		i++
	}
	return short
}
