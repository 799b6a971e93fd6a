package code

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Steps lists the steps' folders in order, as slash-separated paths from root.
// Step n is at index n-1.
func Steps(root string) ([]string, error) {
	dirs, err := fs.Glob(os.DirFS(root), "steps/[0-9][0-9]-*")
	for i, dir := range dirs {
		if !strings.HasPrefix(dir, fmt.Sprintf("steps/%02d-", i+1)) {
			return nil, fmt.Errorf("%s: want step %d here; steps are numbered from 01 without gaps", dir, i+1)
		}
	}
	return dirs, err
}

// Read returns a file under root with LF line ends, as git would store it.
func Read(root, name string) (string, error) {
	data, err := fs.ReadFile(os.DirFS(root), name)
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err
}

// Sources returns the text of the Go files in one folder, by name.
func Sources(root, dir string) (map[string]string, error) {
	entries, err := os.ReadDir(filepath.Join(root, dir))
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, e := range entries {
		if path.Ext(e.Name()) == ".go" {
			if files[e.Name()], err = Read(root, path.Join(dir, e.Name())); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// A Step is a step's folder, read and parsed.
type Step struct {
	Dir         string
	Sources     map[string]string
	Code, Tests Program
}

// ReadStep reads the step in dir.
func ReadStep(root, dir string) (Step, error) {
	sources, err := Sources(root, dir)
	s := Step{dir, sources, Program{}, Program{}}
	for name, src := range sources {
		f, err := Parse(src)
		if err != nil {
			return s, fmt.Errorf("%s/%s:%w", dir, name, err)
		}
		if strings.HasSuffix(name, "_test.go") {
			s.Tests[name] = f
		} else {
			s.Code[name] = f
		}
	}
	return s, err
}

// Sources returns the text of p's files, by name.
func (p Program) Sources() map[string]string {
	files := map[string]string{}
	for name, f := range p {
		files[name] = f.String()
	}
	return files
}
