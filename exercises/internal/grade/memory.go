package grade

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/check"
)

const keepFor = 60 * 24 * time.Hour

// A memory is a folder of verdicts, with a file for each. It is outside every
// hand-in, and the sandbox cannot reach it. Losing it costs only time, so its
// errors are not reported. The empty memory keeps nothing.
type memory string

// openMemory returns the memory, in the folder top, for this course as this
// program checks it. It removes the others that have not been added to for long.
func openMemory(top string, c *course.Course) memory {
	if top == "" {
		return ""
	}
	name, err := edition(c)
	if err != nil || os.MkdirAll(filepath.Join(top, name), 0o700) != nil {
		return ""
	}
	entries, _ := os.ReadDir(top)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && entry.Name() != name && time.Since(info.ModTime()) > keepFor {
			os.RemoveAll(filepath.Join(top, entry.Name()))
		}
	}
	return memory(filepath.Join(top, name))
}

// edition sums up all that a verdict depends on besides the work: every file of
// the lessons and exercises, and this program. The program holds the checks, the
// libraries' versions and the sandbox, and is built anew for another Go.
func edition(c *course.Course) (string, error) {
	program, err := programSum()
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	sum.Write(program)
	for _, fsys := range []fs.FS{c.Steps, c.Exercises} {
		chapters, _ := fs.Glob(fsys, "[0-9]*") // the pattern is well formed
		for _, chapter := range chapters {
			err := fs.WalkDir(fsys, chapter, func(name string, entry fs.DirEntry, err error) error {
				if err != nil || !entry.Type().IsRegular() {
					return err
				}
				data, err := fs.ReadFile(fsys, name)
				fmt.Fprintf(sum, "%q %d %s", name, len(data), data)
				return err
			})
			if err != nil {
				return "", err
			}
		}
	}
	return fmt.Sprintf("%.16x", sum.Sum(nil)), nil
}

var programSum = sync.OnceValues(func() ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	f, err := os.Open(self)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, f)
	return sum.Sum(nil), err
})

// keyOf sums up all that a check is given.
func keyOf(it *course.Item, work check.Work) string {
	handed, _ := json.Marshal(work.Handed) // it holds only text
	text := fmt.Sprintln(it.ID, work.Folder, work.Files.Fingerprint(), work.Before == nil, work.Before.Fingerprint(), string(handed))
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
}

// recall sets v to the verdict with this key, and reports whether there is one.
func (m memory) recall(key string, v *check.Verdict) bool {
	if m == "" {
		return false
	}
	data, err := os.ReadFile(filepath.Join(string(m), key+".json"))
	return err == nil && json.Unmarshal(data, v) == nil && v.Outcome != ""
}

// keep remembers a verdict, unless the check could not be made.
func (m memory) keep(key string, v check.Verdict) {
	if data, err := json.Marshal(v); err == nil && m != "" && v.Outcome != notChecked {
		disk.WriteFile(filepath.Join(string(m), key+".json"), data)
	}
}
