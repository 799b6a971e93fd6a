package builder

import (
	"encoding/json"
	"go/build"
	"go/token"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// A folder is a package of the job, with its tests.
type folder struct {
	*build.Package
	path  string // by which it is imported
	files source.Files
}

// A unit is what the compiler is given at one time.
type unit struct {
	path, name, dir string
	files           source.Files              // by the paths that messages show
	imports, embeds map[string]token.Position // where each is first named
}

// tree returns the job's files where the go command would find them.
func (r run) tree() fstest.MapFS {
	tree := fstest.MapFS{}
	for name, text := range r.files {
		tree[path.Join(toolchain.Scratch, name)] = &fstest.MapFile{Data: []byte(text)}
	}
	return tree
}

// find reads the package clauses and imports in one of the job's folders.
func (r run) find(dir string) (folder, error) {
	tree, reader := r.tree(), build.Default
	reader.GOROOT, reader.GOPATH, reader.JoinPath = "", "", path.Join
	reader.IsDir = func(string) bool { return true }
	reader.OpenFile = func(name string) (io.ReadCloser, error) { return tree.Open(name) }
	reader.ReadDir = func(dir string) (infos []fs.FileInfo, err error) {
		entries, err := tree.ReadDir(dir)
		for _, entry := range entries {
			info, _ := entry.Info() // it is in memory
			infos = append(infos, info)
		}
		return infos, err
	}
	p, err := reader.ImportDir(path.Join(toolchain.Scratch, dir), 0)
	if err != nil {
		return folder{}, report(err.Error())
	}
	return folder{p, path.Join(root, dir), r.files}, nil
}

// unit returns the package without its tests.
func (f folder) unit() unit {
	return f.add(unit{path: f.path, name: f.Name}, f.GoFiles, f.ImportPos, f.EmbedPatternPos)
}

// add returns u with more of the folder's files.
func (f folder) add(u unit, names []string, imports, embeds map[string][]token.Position) unit {
	u.dir, u.files = f.Dir, u.files.With(nil)
	for _, name := range names {
		name = path.Join(f.Dir, name)
		u.files[name] = f.files[strings.TrimPrefix(name, toolchain.Scratch+"/")]
	}
	u.imports, u.embeds = firsts(imports, u.imports), firsts(embeds, u.embeds)
	return u
}

func firsts(places map[string][]token.Position, earlier map[string]token.Position) map[string]token.Position {
	first := map[string]token.Position{}
	for name, all := range places {
		first[name] = all[0]
	}
	maps.Copy(first, earlier)
	return first
}

// embedded returns the files that u embeds, and the compiler's list of them.
func (r run) embedded(u unit) (source.Files, error) {
	tree, files := r.tree(), source.Files{}
	patterns, paths := map[string][]string{}, map[string]string{}
	for _, pattern := range slices.Sorted(maps.Keys(u.embeds)) {
		matches, _ := tree.Glob(path.Join(u.dir, strings.TrimPrefix(pattern, "all:"))) // a bad pattern has none
		for _, name := range slices.Sorted(maps.Keys(tree)) {
			if slices.ContainsFunc(matches, func(match string) bool { return strings.HasPrefix(name+"/", match+"/") }) {
				short := strings.TrimPrefix(name, u.dir+"/")
				files[name], paths[short] = string(tree[name].Data), name
				patterns[pattern] = append(patterns[pattern], short)
			}
		}
		if patterns[pattern] == nil {
			return nil, reportAt(u.embeds[pattern], "pattern %s: no matching files found", pattern)
		}
	}
	config, err := json.Marshal(map[string]any{"Patterns": patterns, "Files": paths})
	files["embedcfg"] = string(config)
	return files, err
}
