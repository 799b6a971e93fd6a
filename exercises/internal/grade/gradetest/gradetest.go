// Package gradetest makes hand-ins for tests.
package gradetest

import (
	"archive/zip"
	"bytes"
	"encoding/json"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/handin"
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

// HandIn returns the zip that hand-in makes of a workspace. With no names, it is of version 1.
func HandIn(workspace source.Files, names ...string) string {
	manifest := []byte(`{"version": 1}`)
	if len(names) > 0 {
		manifest, _ = json.Marshal(handin.Manifest{Version: 2, Name: names[0], Partners: names[1:]})
	}
	return Zip(Under("workspace/", workspace.With(source.Files{".blockfall/hand-in.json": string(manifest)})))
}

// Under returns files with prefix before each name.
func Under(prefix string, files source.Files) source.Files {
	moved := source.Files{}
	for name, text := range files {
		moved[prefix+name] = text
	}
	return moved
}
