// Package archive reads the zip and tar files that are handed in. It unpacks
// nothing under a name that they give, so a link in one leads nowhere.
package archive

import (
	"archive/zip"
	"bufio"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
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

var (
	outside = regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`)
	unread  = regexp.MustCompile(`(?i)\.(rar|7z|xz|bz2|zst)$`)
	ending  = regexp.MustCompile(`(?i)(\.tar[^.]*)?(\.(zip|tar|tgz|gz)$|` + unread.String() + `)`) // Canvas makes a.tar-1.gz
)

// Is reports whether name is that of an archive, of any kind.
func Is(name string) bool { return ending.MatchString(name) }

// Stem returns name without the ending of an archive.
func Stem(name string) string { return cmp.Or(ending.ReplaceAllString(name, ""), name) }

// A Reader opens archives. They share one limit, packed or unpacked.
type Reader struct {
	Limit int64
	used  int64
	undo  []func() error // what Close does, last first
}

func (r *Reader) tooLarge() error {
	return fmt.Errorf("it is over %d MiB, packed or unpacked", r.Limit>>20)
}

// Close closes everything that r has opened.
func (r *Reader) Close() {
	for _, undo := range slices.Backward(r.undo) {
		undo()
	}
}

// Used returns how many bytes the archives that r has opened unpack to.
func (r *Reader) Used() int64 { return r.used }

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
	r.undo = append(r.undo, f.Close)
	in := bufio.NewReader(f)
	head, _ := in.Peek(block) // a short file is no tar
	data, onDisk := f.(io.ReaderAt)
	size := info.Size()
	switch {
	case isGzip(head) || isTar(head):
		data, size, err = r.spill(func(w io.Writer) error { return r.tarToZip(w, in) })
	case unread.MatchString(name) && !strings.HasPrefix(string(head), "PK"):
		err = fmt.Errorf("a %s file cannot be read", path.Ext(name))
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
	r.undo = append(r.undo, func() error { return os.Remove(f.Name()) }, f.Close)
	if err := write(f); err != nil {
		return nil, 0, err
	}
	size, err := f.Seek(0, io.SeekCurrent)
	return f, size, err
}

func (r *Reader) readZip(data io.ReaderAt, size int64) (*zip.Reader, error) {
	z, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is not a zip file, or it is damaged")
	}
	const encrypted = 1 // a bit of Flags
	for _, f := range z.File {
		f.Name = strings.ReplaceAll(cmp.Or(unicodePath(f), f.Name), `\`, "/") // as Windows PowerShell writes it
		if !utf8.ValidString(f.Name) {
			// Windows wrote it in a code page. An fs.FS cannot open such a name, so spell out its bytes.
			f.Name = strings.NewReplacer(`\`, "", `"`, "").Replace(strconv.Quote(f.Name))
		}
		switch {
		case f.Name != "/" && outside.MatchString(f.Name): // Dropbox adds "/" for the top folder
			return nil, fmt.Errorf("it has an entry that points outside it: %s", f.Name)
		case f.Flags&encrypted != 0:
			return nil, errors.New("it needs a password")
		case f.UncompressedSize64 > uint64(r.Limit-r.used):
			return nil, r.tooLarge()
		}
		r.used += int64(f.UncompressedSize64)
	}
	// zip.Reader would list the top folder inside itself.
	z.File = slices.DeleteFunc(z.File, func(f *zip.File) bool { return path.Clean("/"+f.Name) == "/" })
	return z, nil
}

// unicodePath returns the name that some programs write in UTF-8 beside the
// one in a code page, if f has one. See section 4.6.9 of PKWARE's APPNOTE.TXT.
func unicodePath(f *zip.File) string {
	const tag, version = 0x7075, 1
	for extra := f.Extra; len(extra) >= 4; {
		kind, size := binary.LittleEndian.Uint16(extra), int(binary.LittleEndian.Uint16(extra[2:]))
		if len(extra) < 4+size {
			break
		}
		field := extra[4 : 4+size]
		// The field is out of date if the file was renamed after it was written.
		if kind == tag && size > 5 && field[0] == version && binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(f.Name)) {
			return string(field[5:])
		}
		extra = extra[4+size:]
	}
	return ""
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
