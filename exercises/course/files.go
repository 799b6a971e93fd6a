package course

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// This file says which files make the lessons and exercises. Any other file in
// their folders is a stray: it is not checked, handed out or published.

// Sync programs and file managers name a copy "board 2.go", "board (1).go" or
// "board-LAPTOP.go", so the course's own names are plainer than that.
var (
	goName     = regexp.MustCompile(`^(\w+/)*[a-z](\w|-[a-z])*\.go$`)
	folderName = regexp.MustCompile(`^(\d\d?)-[\pL\pN_-]+$`)
)

// IsGoFile reports whether a path can be one of the course's Go files.
func IsGoFile(name string) bool { return goName.MatchString(name) }

// What an exercise's folder holds: these files, and Go files in these folders.
var (
	exerciseFiles   = []string{"README.md", "check.txt", "hints.md", "solution.md", CasesFile}
	exerciseFolders = []string{"_starter", "_tests", "_solution", "_cases", "_driver"}
)

var answerPath = regexp.MustCompile(`^exercises/\d[^/]*/\d[^/]*/(hints\.md|solution\.md|_solution(/.*)?)$`)

// IsAnswer reports whether a path from the top of the course is an exercise's hints or model answer.
func IsAnswer(name string) bool { return answerPath.MatchString(name) }

// HasAnswer is false of an exercise in a copy of the course that was made with -no-answers.
func (it *Item) HasAnswer() bool {
	_, err := fs.Stat(it.course.Exercises, it.stored("solution.md"))
	return it.Kind == Lesson || err == nil
}

// Files returns the paths, from the top of the course, of the files of every
// lesson, chapter and exercise. One that is half written has those that exist.
func (c *Course) Files() []string {
	var names []string
	add := func(fsys fs.FS, top, dir string, files ...string) {
		for _, file := range files {
			if _, err := fs.Stat(fsys, path.Join(dir, file)); err == nil {
				names = append(names, path.Join(top, dir, file))
			}
		}
	}
	for _, step := range numbered(c.Steps, ".") {
		code, _ := c.Source(step.step) // the step's item reports the error
		add(c.Steps, "steps", step.dir, append(code.Names(), "README.md")...)
	}
	for _, chapter := range numbered(c.Exercises, ".") {
		add(c.Exercises, "exercises", chapter.dir, "README.md")
		for _, exercise := range numbered(c.Exercises, chapter.dir) {
			add(c.Exercises, "exercises", exercise.dir, exerciseFiles...)
			for _, folder := range exerciseFolders {
				dir := path.Join(exercise.dir, folder)
				code, _ := readGo(c.Exercises, dir) // an exercise need not have every folder
				add(c.Exercises, "exercises", dir, code.Names()...)
			}
		}
	}
	return names
}

// readGo returns the course's Go files in dir and below it.
func readGo(fsys fs.FS, dir string) (source.Files, error) {
	files, err := source.Read(fsys, dir)
	return files.Where(IsGoFile), err
}

// Source returns the code and tests of step n, as they are stored. Step 0 has none.
// The code is the files that the lessons so far tell the reader to make.
func (c *Course) Source(n int) (source.Files, error) {
	var taught []string
	for _, p := range numbered(c.Steps, ".") {
		lesson, _ := source.ReadText(c.Steps, p.dir+"/README.md") // a step can be checked without its lesson
		taught = append(taught, newFiles(lesson)...)
		if p.step != n {
			continue
		}
		files, err := readGo(c.Steps, p.dir)
		if len(taught) == 0 {
			return files, err
		}
		code := files.Where(func(name string) bool { return slices.Contains(taught, name) })
		packages := code.Packages()
		tests := files.Tests().Where(func(name string) bool { return slices.Contains(packages, path.Dir(name)) })
		return code.With(tests), err
	}
	return source.Files{}, nil
}

// newFiles returns the files that a lesson tells its reader to make.
func newFiles(lesson string) []string {
	var names []string
	for line := range strings.Lines(lesson) {
		label := strings.TrimSpace(line)
		if strings.HasPrefix(label, "**"+string(source.New)) {
			edit, _ := source.ParseEdit(label, "") // only the label is wanted
			names = append(names, edit.File)
		}
	}
	return names
}

// WithoutWrongAnswers returns the text of a check.txt without its wrong answers,
// which are changes to the model answer and so give it away.
func WithoutWrongAnswers(check string) (string, error) {
	rules, err := parseRules(check)
	if err != nil {
		return "", err
	}
	lines := strings.Split(check, "\n")
	for _, wrong := range slices.Backward(rules.Wrong) {
		lines = slices.Delete(lines, wrong.line-1, wrong.line+strings.Count(wrong.body, "\n"))
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n") + "\n", nil
}
