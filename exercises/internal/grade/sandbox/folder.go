package sandbox

import (
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/tetratelabs/wazero/experimental/sys"
	"github.com/tetratelabs/wazero/experimental/sysfs"
	wasm "github.com/tetratelabs/wazero/sys"
)

// A folder is the only part of the disk that a program sees. It adds to
// wazero's own folder what that leaves to its user: no name leads outside on
// any system, there are no symbolic links, and there is little room.
type folder struct {
	sys.UnimplementedFS // refuses symbolic links, and all else that is not below

	disk        sys.FS
	bytes, made int64 // how much of the room has been used; deleting gives none back
}

func newFolder(dir string) *folder { return &folder{disk: sysfs.DirFS(dir)} }

// allowed reports whether the program may use a path. wazero gives each from the
// top of the folder, which it may call "", and so may start one with a slash.
func allowed(name string) bool {
	name = strings.TrimPrefix(name, "/")
	return name == "" || filepath.IsLocal(name)
}

// mayMake counts one more file or folder, and reports whether there is room for it.
func (f *folder) mayMake() bool {
	f.made++
	return f.made <= maxFiles
}

func (f *folder) OpenFile(name string, flag sys.Oflag, perm fs.FileMode) (sys.File, sys.Errno) {
	if !allowed(name) || flag&sys.O_CREAT != 0 && !f.mayMake() {
		return nil, sys.EPERM
	}
	opened, errno := f.disk.OpenFile(name, flag, perm)
	if errno != 0 {
		return nil, errno
	}
	return file{opened, f}, 0
}

func (f *folder) Mkdir(name string, perm fs.FileMode) sys.Errno {
	if !allowed(name) || !f.mayMake() {
		return sys.EPERM
	}
	return f.disk.Mkdir(name, perm)
}

func (f *folder) Stat(name string) (wasm.Stat_t, sys.Errno) {
	if !allowed(name) {
		return wasm.Stat_t{}, sys.EPERM
	}
	return f.disk.Stat(name)
}

func (f *folder) Lstat(name string) (wasm.Stat_t, sys.Errno) { return f.Stat(name) }

// Readlink says what a system says of any file that is not a link.
func (f *folder) Readlink(string) (string, sys.Errno) { return "", sys.EINVAL }

func (f *folder) Rename(from, to string) sys.Errno {
	if !allowed(from) || !allowed(to) {
		return sys.EPERM
	}
	return f.disk.Rename(from, to)
}

func (f *folder) Link(from, to string) sys.Errno {
	if !allowed(from) || !allowed(to) || !f.mayMake() {
		return sys.EPERM
	}
	return f.disk.Link(from, to)
}

func (f *folder) Rmdir(name string) sys.Errno {
	if !allowed(name) {
		return sys.EPERM
	}
	return f.disk.Rmdir(name)
}

func (f *folder) Unlink(name string) sys.Errno {
	if !allowed(name) {
		return sys.EPERM
	}
	return f.disk.Unlink(name)
}

func (f *folder) Utimens(name string, accessed, modified int64) sys.Errno {
	if !allowed(name) {
		return sys.EPERM
	}
	return f.disk.Utimens(name, accessed, modified)
}

// A file is an open file in a folder, whose room it uses.
type file struct {
	sys.File
	folder *folder
}

// reserve takes the room for n bytes at offset, and for any gap before them.
func (f file) reserve(offset int64, n int) sys.Errno {
	stat, errno := f.Stat()
	if errno != 0 {
		return errno
	}
	gap := min(max(0, offset-stat.Size), maxWritten+1)
	needed := gap + int64(n)
	if f.folder.bytes+needed > maxWritten {
		return sys.EIO
	}
	f.folder.bytes += needed
	return 0
}

func (f file) Write(data []byte) (int, sys.Errno) {
	offset, errno := f.Seek(0, io.SeekCurrent)
	if errno == 0 {
		errno = f.reserve(offset, len(data))
	}
	if errno != 0 {
		return 0, errno
	}
	return f.File.Write(data)
}

func (f file) Pwrite(data []byte, offset int64) (int, sys.Errno) {
	if errno := f.reserve(offset, len(data)); errno != 0 {
		return 0, errno
	}
	return f.File.Pwrite(data, offset)
}

func (f file) Truncate(size int64) sys.Errno {
	if errno := f.reserve(size, 0); errno != 0 {
		return errno
	}
	return f.File.Truncate(size)
}

// Sync does nothing, since the folder is thrown away after the run.
func (file) Sync() sys.Errno { return 0 }
