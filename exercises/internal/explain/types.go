package explain

import (
	"regexp"
	"slices"
)

// This file has the conditions about types.

// sameType is the condition that a message's two types differ only by a *.
func sameType(s *site) ([]string, bool) { return nil, s.found[1] == s.found[2] }

// outsideGenerics is the condition that the program has no type parameters, whose brackets do take commas.
func outsideGenerics(s *site) ([]string, bool) {
	generic := regexp.MustCompile(`(?m)^(?:func|type) \w+\[`)
	return nil, !slices.ContainsFunc(s.files.Names(), func(name string) bool { return generic.MatchString(s.files[name]) })
}

var (
	infinity     = regexp.MustCompile(`\bmath\.[iI]nf\b`)
	infinityText = regexp.MustCompile(`\bfloat\("[-+]?inf"\)`)
)

// aboutInfinity is the condition that the error is about infinity, or about an int beside a variable that starts as infinity.
func aboutInfinity(s *site) ([]string, bool) {
	if s.Message == "undefined: float" {
		return nil, infinityText.MatchString(Line(s.files[s.File], s.Line))
	}
	if infinity.MatchString(s.Message) {
		return nil, true
	}
	f, ok := s.function()
	words := regexp.MustCompile(`\w+`).FindAllString(s.Message, -1)
	if !ok || !slices.Contains(words, "int") || !slices.Contains(words, "float64") {
		return nil, false
	}
	for _, v := range f.variables.At(s.pos()) {
		_, value, ok := f.definition(v.Maker)
		startsInfinite := ok && infinity.MatchString(f.code(value))
		if startsInfinite && slices.Contains(words, v.Name) {
			return nil, true
		}
	}
	return nil, false
}
