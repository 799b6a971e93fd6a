package source

import (
	"errors"
	"fmt"
	"go/format"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// gap is the line of a patch that parts two places.
const gap = "..."

// squeezed returns the lines of text without their spacing, which gofmt decides.
func squeezed(text string) []string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return lines
}

// patched returns a declaration after a patch, whose lines start with a space,
// "-" or "+". The lines that stay and go must be found once for each place.
func patched(decl, patch string) (string, error) {
	for place := range strings.SplitSeq(strings.TrimSuffix(patch, "\n"), "\n"+gap+"\n") {
		var before, after []string
		for line := range strings.SplitSeq(place, "\n") {
			if line == "" {
				line = " " // editors strip the space from an empty line
			}
			if !strings.Contains(" -+", line[:1]) {
				return "", fmt.Errorf("the line %q must start with a space, - or +", line)
			}
			if line[0] != '+' {
				before = append(before, squeezed(line[1:])[0])
			}
			if line[0] != '-' {
				after = append(after, line[1:])
			}
		}
		var found []int
		for i, have := 0, squeezed(decl); len(before) > 0 && i+len(before) <= len(have); i++ {
			if slices.Equal(have[i:i+len(before)], before) {
				found = append(found, i)
			}
		}
		if len(found) != 1 {
			return "", fmt.Errorf("these lines are there %d times, not once:\n%s", len(found), strings.Join(before, "\n"))
		}
		decl = strings.Join(slices.Replace(strings.Split(decl, "\n"), found[0], found[0]+len(before), after...), "\n")
	}
	formatted, err := format.Source([]byte(decl))
	if decls, _ := Parse("", decl); err == nil && len(decls) != 1 {
		err = errors.New("the result is not one declaration")
	}
	return strings.TrimSpace(string(formatted)), err
}

// Patch returns the block of a Change edit that turns one declaration into
// another. It has as few lines that stay as will tell the places apart.
func Patch(before, after string) (patch string) {
	old, now := strings.Split(before, "\n"), strings.Split(after, "\n")
	a, b := strings.Join(squeezed(before), "\n")+"\n", strings.Join(squeezed(after), "\n")+"\n"
	for context := 1; context <= len(old); context++ {
		diff, _ := udiff.ToUnifiedDiff("", "", a, udiff.Lines(a, b), context) // its own edits cannot clash
		places, gained := make([]string, len(diff.Hunks)), 0
		for i, hunk := range diff.Hunks {
			at := hunk.FromLine - 1 // in old
			for _, line := range hunk.Lines {
				switch line.Kind {
				case udiff.Delete:
					places[i] += "-" + old[at] + "\n"
					at, gained = at+1, gained-1
				case udiff.Insert:
					places[i] += "+" + now[at+gained] + "\n"
					gained++
				default:
					places[i] += strings.TrimRight(" "+now[at+gained], " ") + "\n"
					at++
				}
			}
		}
		patch = strings.Join(places, gap+"\n")
		if got, _ := patched(before, patch); got == after {
			break
		}
	}
	return patch
}
