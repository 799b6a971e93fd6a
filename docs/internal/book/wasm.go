package book

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"example.com/blockfall/docs/internal/workshop"
	"example.com/blockfall/exercises/course/toolchain"
)

const loaderURL = "games/wasm_exec.js"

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
	if _, err := goForBrowser(ctx, root, "build", "-trimpath", "-pgo=off", "-gcflags=cmd/...=-B", "-ldflags=-s", "-o", wasm, program); err != nil {
		return nil, fmt.Errorf("%s does not build for the browser: %w", program, err)
	}
	return os.ReadFile(wasm)
}

// goForBrowser runs a go command for a browser. termbox has no back end for one,
// so the command sees the stand-in's.
func goForBrowser(ctx context.Context, root string, args ...string) (string, error) {
	overlay, err := toolchain.Standin(ctx, root)
	if err != nil {
		return "", err
	}
	tmp, err := toolchain.TempDir()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(tmp)
	overlayFlag, err := overlay.Write(tmp)
	if err != nil {
		return "", err
	}
	cmd := toolchain.Go(root, append([]string{args[0], overlayFlag}, args[1:]...)...)
	cmd.Env = append(cmd.Env, "GOOS=js", "GOARCH=wasm", "GOTMPDIR="+tmp)
	out, err := cmd.Run(ctx)
	if err != nil {
		err = fmt.Errorf("%w\n%s", err, out)
	}
	return out, err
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
			Go:     func(args ...string) (string, error) { return goForBrowser(ctx, root, args...) },
			Build:  func(program string) ([]byte, error) { return compile(ctx, root, program) },
			Log:    os.Stdout,
		}
		maps.Copy(all, tools.Files())
	}
	return all
}
