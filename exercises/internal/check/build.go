package check

import (
	"context"
	"path"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// Build builds a game without its tests. If it does not compile, there is no
// program, and problems says why.
func (c Checker) Build(ctx context.Context, files source.Files, folder string) (program toolchain.Program, problems string, err error) {
	files = Buildable(files)
	t := trial{Checker: c, folder: folder}
	if len(files) == 0 {
		return nil, "There is no code yet. Start with " + t.path("main.go") + ".", nil
	}
	if v, found := t.wrongEncoding(files); found {
		return nil, printable(v.String()), nil
	}
	files["zz_runner.go"] = "package main\n\nimport _ " + guardImport + "\n"
	program, err = c.Toolchain.Build(ctx, toolchain.Job{Files: files, Folder: folder})
	if errs, ok := err.(toolchain.CompileError); ok {
		return nil, printable(errs[:min(len(errs), 5)].Error()), nil
	}
	return program, "", err
}

// path returns the path of one of the learner's files.
func (t trial) path(name string) string { return filepath.Join(t.folder, name) }

// broken is the verdict on code that does not compile. It shows the first few
// errors in the learner's own files, since the cause is not always the very
// first, or else the first that the tests meet.
func (t trial) broken(errs toolchain.CompileError) Verdict {
	v := Verdict{Outcome: Broken, Summary: "Your code does not compile."}
	var own []string
	for _, e := range errs {
		if t.inOwnFile(e) && len(own) < 3 {
			own = append(own, e.Text)
		}
	}
	if len(own) > 0 {
		v.Detail = clip(strings.Join(own, "\n"))
		return v
	}
	for _, e := range errs {
		if path.Base(e.File) != harnessFile {
			v.Summary = "Your code does not compile with the tests."
			v.Detail = clip(e.Text) + "\n\nCompare your names and types with the ones that this line uses."
			return v
		}
	}
	v.Detail = "The game needs a `func main`, and must leave the name TestMain to Go."
	return v
}

func (t trial) inOwnFile(e toolchain.Message) bool {
	_, given := t.content.Given[e.File]
	return !given && path.Base(e.File) != harnessFile
}
