package check

import (
	"path"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// A status is what the learner's text alone shows about one of a lesson's
// revisions. Where that is nothing, only the tests can tell.
type status int

const (
	unknown status = iota // the declaration is in the learner's own words
	made
	notMade // the name is missing, or it is still as the lesson or the runner gave it
)

// A progress is a lesson's revisions, each with its status.
type progress struct {
	revisions []course.Revision
	statuses  []status
}

func (t trial) progress() progress {
	p := progress{revisions: t.item.Revisions()}
	have := source.ByKey(t.mine)
	for i, r := range p.revisions {
		p.statuses = append(p.statuses, t.status(p.revisions, i, have[r.Key()]))
	}
	return p
}

// status compares the learner's declaration with each version that the lesson has of it.
func (t trial) status(revisions []course.Revision, i int, mine source.Decl) status {
	r, tokens := revisions[i], mine.Tokens()
	for j, other := range slices.Backward(revisions) {
		switch {
		case other.Key() != r.Key():
		case tokens == other.After.Tokens() && j >= i:
			return made
		case tokens == other.After.Tokens():
			return notMade
		}
	}
	switch {
	case tokens == "" || t.asHanded(mine, r.Name) || isEmptyVersion(mine, r):
		return notMade
	case mine.Fields() != nil && len(mine.FieldsLacking(r.After)) > len(mine.FieldsLacking(r.Before)):
		return notMade
	case r.Verb() == "change" && r.Before.Signature() != r.After.Signature() && mine.Signature() == r.Before.Signature():
		return notMade
	case r.Verb() == "write" && !t.inStarter(r):
		return made
	}
	return unknown
}

// asHanded reports whether the learner had a declaration, as it is, when the lesson began.
func (t trial) asHanded(d source.Decl, name string) bool {
	if t.Handed.Had(d, name) {
		return true
	}
	tokens := d.Tokens()
	return slices.ContainsFunc([]source.Files{t.content.Starter, t.Before}, func(files source.Files) bool {
		old, found := files.Lookup(path.Dir(d.File), name)
		return found && old.Tokens() == tokens
	})
}

// inStarter reports whether a name is older than the lesson. A new function may take an old name.
func (t trial) inStarter(r course.Revision) bool {
	_, found := t.content.Starter.Lookup(path.Dir(r.File), r.Name)
	return found
}

func isEmptyVersion(d source.Decl, r course.Revision) bool {
	if r.Edit.Turn == nil {
		return false
	}
	empty, found := r.Edit.Turn.Empty.Find(r.File, r.Name)
	return found && empty.Tokens() == d.Tokens()
}

// reached returns how many revisions there are, up to the last that is known to be made.
func (p progress) reached() int {
	for i, s := range slices.Backward(p.statuses) {
		if s == made && p.revisions[i].Verb() != "delete" { // that a name is missing shows nothing
			return i + 1
		}
	}
	return 0
}

// firstNotMade returns the index of the first such revision from an index on.
// If there is none, that is the number of revisions.
func (p progress) firstNotMade(from int) int {
	for from < len(p.statuses) && p.statuses[from] != notMade {
		from++
	}
	return from
}

// span returns the indexes of the revisions that lead to the checkpoint that names a test.
// A test that no checkpoint names passes from the start, and has none.
func (p progress) span(test string) (from, to int) {
	for i, r := range p.revisions {
		if slices.Contains(r.Edit.Checkpoint.Tests, test) {
			if to == 0 {
				from = i
			}
			to = i + 1
		}
	}
	return from, to
}

// checkpointEnd returns the index after the last revision that leads to the same checkpoint as revision i.
func (p progress) checkpointEnd(i int) int {
	end := i
	for end < len(p.revisions) && p.revisions[end].Edit.Checkpoint == p.revisions[i].Edit.Checkpoint {
		end++
	}
	return end
}

// inCoursesWords reports whether d is, to the token, one of the versions that the lesson has of it.
func (p progress) inCoursesWords(d source.Decl) bool {
	tokens := d.Tokens()
	return slices.ContainsFunc(p.revisions, func(r course.Revision) bool {
		return r.Name == d.Name() && (tokens == r.Before.Tokens() || tokens == r.After.Tokens())
	})
}

// order returns groups of tests with those that a checkpoint names moved to
// the end, in a group for each checkpoint. It leaves out the checkpoints that
// need more than n revisions. What is left of the lesson's own group comes last:
// those tests pass until something is written, and say less about it than its checkpoint's.
func (p progress) order(groups [][]string, n int) [][]string {
	own := len(groups) - 1
	for i := 0; i < len(p.revisions); i = p.checkpointEnd(i) {
		tests := p.revisions[i].Edit.Checkpoint.Tests
		for g := range groups {
			groups[g] = slices.DeleteFunc(groups[g], func(test string) bool { return slices.Contains(tests, test) })
		}
		if p.checkpointEnd(i) <= n {
			groups = append(groups, slices.Clone(tests))
		}
	}
	return slices.Concat(groups[:own], groups[own+1:], groups[own:own+1])
}
