// Package workshop makes the files with which a learner writes, plays and checks
// code in a page of the book. docs/workshop.md is its manual.
package workshop

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/blockfall/docs/internal/built"
)

// Runner is the package of the runner for a page.
const Runner = "./exercises/internal/browser"

// Library stands for the packages that are offered to a learner, where a program is to be named.
const Library = "library"

// folder is where the workshop's files are in the book.
const folder = "workshop/"

//go:embed assets/*.js assets/*.css assets/go-licence.txt
var assets embed.FS

// Assets returns the scripts, the style sheet and Go's licence, by url.
func Assets() map[string][]byte {
	files := map[string][]byte{}
	names, _ := fs.Glob(assets, "assets/*") // what is embedded can be read
	for _, name := range names {
		files[folder+path.Base(name)], _ = assets.ReadFile(name)
	}
	return files
}

// Tools builds the programs that the scripts run.
type Tools struct {
	Course fs.FS // only what may be published
	// Go runs the go command for a browser, at the top of the course, and returns what it prints.
	Go func(args ...string) (string, error)
	// Build returns a main package as WebAssembly.
	Build func(program string) ([]byte, error)
	// Sum returns a checksum of the source of a main package, or of the Library.
	Sum   func(program string) string
	Cache *built.Cache
	Queue *Queue
	// Log is told as each build begins.
	Log io.Writer
}

// A Queue lets one pack be built at a time, so that there is one thing to report.
type Queue struct {
	building sync.Mutex
	doing    atomic.Value // a string
}

// Files returns, by url, a Maker of each of the tools' files.
func (t *Tools) Files() map[string]built.Maker {
	runner := t.keep("runner.pack", t.Sum(Runner), "the runner (1 of 3)", t.runner)
	library := t.keep("library.pack", t.Sum(Library), "Go's library (2 of 3)", t.library)
	compiler := t.keep("compiler.pack", "", "Go's compiler (3 of 3), which takes a few minutes the first time", t.compiler)
	network := t.keep("network.pack", "", "Go's packages for servers", t.network)
	docs := t.keep("docs.pack", t.Sum(Library), "the documentation", t.docs)
	editions := t.Cache.Keep("packs.json", t.Sum(Runner)+t.Sum(Library), func() ([]byte, error) { return t.editions(runner, library) })
	return map[string]built.Maker{
		folder + "runner.pack":   runner,
		folder + "library.pack":  library,
		folder + "compiler.pack": compiler,
		folder + "network.pack":  network,
		folder + "docs.pack":     docs,
		folder + "packs.json":    editions,
		folder + "building.txt":  t.status,
	}
}

// status tells the page what is being built, if anything is.
func (t *Tools) status() (built.File, error) {
	doing, _ := t.Queue.doing.Load().(string)
	return built.NewFile([]byte(doing)), nil
}

// keep returns a Maker that packs what build gives, once for each source.
func (t *Tools) keep(name, source, what string, build func() (pack, error)) built.Maker {
	return t.Cache.Keep(name, source, func() ([]byte, error) {
		t.Queue.building.Lock()
		defer t.Queue.building.Unlock()
		fmt.Fprintf(t.Log, "For the workshop, building %s.\n", what)
		t.Queue.doing.Store(what)
		defer t.Queue.doing.Store("")
		p, err := build()
		if err != nil {
			return nil, fmt.Errorf("the workshop's tools do not build: %w", err)
		}
		return p.bytes()
	})
}

// editions lets a browser tell whether the packs that it has kept are still
// right. It builds only the two packs that it must: the compiler depends only
// on Go, and the other two change only when the library does.
func (t *Tools) editions(runner, library built.Maker) ([]byte, error) {
	version := func() (built.File, error) {
		out, err := t.Go("list", "-f", "{{.BuildID}}", "-export", "-trimpath", "runtime") // it differs with any change to Go
		return built.NewFile([]byte(out)), err
	}
	names := []string{"runner", "library", "compiler"}
	sums := map[string]string{}
	for i, maker := range []built.Maker{runner, library, version} {
		file, err := maker()
		if err != nil {
			return nil, err
		}
		sums[names[i]] = file.Sum
	}
	sums["network"] = sums["library"] + strings.Join(forServers, ",")
	sums["docs"] = sums["network"]
	return json.Marshal(sums)
}
