// Package vet asks two of Go's own tools about a learner's folder: go vet, and
// the race detector. They do not run everywhere, so they only advise, and a
// verdict never depends on them. Where one cannot run, it finds nothing.
package vet

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
)

// A Place is a line in a file, which is named from the folder, with slashes.
type Place struct {
	File string
	Line int
}

// A Finding is something that go vet reports.
type Finding struct {
	Place
	Message string
}

var (
	comment = regexp.MustCompile(`(?m)^#.*`)
	place   = regexp.MustCompile(`^(.*\.go):(\d+)`)
)

// Findings returns what go vet reports about the packages in a folder, in order.
// It is silent about a package that does not compile with its tests.
func Findings(ctx context.Context, folder string) (all []Finding) {
	out := output(ctx, toolchain.Go(folder, "vet", "-json", "./..."))
	reports := json.NewDecoder(strings.NewReader(comment.ReplaceAllString(out, "")))
	for {
		var packages map[string]map[string][]struct{ Posn, Message string }
		if reports.Decode(&packages) != nil {
			break
		}
		for _, analyzers := range packages {
			for _, found := range analyzers {
				for _, f := range found {
					if at, ok := placeIn(folder, f.Posn); ok {
						all = append(all, Finding{at, f.Message})
					}
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(all)
}

// output returns what a go command prints. One that is stopped leaves its
// temporary files behind, so it gets a folder that is removed.
func output(ctx context.Context, cmd toolchain.Command) string {
	tmp, err := toolchain.TempDir()
	if err != nil {
		return ""
	}
	defer os.RemoveAll(tmp)
	cmd.Env = append(cmd.Env, "GOTMPDIR="+tmp)
	out, _ := cmd.Run(ctx) // it fails when it finds something
	return out
}

// placeIn reads a text that starts with a full path and a line, if that path is in the folder.
func placeIn(folder, text string) (Place, bool) {
	m := place.FindStringSubmatch(text)
	if m == nil {
		return Place{}, false
	}
	name, err := filepath.Rel(realPath(folder), realPath(m[1]))
	line, _ := strconv.Atoi(m[2]) // they are digits
	return Place{filepath.ToSlash(name), line}, err == nil && filepath.IsLocal(name)
}

// realPath returns the one path that a file has, or else "".
func realPath(name string) string {
	name, _ = filepath.Abs(name)
	name, _ = filepath.EvalSymlinks(name)
	return name
}

// A Race is two goroutines that use one variable with nothing to keep them apart.
type Race [2]Access

// An Access is one side of a race.
type Access struct {
	Place  // the innermost in the folder
	Writes bool
}

var access = regexp.MustCompile(`(?i)(read|write) at 0x\w+ by .*\n((?: .*\n)+)`)

// FirstRace runs some of the tests in a folder under the race detector.
func FirstRace(ctx context.Context, folder string, tests []string) (race Race, found bool) {
	run := "-run=^(" + strings.Join(tests, "|") + ")$"
	cmd := toolchain.Go(folder, "test", "-race", "-vet=off", "-timeout=1m", run, ".")
	// On most systems the detector needs cgo, and so a C compiler. An empty setting lets Go look for one.
	cmd.Env = append(cmd.Env, "CGO_ENABLED=", "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	out := output(ctx, cmd)
	_, report, _ := strings.Cut(out, "WARNING: DATA RACE")
	sides := access.FindAllStringSubmatch(report, 2)
	if len(sides) < 2 {
		return Race{}, false
	}
	for i, side := range sides {
		race[i].Writes = strings.EqualFold(side[1], "write")
		for line := range strings.Lines(side[2]) {
			if at, ok := placeIn(folder, strings.TrimSpace(line)); ok {
				race[i].Place = at
				break
			}
		}
	}
	return race, race[0].File != "" && race[1].File != ""
}
