package proof

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"example.com/blockfall/docs/internal/code"
	"example.com/blockfall/docs/internal/film"
	"example.com/blockfall/docs/internal/page"
)

// shoot proves a screen, a picture or an animation.
func (p *prover) shoot(b page.Block) error {
	script, err := film.ParseScript(b.Directive)
	if err != nil {
		return err
	}
	picture := path.Join(path.Dir(p.path), b.Image)
	if b.Kind == "screen" {
		err = needFence(b, "text")
	} else if path.Ext(picture) != ".svg" || !fs.ValidPath(picture) {
		err = errors.New("an image of an .svg file in this project must come next")
	}
	if err != nil || !film.Supported {
		return err
	}

	var files map[string]string
	dir := film.Scratch
	switch {
	case p.n > 0 && b.Kind == "screen":
		files = p.typed.Sources()
	case p.n > 0:
		files = p.steps[p.n-1].Code.Sources()
	case len(script.Args) == 0:
		return errors.New("outside a lesson, a script starts with the program's folder")
	default:
		dir, script.Args = path.Clean(script.Args[0]), script.Args[1:]
		if n := p.lesson(dir + "/README.md"); n > 0 {
			dir, files = film.Scratch, p.steps[n-1].Code.Sources()
		} else if files, err = p.tree(dir); err != nil {
			return fmt.Errorf("a script starts with the program's folder: %w", err)
		}
	}
	exe, err := p.build.Program(dir, files)
	if err != nil {
		return fmt.Errorf("the program does not build at this point:\n%w", err)
	}
	frames, err := film.Run(exe, p.root, script)
	if err != nil {
		return err
	}
	last := frames[len(frames)-1:]
	if b.Kind == "screen" {
		p.expect(b, "the program draws something else", last[0].String())
		return nil
	}
	if b.Kind == "picture" {
		frames = last
	} else if len(frames) == 1 {
		return errors.New("nothing moves in this animation")
	}
	svg := film.SVG(frames)
	if other, ok := p.files[picture]; ok && other != svg {
		return fmt.Errorf("%s is also made by another marker", picture)
	}
	p.files[picture] = svg
	if old, _ := code.Read(p.root, picture); old != svg { // a missing picture is stale too
		p.stale = append(p.stale, Problem{p.path, b.Line, picture + " is not what the program draws", p.command("sync", p.path)})
	}
	return nil
}

// tree returns the Go files under dir, tests apart, by their paths from dir.
func (c *Course) tree(dir string) (map[string]string, error) {
	files := map[string]string{}
	return files, fs.WalkDir(os.DirFS(c.root), dir, func(name string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			files[strings.TrimPrefix(name, dir+"/")], err = code.Read(c.root, name)
		}
		return err
	})
}
