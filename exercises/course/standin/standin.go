// Package standin holds what the tools put under a program, so that it runs
// with no terminal, no network and no waiting.
//
// The program's own text is left alone wherever that can be done. Its termbox is
// swapped for the one in _termbox, and its time comes from testing/synctest.
// The two exceptions are in rewrite.go.
//
// The packages below this one are built into the program: player starts main and
// presses its keys, for the scenes of a check and for the camera of the docs.
package standin

import (
	"embed"

	"example.com/blockfall/exercises/course/source"
)

// Scratch is the folder of the module in which every program is built. It never
// exists, and as its path never changes, the build cache serves every later build.
const Scratch = "_scratch"

// Prefix starts the name of every file, package and folder that a tool adds to a program.
const Prefix = "zz_"

// Folder is this package's folder in the module.
const Folder = "exercises/course/standin"

//go:embed _termbox/*.go camera/*.go hook/*.go player/*.go scenes/*.go scenes/versus/*.go
var embedded embed.FS

// Packages returns the files of the packages below this one, by their paths
// from Folder. A workspace does not have them.
func Packages() source.Files {
	files, _ := source.Read(embedded, ".") // what is embedded can be read
	return files.Code()
}

// Termbox returns the files that take the place of termbox's, all but the one
// with its types and constants.
func Termbox() source.Files {
	files, _ := source.Read(embedded, "_termbox") // what is embedded can be read
	return files
}
