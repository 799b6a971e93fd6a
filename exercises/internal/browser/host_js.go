package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/browser/builder"
)

// host is the worker that runs this program.
var host = js.Global().Get("host")

// await waits for a promise.
func await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; close(done); return nil })
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(done)
		return nil
	})
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return value, err
}

// tools is the Toolchain of a page. It asks for Go's tools when it first needs them.
type tools struct{}

var loadTools = sync.OnceValues(func() (*builder.Builder, error) {
	if _, err := await(host.Call("tools")); err != nil {
		return nil, err
	}
	b := &builder.Builder{Dir: "/", Tool: runTool, Load: func(file string) (toolchain.Program, error) { return program(file), nil }}
	index, err := os.ReadFile("/library/index.json")
	return b, errors.Join(err, json.Unmarshal(index, &b.Library))
})

func (tools) Build(ctx context.Context, job toolchain.Job) (toolchain.Program, error) {
	b, err := loadTools()
	if err != nil {
		return nil, err
	}
	if needsNetwork(job.Files, b.Library) {
		if err := load("network"); err != nil {
			return nil, err
		}
	}
	return b.Build(ctx, job)
}

// needsNetwork reports whether files import a package of the pack that few programs need.
func needsNetwork(files source.Files, library map[string]string) bool {
	for _, text := range files {
		for _, importPath := range source.Imports(text) {
			if strings.HasPrefix(library[importPath], "/network/") {
				return true
			}
		}
	}
	return false
}

// load puts the files of a pack on the disk, unless they are there.
func load(pack string) error {
	_, err := await(host.Call("load", pack))
	return err
}

func runTool(_ context.Context, name string, args []string) (string, error) {
	began := time.Now()
	result, err := await(host.Call("tool", name, list(args)))
	if err != nil {
		return "", err
	} else if name == "link" {
		linkTime = time.Since(began)
	}
	return result.Get("output").String(), exitError(result)
}

func list(texts []string) (values []any) {
	for _, text := range texts {
		values = append(values, text)
	}
	return values
}

func exitError(result js.Value) error {
	if status := result.Get("status").Int(); status != 0 {
		return toolchain.ExitError(status)
	}
	return nil
}

// A program is WebAssembly, in the builder's file of this name.
type program string

// Prepare waits until the browser has compiled the program. That has no limit: WebKit
// first finishes optimising Go's compiler, which can take longer than any test may.
func (p program) Prepare() error {
	_, err := await(host.Call("prepare", string(p)))
	return err
}

func (p program) Run(ctx context.Context, in toolchain.Input) (toolchain.Output, error) {
	folder, err := os.MkdirTemp("", "run")
	if err != nil {
		return toolchain.Output{}, err
	}
	defer os.RemoveAll(folder)
	if err := in.Files.Write(folder); err != nil {
		return toolchain.Output{}, err
	}
	variables := map[string]any{}
	for _, setting := range in.Env {
		name, value, _ := strings.Cut(setting, "=")
		variables[name] = value
	}
	run := host.Call("start", map[string]any{
		"file": string(p), "args": list(in.Args), "env": variables, "stdin": toBytes(in.Stdin),
		"folder": folder, "separate": in.Separate, "limit": toolchain.MaxOutput,
	})
	defer context.AfterFunc(ctx, func() { run.Call("stop") })()
	result, err := await(run.Get("done"))
	if err != nil {
		return toolchain.Output{}, err
	}
	out := toolchain.Output{Text: fromBytes(result.Get("text"))}
	if in.Separate {
		out.Stdout = fromBytes(result.Get("stdout"))
		out.Stderr = fromBytes(result.Get("stderr"))
		out.Files = toolchain.FilesLeft(os.DirFS(folder))
	}
	switch {
	case ctx.Err() != nil:
		return out, context.Cause(ctx)
	case len(out.Text) > toolchain.MaxOutput:
		return out, toolchain.ErrOutput
	}
	return out, exitError(result)
}

// toBytes and fromBytes pass a text as it is. JavaScript's strings cannot hold what is not UTF-8.
func toBytes(text string) js.Value {
	array := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(array, []byte(text))
	return array
}

func fromBytes(array js.Value) string {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return string(data)
}

// linkTime is how long the linker last took. Its work is much the same for every program.
var linkTime time.Duration

// Slowness is how many times longer than usual the tests may take, so that
// right code does not run out of time on a slow or busy computer.
func (program) Slowness() float64 {
	const usual, most = 500 * time.Millisecond, 6
	return min(max(1, float64(linkTime)/float64(usual)), most)
}

// Close leaves the file to the builder, which may use it again.
func (program) Close() error { return nil }
