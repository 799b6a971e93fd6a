package archive

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
)

const block = 512 // a tar file is made of these

var errNoTar = errors.New("it is not a tar file, or it is damaged")

func isGzip(head []byte) bool { return bytes.HasPrefix(head, []byte("\x1f\x8b")) }
func isTar(head []byte) bool  { return len(head) == block && string(head[257:262]) == "ustar" }

// tarToZip writes the files of a tar, which may be compressed, as a zip.
func (r *Reader) tarToZip(out io.Writer, packed *bufio.Reader) error {
	var in io.Reader = packed
	if head, _ := packed.Peek(2); isGzip(head) {
		var err error
		if in, err = gzip.NewReader(packed); err != nil {
			return errNoTar
		}
	}
	all := &io.LimitedReader{R: in, N: r.Limit - r.used + 1}
	w := zip.NewWriter(out)
	err := r.copyTar(w, all)
	if err == nil {
		_, err = io.Copy(io.Discard, all) // gzip's checksum comes last
	}
	switch {
	case all.N == 0:
		return r.tooLarge()
	case errors.Is(err, tar.ErrHeader) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader):
		return errNoTar
	case err != nil:
		return err
	}
	return w.Close()
}

func (r *Reader) copyTar(w *zip.Writer, all io.Reader) error {
	var zeros endingZeros
	in := tar.NewReader(io.TeeReader(all, &zeros))
	room := r.Limit - r.used // a sparse file is larger than the tar that holds it
	for {
		header, err := in.Next()
		switch {
		case err == io.EOF && zeros < 2*block: // a tar that is whole ends with two empty blocks
			return errNoTar
		case err == io.EOF:
			return nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath): // readZip refuses such a path
			return err
		case header.Size > room:
			return r.tooLarge()
		case header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		room -= header.Size
		file := &zip.FileHeader{Name: header.Name}
		if header.Typeflag != tar.TypeReg {
			file.SetMode(fs.ModeSymlink)
		}
		body, err := w.CreateHeader(file)
		if err != nil {
			return err
		}
		if _, err := io.Copy(body, in); err != nil {
			return err
		}
	}
}

// endingZeros counts the zero bytes at the end of all that is written to it.
type endingZeros int

func (n *endingZeros) Write(data []byte) (int, error) {
	rest := bytes.TrimRight(data, "\x00")
	if len(rest) > 0 {
		*n = 0
	}
	*n += endingZeros(len(data) - len(rest))
	return len(data), nil
}
