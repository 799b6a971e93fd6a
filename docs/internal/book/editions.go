package book

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing/fstest"

	"example.com/blockfall/docs/internal/built"
	"example.com/blockfall/exercises/course/publish"
)

// An edition is the book at one moment.
type edition struct {
	course  fstest.MapFS           // what it was made from
	makers  map[string]built.Maker // by url; a program is compiled when it is first asked for
	missing []byte                 // the page for a wrong address
}

// editions keeps the served book equal to the course on the disk.
type editions struct {
	top       fs.FS
	noAnswers bool
	compiler  *compiler
	log       io.Writer

	last atomic.Pointer[edition]

	mu      sync.Mutex // one refresh at a time, and it guards the rest
	folders []string   // those that hold the course
	stamp   string     // of their files, when the course was last read
}

// forURL returns the edition from which to answer. Only a request for a page
// looks at the disk: the scripts and pictures that follow belong to that page.
func (s *editions) forURL(url string) (*edition, error) {
	if e := s.last.Load(); e != nil && path.Ext(url) != ".html" {
		return e, nil
	}
	return s.refresh()
}

// refresh returns the book, which it makes afresh if the course has changed.
func (s *editions) refresh() (*edition, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := s.last.Load()
	now := stamp(s.top, s.folders)
	if last != nil && now == s.stamp {
		return last, nil
	}
	files, err := publish.Read(s.top, s.noAnswers)
	if err != nil {
		return nil, err
	}
	if last == nil || !reflect.DeepEqual(files, last.course) {
		if last, err = s.write(files); err != nil {
			return nil, err
		}
		s.last.Store(last)
	}
	// The stamp is from before the reading, so an edit made meanwhile is seen next
	// time. If the folders have changed, it cannot match, and costs one more reading.
	s.folders = slices.Sorted(maps.Keys(publish.Folders(files)))
	s.stamp = now
	return last, nil
}

func (s *editions) write(files fstest.MapFS) (*edition, error) {
	b, err := write(files)
	if err != nil {
		return nil, err
	}
	for _, problem := range b.problems {
		fmt.Fprintln(s.log, problem)
	}
	makers := s.compiler.makers(b)
	for url, data := range b.files {
		file := built.NewFile(data)
		makers[url] = func() (built.File, error) { return file, nil }
	}
	return &edition{files, makers, b.files[missingURL]}, nil
}

// stamp sums up the names, sizes and times of what is directly in some folders.
func stamp(top fs.FS, folders []string) string {
	sum := sha256.New()
	for _, dir := range folders {
		entries, _ := fs.ReadDir(top, dir) // one that has gone adds nothing to the sum
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, dir, info.Name(), info.Size(), info.ModTime().UnixNano())
			}
		}
	}
	return string(sum.Sum(nil))
}
