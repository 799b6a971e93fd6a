package book

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

const (
	termboxModule = "github.com/nsf/termbox-go"
	loaderURL     = "games/wasm_exec.js"
)

// compile builds the program in the course's folder dir as WebAssembly.
//
// termbox has no back end for browsers, so the build gets a go.mod of its own,
// which replaces termbox with a module made of two files: the real termbox's
// types and constants, and _termbox/browser.go. That go.mod requires nothing
// else, so the build needs neither the network nor the module cache.
func compile(root, dir string) ([]byte, error) {
	module, err := goCommand(root, nil, "list", "-m")
	if err != nil {
		return nil, err
	}
	termbox, err := goCommand(root, nil, "list", "-f", "{{.Dir}}", termboxModule)
	if err != nil {
		return nil, err
	}
	common, err := os.ReadFile(filepath.Join(termbox, "api_common.go"))
	if err != nil {
		return nil, err
	}
	backEnd, err := embedded.ReadFile("_termbox/browser.go")
	if err != nil {
		return nil, err
	}

	tmp, err := os.MkdirTemp("", "blockfall-book-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp)
	for name, data := range map[string][]byte{
		"api_common.go": common,
		"browser.go":    backEnd,
		"go.mod":        fmt.Appendf(nil, "module %s\ngo 1.24\n", termboxModule),
		"course.mod":    fmt.Appendf(nil, "module %s\ngo 1.24\nrequire %s v0.0.0\nreplace %[2]s => %q\n", module, termboxModule, tmp),
	} {
		if err := os.WriteFile(filepath.Join(tmp, name), data, 0o666); err != nil {
			return nil, err
		}
	}

	out := filepath.Join(tmp, "game.wasm")
	_, err = goCommand(root, []string{"GOOS=js", "GOARCH=wasm", "GOPROXY=off"},
		"build", "-mod=mod", "-modfile", filepath.Join(tmp, "course.mod"),
		"-trimpath", "-buildvcs=false", "-ldflags=-s", "-o", out, "./"+dir)
	if err != nil {
		return nil, fmt.Errorf("%s does not build for the browser: %w", dir, err)
	}
	return os.ReadFile(out)
}

// loader returns the script that runs Go's WebAssembly. It must come from the
// Go that compiles the games.
func loader(root string) ([]byte, error) {
	goroot, err := goCommand(root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

// goCommand runs go in the course's folder, and returns what it prints.
func goCommand(root string, env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	cmd.Env = append(append(cmd.Environ(), "GOWORK=off"), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// compilers returns, by url, a function that makes each file that the games
// need. Each does its work once.
func (b *book) compilers(root string) map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){}
	for url, dir := range b.games {
		all[url] = sync.OnceValues(func() ([]byte, error) { return compile(root, dir) })
		all[loaderURL] = sync.OnceValues(func() ([]byte, error) { return loader(root) })
	}
	return all
}
