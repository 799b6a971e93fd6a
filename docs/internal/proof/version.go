package proof

// A lesson needs its code in many versions: at each run, screen, turn and
// mistake. To start the go command and to link cost far more than to compile a
// version, so all of them become packages of one program, each in its own
// folder. A variable in the environment says which of them is to run.

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/film"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
)

// A version is the code at one place in a page.
type version struct {
	folder string       // which goes by the code, so that Go's build cache knows it again
	files  source.Files // as they are in the shared program
	starts []string     // the packages that can be run

	program toolchain.Program // these two are set by build
	err     error
}

// A package called main cannot be imported, and a file of tests is not compiled
// into a program. Both get other names, and realNames undoes that in a message.
const mainName, testEnd = "zz_main", "_test.zz.go"

var (
	realNames   = strings.NewReplacer(mainName, "main", testEnd, "_test.go")
	packageMain = regexp.MustCompile(`(?ms)\A(.*?^package )main\b`)
	testFunc    = regexp.MustCompile(`(?m)^func (Test\w*)\(\w+ \*testing\.T\)`)
)

// starter runs a package, if it is the one that is wanted, before the next one
// is even initialised. If it is not, its flags are forgotten.
const starter = `package %s

import (zz_flag "flag"; zz_os "os"; zz_regexp "regexp"; zz_testing "testing"; zz_camera "` + film.Camera + `")

var _, _, _ = zz_regexp.MatchString, zz_testing.Main, zz_camera.Film

func init() {
	if zz_os.Getenv("BLOCKFALL_START") == %q {
		%s
		zz_os.Exit(0)
	}
	zz_flag.CommandLine = zz_flag.NewFlagSet(zz_os.Args[0], zz_flag.ExitOnError)
	zz_flag.CommandLine.Usage = func() { zz_flag.Usage() }
}
`

// newVersion returns a version that is only compiled.
func newVersion(files source.Files) *version {
	v := &version{folder: "v" + files.Fingerprint(), files: source.Files{}}
	for name, text := range files.MovedTo(path.Join(toolchain.Scratch, v.folder)) {
		if base, isTest := strings.CutSuffix(name, "_test.go"); isTest {
			name = base + testEnd
		}
		v.files[path.Join(v.folder, name)] = packageMain.ReplaceAllString(text, "${1}"+mainName)
	}
	return v
}

// filmed returns a version that runs its main, for package film.
func filmed(files source.Files) *version {
	v := newVersion(standin.WithHooks(files.Code()))
	v.start(".", "zz_camera.Film(main)")
	return v
}

// tested returns a version that runs the tests of each package, the top one last.
func tested(files source.Files) *version {
	v := newVersion(files)
	for _, dir := range slices.Backward(files.Tests().Packages()) {
		list := ""
		for _, name := range files.Tests().In(dir).Names() {
			for _, m := range testFunc.FindAllStringSubmatch(files[name], -1) {
				list += fmt.Sprintf("{Name: %q, F: %[1]s},", m[1])
			}
		}
		v.start(dir, "zz_testing.Main(zz_regexp.MatchString, []zz_testing.InternalTest{"+list+"}, nil, nil)")
	}
	return v
}

// start lets the package in dir be run, by a statement.
func (v *version) start(dir, statement string) {
	name, start := path.Base(dir), path.Join(v.folder, dir)
	if dir == "." {
		name = mainName
	}
	v.files[start+"/zz_start.go"] = fmt.Sprintf(starter, name, start, statement)
	v.starts = append(v.starts, start)
}

// choose returns the environment in which the shared program runs one of a version's starts.
func choose(start string) []string { return []string{"BLOCKFALL_START=" + start} }

// build gives each version its program or its error. Those that are only
// compiled stay out of the program, where their variables would be initialised.
func build(tools toolchain.Local, versions []*version) (program toolchain.Program) {
	runs := func(v *version) bool { return len(v.starts) > 0 }
	together(slices.DeleteFunc(slices.Clone(versions), runs), func(job toolchain.Job) error {
		return tools.Compile(context.Background(), job)
	})
	versions = slices.DeleteFunc(versions, func(v *version) bool { return !runs(v) })
	together(versions, func(job toolchain.Job) (err error) {
		program, err = tools.Build(context.Background(), job)
		return err
	})
	for _, v := range versions {
		v.program = program
	}
	return program
}

// together does a job that has all the versions. If some do not compile, it
// gives them their errors, and does the job again without them.
func together(versions []*version, do func(toolchain.Job) error) {
	if len(versions) == 0 {
		return
	}
	files := source.Files{"main.go": "package main\n"}
	for _, v := range versions {
		maps.Copy(files, v.files)
		for _, dir := range append([]string{v.folder}, v.starts...) {
			files["main.go"] += fmt.Sprintf("import _ %q\n", path.Join(source.Module, toolchain.Scratch, dir))
		}
	}
	files["main.go"] += "func main() {}\n"
	err := do(toolchain.Job{Files: files, Standin: true})
	if err == nil {
		return
	}
	var rest []*version
	for _, v := range versions {
		if v.err = v.share(err); v.err == nil {
			rest = append(rest, v)
		}
	}
	if len(rest) < len(versions) {
		together(rest, do)
		return
	}
	for _, v := range versions { // none is to blame, so the go command is
		v.err = err
	}
}

// share returns the part of a job's error that is about v, if any.
func (v *version) share(err error) error {
	var all, inCode, inTests toolchain.CompileError
	if !errors.As(err, &all) && strings.Contains(err.Error(), v.folder) {
		return err
	}
	for _, m := range all {
		if !strings.HasPrefix(m.File, v.folder+"/") {
			continue
		}
		m.Text = realNames.Replace(strings.ReplaceAll(m.Text, v.folder+"/", ""))
		if strings.HasSuffix(m.File, testEnd) {
			inTests = append(inTests, m)
		} else {
			inCode = append(inCode, m)
		}
	}
	if inCode != nil { // the reader builds the program first, and sees no errors in its tests
		return inCode
	} else if inTests != nil {
		return inTests
	}
	return nil
}
