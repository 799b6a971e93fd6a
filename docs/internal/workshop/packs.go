package workshop

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// offered is what a program in a page may import, besides what these import themselves.
var offered = strings.Fields(`
	bufio bytes cmp container/heap container/list container/ring context embed encoding/binary encoding/csv
	encoding/hex encoding/json errors flag fmt hash/fnv io io/fs iter log maps math math/bits math/rand math/rand/v2
	net os os/signal path path/filepath reflect regexp runtime runtime/debug runtime/metrics slices sort strconv
	strings sync sync/atomic syscall testing testing/fstest testing/iotest testing/quick testing/synctest
	text/tabwriter time unicode unicode/utf8
	github.com/nsf/termbox-go ` + terminalPackage)

const terminalPackage = source.Module + "/steps/terminal"

// forRunner is what only the runner imports into a program.
var forRunner = []string{
	"testing/internal/testdeps",
	source.Module + "/exercises/internal/browser/watchdog",
	source.Module + "/exercises/internal/browser/relay",
	path.Join(source.Module, standin.Folder, "scenes/versus"), // which imports the player and the other scenes
}

// forServers is offered too. It is large, and few programs need it, so it is in a pack of its own.
var forServers = []string{"net/http", "net/http/httptest", "net/url"}

// A pack is files for the file system in a page, by their paths.
type pack map[string][]byte

// bytes returns what assets/worker.js unpacks: with gzip, a line of JSON that
// gives each file's name and size, and then the files.
func (p pack) bytes() ([]byte, error) {
	names := slices.Sorted(maps.Keys(p))
	var index [][2]any
	for _, name := range names {
		index = append(index, [2]any{name, len(p[name])})
	}
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	err := json.NewEncoder(w).Encode(index)
	for _, name := range names {
		w.Write(p[name]) // Close repeats any error
	}
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}

// programs builds main packages, into /bin.
func (t *Tools) programs(packages ...string) (pack, error) {
	p := pack{}
	for _, name := range packages {
		wasm, err := t.Build(name)
		if err != nil {
			return nil, err
		}
		p["/bin/"+path.Base(name)] = wasm
	}
	return p, nil
}

func (t *Tools) compiler() (pack, error) { return t.programs("cmd/compile", "cmd/link") }

// runner packs the runner, which has the steps in it, and the exercises.
func (t *Tools) runner() (pack, error) {
	p, err := t.programs(Runner)
	if err != nil {
		return nil, err
	}
	for _, name := range course.Open(t.Course).Files() {
		if p["/course/"+name], err = fs.ReadFile(t.Course, name); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// list returns a field of each package that "go list" finds, by its import path.
func (t *Tools) list(field string, args ...string) (map[string]string, error) {
	// Each line that is wanted has a mark, since the go command may also print warnings.
	out, err := t.Go(append([]string{"list", "-f", "\t{{.ImportPath}}\t{{." + field + "}}"}, args...)...)
	found := map[string]string{}
	for line := range strings.SplitSeq(out, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			found[fields[1]] = fields[2]
		}
	}
	return found, err
}

// index returns the path in a page of each compiled package. It starts with the name of
// the pack. The path is empty for a package that Go has, and that is not offered.
func (t *Tools) index() (map[string]string, error) {
	index := map[string]string{}
	for _, part := range []struct {
		pack     string
		packages []string
	}{{"", []string{"std"}}, {"network", forServers}, {"library", slices.Concat(offered, forRunner)}} {
		found, err := t.list("Name", append([]string{"-deps"}, part.packages...)...)
		if err != nil {
			return nil, err
		}
		for name := range found {
			index[name] = ""
			if part.pack != "" && name != "unsafe" { // the compiler itself has that one
				index[name] = "/" + part.pack + "/" + name + ".a"
			}
		}
	}
	return index, nil
}

// compiled packs what the index puts in the named pack, of some packages and those that they import.
func (t *Tools) compiled(name string, index map[string]string, packages []string) (pack, error) {
	files, err := t.list("Export", append([]string{"-trimpath", "-export", "-deps"}, packages...)...)
	if err != nil {
		return nil, err
	}
	p := pack{}
	for importPath, file := range files {
		if to := index[importPath]; strings.HasPrefix(to, "/"+name+"/") {
			if p[to], err = os.ReadFile(file); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// library packs the offered packages, compiled, and the index.
func (t *Tools) library() (pack, error) {
	index, err := t.index()
	if err != nil {
		return nil, err
	}
	p, err := t.compiled("library", index, slices.Concat(offered, forRunner))
	if err != nil {
		return nil, err
	}
	p["/library/index.json"], err = json.Marshal(index)
	return p, err
}

// network packs what a server needs besides the library.
func (t *Tools) network() (pack, error) {
	index, err := t.index()
	if err != nil {
		return nil, err
	}
	return t.compiled("network", index, forServers)
}
