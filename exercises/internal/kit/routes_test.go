package kit

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/publish"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/steps/terminal/termtest"
)

// These tests follow each route by which the course reaches a computer.

const (
	root    = "../../.."
	module  = "example.com/blockfall"
	version = "v1.0.0"
)

// A computer has Go, an empty module cache, and no network. It shares this
// one's build cache, so that the standard library is not compiled again.
type computer struct {
	t   *testing.T
	dir string
	env []string
}

func newComputer(t *testing.T, proxy string) computer {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminal")
	}
	t.Parallel()
	c := computer{t: t, dir: root}
	goRoot, buildCache, _ := strings.Cut(strings.TrimSpace(c.run("go", "env", "GOROOT", "GOCACHE")), "\n")
	home := t.TempDir()
	c.dir, c.env = t.TempDir(), []string{
		"PATH=" + filepath.Join(goRoot, "bin"), "HOME=" + home, "XDG_CONFIG_HOME=" + home, "BLOCKFALL_LONG=",
		"GOPROXY=" + proxy, "GONOPROXY=none", "GOSUMDB=off", "GOTOOLCHAIN=local", "GOFLAGS=-modcacherw",
		"GOMODCACHE=" + filepath.Join(home, "modules"), "GOBIN=" + filepath.Join(home, "bin"), "GOCACHE=" + buildCache,
	}
	// The runner's own go commands leave modules read-only, and then TempDir cannot remove them.
	t.Cleanup(func() {
		clean := exec.Command("go", "clean", "-modcache")
		clean.Env = append(clean.Environ(), c.env...)
		must(t, clean.Run())
	})
	return c
}

// in returns the same computer, working in a folder below its present one.
func (c computer) in(folder string) computer {
	c.dir = filepath.Join(c.dir, folder)
	return c
}

