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
