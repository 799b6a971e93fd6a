package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
)

const staticcheck = "honnef.co/go/tools/cmd/staticcheck@v0.8.2"

var unusedHelper = regexp.MustCompile(`_test\.go:.*\(U1000\)`)

// lint runs go vet and staticcheck on the model answers of the exercises, which it writes in module.
// A lesson's answer is its step, which is linted like the rest of the course.
func lint(ctx context.Context, module string, proofs []*proof) error {
	proofs = slices.DeleteFunc(slices.Clone(proofs), func(p *proof) bool { return p.content == nil || p.item.Kind == course.Lesson })
	var packages []string
	for _, p := range proofs {
		if err := p.content.Given.With(p.content.Solution).Write(filepath.Join(module, p.item.Folder)); err != nil {
			return err
		}
		packages = append(packages, "./"+p.item.Folder+"/...")
	}
	if len(packages) == 0 {
		return nil
	}
	linters := [][]string{{"go", "vet"}}
	switch program := os.Getenv("BLOCKFALL_STATICCHECK"); program {
	case "off":
	case "":
		linters = append(linters, []string{"go", "run", staticcheck})
	default:
		program, err := filepath.Abs(program)
		if err != nil {
			return err
		}
		linters = append(linters, []string{program})
	}
	for _, linter := range linters {
		cmd := toolchain.Go(module)
		cmd.Args = append(linter, packages...)
		cmd.Env = append(cmd.Env, "GOFLAGS=-buildvcs=false -trimpath") // the module's path is new each time
		out, err := cmd.Run(ctx)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err != nil && !blame(out, proofs) {
			return fmt.Errorf("%s: %w\n%s\nBLOCKFALL_STATICCHECK may name a staticcheck program, or be \"off\"", strings.Join(linter, " "), err, out)
		}
	}
	return nil
}

// blame gives each line of a linter's output to the item that it is about,
// and reports whether there were any.
func blame(out string, proofs []*proof) (found bool) {
	for line := range strings.Lines(filepath.ToSlash(out)) {
		for _, p := range proofs {
			if _, finding, ok := strings.Cut(line, p.item.Folder+"/"); ok {
				found = true
				if !unusedHelper.MatchString(finding) {
					p.note("linting the model answer", errors.New(strings.TrimSpace(finding)))
				}
			}
		}
	}
	return found
}
