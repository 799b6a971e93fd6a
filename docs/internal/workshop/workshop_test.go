package workshop

import (
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/built"
	"example.com/blockfall/exercises/course/source"
)

func TestEveryPackageThatTheCourseImportsIsOffered(t *testing.T) {
	course, seen := os.DirFS("../../.."), 0
	for _, pattern := range []string{"steps/[0-9]*/*.go", "steps/[0-9]*/*/*.go", "exercises/[0-9]*/*/_*/*.go", "exercises/[0-9]*/*/_*/*/*.go"} {
		names, _ := fs.Glob(course, pattern)
		for _, name := range names {
			text, _ := source.ReadText(course, name)
			file, _ := parser.ParseFile(token.NewFileSet(), path.Base(name), text, parser.ImportsOnly)
			for _, spec := range file.Imports {
				seen++
				if want, _ := strconv.Unquote(spec.Path.Value); !slices.Contains(slices.Concat(offered, forServers), want) && !strings.HasPrefix(want, source.Module) {
					t.Errorf("%s imports %s: add that to offered", name, want)
				}
			}
		}
	}
	if seen == 0 {
		t.Error("found no imports")
	}
}

func TestABuildSaysWhatItIsDoingAndWhyItFailed(t *testing.T) {
	var files map[string]built.Maker
	var during built.File
	build := func(string) ([]byte, error) {
		during, _ = files["workshop/building.txt"]()
		return nil, fs.ErrPermission
	}
	files = (&Tools{Build: build, Sum: strings.ToUpper, Cache: new(built.Cache), Queue: new(Queue), Log: io.Discard}).Files()
	_, err := files["workshop/compiler.pack"]()
	after, _ := files["workshop/building.txt"]()
	if !strings.Contains(string(during.Data), "compiler") || len(after.Data) > 0 || err == nil || !strings.Contains(err.Error(), "permission") {
		t.Errorf("got %q, then %q and %v; want the compiler, then nothing and the cause", during.Data, after.Data, err)
	}
}
