package book

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/docs/internal/workshop"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

const (
	termboxModule = "github.com/nsf/termbox-go"
	loaderURL     = "games/wasm_exec.js"
)

// plainModules are the other modules that a program in a page may use. They need no change for a browser.
var plainModules = []string{
	"github.com/aymanbagabas/go-udiff",
	"github.com/clipperhouse/uax29/v2",
	"github.com/mattn/go-runewidth",
	"golang.org/x/text",
}

//go:embed _termbox/browser.go
var backEnd string

// compile builds a main package as WebAssembly.
func compile(ctx context.Context, root, program string) ([]byte, error) {
	tmp, err := toolchain.TempDir()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp)
	wasm := filepath.Join(tmp, "program.wasm")
	// With its profile, Go's compiler would need every package that it uses compiled a second time.
	// It and the linker are quicker without checks of their indexes, which -B takes out.
	if _, err := goForBrowser(ctx, root, program, "build", "-trimpath", "-pgo=off", "-gcflags=cmd/...=-B", "-ldflags=-s", "-o", wasm, program); err != nil {
		return nil, fmt.Errorf("%s does not build for the browser: %w", program, err)
	}
	return os.ReadFile(wasm)
}

// goForBrowser runs a go command for a browser, with the libraries of a program.
//
// termbox has no back end for browsers, so the build gets a go.mod of its own,
// which replaces termbox with a module made of two files: the real termbox's
// types and constants, and _termbox/browser.go. What the program uses of other
// modules is copied too, so the build needs neither the network nor the module cache.
func goForBrowser(ctx context.Context, root, program string, args ...string) (string, error) {
	files, err := libraries(ctx, root, program)
	if err != nil {
		return "", err
	}
	tmp, err := toolchain.TempDir()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(tmp)
	files["course.mod"] = fmt.Sprintf("module %s\ngo 1.25.0\n", source.Module)
	for _, module := range append([]string{termboxModule}, plainModules...) {
		files[module+"/go.mod"] = fmt.Sprintf("module %s\ngo 1.25\n", module)
		version := "v0.0.0"
		if strings.HasSuffix(module, "/v2") {
			version = "v2.0.0"
		}
		files["course.mod"] += fmt.Sprintf("require %s %s\nreplace %[1]s => %[3]q\n", module, version, filepath.Join(tmp, module))
	}
	if err := files.Write(tmp); err != nil {
		return "", err
	}
	cmd := toolchain.Go(root, append([]string{args[0], "-mod=mod", "-modfile", filepath.Join(tmp, "course.mod")}, args[1:]...)...)
	cmd.Env = append(cmd.Env, "GOOS=js", "GOARCH=wasm", "GOPROXY=off", "GOTMPDIR="+tmp)
	out, err := cmd.Run(ctx)
	if err != nil {
		err = fmt.Errorf("%w\n%s", err, out)
	}
	return out, err
}

// libraries returns the files of other modules that a program needs in
// a browser, each under its package's path.
func libraries(ctx context.Context, root, program string) (source.Files, error) {
	const eachFile = `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{$.Dir}}/{{.}}{{"\n"}}{{end}}`
	list := toolchain.Go(root, "list", "-e", "-deps", "-f", eachFile, termboxModule, program)
	list.Env = append(list.Env, "GOOS=js", "GOARCH=wasm")
	out, err := list.Run(ctx)
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, out)
	}
	files := source.Files{termboxModule + "/browser.go": backEnd}
	for line := range strings.Lines(out) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		inModule := func(module string) bool { return strings.HasPrefix(name, module+"/") }
		if name == termboxModule+"/api_common.go" || slices.ContainsFunc(plainModules, inModule) {
			data, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			files[name] = string(data)
		}
	}
	return files, nil
}

// loader returns the script that runs Go's WebAssembly. It must come from the
// Go that compiles the games.
func loader(ctx context.Context, root string) ([]byte, error) {
	out, err := toolchain.Go(root, "env", "GOROOT").Run(ctx)
	if out = strings.TrimSpace(out); err != nil {
		return nil, fmt.Errorf("go env: %w\n%s", err, out)
	}
	goroot := out[strings.LastIndex(out, "\n")+1:] // after any warning
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

// compilers returns, by url, a function that makes each file that the games
// and the workshop need. Each does its work once.
func (b *book) compilers(ctx context.Context, root string) map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){
		loaderURL: sync.OnceValues(func() ([]byte, error) { return loader(ctx, root) }),
	}
	for url, dir := range b.games {
		all[url] = sync.OnceValues(func() ([]byte, error) { return compile(ctx, root, "./"+dir) })
	}
	if b.exists(path.Clean(workshop.Runner)) {
		tools := &workshop.Tools{
			Course: b.course,
			Go:     func(args ...string) (string, error) { return goForBrowser(ctx, root, workshop.Runner, args...) },
			Build:  func(program string) ([]byte, error) { return compile(ctx, root, program) },
			Log:    os.Stdout,
		}
		maps.Copy(all, tools.Files())
	}
	return all
}
