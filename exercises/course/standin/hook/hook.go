// Package hook lets a tool put something of its own in the place of a function
// that a program calls. It is built into the program.
package hook

var replacements = map[string]any{}

// Set gives name a replacement. Call it before the program starts.
func Set(name string, replacement any) {
	replacements[name] = replacement
}

// Of returns the replacement for name, or usual if there is none of that type.
func Of[T any](name string, usual T) T {
	if replacement, ok := replacements[name].(T); ok {
		return replacement
	}
	return usual
}
