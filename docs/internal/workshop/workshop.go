// Package workshop makes the files with which a learner writes, plays and checks
// code in a page of the book. docs/workshop.md is its manual.
package workshop

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"sync"
	"sync/atomic"
)

// Runner is the package of the runner for a page.
const Runner = "./exercises/internal/browser"

// folder is where the workshop's files are in the book.
const folder = "workshop/"

//go:embed assets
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
	Course fs.FS
	// Go runs the go command for a browser, at the top of the course, and returns what it prints.
	Go func(args ...string) (string, error)
	// Build returns a main package as WebAssembly.
	Build func(program string) ([]byte, error)
	// Log is told as each build begins.
	Log io.Writer

	building sync.Mutex   // one at a time, so that there is one thing to report
	doing    atomic.Value // that thing, as a []byte
}

// Files returns, by url, a function that makes each of the tools' files.
func (t *Tools) Files() map[string]func() ([]byte, error) {
	t.doing.Store([]byte{})
	runner := t.once("the runner (1 of 3)", t.runner)
	library := t.once("Go's library (2 of 3)", t.library)
	return map[string]func() ([]byte, error){
		folder + "runner.pack":   runner,
		folder + "library.pack":  library,
		folder + "compiler.pack": t.once("Go's compiler (3 of 3), which takes a few minutes the first time", t.compiler),
		folder + "packs.json":    sync.OnceValues(func() ([]byte, error) { return t.editions(runner, library) }),
		folder + "building.txt":  func() ([]byte, error) { return t.doing.Load().([]byte), nil },
	}
}

// once returns a function that packs what build gives, the first time that it is called.
func (t *Tools) once(what string, build func() (pack, error)) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		t.building.Lock()
		defer t.building.Unlock()
		fmt.Fprintf(t.Log, "For the workshop, building %s.\n", what)
		t.doing.Store([]byte(what))
		defer t.doing.Store([]byte{})
		p, err := build()
		if err != nil {
			return nil, fmt.Errorf("the workshop's tools do not build: %w", err)
		}
		return p.bytes()
	})
}

// editions lets a browser tell whether the packs that it has kept are still
// right. It does so without a build of the compiler, which depends only on Go.
func (t *Tools) editions(runner, library func() ([]byte, error)) ([]byte, error) {
	version := func() ([]byte, error) {
		out, err := t.Go("list", "-f", "{{.BuildID}}", "-export", "-trimpath", "runtime") // it differs with any change to Go
		return []byte(out), err
	}
	sums := map[string]string{}
	for i, content := range []func() ([]byte, error){runner, library, version} {
		data, err := content()
		if err != nil {
			return nil, err
		}
		sums[[]string{"runner", "library", "compiler"}[i]] = fmt.Sprintf("%.12x", sha256.Sum256(data))
	}
	return json.Marshal(sums)
}
