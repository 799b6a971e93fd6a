package sandbox

import (
	"context"
	"crypto/rand"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental/sysfs"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	"github.com/tetratelabs/wazero/sys"
)

// hostVariable, in the environment, makes any program that imports this package
// act as the host of the WebAssembly file that it names.
const hostVariable = "BLOCKFALL_SANDBOX_HOST"

func init() {
	if file := os.Getenv(hostVariable); file != "" {
		serve(file)
	}
}

// A request asks the host for one run.
type request struct {
	Dir       string
	Args, Env []string
	Stdin     string
}

// A reply is something that the program has printed, or the end of a run. The
// first reply is the end of compiling.
type reply struct {
	Printed []byte
	Stderr  bool

	Done    bool
	Status  int
	Problem string // why the program could not be compiled or run
}

// A host runs one program again and again.
type host struct {
	runtime wazero.Runtime
	module  wazero.CompiledModule
	replies *gob.Encoder
}

// serve is the main function of a host. It does not return.
func serve(file string) {
	signal.Ignore(os.Interrupt) // Ctrl-C is for the parent, which then ends the host
	// One thread stays free to see the input end, however busy the program is.
	runtime.GOMAXPROCS(2)
	requests := make(chan request)
	go func() {
		for in := gob.NewDecoder(os.Stdin); ; {
			var r request
			if in.Decode(&r) != nil {
				os.Exit(0) // the parent has gone
			}
			requests <- r
		}
	}()

	ctx := context.Background()
	h := host{replies: gob.NewEncoder(os.Stdout)}
	h.finish(0, h.compile(ctx, file))
	for r := range requests {
		h.finish(h.run(ctx, r))
	}
}

func (h *host) finish(status int, err error) {
	r := reply{Done: true, Status: status}
	if err != nil {
		r.Problem, _, _ = strings.Cut(err.Error(), "\n")
	}
	h.replies.Encode(r) // this fails only if the parent has gone
}

// compile turns the program into machine code, which takes longer than most runs.
// That is why go.mod asks for wazero v1.6.0, the last with a compiler that does
// not optimise. Later ones take five times as long here, to save a quarter of a run.
func (h *host) compile(ctx context.Context, file string) error {
	if info, err := os.Stat(file); err == nil && info.Size() > maxProgram {
		return fmt.Errorf("its program is over %d MiB", maxProgram>>20)
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // compiling makes much garbage

	const pageSize = 64 << 10
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(maxMemory / pageSize).WithDebugInfoEnabled(false)
	h.runtime = wazero.NewRuntimeWithConfig(ctx, config)
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, h.runtime); err != nil {
		return err
	}
	if h.module, err = h.runtime.CompileModule(ctx, wasm); err != nil {
		return fmt.Errorf("the sandbox cannot load its program: %w", err)
	}
	return nil
}

// home is what a program calls its folder.
const home = "/work"

// settings are the whole environment of a program, with those of the request.
var settings = []string{"PWD=" + home, "HOME=" + home, "TMPDIR=" + home, "XDG_CONFIG_HOME=" + home, "GOTRACEBACK=single"}

// run runs the program to its end, and returns its exit status.
func (h *host) run(ctx context.Context, r request) (int, error) {
	folder := wazero.NewFSConfig().(sysfs.FSConfig).WithSysFSMount(newFolder(r.Dir), home)
	config := wazero.NewModuleConfig().
		WithName("").
		WithArgs(append([]string{"blockfall"}, r.Args...)...).
		WithFSConfig(folder).
		WithStdin(strings.NewReader(r.Stdin)).
		WithStdout(printer{h.replies, false}).
		WithStderr(printer{h.replies, true}).
		WithSysWalltime().
		WithSysNanotime().
		WithSysNanosleep().
		WithRandSource(rand.Reader)
	for _, setting := range slices.Concat(settings, r.Env) {
		name, value, _ := strings.Cut(setting, "=")
		config = config.WithEnv(name, value)
	}
	module, err := h.runtime.InstantiateModule(ctx, h.module, config)
	if exit := new(sys.ExitError); errors.As(err, &exit) {
		return int(exit.ExitCode()), nil
	} else if err != nil {
		return h.trapped(err)
	}
	return 0, module.Close(ctx)
}

// trapped turns a fault that WebAssembly has caught, and Go has not, into the
// crash that it would be outside the sandbox.
func (h *host) trapped(err error) (int, error) {
	first, _, _ := strings.Cut(err.Error(), "\n")
	_, fault, isTrap := strings.Cut(first, "wasm error: ")
	if !isTrap {
		return 0, fmt.Errorf("the sandbox cannot run its program: %w", err)
	}
	_, err = fmt.Fprintln(printer{h.replies, true}, "\nfatal error: "+fault)
	return 2, err
}

// A printer sends what the program prints to the parent.
type printer struct {
	replies *gob.Encoder
	stderr  bool
}

// Write sends small pieces, so that the parent can stop a flood before it has taken it all.
func (p printer) Write(data []byte) (int, error) {
	for piece := range slices.Chunk(data, 64<<10) {
		if err := p.replies.Encode(reply{Printed: piece, Stderr: p.stderr}); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}
