package proof

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"github.com/aymanbagabas/go-udiff"
)

// manual is the page whose table lists the superseded tests.
const manual = "docs/maintaining.md"

// supersededRow matches "| `TestName` | STEP | reason |".
var supersededRow = regexp.MustCompile("^\\| *`(\\w+)` *\\| *(\\d+) *\\| *[^| ].*\\|")

// lostTests reports each declaration of a step's tests that the next step lacks
// or has changed. It looks at the steps whose lessons are among names.
func (c *Course) lostTests(names []string) []Problem {
	type excuse struct {
		name string
		step int
	}
	var problems []Problem
	listed, needed := map[excuse]int{}, map[excuse]bool{}
	text, _ := source.ReadText(c.files, manual) // without the page, no test is superseded
	for i, row := range strings.Split(text, "\n") {
		if m := supersededRow.FindStringSubmatch(row); m != nil {
			n, _ := strconv.Atoi(m[2])
			listed[excuse{m[1], n}] = i + 1
		}
	}
	for n := 2; n <= len(c.steps); n++ {
		before, after := c.steps[n-2], c.steps[n-1]
		for _, k := range source.Differences(before.files.Tests(), after.files.Tests()) {
			if k.Before == "" || k.Name == source.Import || k.Name == source.Package {
				continue
			}
			needed[excuse{k.Name, n}] = true
			if listed[excuse{k.Name, n}] > 0 || !slices.Contains(names, c.lessonPath(n)) && !slices.Contains(names, c.lessonPath(n-1)) {
				continue
			}
			src := before.files[k.File]
			problems = append(problems, Problem{
				before.Path + "/" + k.File, 1 + strings.Count(src[:strings.Index(src, k.Before)], "\n"),
				fmt.Sprintf("step %d has lost or changed %s\n%s", n, k.Name, udiff.Unified(before.Path, after.Path, line(k.Before), line(k.After))),
				fmt.Sprintf("go run ./docs carry %d; or, if step %d supersedes it, say why in %s", n-1, n, manual),
			})
		}
	}
	for e, row := range listed {
		if !needed[e] && slices.Contains(names, manual) {
			problems = append(problems, Problem{manual, row, fmt.Sprintf("step %d does not supersede %s", e.step, e.name), "correct or delete the row, then go run ./docs check"})
		}
	}
	return problems
}
