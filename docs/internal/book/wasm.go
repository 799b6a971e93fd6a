package book

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

const (
	termboxModule = "github.com/nsf/termbox-go"
	loaderURL     = "games/wasm_exec.js"
)

//go:embed _termbox/browser.go
var backEnd string

// compile builds the program in the course's folder dir as WebAssembly.
//
// termbox has no back end for browsers, so the build gets a go.mod of its own,
// which replaces termbox with a module made of two files: the real termbox's
// types and constants, and _termbox/browser.go. That go.mod requires nothing
// else, so the build needs neither the network nor the module cache.
func compile(ctx context.Context, root, dir string) ([]byte, error) {
	common, err := goFile(ctx, root, "api_common.go", "list", "-f", "{{.Dir}}", termboxModule)
	if err != nil {
		return nil, err
	}
	tmp, err := toolchain.TempDir()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp)
	err = source.Files{
		"api_common.go": string(common),
		"browser.go":    backEnd,
		"go.mod":        fmt.Sprintf("module %s\ngo 1.24\n", termboxModule),
		"course.mod":    fmt.Sprintf("module %s\ngo 1.24\nrequire %s v0.0.0\nreplace %[2]s => %q\n", source.Module, termboxModule, tmp),
	}.Write(tmp)
	if err != nil {
		return nil, err
	}

	game := filepath.Join(tmp, "game.wasm")
	build := toolchain.Go(root, "build", "-mod=mod", "-modfile", filepath.Join(tmp, "course.mod"), "-trimpath", "-ldflags=-s", "-o", game, "./"+dir)
	build.Env = append(build.Env, "GOOS=js", "GOARCH=wasm", "GOPROXY=off", "GOTMPDIR="+tmp)
	if out, err := build.Run(ctx); err != nil {
		return nil, fmt.Errorf("%s does not build for the browser: %w\n%s", dir, err, out)
	}
	return os.ReadFile(game)
}

// goFile returns a file from the folder that a go command prints, after any warnings.
func goFile(ctx context.Context, root, name string, args ...string) ([]byte, error) {
	out, err := toolchain.Go(root, args...).Run(ctx)
	if out = strings.TrimSpace(out); err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, out)
	}
	return os.ReadFile(filepath.Join(out[strings.LastIndex(out, "\n")+1:], name))
}

// compilers returns, by url, a function that makes each file that the games
// need. Each does its work once.
func (b *book) compilers(ctx context.Context, root string) map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){
		// The script that runs Go's WebAssembly must come from the Go that compiles it.
		loaderURL: sync.OnceValues(func() ([]byte, error) { return goFile(ctx, root, "lib/wasm/wasm_exec.js", "env", "GOROOT") }),
	}
	for url, dir := range b.games {
		all[url] = sync.OnceValues(func() ([]byte, error) { return compile(ctx, root, dir) })
	}
	return all
}
