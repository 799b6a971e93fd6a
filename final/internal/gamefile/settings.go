package gamefile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/final/rules"
)

// Settings names what both a flag and a line of a file can set.
var Settings = []string{"rules", "mode", "seed", "level", "width", "height"}

// Set changes one of the Settings in s. The error says which values are allowed.
func Set(s *rules.Setup, name, value string) (err error) {
	value = strings.ToLower(value)
	switch name {
	case "rules":
		s.Rules = rules.Ruleset(value)
		if s.Rules != rules.Modern && s.Rules != rules.Classic {
			err = errors.New("must be modern or classic")
		}
	case "mode":
		s.Mode = rules.Mode(value)
		if !slices.Contains(rules.Modes(), s.Mode) {
			err = errors.New("must be marathon, sprint, ultra or endless")
		}
	case "seed":
		if s.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = fmt.Errorf("must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
	case "level":
		s.Level, err = Number(value, 1, rules.MaxLevel)
	case "width":
		s.Width, err = Number(value, rules.MinSize, rules.MaxWidth)
	case "height":
		s.Height, err = Number(value, rules.MinSize, rules.MaxHeight)
	}
	return err
}

// Number reads a whole number that must be from low to high.
func Number(text string, low, high int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("must be a whole number from %d to %d", low, high)
	}
	return n, nil
}
