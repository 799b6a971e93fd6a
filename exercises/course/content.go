package course

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Content is an item's Go files as they read in a workspace, and how they are checked.
type Content struct {
	Starter  source.Files   // the learner's own files, as they are handed out
	Solution source.Files   // the same, in the model answer
	Given    source.Files   // the course's files: the tests, or in a test exercise the game and helpers
	Declared []source.Decl  // what Given declares
	First    []string       // the tests that the item adds, which run before the others
	Since    map[string]int // by test file, the step that brings it
	Rules

	// A program has these, and no Starter or Given.
	Examples []Case       // from its task
	Cases    []Case       // recorded from the model answer, smallest first
	Driver   source.Files // if there is one, the check builds it into the program, to run in place of main
}

// Content returns the item's files, which callers share and must not change.
func (it *Item) Content() (*Content, error) {
	it.once.Do(func() { it.content, it.err = it.assemble() })
	return it.content, it.err
}

func (it *Item) assemble() (*Content, error) {
	if it.Kind == Program {
		c, err := it.programContent()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", it.Path, err)
		}
		return c, nil
	}
	step, err := it.course.Source(it.Step)
	if err != nil {
		return nil, err
	}
	if _, err := step.Code().Parts(); err != nil {
		return nil, it.course.spoiled(it.Step, err.Error())
	}
	c, err := it.gameContent(step)
	if err == nil {
		return c, nil
	}
	if _, err := step.Tests().Parts(); err != nil {
		return nil, it.course.spoiled(it.Step, err.Error())
	}
	return nil, fmt.Errorf("%s: %w", it.Path, err)
}

// gameContent returns the content of a lesson, or of an exercise that builds on a step.
func (it *Item) gameContent(step source.Files) (*Content, error) {
	build := it.exerciseContent
	if it.Kind == Lesson {
		build = it.lessonContent
	}
	c, err := build(step)
	if err != nil {
		return nil, err
	}
	c.Since = map[string]int{}
	for _, p := range numbered(it.course.Steps, ".") {
		for name := range c.Given {
			if _, err := fs.Stat(it.course.Steps, p.dir+"/"+name); err == nil && c.Since[name] == 0 {
				c.Since[name] = p.step
			}
		}
	}
	all := c.Given.With(c.Starter).With(c.Solution)
	for _, part := range []*source.Files{&c.Starter, &c.Solution, &c.Given} {
		*part = all.With(*part).MovedTo(it.Folder).Where(func(name string) bool { return (*part)[name] != "" })
	}
	c.Declared, err = c.Given.Decls()
	return c, err
}

func (it *Item) lessonContent(step source.Files) (*Content, error) {
	before, err := it.course.Source(it.Step - 1)
	if err != nil {
		return nil, err
	}
	if _, err := before.Code().Parts(); err != nil {
		return nil, it.course.spoiled(it.Step-1, err.Error())
	}
	added := step.Tests()
	for name := range before {
		delete(added, name)
	}
	c := &Content{Starter: before.Code(), Solution: step.Code(), Given: step.Tests(), Rules: Rules{Limit: DefaultLimit}}
	c.First, err = added.TestNames()
	return c, err
}

func (it *Item) exerciseContent(step source.Files) (*Content, error) {
	text, err := source.ReadText(it.course.Exercises, it.stored("check.txt"))
	if err != nil {
		return nil, err
	}
	c := &Content{}
	if c.Rules, err = parseRules(text); err != nil {
		return nil, err
	}
	if c.Starter, _, err = it.overlay(step.Code(), "_starter"); err != nil {
		return nil, err
	}
	c.Starter = arranged(c.Starter)
	if c.Solution, _, err = it.overlay(c.Starter, "_solution"); err != nil {
		return nil, err
	}
	tests, err := without(step.Tests(), c.Supersedes)
	if err != nil {
		return nil, fmt.Errorf("check.txt: supersedes: %w", err)
	}
	if it.Kind == Test {
		tests = step.Where(func(name string) bool { return name == "helpers_test.go" })
	}
	var own source.Files
	if c.Given, own, err = it.overlay(tests, "_tests"); err != nil {
		return nil, err
	}
	if c.First, err = own.TestNames(); err != nil {
		return nil, err
	}

	if it.Kind == Test {
		c.Given = c.Given.With(c.Starter.Code())
		c.Starter, c.Solution = c.Starter.Tests(), c.Solution.Tests()
		c.Only = c.Starter.Names()
		if len(c.Starter) != 1 || !slices.Equal(c.Only, c.Solution.Names()) {
			return nil, errors.New("_starter and _solution must each hold the one test file that the learner writes")
		}
	} else if len(c.Starter.Tests())+len(c.Solution.Tests()) > 0 {
		return nil, errors.New("tests belong in _tests, not in _starter or _solution")
	}
	for _, name := range c.Only {
		if c.Starter[name] == "" {
			return nil, fmt.Errorf("check.txt: only: the starter has no %s", name)
		}
	}
	return c, nil
}

// overlay lays the partial files of one of the exercise's folders over base.
func (it *Item) overlay(base source.Files, folder string) (whole, partial source.Files, err error) {
	partial, err = readGo(it.course.Exercises, it.stored(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return base, nil, nil
	}
	if err == nil {
		whole, err = base.Overlay(partial)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", folder, err)
	}
	return whole, partial, nil
}

// without returns tests without the named tests and files.
func without(tests source.Files, names []string) (source.Files, error) {
	partial := "package main\n"
	for _, name := range names {
		if tests[name] != "" {
			delete(tests, name)
		} else {
			partial += "//blockfall:delete " + name + "\n"
		}
	}
	return tests.Overlay(source.Files{"exercise_test.go": partial})
}

var startsGame = regexp.MustCompile(`(?m)^(.*)(newGame\(\*seed\))`)

// arranged is the hook by which an exercise opens in a position of its own: if
// the game has a method arrange, main calls it before the game begins.
func arranged(game source.Files) source.Files {
	if _, found := game.Lookup(".", "game.arrange"); !found || strings.Contains(game["main.go"], ".arrange()") {
		return game
	}
	text := startsGame.ReplaceAllString(game["main.go"], "\tg := $2\n\tg.arrange()\n${1}g")
	return game.With(source.Files{"main.go": strings.Replace(text, "\tg := g\n", "", 1)})
}
