package archive

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// This file does without archive/tar, which imports os/user and so, on Linux, cgo.
// That would slow every learner's first build of the runner, and break it where
// gcc is installed without the C library's headers.

const block = 512 // a tar file is made of these

var (
	errNoTar = errors.New("it is not a tar file, or it is damaged")
	paxPath  = regexp.MustCompile(`(?m)^\d+ path=(.*)$`)
)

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
	case errors.Is(err, io.EOF) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader):
		return errNoTar
	case err != nil:
		return err
	}
	return w.Close()
}

func (r *Reader) copyTar(w *zip.Writer, in *io.LimitedReader) error {
	head, longName := make([]byte, block), ""
	text := func(field []byte) string { s, _, _ := strings.Cut(string(field), "\x00"); return s }
	number := func(field []byte) (int64, error) { return strconv.ParseInt(strings.TrimSpace(text(field)), 8, 64) }
	for {
		if _, err := io.ReadFull(in, head); err != nil || bytes.Count(head, []byte{0}) == block {
			return err
		}
		size, err := number(head[124:136])
		if err != nil || size < 0 || !isTar(head) {
			return errNoTar
		} else if size >= in.N {
			return r.tooLarge()
		}
		name := text(head[:100])
		if prefix := text(head[345:500]); prefix != "" && head[262] == 0 { // GNU tar has no prefix
			name = prefix + "/" + name
		}
		seconds, _ := number(head[136:148]) // a file need not have a time
		file := &zip.FileHeader{Name: cmp.Or(longName, name), Modified: time.Unix(seconds, 0)}

		var extra bytes.Buffer
		body, kind := io.Discard, head[156]
		switch kind {
		case 'L', 'x': // about the next file
			if body = &extra; size > 1<<20 {
				return errNoTar
			}
		case 'g', 'K', '5': // about the whole, about a link, and a folder
		default:
			if kind != '0' && kind != 0 {
				file.SetMode(fs.ModeSymlink)
			}
			if body, err = w.CreateHeader(file); err != nil {
				return err
			}
		}
		if _, err := io.CopyN(body, in, size); err != nil {
			return err
		}
		if _, err := io.CopyN(io.Discard, in, -size&(block-1)); err != nil {
			return err
		}
		if m := paxPath.FindSubmatch(extra.Bytes()); kind == 'x' && m != nil {
			longName = string(m[1])
		} else if kind == 'L' {
			longName = text(extra.Bytes())
		} else if kind != 'K' {
			longName = ""
		}
	}
}
