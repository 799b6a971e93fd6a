// Package recorder is built into a program that is being traced. A rewritten
// function tells it of each line, and it prints what it sees for package trace.
package recorder

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"os"
	"reflect"
	"slices"
	"strconv"
	"sync/atomic"
)

// CallVariable holds, in the environment, the number of the call to follow line
// by line. Without it, the recorder only sums up every call.
const CallVariable = "BLOCKFALL_TRACE_CALL"

// Mark stands before each Event, on a line of its own.
const Mark = "<trace>"

// The recorder ends the program at these limits, which only an endless loop should reach.
const (
	mostCalls    = 15000
	mostLines    = 100000 // of one call
	mostFollowed = 3000   // lines of the call that is followed
	mostNested   = 200    // calls that have not returned
)

// An Event is the start of a call, a line that is about to run, or the end of a call.
type Event struct {
	Call int    `json:"c"`
	Kind string `json:"k"`

	Digest uint32 `json:"d,omitempty"` // of what went in, or of what came out
	Lines  int    `json:"n,omitempty"` // how many different ones ran

	// These are only for the call that is followed.
	Line       int         `json:",omitempty"`
	Truth      string      `json:",omitempty"` // of the condition on the line before
	Drew       []Stroke    `json:",omitempty"` // by the line before
	Values     []Value     `json:",omitempty"` // the variables; at the end, as the function has left them
	Parameters []Parameter `json:",omitempty"`
	Results    []Value     `json:",omitempty"`
	Callers    []Value     `json:",omitempty"` // the parameters, as the caller has them at the end
	Panic      string      `json:",omitempty"`
}

// The kinds of Event.
const (
	Start = "start"
	Line  = "line"
	End   = "end"
)

// A Parameter is how the receiver or an argument is passed.
type Parameter struct {
	Name    string `json:"name"`
	Type    string `json:"type"`
	Passing string `json:"passing,omitempty"` // empty for a plain value, such as a number
}

// The ways of passing.
const (
	Copy    = "copy"    // a struct or an array
	Pointer = "pointer" // to the caller's value
	Shared  = "shared"  // a slice or a map, whose elements are the caller's
)

var (
	followed, _   = strconv.Atoi(os.Getenv(CallVariable))
	calls, nested atomic.Int64
	out           = os.Stdout // before any test can swap it
)

// A Call is one call of the traced function.
type Call struct {
	number  int
	lines   map[int]bool
	count   int
	truth   string
	screen  screen
	given   []any // names, each followed by a pointer to a copy of what the caller passed
	visible []any // names, each followed by a pointer to a variable
}

// Enter begins a call. It takes the parameters' names, each followed by a pointer to the parameter.
func Enter(parameters ...any) *Call {
	c := &Call{number: int(calls.Add(1)), lines: map[int]bool{}, visible: parameters}
	e := Event{Kind: Start}
	for pair := range slices.Chunk(parameters, 2) {
		v := reflect.ValueOf(pair[1]).Elem()
		kept := reflect.New(v.Type())
		kept.Elem().Set(v)
		c.given = append(c.given, pair[0], kept.Interface())
		c.screen.watch(v)
		e.Parameters = append(e.Parameters, Parameter{pair[0].(string), typeName(v.Type()), passing(v)})
	}
	e.Values = valuesOf(parameters)
	e.Digest = digest(e.Values)
	c.print(e)
	if nested.Add(1) > mostNested || c.number > mostCalls {
		os.Exit(1)
	}
	return c
}

func passing(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Struct, reflect.Array:
		return Copy
	case reflect.Pointer:
		return Pointer
	case reflect.Slice, reflect.Map:
		return Shared
	}
	return ""
}

// At says that a line is about to run, and which variables can be seen there.
func (c *Call) At(line int, variables ...any) *Call {
	c.lines[line] = true
	c.count++
	if c.number == followed {
		c.visible = variables
		c.print(Event{Kind: Line, Line: line, Values: valuesOf(variables)})
	}
	if c.count > mostLines || c.number == followed && c.count > mostFollowed {
		os.Exit(1)
	}
	return c
}

// Is notes the value of a condition, and returns it.
func (c *Call) Is(condition bool) bool {
	c.truth = strconv.FormatBool(condition)
	return condition
}

// Leave ends a call, and must be deferred. It takes pointers to the results.
func (c *Call) Leave(results ...any) {
	nested.Add(-1)
	e := Event{Kind: End, Lines: len(c.lines), Callers: valuesOf(c.given)}
	failure := recover()
	if failure != nil {
		e.Panic = fmt.Sprint(failure)
	} else {
		for _, result := range results {
			e.Results = append(e.Results, valuesOf([]any{"result", result})...)
		}
	}
	if picture := c.screen.picture(); picture != nil {
		e.Callers = append(e.Callers, Value{Name: "the screen", Picture: picture})
	}
	e.Digest = digest(slices.Concat(e.Results, e.Callers, []Value{{Text: e.Panic}, {Text: c.screen.colors()}}))
	if c.number == followed {
		e.Values = valuesOf(c.visible)
	}
	c.print(e)
	if c.number == followed {
		os.Exit(1) // the tests have nothing more to show
	}
	if failure != nil {
		panic(failure)
	}
}

// digest sums up some values without their names, which differ from one version of a function to another.
func digest(values []Value) uint32 {
	sum := fnv.New32a()
	for _, v := range values {
		fmt.Fprintln(sum, v.Text, v.Picture)
	}
	return sum.Sum32()
}

func (c *Call) print(e Event) {
	switch followed {
	case 0:
		e = Event{Kind: e.Kind, Digest: e.Digest, Lines: e.Lines}
	case c.number:
		e.Truth, c.truth = c.truth, ""
		e.Drew = c.screen.takeStrokes()
	default:
		return
	}
	e.Call = c.number
	data, _ := json.Marshal(e) // an Event has only strings and numbers
	fmt.Fprintf(out, "%s%s\n", Mark, data)
}
