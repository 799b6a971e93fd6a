// Package export makes a learner's game a Go module of its own, and gathers
// the features of exercises in it. exercises/README.md describes the result.
package export

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

const (
	markerFile = ".blockfall-export.json"
	version    = 1
)

// A marker says that a folder is an export, and what has been put in it.
type marker struct {
	Version  int               `json:"version"`
	From     string            `json:"from"`
	Features map[string]string `json:"features"` // by ID: asTask or asAnswer
}

// An Export is a game on its way to a folder. Nothing is written until Save.
type Export struct {
	Dir     string
	Module  string
	Earlier bool // the folder holds a whole export already

	item    *course.Item
	marker  marker
	files   source.Files // the game, as it will be
	stored  source.Files // and as the folder has it
	support source.Files // for a new export, all that is not the game
	undone  source.Files // from undoFile, if the last Save was interrupted
}

var (
	modulePath = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)+(/\w([\w.~-]*\w)?)+$`)
	moduleLine = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)
	notInName  = regexp.MustCompile(`[^a-z0-9]+`)
)

// Open returns the export in dir, or begins one from the learner's folder for
// the item. workspace is a prepared workspace, and module may be empty.
func Open(dir, module string, it *course.Item, workspace fs.FS) (*Export, error) {
	if module != "" && !modulePath.MatchString(module) {
		return nil, fmt.Errorf("%q is not a module path: give one such as github.com/you/mygame", module)
	}
	undone, err := readUndo(dir)
	if err != nil {
		return nil, err
	}
	e := &Export{Dir: dir, Module: module, item: it, undone: undone}
	switch {
	case e.Interrupted():
		e.Earlier = undone[markerFile] != ""
	case disk.Exists(filepath.Join(dir, markerFile)):
		e.Earlier = true
	case !isFree(dir):
		return nil, fmt.Errorf("%s holds something that is not an export: name a new folder, or an empty one", dir)
	}
	if e.Earlier {
		return e, e.load(os.DirFS(dir))
	}
	return e, e.begin(workspace)
}

// Interrupted reports whether the last Save to the folder did not finish. The
// game is then as it was before that Save, and must be saved again.
func (e *Export) Interrupted() bool { return e.undone != nil }

// isFree reports whether dir is missing, or holds nothing but the drafts of an interrupted write.
func isFree(dir string) bool {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return !disk.Exists(dir)
	}
	return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !disk.IsDraft(entry.Name()) })
}

// load reads an earlier export, which its owner may have changed.
func (e *Export) load(dir fs.FS) error {
	markerText, err := source.ReadText(dir, markerFile)
	if e.Interrupted() {
		markerText, err = e.undone[markerFile], nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(markerText), &e.marker)
	}
	switch {
	case e.marker.Version > version:
		return fmt.Errorf("%s was exported by a newer course: use that one", e.Dir)
	case err != nil || e.marker.Version < 1 || e.marker.Features == nil:
		return fmt.Errorf("%s is damaged: put it back, or export to a new folder", filepath.Join(e.Dir, markerFile))
	case e.marker.From != e.item.ID:
		return fmt.Errorf("%s is an export of %q, not of %s: give that ID, or name a new folder", e.Dir, e.marker.From, e.item.ID)
	}
	text, _ := source.ReadText(dir, "go.mod") // a missing file names no module
	m := moduleLine.FindStringSubmatch(text)
	if m == nil {
		return fmt.Errorf("%s is missing or names no module: put it back, or export to a new folder", filepath.Join(e.Dir, "go.mod"))
	} else if e.Module != "" && e.Module != m[1] {
		return fmt.Errorf("%s is the module %q already: leave out -module, or name a new folder", e.Dir, m[1])
	}
	e.Module = m[1]
	if e.stored, err = source.Read(dir, "."); err != nil {
		return fmt.Errorf("%s: %w", e.Dir, err)
	}
	e.files = e.stored.With(e.undone).Where(func(name string) bool {
		before, undone := e.undone[name]
		return name != markerFile && (!undone || before != "")
	})
	e.stored[markerFile] = markerText
	return nil
}

//go:embed readme.txt
var readme string

// begin takes the game, the terminal package and the libraries from a workspace.
func (e *Export) begin(workspace fs.FS) error {
	full, err := filepath.Abs(e.Dir)
	if err != nil {
		return err
	}
	name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(filepath.Base(full)), "-"), "-")
	e.Module = cmp.Or(e.Module, "example.com/"+cmp.Or(name, "mygame"))
	e.marker = marker{version, e.item.ID, map[string]string{}}

	content, err := e.item.Content()
	if err != nil {
		return err
	}
	own, err := source.ReadImported(workspace, e.item.Folder)
	if err != nil {
		return fmt.Errorf("%s: %w", e.item.Folder, err)
	}
	e.files = e.moved(own.With(content.Given), e.item)
	if _, found := e.files.Lookup(".", "main"); !found {
		return fmt.Errorf("there is no game in %s yet: it has no func main, or that file has a syntax error", e.item.Folder)
	}
	terminal, err := source.Read(workspace, "steps/terminal")
	if err != nil {
		return err
	}
	if e.support, err = libraries(workspace, e.Module); err != nil {
		return err
	}
	for name, text := range terminal {
		e.support["terminal/"+name] = text
	}
	e.support["README.md"] = strings.ReplaceAll(readme, "NAME", path.Base(e.Module))
	e.support[".gitignore"] = fmt.Sprintf("/%[1]s\n/%[1]s-*\n*.exe\n*.diff\n/best.txt\n/%[2]s/\n", path.Base(e.Module), disk.Backups)
	return nil
}

// moved returns the files from an item's folder with the imports that they need in the export.
func (e *Export) moved(files source.Files, it *course.Item) source.Files {
	imports := strings.NewReplacer(
		`"`+source.Module+`/steps/terminal"`, `"`+e.Module+`/terminal"`,
		`"`+source.Module+"/"+it.Folder+"/"+source.Shared+"/", `"`+e.Module+"/",
		`"`+source.Module+"/"+it.Folder+"/", `"`+e.Module+"/")
	out := source.Files{}
	for name, text := range files.MovedTo(it.Folder) {
		if path.Ext(name) == ".go" {
			text = formatted(imports.Replace(text))
		}
		out[strings.TrimPrefix(name, source.Shared+"/")] = text
	}
	return out
}
