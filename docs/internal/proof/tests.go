package proof

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/docs/internal/code"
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
	text, _ := code.Read(c.root, manual) // without the page, no test is superseded
	for i, row := range strings.Split(text, "\n") {
		if m := supersededRow.FindStringSubmatch(row); m != nil {
			n, _ := strconv.Atoi(m[2])
			listed[excuse{m[1], n}] = i + 1
		}
	}
	for n := 2; n <= len(c.steps); n++ {
		before, after := c.steps[n-2], c.steps[n-1]
		for _, k := range code.Differences(before.Tests, after.Tests) {
			old, now := before.Tests.Text(k), after.Tests.Text(k)
			if old == "" || k.Name == code.Import || k.Name == code.Package {
				continue
			}
			needed[excuse{k.Name, n}] = true
			if listed[excuse{k.Name, n}] > 0 || !slices.Contains(names, c.lessonPath(n)) && !slices.Contains(names, c.lessonPath(n-1)) {
				continue
			}
			src := before.Sources[k.File]
			problems = append(problems, Problem{
				before.Dir + "/" + k.File, 1 + strings.Count(src[:strings.Index(src, old)], "\n"),
				fmt.Sprintf("step %d has lost or changed %s\n%s", n, k.Name, udiff.Unified(before.Dir, after.Dir, line(old), line(now))),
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
