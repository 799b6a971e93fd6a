// Package builder does the work of the go command where that cannot run. It
// finds a job's packages, and calls Go's compiler and linker for them.
package builder

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
)

// A Builder is a toolchain.Toolchain. It does not make anything twice.
type Builder struct {
	// Dir is a folder for the builder's own files.
	Dir string
	// Library has the file of each package that was compiled ahead, by import
	// path. A package that Go has, and the library lacks, has an empty name.
	Library map[string]string
	// Tool runs "compile" or "link" in Dir, as toolchain.Command.Run would.
	Tool func(ctx context.Context, name string, args []string) (string, error)
	// Load returns the program that is in a file.
	Load func(file string) (toolchain.Program, error)

	mu   sync.Mutex
	made []string // the files in the cache, least recently used first
}

// Build compiles the job's package and those that it imports, and links them.
func (b *Builder) Build(ctx context.Context, job toolchain.Job) (toolchain.Program, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	files := standin.WithYields(job.Files.MovedTo(toolchain.Scratch), job.Inline)
	r := run{Builder: b, ctx: ctx, job: job, files: files, archives: map[string]string{}}
	file, err := r.program()
	if said := report(""); errors.As(err, &said) {
		if errs := job.Errors(string(said)); len(errs) > 0 {
			return nil, errs
		}
	}
	if err != nil {
		return nil, err
	}
	b.trim()
	return b.Load(filepath.Join(b.Dir, file))
}

// trim keeps the cache small, since it may be in memory.
func (b *Builder) trim() {
	for ; len(b.made) > 24; b.made = b.made[1:] {
		os.Remove(filepath.Join(b.Dir, b.made[0]))
	}
}

// A report is what the go command would print about code that does not build.
type report string

func (r report) Error() string { return string(r) }

func reportAt(at token.Position, format string, args ...any) report {
	return report(fmt.Sprintf("%v: ", at) + fmt.Sprintf(format, args...))
}

// A run is one build in progress.
type run struct {
	*Builder
	ctx      context.Context
	job      toolchain.Job
	files    source.Files
	archives map[string]string // of the job's packages, by import path; empty for one that has begun
}

// root is the import path of a job's top package.
const root = source.Module + "/" + toolchain.Scratch

func (r run) program() (file string, err error) {
	top, err := r.find(path.Clean(r.job.Package))
	if err != nil {
		return "", err
	}
	main, flags := top.unit(), []string{"-s", "-w", "-buildmode=exe"}
	main.path = "main"
	if r.job.Test {
		if main, err = r.testMain(top); err != nil {
			return "", err
		}
		flags = append(flags, "-X=testing.testBinary=1")
	}
	if err := r.compile(main); err != nil {
		return "", err
	}
	inputs := source.Files{"importcfg": importConfig(r.Library) + importConfig(r.archives)}
	return r.make("link", inputs, append(flags, "-importcfg", "importcfg", r.archives["main"]))
}

// compile compiles a package, after those that it imports.
func (r run) compile(u unit) error {
	r.archives[u.path] = ""
	imports := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(u.imports)) {
		var err error
		if imports[name], err = r.archive(name, u.imports[name]); err != nil {
			return err
		}
	}
	args := []string{"-p", u.path, "-lang=go1.25", "-complete", "-e", "-dwarf=false", "-pack", "-importcfg", "importcfg", "-embedcfg", "embedcfg"}
	if !r.job.Inline {
		args = append(args, "-l", "-d=ssa/prove/off,ssa/sccp/off") // these take longer than they save
	}
	inputs, err := r.embedded(u)
	if err != nil {
		return err
	}
	inputs["importcfg"] = importConfig(imports)
	r.archives[u.path], err = r.make("compile", inputs.With(u.files), append(args, u.files.Names()...))
	return err
}

// archive returns the compiled file of a package that is imported at a place.
func (r run) archive(name string, at token.Position) (string, error) {
	if file, begun := r.archives[name]; begun && file == "" {
		return "", reportAt(at, "import cycle not allowed: %q imports this package", name)
	} else if begun || name == "unsafe" {
		return file, nil
	}
	if dir, own := strings.CutPrefix(name, root+"/"); own && slices.Contains(r.files.Packages(), dir) {
		p, err := r.find(dir)
		if err == nil {
			err = r.compile(p.unit())
		}
		return r.archives[name], err
	}
	switch file, known := r.Library[name]; {
	case !known:
		return "", reportAt(at, "package %s is not in std", name)
	case strings.HasPrefix(name, "internal/"):
		return "", reportAt(at, "use of internal package %s not allowed", name)
	case file == "" || name == "syscall/js": // with that, a program would run only in a page
		return "", reportAt(at, "the page does not have the package %q: do without it, or work in a terminal", name)
	default:
		return file, nil
	}
}

func importConfig(files map[string]string) string {
	var config strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if files[name] != "" {
			fmt.Fprintf(&config, "packagefile %s=%s\n", name, files[name])
		}
	}
	return config.String()
}

// make returns the file that a tool makes of its inputs. The name sums up all
// that went into it, so a file that is there already is right.
func (r run) make(tool string, inputs source.Files, args []string) (string, error) {
	file := inputs.With(source.Files{"": fmt.Sprintf("%q", args)}).Fingerprint() + ".out"
	if i := slices.Index(r.made, file); i >= 0 {
		r.made = append(slices.Delete(r.made, i, i+1), file)
		return file, nil
	}
	if err := errors.Join(os.RemoveAll(filepath.Join(r.Dir, toolchain.Scratch)), inputs.Write(r.Dir)); err != nil {
		return "", err
	}
	out, err := r.Tool(r.ctx, tool, append([]string{"-o", file}, args...))
	if toolchain.Failed(err) {
		return "", report(out)
	} else if err != nil {
		return "", err
	}
	r.made = append(r.made, file)
	return file, nil
}
