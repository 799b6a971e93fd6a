// Package archive reads the zip and tar files that are handed in. It unpacks
// nothing under a name that they give, so a link in one leads nowhere.
package archive

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits, packed or unpacked, on all of one learner's archives and on the download of a class.
const (
	LearnerLimit = 200 << 20
	ClassLimit   = 4096 << 20
)

var (
	errDamaged = errors.New("it is not a zip file, or it is damaged")
	outside    = regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`)
	ending     = regexp.MustCompile(`(?i)(\.tar[^.]*)?\.(zip|tar|tgz|gz|rar|7z|xz|bz2|zst)$`) // Canvas makes a.tar-1.gz
)

// Is reports whether name is that of an archive, of any kind.
func Is(name string) bool { return ending.MatchString(name) }

// Stem returns name without the ending of an archive.
func Stem(name string) string {
	if stem := ending.ReplaceAllString(name, ""); stem != "" {
		return stem
	}
	return name
}

// A Reader opens archives, which share one limit.
type Reader struct {
	Limit int64
	used  int64
	open  []io.Closer
	temp  []string
}

// Spend counts bytes against the limit.
func (r *Reader) Spend(bytes uint64) error {
	if bytes > uint64(r.Limit-r.used) {
		return r.tooLarge()
	}
	r.used += int64(bytes)
	return nil
}

func (r *Reader) tooLarge() error {
	return fmt.Errorf("it is over %d MiB, packed or unpacked", r.Limit>>20)
}

// Close closes every archive that r has opened.
func (r *Reader) Close() {
	for _, f := range r.open {
		f.Close()
	}
	for _, name := range r.temp {
		os.Remove(name)
	}
}

// Open returns the files of an archive in fsys, which may itself be an archive.
func (r *Reader) Open(fsys fs.FS, name string) (*zip.Reader, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a folder or a zip file")
	case info.Size() > r.Limit:
		return nil, r.tooLarge()
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	r.open = append(r.open, f)
	in := bufio.NewReader(f)
	head, _ := in.Peek(block) // a short file is no tar
	data, onDisk := f.(io.ReaderAt)
	size := info.Size()
	switch ext := strings.ToLower(path.Ext(name)); {
	case isGzip(head) || isTar(head):
		data, size, err = r.spill(func(w io.Writer) error { return r.tarToZip(w, in) })
	case Is(name) && !slices.Contains([]string{".zip", ".tar", ".tgz", ".gz"}, ext) && !strings.HasPrefix(string(head), "PK"):
		err = fmt.Errorf("a %s file cannot be read: ask for the zip file that hand-in makes", ext)
	case !onDisk:
		data, size, err = r.spill(func(w io.Writer) error { _, err := io.Copy(w, in); return err })
	}
	if err != nil {
		return nil, Plain(err)
	}
	return r.readZip(data, size)
}

// spill keeps what write writes in a temporary file, so that it takes no memory.
func (r *Reader) spill(write func(io.Writer) error) (io.ReaderAt, int64, error) {
	f, err := os.CreateTemp("", "blockfall")
	if err != nil {
		return nil, 0, err
	}
	r.open, r.temp = append(r.open, f), append(r.temp, f.Name())
	if err := write(f); err != nil {
		return nil, 0, err
	}
	size, err := f.Seek(0, io.SeekCurrent)
	return f, size, err
}

func (r *Reader) readZip(data io.ReaderAt, size int64) (*zip.Reader, error) {
	z, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errDamaged
	}
	const encrypted = 1 // a bit of Flags
	for _, f := range z.File {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/") // as Windows PowerShell writes it
		if !utf8.ValidString(f.Name) {
			// Windows wrote it in a code page. An fs.FS cannot open such a name, so spell out its bytes.
			f.Name = strings.NewReplacer(`\`, "", `"`, "").Replace(strconv.Quote(f.Name))
		}
		switch {
		case f.Name != "/" && outside.MatchString(f.Name): // Dropbox adds "/" for the top folder
			return nil, fmt.Errorf("it has an entry that points outside it: %s", f.Name)
		case f.Flags&encrypted != 0:
			return nil, errors.New("it needs a password")
		}
		if err := r.Spend(f.UncompressedSize64); err != nil {
			return nil, err
		}
	}
	// zip.Reader would list the top folder inside itself.
	z.File = slices.DeleteFunc(z.File, func(f *zip.File) bool { return path.Clean("/"+f.Name) == "/" })
	return z, nil
}

// Plain puts an error from reading handed-in files in a teacher's words.
func Plain(err error) error {
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) || errors.As(err, new(flate.CorruptInputError)) {
		return errors.New("the archive is damaged")
	}
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		return fmt.Errorf("%s: %w", pathErr.Path, pathErr.Err) // without the name of a system call
	}
	return err
}
