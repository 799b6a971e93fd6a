package check

import (
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// broken is the verdict on code that does not compile. It shows the first few
// errors in the learner's own files, since the cause is not always the very
// first, or else the first that the tests meet.
func (t trial) broken(errs toolchain.CompileError) Verdict {
	v := Verdict{Outcome: Broken, Summary: "Your code does not compile."}
	if own := t.inOwnFiles(errs); len(own) > 0 {
		if v.Detail = clip(own[:min(len(own), 3)].Error()); strings.Contains(v.Detail, "imports must appear before") {
			v.Detail += "\n\nThe imports go under the `package` line. A block marked \"Replace in\" takes the place of the old imports, and of the old functions with the same names: delete those."
		}
		return v
	}
	for _, e := range errs {
		if !suite.Added(e.File) {
			v.Summary = "Your code does not compile with the tests."
			v.Detail = clip(e.Text) + "\n\nCompare your names and types with the ones that this line uses."
			return v
		}
	}
	v.Detail = "The game needs a `func main`, and must leave to the runner the name TestMain and those that start with `runner`."
	return v
}

func (t trial) inOwnFiles(errs toolchain.CompileError) toolchain.CompileError {
	return slices.DeleteFunc(slices.Clone(errs), func(e toolchain.Message) bool {
		_, given := t.content.Given[e.File]
		return given || suite.Added(e.File)
	})
}
