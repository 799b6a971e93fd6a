package book

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/publish"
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
// so the command sees the stand-in's. It does not see a file that is not the course's.
func goForBrowser(ctx context.Context, root string, args ...string) (string, error) {
	overlay, err := toolchain.Standin(ctx, root)
	if err != nil {
		return "", err
	}
	strays, err := publish.LeftOut(os.DirFS(root))
	if err != nil {
		return "", err
	}
	for _, name := range strays {
		overlay.Hidden = append(overlay.Hidden, strings.TrimSuffix(name, "/"))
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
