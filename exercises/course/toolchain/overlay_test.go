package toolchain

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

var opener = source.Files{"main.go": `package main
import "example.com/blockfall/steps/terminal"
func main() { _, err := terminal.Open(); println(err.Error()) }`}

// vendoredModule returns a module such as a workspace is: it has package terminal and vendor, and no tools.
func vendoredModule(t *testing.T) string {
	course := os.DirFS("../../..")
	terminal, err := source.Read(course, "steps/terminal")
	if err != nil {
		t.Fatal(err)
	}
	o := Overlay{Files: source.Files{}}
	o.add("steps/terminal", terminal.In(".").Code())
	for _, name := range []string{"go.mod", "go.sum"} {
		if o.Files[name], err = source.ReadText(course, name); err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	if err := o.Files.Write(dir); err != nil {
		t.Fatal(err)
	}
	if out, err := Go(dir, "mod", "vendor").Run(t.Context()); err != nil {
		t.Skip("the module cache lacks the libraries, as in the kit:", out)
	}
	return dir
}

func TestTheStandinIsUnderTheRealTerminal(t *testing.T) {
	for _, module := range []string{"../../..", vendoredModule(t)} {
		program, err := Local{Module: module}.Build(t.Context(), Job{Files: opener, Standin: true})
		if err != nil {
			t.Fatal(err)
		}
		defer program.Close()
		out, err := program.Run(t.Context(), Input{})
		if want := "termbox: there is no terminal here\n"; err != nil || out.Text != want {
			t.Errorf("in %s: got %q and %v, want %q", module, out.Text, err, want)
		}
	}
}

func TestLongTheStandinBuildsForEverySystem(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	module := vendoredModule(t)
	for _, system := range []string{"wasip1/wasm", "js/wasm", "windows/amd64", "darwin/arm64"} {
		goos, goarch, _ := strings.Cut(system, "/")
		tools := Local{Module: module, Wasm: goarch == "wasm", Env: []string{"GOOS=" + goos, "GOARCH=" + goarch}}
		if err := tools.Compile(t.Context(), Job{Files: opener, Standin: true}); err != nil {
			t.Errorf("%s: %v", system, err)
		}
	}
}
