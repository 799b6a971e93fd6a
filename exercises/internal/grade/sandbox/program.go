package sandbox

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course/toolchain"
)

// A program is a toolchain.Program. A process of its own, the host, turns its
// WebAssembly into machine code once, and then serves each run. To stop a run,
// the host is killed. wazero could stop one by itself, but only if it compiled
// a test into every loop, which makes compiling and running far slower.
type program struct {
	wasm toolchain.Executable

	mu       sync.Mutex // held for the whole of a run
	host     *exec.Cmd  // nil after a run was stopped
	requests *gob.Encoder
	replies  *gob.Decoder
}

// OneAtATime tells package suite not to start runs side by side.
func (*program) OneAtATime() {}

// Slowness is how many times longer than on the computer itself a run may take.
func (*program) Slowness() float64 { return 3 }

// start starts the host, and waits until it has compiled the program.
func (p *program) start(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	host := exec.Command(self)
	host.Env = []string{hostVariable + "=" + string(p.wasm)}
	in, inErr := host.StdinPipe()
	out, outErr := host.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := host.Start(); err != nil {
		return err
	}
	p.host, p.requests, p.replies = host, gob.NewEncoder(in), gob.NewDecoder(out)
	return p.listen(ctx, func(reply) error { return nil })
}

// listen gives what the host prints to take, until the host has finished or
// there is an error. After any error but an exit status, there is no host.
func (p *program) listen(ctx context.Context, take func(reply) error) error {
	process := p.host.Process
	defer context.AfterFunc(ctx, func() { process.Kill() })()
	for {
		var r reply
		err := p.replies.Decode(&r)
		switch {
		case ctx.Err() != nil:
			err = context.Cause(ctx)
		case err != nil:
			err = errors.New("the sandbox was ended: the computer may be short of memory")
		case r.Problem != "":
			err = errors.New(r.Problem)
		case r.Done && r.Status != 0:
			return toolchain.ExitError(r.Status)
		case r.Done:
			return nil
		default:
			err = take(r)
		}
		if err != nil {
			p.stop()
			return err
		}
	}
}

// stop ends the host, if there is one.
func (p *program) stop() {
	if p.host != nil {
		p.host.Process.Kill()
		p.host.Wait()
		p.host = nil
	}
}

// Run runs the program in a new folder, which is all that it can see.
func (p *program) Run(ctx context.Context, in toolchain.Input) (toolchain.Output, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if ctx.Err() != nil {
		return toolchain.Output{}, context.Cause(ctx)
	}
	if p.host == nil {
		if err := p.start(ctx); err != nil {
			return toolchain.Output{}, err
		}
	}
	dir, err := os.MkdirTemp(filepath.Dir(string(p.wasm)), "run")
	if err != nil {
		return toolchain.Output{}, err
	}
	defer os.RemoveAll(dir)
	if err := in.Files.Write(dir); err != nil {
		return toolchain.Output{}, err
	}
	if err := p.requests.Encode(request{Dir: dir, Args: in.Args, Env: in.Env, Stdin: in.Stdin}); err != nil {
		p.stop()
		return toolchain.Output{}, fmt.Errorf("the sandbox was ended: %w", err)
	}

	var text, stdout, stderr strings.Builder
	err = p.listen(ctx, func(r reply) error {
		if text.Len() > toolchain.MaxOutput {
			return toolchain.ErrOutput
		}
		stream := &stdout
		if r.Stderr {
			stream = &stderr
		}
		_, err := io.MultiWriter(&text, stream).Write(r.Printed)
		return err
	})
	out := toolchain.Output{Text: text.String()}
	if in.Separate {
		out.Stdout, out.Stderr = stdout.String(), stderr.String()
		out.Files = toolchain.FilesLeft(os.DirFS(dir))
	}
	return out, err
}

// Close ends the host, and removes the program.
func (p *program) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
	return p.wasm.Close()
}
