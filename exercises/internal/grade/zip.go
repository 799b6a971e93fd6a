package grade

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"
)

// maxZip limits both a zip file and what it would unpack to.
const maxZip = 200 << 20

var (
	errTooLarge = fmt.Errorf("it is over %d MiB, packed or unpacked", maxZip>>20)
	outside     = regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`)
)

// readZip returns the files of a zip. It unpacks nothing onto the disk, so a
// link in it is only a file that is not ordinary.
func readZip(data io.ReaderAt, size int64) (fs.FS, error) {
	if size > maxZip {
		return nil, errTooLarge
	}
	archive, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is not a zip file, or it is damaged")
	}
	const encrypted = 1 // a bit of Flags
	room := uint64(maxZip)
	for _, f := range archive.File {
		// Windows PowerShell writes \ between folders.
		f.Name = strings.ReplaceAll(asUTF8(f.Name), `\`, "/")
		switch {
		case f.Name != "/" && outside.MatchString(f.Name): // Dropbox adds "/" for the top folder
			return nil, fmt.Errorf("it has an entry that points outside it: %s", f.Name)
		case f.Flags&encrypted != 0:
			return nil, errors.New("it needs a password")
		case f.UncompressedSize64 > room:
			return nil, errTooLarge
		}
		room -= f.UncompressedSize64
	}
	files := archive.File[:0]
	for _, f := range archive.File {
		if f.Name != "/" && f.Name != "./" { // zip.Reader would list the top folder inside itself
			files = append(files, f)
		}
	}
	archive.File = files
	return archive, nil
}

// asUTF8 spells out the bytes of a name that Windows wrote in a code page, such
// as the Korean one. Only the names of folders above the workspace are likely
// to be affected, and those need only differ from each other.
func asUTF8(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	var out strings.Builder
	for _, b := range []byte(name) {
		if b < utf8.RuneSelf {
			out.WriteByte(b)
		} else {
			fmt.Fprintf(&out, "%02X", b)
		}
	}
	return out.String()
}
