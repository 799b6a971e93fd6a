package proof

import (
	"errors"
	"fmt"
	"strings"

	"example.com/blockfall/docs/internal/page"
)

// deadLinks reports the links in the named pages that lead nowhere, and the
// pictures that have no alternative text.
func (c *Course) deadLinks(names []string) (problems []Problem) {
	links := page.NewResolver(c.files)
	for _, name := range names {
		if c.pages[name] == nil {
			continue
		}
		fix := "edit the page, then " + c.command("check", name)
		for _, l := range c.pages[name].Links {
			if l.NoAlt {
				problems = append(problems, Problem{name, l.Line, "the picture " + l.Dest + " has no alt text", fix})
			}
			target, _, err := links.Resolve(name, l.Dest)
			if target != "" && strings.HasPrefix(l.Dest, "/") {
				err = errors.New("it must be relative to the page")
			}
			if err != nil {
				problems = append(problems, Problem{name, l.Line, fmt.Sprintf("dead link %q: %v", l.Dest, err), fix})
			}
		}
	}
	return problems
}
