package proof

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// project is the top of the real course.
const project = "../../.."

// The pages of the small course in testdata.
const (
	lesson1 = "steps/01-greet/README.md"
	lesson2 = "steps/02-shout/README.md"
	notes   = "docs/notes.md" // a test that wants this page writes it
)

// A draft is a copy of a course, which a test may damage.
type draft struct {
	*testing.T
	root string
}

// newDraft copies the small course.
func newDraft(t *testing.T) draft {
	t.Parallel()
	d := draft{t, t.TempDir()}
	d.must(os.CopyFS(d.root, os.DirFS("testdata")))
	return d
}

func (d draft) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d draft) read(name string) string {
	d.Helper()
	text, err := source.ReadText(os.DirFS(d.root), name)
	d.must(err)
	return text
}

func (d draft) write(name, text string) {
	d.Helper()
	d.must(os.WriteFile(filepath.Join(d.root, name), []byte(text), 0o666))
}

// replace changes every old in a file, which must have one.
func (d draft) replace(name, old, with string) {
	d.Helper()
	text := d.read(name)
	if !strings.Contains(text, old) {
		d.Fatalf("%s does not hold %q", name, old)
	}
	d.write(name, strings.ReplaceAll(text, old, with))
}

// files returns the text of every file, by path.
func (d draft) files() map[string]string {
	d.Helper()
	all := map[string]string{}
	d.must(fs.WalkDir(os.DirFS(d.root), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			all[name] = d.read(name)
		}
		return err
	}))
	return all
}

func (d draft) load(args []string) (*Course, []string) {
	d.Helper()
	c, err := Load(d.root)
	d.must(err)
	c.tools.Module = project
	names, err := c.Select(args)
	d.must(err)
	return c, names
}

func (d draft) check(args ...string) []Problem {
	d.Helper()
	c, names := d.load(args)
	return c.Check(names)
}

// sync returns what Sync prints, and fails if it leaves a problem.
func (d draft) sync(args ...string) string {
	d.Helper()
	var out strings.Builder
	c, names := d.load(args)
	problems, err := c.Sync(&out, names)
	d.must(err)
	d.expect(problems)
	return out.String()
}

// expect wants exactly these problems. Of What, it wants only a part.
func (d draft) expect(got []Problem, want ...Problem) {
	d.Helper()
	if len(got) != len(want) {
		d.Fatalf("got the problems %v, want %v", got, want)
	}
	for i, w := range want {
		if g := got[i]; g.Path != w.Path || g.Line != w.Line || g.Fix != w.Fix || !strings.Contains(g.What, w.What) {
			d.Errorf("got\n%v\nwant\n%v", g, w)
		}
	}
}

// fenced returns a fenced block.
func fenced(lang, text string) string { return "```" + lang + "\n" + text + "```\n" }
