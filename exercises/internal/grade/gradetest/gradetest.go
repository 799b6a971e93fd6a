// Package gradetest makes hand-ins for tests.
package gradetest

import (
	"archive/zip"
	"bytes"

	"example.com/blockfall/exercises/course/source"
)

// Zip returns a zip file of files, and then of the entries in more.
func Zip(files source.Files, more ...*zip.FileHeader) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data) // a Buffer has no errors
	for _, name := range files.Names() {
		f, _ := w.Create(name)
		f.Write([]byte(files[name]))
	}
	for _, header := range more {
		w.CreateRaw(header)
	}
	w.Close()
	return data.String()
}

// Under returns files with prefix before each name.
func Under(prefix string, files source.Files) source.Files {
	moved := source.Files{}
	for name, text := range files {
		moved[prefix+name] = text
	}
	return moved
}
