package main

import (
	"path/filepath"
	"testing"
)

func TestExport(t *testing.T) {
	l := newLearner(t)
	game := filepath.Join(t.TempDir(), "game")
	l.run("export 1", 2, "an ID and a folder")
	l.run("export -with 3.4, 5.1 1 "+game, 2, "3.4,5.1")
	l.run("export -with 1.1 1 "+game, 2, `cannot add "1.1"`)
	l.run("export 1 "+game, 1, "not started")
	l.run("start 1", 0)
	l.run("export 1 "+game, 1, "no game")

	l.run("solution -apply 1", 0)
	l.save("01-draw-board/mine.go", "package main\n\nimport \"example.com/blockfall/geom\"\n\nvar two = geom.Two\n")
	l.save("geom/geom.go", "package geom\n\nconst Two = 2\n")
	l.run("export -module example.org/me/well 1 "+game, 0, "as the module example.org/me/well", "Its tests pass")
	l.run("export 1 "+game, 1, "left as it is")
	l.run("export 1 "+filepath.Join(game, "terminal"), 1, "not an export")
}
