// Package proof follows the lessons as a reader would, and compares what each
// page shows with what really happens. Check reports the differences, and Sync
// writes what really happens into the pages.
package proof

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"github.com/aymanbagabas/go-udiff"
)

// A Problem is something untrue in a page or a step.
type Problem struct {
	Path string
	Line int
	What string // one line, and perhaps a diff or a compiler's output
	Fix  string
}

func (p Problem) String() string {
	return strings.ReplaceAll(fmt.Sprintf("%s:%d: %s\nto fix: %s", p.Path, p.Line, strings.TrimSpace(p.What), p.Fix), "\n", "\n    ")
}

// A Course is the pages and steps under one folder.
type Course struct {
	root  string
	files fs.FS
	tools toolchain.Local
	steps []step
	pages map[string]*page.Page // by slash-separated path from root
}

// A step is a lesson with its code and tests, as they read in a workspace.
type step struct {
	*course.Item
	files source.Files
}

// Load reads the course in root.
func Load(root string) (*Course, error) {
	c := &Course{root: root, files: os.DirFS(root), tools: toolchain.Local{Module: root}, pages: map[string]*page.Page{}}
	model := course.Open(c.files)
	lessons, err := model.Lessons()
	if err != nil {
		return nil, err
	}
	for _, lesson := range lessons {
		files, err := source.Read(model.Steps, lesson.Folder) // with any file that the lesson does not teach yet
		files = files.Where(course.IsGoFile)
		if err == nil {
			_, err = files.Parts()
		}
		if err != nil {
			return nil, fmt.Errorf("%s/%w", lesson.Path, err)
		}
		c.steps = append(c.steps, step{lesson, files.MovedTo(lesson.Folder)})
	}
	return c, fs.WalkDir(c.files, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// Anything else at the top is its owner's. So is a workspace, which has its own steps/terminal.
		top, _, _ := strings.Cut(name, "/")
		ours := slices.Contains([]string{"README.md", "steps", "final", "exercises", "docs"}, top)
		if d.IsDir() && name != "." && (!ours || d.Name() == "testdata" || disk.Exists(filepath.Join(root, name, "steps", "terminal"))) {
			return fs.SkipDir
		}
		if ours && path.Ext(name) == ".md" && !source.Ignored(d.Name()) {
			text, err := source.ReadText(c.files, name)
			c.pages[name] = page.Parse(text)
			return err
		}
		return nil
	})
}

func (c *Course) lessonPath(n int) string { return c.steps[n-1].Path + "/README.md" }

// lesson returns the number of the lesson that a page is, or 0.
func (c *Course) lesson(name string) int {
	return 1 + slices.IndexFunc(c.steps, func(s step) bool { return s.Path+"/README.md" == name })
}

// Select returns the pages that args name, as lesson numbers or as paths of
// pages or folders from the root. No arguments mean every page.
func (c *Course) Select(args []string) ([]string, error) {
	all := slices.Collect(maps.Keys(c.pages))
	for i := range c.steps {
		all = append(all, c.lessonPath(i+1)) // even one that is missing
	}
	if len(args) == 0 {
		args = []string{"."}
	}
	var names []string
	for _, arg := range args {
		want := path.Clean(filepath.ToSlash(arg))
		if n, err := strconv.Atoi(arg); err == nil && n >= 1 && n <= len(c.steps) {
			want = c.lessonPath(n)
		} else if rel, err := filepath.Rel(c.root, arg); err == nil && filepath.IsAbs(arg) {
			want = filepath.ToSlash(rel)
		}
		found := len(names)
		for _, name := range all {
			if want == "." || name == want || strings.HasPrefix(name, want+"/") {
				names = append(names, name)
			}
		}
		if len(names) == found {
			return nil, fmt.Errorf("%q is not a lesson from 1 to %d, a page, or a folder with pages", arg, len(c.steps))
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Check returns every problem with the named pages.
func (c *Course) Check(names []string) []Problem {
	var problems []Problem
	for _, p := range c.prove(names) {
		problems = append(append(problems, p.stale...), p.problems...)
	}
	return c.finish(problems, names)
}

// Sync rewrites what is stale in the named pages and their pictures, tells w
// what it changed, and returns the problems that need a person.
func (c *Course) Sync(w io.Writer, names []string) ([]Problem, error) {
	var err error
	var problems []Problem
	written := map[string]string{}
	for _, p := range c.prove(names) {
		problems = append(problems, p.problems...)
		for _, pic := range p.pictures {
			if other, ok := written[pic.path]; ok && other != pic.svg {
				problems = append(problems, Problem{p.path, pic.line, pic.path + " is also made by another marker", "give each picture its own file"})
				continue
			}
			written[pic.path] = pic.svg
			err = errors.Join(err, c.write(w, pic.path, pic.svg))
		}
		if len(p.patches) > 0 {
			text, patchErr := udiff.Apply(string(p.page.Source), p.patches)
			if patchErr != nil {
				return nil, patchErr
			}
			c.pages[p.path] = page.Parse(text)
			err = errors.Join(err, c.write(w, p.path, text))
		}
	}
	return c.finish(problems, names), err
}

// write replaces a file, if its text is different.
func (c *Course) write(w io.Writer, name, text string) error {
	if old, err := source.ReadText(c.files, name); err == nil && old == text {
		return nil
	}
	fmt.Fprintln(w, "wrote", name)
	return disk.WriteFile(filepath.Join(c.root, name), []byte(text))
}

// finish adds the problems that sync never fixes, and sorts them all.
func (c *Course) finish(problems []Problem, names []string) []Problem {
	problems = slices.Concat(problems, c.deadLinks(names), c.lostTests(names), c.missingWords(names))
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line))
	})
	return problems
}

// prove follows the named pages, builds the code that they need, and tries it.
func (c *Course) prove(names []string) []*prover {
	var proofs []*prover
	for _, name := range names {
		proofs = append(proofs, &prover{Course: c, path: name, page: c.pages[name], n: c.lesson(name)})
	}
	each(proofs, (*prover).follow)
	var versions []*version
	for _, p := range proofs {
		for _, t := range p.tasks {
			versions = append(versions, t.version)
		}
		for _, s := range p.stages {
			versions = append(versions, s.version)
		}
	}
	if program := build(c.tools, versions); program != nil {
		defer program.Close()
	}
	each(proofs, (*prover).try)
	return proofs
}

// each does something for every page, a few at a time.
func each(proofs []*prover, do func(*prover)) {
	var wg sync.WaitGroup
	slots := make(chan bool, runtime.NumCPU())
	for _, p := range proofs {
		slots <- true
		wg.Add(1)
		go func() {
			defer wg.Done()
			do(p)
			<-slots
		}()
	}
	wg.Wait()
}
