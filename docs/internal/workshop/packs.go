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
)

// offered is what a program in a page may import, besides what these import themselves.
var offered = strings.Fields(`
	bufio bytes cmp container/heap container/list container/ring context embed encoding/binary encoding/csv
	encoding/hex encoding/json errors flag fmt hash/fnv io io/fs iter log maps math math/bits math/rand math/rand/v2
	net os os/signal path path/filepath reflect regexp runtime runtime/debug runtime/metrics slices sort strconv
	strings sync sync/atomic syscall testing testing/fstest testing/internal/testdeps testing/iotest testing/quick
	testing/synctest text/tabwriter time unicode unicode/utf8
	github.com/nsf/termbox-go ` + source.Module + `/steps/terminal`)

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
		if !strings.HasPrefix(name, "exercises/") {
			continue
		}
		if p["/"+name], err = fs.ReadFile(t.Course, name); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// library packs the offered packages, compiled. Its index also names those of Go's that it lacks.
func (t *Tools) library() (pack, error) {
	// Each line that is wanted has a mark, since the go command may also print warnings.
	all, err := t.Go("list", "-f", "\t{{.ImportPath}}\t", "std")
	if err != nil {
		return nil, err
	}
	built, err := t.Go(append([]string{"list", "-trimpath", "-export", "-deps", "-f", "\t{{.ImportPath}}\t{{.Export}}"}, offered...)...)
	if err != nil {
		return nil, err
	}
	p, index := pack{}, map[string]string{}
	for line := range strings.SplitSeq(all+built, "\n") {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			continue
		}
		name, file := fields[1], fields[2]
		if index[name] = ""; file != "" {
			index[name] = "/library/" + name + ".a"
			if p[index[name]], err = os.ReadFile(file); err != nil {
				return nil, err
			}
		}
	}
	p["/library/index.json"], err = json.Marshal(index)
	return p, err
}
