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
	if _, err := await(host.Call("library")); err != nil {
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
	return b.Build(ctx, job)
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

func (p program) Run(ctx context.Context, in toolchain.Input) (toolchain.Output, error) {
	variables := map[string]any{}
	for _, setting := range in.Env {
		name, value, _ := strings.Cut(setting, "=")
		variables[name] = value
	}
	run := host.Call("start", string(p), list(in.Args), variables, toolchain.MaxOutput)
	defer context.AfterFunc(ctx, func() { run.Call("stop") })()
	result, err := await(run.Get("done"))
	if err != nil {
		return toolchain.Output{}, err
	}
	out := make([]byte, result.Get("output").Length())
	js.CopyBytesToGo(out, result.Get("output"))
	switch {
	case ctx.Err() != nil:
		return toolchain.Output{Text: string(out)}, context.Cause(ctx)
	case len(out) > toolchain.MaxOutput:
		return toolchain.Output{Text: string(out)}, toolchain.ErrOutput
	}
	return toolchain.Output{Text: string(out)}, exitError(result)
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
