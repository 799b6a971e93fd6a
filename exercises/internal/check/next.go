package check

import (
	"cmp"
	"fmt"
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// next is the verdict that names revision i as the next, after the news of what there is so far.
func (t trial) next(p progress, i int, news string) Verdict {
	r := p.revisions[i]
	if r.Verb() == "change" && !t.declares(r) { // they have skipped the edit that writes it
		i = slices.IndexFunc(p.revisions, func(first course.Revision) bool { return first.Key() == r.Key() })
		r = p.revisions[i]
	}
	v := Verdict{
		Outcome: Unfinished,
		Summary: fmt.Sprintf("Next to %s: `%s`", r.Verb(), source.Short(r.Name)),
		Next:    Edit{Verb: r.Verb(), Name: r.Name, File: r.File, Turn: r.Edit.Turn != nil},
		Section: section(t.item, r),
		Reached: i + 1,
	}
	where := "The lesson has it in " + t.path(r.File) + "."
	if v.Next.Turn {
		where = "It is your turn. The lesson says what it must do, in " + t.path(r.File) + "."
	}
	if r.Verb() == "write" {
		where = cmp.Or(t.misplaced(r), where+t.misspelt(r))
	}
	if d, found := t.Before.Lookup(path.Dir(r.File), r.Name); found && r.Verb() == "write" && !t.inStarter(r) && !t.declares(r) {
		before := t.item.Before()
		v.Next.Elsewhere = before.Folder
		where = fmt.Sprintf("You have it in the folder of lesson %s, in %s\nIt belongs in %s",
			before.ID, t.path(path.Join("..", before.Folder, d.File)), t.path(r.File))
	}
	v.Detail = paragraphs(where, news)
	return v
}

// section returns the part of a lesson that has a revision.
func section(lesson *course.Item, r course.Revision) Section {
	if r.Edit.Section == "" {
		return Section{}
	}
	return Section{lesson.ID, r.Edit.Section}
}

// declares reports whether the learner has the name that a revision is about.
func (t trial) declares(r course.Revision) bool {
	_, found := source.ByKey(t.mine)[r.Key()]
	return found
}

// misplaced looks in the wrong packages for something that the learner has yet to write.
func (t trial) misplaced(r course.Revision) string {
	for _, dir := range t.Files.Packages() {
		if d, found := t.Files.Lookup(dir, r.Name); found && dir != path.Dir(r.File) && t.content.Solution.In(dir).Names() == nil {
			return fmt.Sprintf("You have it in %s\nIt belongs in %s", t.path(d.File), t.path(r.File))
		}
	}
	return ""
}

// misspelt asks about a name in the same file that neither the lesson nor the code
// before it has, or that has the wrong receiver.
func (t trial) misspelt(r course.Revision) string {
	for _, d := range t.mine {
		if d.File != r.File {
			continue
		}
		name := source.Short(d.Name())
		_, known := t.content.Solution.Lookup(path.Dir(r.File), d.Name())
		if name == source.Short(r.Name) && !known {
			if f, ok := r.After.Node.(*ast.FuncDecl); ok {
				return fmt.Sprintf("\nYou have a `%s`, but it must begin with `%s`.", name, r.After.Part(f.Pos(), f.Name.End()))
			}
		}
		wholeWord := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`)
		inLesson := wholeWord.MatchString(t.item.Text + t.content.Starter[r.File] + t.Before[r.File])
		if !inLesson || !known && strings.EqualFold(d.Name(), r.Name) {
			return fmt.Sprintf("\nIf your `%s` is meant to be it, check the spelling. Capitals count.", name)
		}
	}
	return ""
}
