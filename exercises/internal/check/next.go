package check

import (
	"cmp"
	"fmt"
	"path"
	"regexp"

	"example.com/blockfall/exercises/course/source"
)

// next is the verdict that names the next edit, after the news of what there is so far.
func (t trial) next(c change, news, printed string) Verdict {
	where := "The lesson has it in " + t.path(c.file) + "."
	if c.turn != nil {
		where = "It is your turn. The lesson says what it must do, in " + t.path(c.file) + "."
	}
	if c.verb() == "write" {
		where = cmp.Or(t.misplaced(c), where+t.misspelt(c))
	}
	return Verdict{Outcome: Unfinished, Summary: fmt.Sprintf("next to %s: `%s`", c.verb(), source.Short(c.name)), Detail: paragraphs(news, where), Printed: printed}
}

// misplaced looks in the wrong folders for something that the learner has yet to write.
func (t trial) misplaced(c change) string {
	_, old := t.content.Starter.Lookup(path.Dir(c.file), c.name) // a new function may take an old name
	if before := t.item.Before(); before != nil && !old {
		if d, found := t.Before.Lookup(path.Dir(c.file), c.name); found {
			return fmt.Sprintf("You have it in the folder of lesson %s, in %s\nIt belongs in %s", before.ID, t.path("../"+before.Folder+"/"+d.File), t.path(c.file))
		}
	}
	for _, dir := range t.Files.Packages() {
		if d, found := t.Files.Lookup(dir, c.name); found && dir != path.Dir(c.file) && t.content.Solution.In(dir).Names() == nil {
			return fmt.Sprintf("You have it in %s\nIt belongs in %s", t.path(d.File), t.path(c.file))
		}
	}
	return ""
}

// misspelt asks about a name in the same file that neither the lesson nor the code
// before it has, or that has the wrong receiver.
func (t trial) misspelt(c change) string {
	for _, d := range t.mine {
		if d.File != c.file {
			continue
		}
		name := source.Short(d.Name())
		if _, known := t.content.Solution.Lookup(path.Dir(c.file), d.Name()); name == source.Short(c.name) && !known {
			return fmt.Sprintf("\nYou have a `%s`, but the part between `func` and its name is not as in the lesson.", name)
		}
		if !regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`).MatchString(t.item.Text + t.content.Starter[c.file] + t.Before[c.file]) {
			return fmt.Sprintf("\nIf your `%s` is meant to be it, check the spelling. Capitals count.", name)
		}
	}
	return ""
}
