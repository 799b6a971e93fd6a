package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/gradetest"
)

func tarOf(t testing.TB, format tar.Format, headers ...tar.Header) string {
	var data bytes.Buffer
	w := tar.NewWriter(&data)
	for _, h := range headers {
		if h.Format = format; h.Typeflag == 0 {
			h.Size = 4
		}
		if err := w.WriteHeader(&h); err != nil {
			t.Fatal(err)
		}
		w.Write([]byte("mine")[:h.Size])
	}
	w.Close()
	return data.String()
}

func gzipped(text string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	w.Write([]byte(text))
	w.Close()
	return data.String()
}

// read returns the text of a file in an archive, or else the error's.
func read(data, file string) string {
	r := Reader{Limit: 1 << 20}
	defer r.Close()
	z, err := r.Open(fstest.MapFS{"a.zip": {Data: []byte(data)}}, "a.zip")
	if err != nil {
		return err.Error()
	}
	if info, err := fs.Stat(z, file); err == nil && !info.Mode().IsRegular() {
		return "not ordinary"
	}
	text, err := fs.ReadFile(z, file)
	if err != nil {
		return Plain(err).Error()
	}
	return string(text)
}

func TestZips(t *testing.T) {
	mine := source.Files{"w/a.go": "mine"}
	with := func(h zip.FileHeader) string { return gradetest.Zip(mine, &h) }
	good := gradetest.Zip(mine)
	for name, c := range map[string]struct{ data, want string }{
		"from PowerShell":     {gradetest.Zip(source.Files{`w\`: "", `w\a.go`: "mine"}), "mine"},
		"from Dropbox":        {with(zip.FileHeader{Name: "/"}), "mine"},
		"from tar":            {gradetest.Zip(gradetest.Under("./", mine), &zip.FileHeader{Name: "./"}), "mine"},
		"going up":            {with(zip.FileHeader{Name: "a/../../x"}), "points outside"},
		"going up on Windows": {with(zip.FileHeader{Name: `..\x`}), "points outside"},
		"from the root":       {with(zip.FileHeader{Name: "/x"}), "points outside"},
		"on a drive":          {with(zip.FileHeader{Name: `C:\x`}), "points outside"},
		"with a password":     {with(zip.FileHeader{Name: "x", Flags: 1}), "password"},
		"at the limit":        {with(zip.FileHeader{Name: "x", UncompressedSize64: 1<<20 - 4}), "mine"},
		"over the limit":      {with(zip.FileHeader{Name: "x", UncompressedSize64: 1<<20 - 3}), "over 1 MiB"},
		"too large packed":    {strings.Repeat("x", 1<<20+1), "over 1 MiB"},
		"cut short":           {good[:len(good)-9], "damaged"},
		"with a file missing": {gradetest.Zip(nil, &zip.FileHeader{Name: "w/a.go", UncompressedSize64: 5}), "damaged"},
		"empty":               {"", "not a zip"},
	} {
		if got := read(c.data, "w/a.go"); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNamesInACodePageStayApart(t *testing.T) {
	data := gradetest.Zip(source.Files{"\xb1\xe8/a.go": "mine", "\xb9\xda/a.go": "other"})
	if got := read(data, "xb1xe8/a.go"); got != "mine" {
		t.Errorf("got %q, want mine", got)
	}
}

func TestTheUnicodePathFieldNamesAFile(t *testing.T) {
	with := func(name, madeFor string) string {
		extra := []byte{0x75, 0x70, byte(5 + len(name)), 0, 1}
		extra = binary.LittleEndian.AppendUint32(extra, crc32.ChecksumIEEE([]byte(madeFor)))
		return gradetest.Zip(nil, &zip.FileHeader{Name: "Zo\x89.go", Extra: append(extra, name...)})
	}
	for _, c := range []struct{ data, want string }{
		{with("Zoë.go", "Zo\x89.go"), ""},
		{with("Zoë.go", "an older name"), "Zoë.go: file does not exist"},
		{with("../Zoë.go", "Zo\x89.go"), "it has an entry that points outside it: ../Zoë.go"},
	} {
		if got := read(c.data, "Zoë.go"); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTars(t *testing.T) {
	long := strings.Repeat("folder/", 20) + "a.go"
	for _, format := range []tar.Format{tar.FormatUSTAR, tar.FormatPAX, tar.FormatGNU} {
		data := tarOf(t, format, tar.Header{Name: "./", Typeflag: tar.TypeDir}, tar.Header{Name: long}, tar.Header{Name: "./b.go"},
			tar.Header{Name: "c.go", Typeflag: tar.TypeSymlink, Linkname: "b.go"})
		packed := gzipped(data)
		for _, c := range []struct{ data, file, want string }{
			{data, long, "mine"},
			{packed, long, "mine"},
			{packed, "b.go", "mine"},
			{packed, "c.go", "not ordinary"},
			{packed[:len(packed)-5], "b.go", "damaged"},
			{data[:3*block], "b.go", "damaged"},
			{gzipped("no tar"), "b.go", "damaged"},
			{gzipped(data + strings.Repeat("\x00", 1<<20)), "b.go", "over 1 MiB"},
			{gzipped(tarOf(t, format, tar.Header{Name: "../b.go"})), "b.go", "points outside"},
		} {
			if got := read(c.data, c.file); !strings.Contains(got, c.want) {
				t.Errorf("%v, %s: got %q, want %q", format, c.file, got, c.want)
			}
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(gradetest.Zip(source.Files{`./a\b.go`: "", "a": "", "x//y/.": "", "": ""}))
	f.Add(tarOf(f, tar.FormatPAX, tar.Header{Name: "과제/a.go"}))
	f.Add(gzipped(tarOf(f, tar.FormatGNU, tar.Header{Name: strings.Repeat("a/", 60) + "a.go"})))
	f.Fuzz(func(t *testing.T, data string) {
		r := Reader{Limit: 1 << 20}
		defer r.Close()
		z, err := r.Open(fstest.MapFS{"a": {Data: []byte(data)}}, "a")
		if err != nil {
			return
		}
		fs.WalkDir(z, ".", func(name string, _ fs.DirEntry, _ error) error {
			if !fs.ValidPath(name) || strings.Contains(name, `\`) {
				t.Errorf("the name %q leads out of the archive", name)
			}
			return nil
		})
	})
}
