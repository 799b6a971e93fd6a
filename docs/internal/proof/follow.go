package proof

import (
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"github.com/aymanbagabas/go-udiff"
)

// A prover follows one page from top to bottom.
type prover struct {
	*Course
	path  string
	page  *page.Page
	n     int           // the lesson's number, or 0 for another page
	typed source.Files  // in a lesson, the reader's code so far
	edits []course.Edit // and all its edits, as the runner reads them

	shell  *shell // where the page's commands run, once there are any
	tasks  []task
	stages []stage // in a lesson, the code at its start and at each checkpoint

	problems []Problem    // these need a person
	stale    []Problem    // and these need patches and pictures
	patches  []udiff.Edit // to the page
	pictures []picture
}

// A task is the part of a block's proof that must wait until its code is built.
type task struct {
	line    int
	version *version
	try     func(*version) error
}

// later puts off a task until every page has been followed.
func (p *prover) later(b page.Block, v *version, try func(*version) error) {
	p.tasks = append(p.tasks, task{b.Line, v, try})
}

func (p *prover) try() {
	p.proveCheckpoints()
	for _, t := range p.tasks {
		if err := t.try(t.version); err != nil {
			p.fail(t.line, err.Error())
		}
	}
}

func (p *prover) follow() {
	if p.page == nil {
		p.fail(1, "this step has no lesson")
		return
	}
	if p.n > 0 {
		p.typed = p.start(p.n)
		p.edits = p.steps[p.n-1].Edits(p.typed)
	}
	defer func() { p.shell.close() }()
	for _, b := range p.page.Blocks {
		var err error
		switch b.Kind {
		case "edit":
			err = p.edit(b)
		case "yours":
			err = needFence(b, "go")
		case "fails":
			err = p.fails(b)
		case "from":
			err = p.quote(b)
		case "mistake":
			err = p.mistake(b)
		case "commands":
			err = p.commands(b)
		case "screen", "picture", "animation":
			err = p.shoot(b)
		case "":
			err = p.fence(b)
		case page.Misplaced:
			err = errors.New("a marker must stand alone, with an empty line above it")
		default:
			err = fmt.Errorf("there is no marker called %q", b.Kind)
		}
		if err != nil {
			p.fail(b.Line, err.Error())
		}
	}
	if p.n > 0 {
		p.compareEnd()
		p.checkTurns()
		p.planCheckpoints()
	}
}

// command returns the command line that checks or syncs one page.
func (c *Course) command(verb, name string) string {
	if n := c.lesson(name); n > 0 {
		name = strconv.Itoa(n)
	}
	return "go run ./docs " + verb + " " + name
}

func (p *prover) fail(line int, what string) {
	p.problems = append(p.problems, Problem{p.path, line, what, "edit the page, then " + p.command("sync", p.path)})
}

// expect notes that the fence of b should hold want.
func (p *prover) expect(b page.Block, what, want string) {
	if b.Text != want {
		p.stale = append(p.stale, Problem{p.path, b.Line, what + "\n" + udiff.Unified("the page", "the truth", b.Text, want), p.command("sync", p.path)})
		p.patches = append(p.patches, udiff.Edit{Start: b.Start, End: b.End, New: b.Indented(want)})
	}
}

// compiles wants files to compile. If they do not, the problem starts with fault.
func (p *prover) compiles(b page.Block, files source.Files, fault string) {
	p.later(b, newVersion(files), func(v *version) error {
		if v.err != nil {
			return fmt.Errorf("%s\n%w", fault, v.err)
		}
		return nil
	})
}

func needFence(b page.Block, lang string) error {
	if b.Lang != lang {
		return fmt.Errorf("a fence marked %q must come next", lang)
	}
	return nil
}

// fence proves a block with no label or marker: Go code, or a run point.
func (p *prover) fence(b page.Block) error {
	if lang, _, _ := strings.Cut(strings.ToLower(b.Lang), " "); (lang == "go" || lang == "golang") && b.Lang != "go sketch" {
		src := b.Text
		if _, err := source.Parse("", src); err != nil {
			src = "func _() {" + src + "}" // statements
		}
		if !source.HasPackage(src) {
			src = "package snippet;" + src
		}
		p.compiles(b, source.Files{"block.go": src}, `this block does not compile: give it a from: marker, or fence it as "go sketch"`)
		return nil
	}
	if p.n > 0 && (position.MatchString(b.Text) || strings.HasPrefix(b.Text, "--- FAIL")) {
		return errors.New("an error that a lesson quotes needs a mistake: marker")
	}
	if p.n == 0 || b.Lang != "sh" {
		return nil
	}
	for line := range strings.Lines(b.Text) {
		rest, ok := strings.CutPrefix(line, "go run ./exercises play")
		if !ok {
			continue
		}
		id, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
		if n, err := strconv.Atoi(id); err == nil && n != p.n {
			return fmt.Errorf("this runs lesson %d, not lesson %d", n, p.n)
		}
		if _, found := p.typed.Lookup(".", "main"); !found {
			return errors.New("the reader cannot run the code so far: it has no func main")
		}
		p.compiles(b, p.typed, "the reader cannot run the code so far:")
	}
	return nil
}

// quote proves a block under a from: marker.
func (p *prover) quote(b page.Block) error {
	words := strings.Fields(b.Directive)
	if len(words) < 2 {
		return errors.New("want from: FILE NAME, with one name or more")
	}
	if err := needFence(b, "go"); err != nil {
		return err
	}
	name := path.Join(path.Dir(p.path), words[0])
	src, err := source.ReadText(p.files, name)
	if err != nil {
		return err
	}
	var want []source.Decl
	for _, word := range words[1:] {
		d, found := source.Files{name: src}.Find(name, word)
		if !found {
			return fmt.Errorf("%s does not declare %s", name, word)
		}
		want = append(want, d)
	}
	p.expect(b, "this block differs from "+name, source.Join(want))
	return nil
}
