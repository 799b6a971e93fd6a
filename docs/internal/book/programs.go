package book

import (
	"context"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/built"
	"example.com/blockfall/docs/internal/workshop"
	"example.com/blockfall/exercises/course/source"
)

// A compiler makes the games and the workshop's tools. It outlives an edition
// of the book, so that an edit rebuilds only the programs that it changes.
type compiler struct {
	ctx   context.Context // ends the builds
	root  string
	cache built.Cache
	queue workshop.Queue
}

// makers returns, by url, a Maker of each file that the games and the workshop of b need.
func (c *compiler) makers(b *book) map[string]built.Maker {
	sum := func(program string) string { return b.sourceOf(program).Fingerprint() }
	build := func(program string) ([]byte, error) { return compile(c.ctx, c.root, program) }

	all := map[string]built.Maker{
		loaderURL: c.cache.Keep(loaderURL, "", func() ([]byte, error) { return loader(c.ctx, c.root) }),
	}
	for url, dir := range b.games {
		all[url] = c.cache.Keep(url, sum("./"+dir), func() ([]byte, error) { return build("./" + dir) })
	}
	if b.exists(path.Clean(workshop.Runner)) {
		tools := &workshop.Tools{
			Course: b.course,
			Go:     func(args ...string) (string, error) { return goForBrowser(c.ctx, c.root, args...) },
			Build:  build,
			Sum:    sum,
			Cache:  &c.cache,
			Queue:  &c.queue,
			Log:    os.Stdout,
		}
		maps.Copy(all, tools.Files())
	}
	return all
}

// sourceOf returns the files of the course from which a program is built.
func (b *book) sourceOf(program string) source.Files {
	var folders []string
	switch {
	case program == workshop.Runner:
		folders = []string{"steps/", "exercises/"}
	case program == workshop.Library:
		folders = []string{"steps/terminal/", "exercises/course/", "exercises/internal/"}
	case strings.HasPrefix(program, "./"): // a game, and not one of Go's tools
		folders = []string{"steps/terminal/", path.Clean(program) + "/"}
	}
	files := source.Files{}
	for name, file := range b.course {
		inside := slices.ContainsFunc(folders, func(dir string) bool { return strings.HasPrefix(name, dir) })
		isText := path.Ext(name) == ".md" && program != workshop.Runner // only the runner holds the lessons
		if inside && !isText {
			files[name] = string(file.Data)
		}
	}
	return files
}