// run runs a program that must succeed, and returns what it printed.
func (c computer) run(args ...string) string {
	c.t.Helper()
	cmd := exec.CommandContext(c.t.Context(), args[0], args[1:]...)
	cmd.Dir = c.dir
	cmd.Env = append(cmd.Environ(), c.env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		c.t.Fatalf("%s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func (c computer) expect(want string, args ...string) {
	c.t.Helper()
	if out := c.run(args...); !strings.Contains(out, want) {
		c.t.Errorf("%s: want %q in:\n%s", strings.Join(args, " "), want, out)
	}
}

// play starts a game in the smallest window that doctor accepts, and quits it.
func (c computer) play(args ...string) {
	c.t.Helper()
	term, err := termtest.Start(args[0], termtest.Options{Args: args[1:], Dir: c.dir, Env: c.env, Width: 64, Height: 23, Timeout: 5 * time.Minute})
	must(c.t, err)
	defer term.Close()
	screen, err := term.WaitForText("quit")
	must(c.t, err)
	if screen.Contains("too small") {
		c.t.Fatalf("%s does not fit:\n%s", strings.Join(args, " "), screen)
	}
	must(c.t, term.Send(termtest.Enter)) // past a title screen
	_, err = term.WaitForText(" . . . . .")
	must(c.t, err)
	must(c.t, term.Send("q"))
	if status, err := term.Wait(); status != 0 || err != nil {
		c.t.Fatalf("%s: status %d, %v:\n%s", strings.Join(args, " "), status, err, term.Screen())
	}
}

// work does an exercise with the runner, which is started by the given words.
func (c computer) work(runner ...string) {
	c.t.Helper()
	with := func(args ...string) []string { return slices.Concat(runner, args) }
	c.expect("Lesson 2", with("start", "2")...)
	c.expect("Exercise 1.2", with("start", "1.2")...)
	c.play(with("play")...)
	c.expect("Hint 1 of 3", with("hint")...)
	c.run(with("solution", "-apply", "1.2")...)
	c.expect("PASS", with("check")...)
	c.in("workspace/1.2-missing-floor").run("go", "test")
	c.expect("..+.... -...... ", with("grade", "workspace")...)
	c.expect("passed           Exercise 1.2", with("hand-in", "Sam Lee")...)
	c.expect("..+.... -...... ", with("grade", "Sam Lee.zip")...)
}

func TestLongTheKitNeedsOnlyGo(t *testing.T) {
	c := newComputer(t, "off")
	file := filepath.Join(t.TempDir(), "kit.zip")
	computer{t: t, dir: root}.expect("It has the model answers", "go", "run", "./exercises", "kit", file)
	r, err := zip.OpenReader(file)
	must(t, err)
	defer r.Close()
	must(t, os.CopyFS(filepath.Join(c.dir, "내 문서"), r))
	c = c.in("내 문서/" + Folder)

	games, _ := fs.Glob(os.DirFS(c.dir), "steps/0*")
	if len(games) < 8 {
		t.Fatalf("want every step, got %v", games)
	}
	for _, game := range append(games, "final") {
		c.play("go", "run", "./"+game)
	}
	c.work("go", "run", "./exercises")
	c.run("go", "run", "./docs", "build", filepath.Join(t.TempDir(), "book"))
	// Every test must find its libraries. Those that run are the ones that a
	// learner meets, and those that look at vendor/ or the files around them.
	c.run("go", "list", "-test", "-deps", "./...")
	c.run("go", "test", "./steps/0...", "./final/rules", "./exercises", "./exercises/internal/workspace")
	for _, system := range []string{"windows", "darwin"} {
		other := c
		other.env = append(slices.Clone(c.env), "GOOS="+system)
		other.run("go", "list", "-test", "-deps", "./...")
	}
}

// A kit with no answers lacks files, so see that all its packages and tests still compile.
func TestLongAKitWithNoAnswersWorks(t *testing.T) {
	c := newComputer(t, "off")
	file := filepath.Join(t.TempDir(), "test.zip")
	computer{t: t, dir: root}.expect("It has no exercise's model answer", "go", "run", "./exercises", "kit", "-no-answers", file)
	r, err := zip.OpenReader(file)
	must(t, err)
	defer r.Close()
	must(t, os.CopyFS(c.dir, r))
	c = c.in(Folder)
	c.run("go", "vet", "./...")
	c.expect("Exercise 1.3", "go", "run", "./exercises", "start", "1.3")
}

func copyCourse(dir string) error {
	files, err := publish.Read(os.DirFS(root), false)
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

// libraries returns a module proxy of the libraries that this computer has.
func libraries(t *testing.T) string {
	if os.Getenv("BLOCKFALL_LONG") == "" || disk.Exists(filepath.Join(root, "vendor")) {
		t.Skip("this needs BLOCKFALL_LONG=1, and a module cache, which a kit does without")
	}
	here := computer{t: t, dir: root}
	here.run("go", "mod", "download")
	return "file://" + strings.TrimSpace(here.run("go", "env", "GOMODCACHE")) + "/cache/download"
}

func TestLongACloneWithWindowsLineEnds(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("there is no git")
	}
	c := newComputer(t, libraries(t))
	origin := c.in("origin")
	must(t, copyCourse(origin.dir))
	origin.run("git", "init")
	origin.run("git", "add", ".")
	origin.run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "The course")
	c.run("git", "clone", "--config", "core.autocrlf=true", "file://"+origin.dir, "clone")
	c = c.in("clone")

	// A clone with the same bytes passes the same tests, so only a few run again.
	must(t, fs.WalkDir(os.DirFS(origin.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		want, _ := os.ReadFile(filepath.Join(origin.dir, name))
		if got, err := os.ReadFile(filepath.Join(c.dir, name)); err != nil || string(got) != string(want) {
			t.Errorf("%s differs in the clone (%v)", name, err)
		}
		return nil
	}))
	c.env = append(c.env, "PATH="+os.Getenv("PATH")) // with git, which the go command asks for the version
	c.play("go", "run", "./final")
	c.play("go", "run", "./steps/03-move")
	c.run("go", "test", "./steps/08-score", "./exercises")
	c.expect("Exercise 1.2", "go", "run", "./exercises", "start", "1.2")
	if changes := c.run("git", "status", "--porcelain"); changes != "" {
		t.Errorf("a learner's work shows in git:\n%s", changes)
	}
}

func TestLongAModuleNeedsNoCheckout(t *testing.T) {
	proxy := t.TempDir()
	c := newComputer(t, "file://"+proxy+","+libraries(t))
	serveModule(t, filepath.Join(proxy, module, "@v"))

	c.play("go", "run", module+"/final@"+version)
	c.play("go", "run", module+"/steps/05-collide@"+version)
	c.expect("go run "+module+"/exercises@"+version+" start 1", "go", "run", module+"/exercises@"+version)
	c.run("go", "install", module+"/exercises@"+version)
	c.work(filepath.Join(strings.TrimSpace(c.run("go", "env", "GOBIN")), "exercises"))
	if !disk.Exists(filepath.Join(c.dir, "workspace/lessons/02-spawn-piece.md")) {
		t.Error("the installed runner did not give the lesson's text")
	}
}

// serveModule writes the course into dir as a module proxy serves it.
func serveModule(t *testing.T, dir string) {
	tmp := t.TempDir()
	top := filepath.Join(tmp, module+"@"+version)
	must(t, copyCourse(top))
	goMod, err := os.ReadFile(filepath.Join(top, "go.mod"))
	must(t, err)
	must(t, source.Files{"list": version + "\n", version + ".info": `{"Version": "` + version + `"}`, version + ".mod": string(goMod)}.Write(dir))

	file, err := os.Create(filepath.Join(dir, version+".zip"))
	must(t, err)
	defer file.Close()
	w := zip.NewWriter(file)
	must(t, fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		if name != "." && disk.Exists(filepath.Join(top, name, "go.mod")) {
			return fs.SkipDir // another module
		}
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(top, name))
		must(t, err)
		f, err := w.Create(module + "@" + version + "/" + name)
		must(t, err)
		_, err = f.Write(data)
		return err
	}))
	must(t, w.Close())
}
