package proof

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// deadLinks reports the links of a page that lead nowhere, and its pictures
// that have no alternative text.
func (c *Course) deadLinks(name string) []Problem {
	if c.pages[name] == nil {
		return nil
	}
	var problems []Problem
	mend := "edit the page, then " + c.command("check", name)
	for _, l := range c.pages[name].Links {
		if l.NoAlt {
			problems = append(problems, Problem{name, l.Line, "the picture " + l.Dest + " has no alt text", mend})
		}
		if err := c.resolve(name, l.Dest); err != nil {
			problems = append(problems, Problem{name, l.Line, fmt.Sprintf("dead link %q: %v", l.Dest, err), mend})
		}
	}
	return problems
}

var lineAnchor = regexp.MustCompile(`^L(?:\d+-L)?(\d+)$`)

func (c *Course) resolve(from, dest string) error {
	u, err := url.Parse(dest)
	switch {
	case err != nil:
		return err
	case dest == "":
		return errors.New("it is empty")
	case u.Scheme != "" || u.Host != "":
		return nil
	case path.IsAbs(u.Path):
		return errors.New("it must be relative to the page")
	}
	target := from
	if u.Path != "" {
		target = path.Join(path.Dir(from), u.Path)
	}
	if !fs.ValidPath(target) {
		return errors.New("it leads out of the project")
	}
	if !c.exists(target) {
		return fmt.Errorf("there is no %s", target)
	}
	if u.Fragment == "" {
		return nil
	}
	for _, name := range []string{target, path.Join(target, "README.md")} {
		if p := c.pages[name]; p != nil && p.Anchors[u.Fragment] {
			return nil
		}
	}
	if m := lineAnchor.FindStringSubmatch(u.Fragment); m != nil {
		text, _ := source.ReadText(c.files, target) // a folder has no lines
		if n, err := strconv.Atoi(m[1]); err == nil && n <= strings.Count(text, "\n") {
			return nil
		}
	}
	return fmt.Errorf("%s has no #%s", target, u.Fragment)
}
