package suite

import (
	"fmt"
	"path"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/internal/guard"
)

// Package guard is built into every program, in this folder.
const guardFolder = standin.Prefix + "guard"

var (
	guardPath  = path.Join(source.Module, standin.Scratch, guardFolder)
	guardFiles = source.Files{guardFolder + "/guard.go": guard.Source}
)

// harnessText takes a package's name, the guard's path and the figure. Each
// argument of the program is a pattern for a group of tests. The receipt at the
// end shows that they ran to their end, which no exit or print of the game's can do.
const harnessText = `package %s

import zz_flag "flag"
import zz_os "os"
import zz_runtime "runtime"
import zz_testing "testing"
import zz_guard %q

func TestMain(m *zz_testing.M) {
	// Each Run puts Stdout in the place of Stderr. If nothing kept the real one,
	// the garbage collector would close it, and a println or a panic would be lost.
	defer zz_runtime.KeepAlive(zz_os.Stderr)
	zz_flag.Parse()
	for _, tests := range zz_flag.Args() {
		zz_flag.Set("test.run", tests)
		if m.Run() != 0 {
			break
		}
	}
	zz_guard.Finish(%s)
}
`

// harness returns the file that runs the tests of the package in dir. given has
// the course's tests, which may keep what they score in a variable called figure.
func harness(dir string, given source.Files) source.Files {
	name := path.Join(dir, standin.Prefix+"runner_test.go")
	if dir != "." {
		return source.Files{name: fmt.Sprintf(harnessText, path.Base(dir), guardPath, `""`)}
	}
	figure := `""`
	if _, found := given.Tests().Lookup(".", "figure"); found {
		figure = "figure"
	}
	return source.Files{name: fmt.Sprintf(harnessText, "main", guardPath, figure) + "\nvar _ func() = main\n"}
}

// Added reports whether a file is one that the runner has put into a program.
func Added(file string) bool { return strings.Contains("/"+file, "/"+standin.Prefix) }
