package proof

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"example.com/blockfall/docs/internal/film"
	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course/source"
)

// A picture is a file that the marker on a line makes.
type picture struct {
	line      int
	path, svg string
}

// shoot proves a screen, a picture or an animation.
func (p *prover) shoot(b page.Block) error {
	script, err := film.ParseScript(b.Directive)
	if err != nil {
		return err
	}
	file := path.Join(path.Dir(p.path), b.Image)
	if b.Kind == "screen" {
		err = needFence(b, "text")
	} else if path.Ext(file) != ".svg" || !fs.ValidPath(file) {
		err = errors.New("an image of an .svg file in this project must come next")
	}
	if err != nil {
		return err
	}

	var files source.Files
	switch {
	case p.n > 0 && b.Kind == "screen":
		files = p.typed
	case p.n > 0:
		files = p.steps[p.n-1].files
	case len(script.Args) == 0:
		return errors.New("outside a lesson, a script starts with the program's folder")
	default:
		dir := path.Clean(script.Args[0])
		if files, err = source.Read(p.files, dir); err != nil {
			return fmt.Errorf("a script starts with the program's folder: %w", err)
		}
		script.Args = script.Args[1:]
	}
	p.later(b, filmed(files), func(v *version) error {
		if v.err != nil {
			return fmt.Errorf("the program does not build at this point:\n%w", v.err)
		}
		frames, err := film.Run(v.program, p.root, choose(v.folder), script)
		if err != nil {
			return err
		}
		return p.show(b, file, frames)
	})
	return nil
}

// show compares what a program has drawn with a screen, or with the file of a picture.
func (p *prover) show(b page.Block, file string, frames []film.Frame) error {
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
	p.pictures = append(p.pictures, picture{b.Line, file, svg})
	if old, _ := source.ReadText(p.files, file); old != svg { // a missing picture is stale too
		p.stale = append(p.stale, Problem{p.path, b.Line, file + " is not what the program draws", p.command("sync", p.path)})
	}
	return nil
}
